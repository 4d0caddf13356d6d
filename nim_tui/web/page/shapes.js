// The characters that pictures are made of, drawn to fill their cells. A font would leave seams.

/** @typedef {{left: number, top: number, width: number, height: number}} Box In device pixels. */
/** @typedef {(pen: CanvasRenderingContext2D, box: Box, line: number) => void} Draw */

/** @type {Map<string, Draw>} Each is given the pen, its cell, and the width of a thin line. */
export const SHAPES = new Map();

/**
 * Fill a part of a cell, whose edges are given as fractions of it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Box} box
 * @param {number[]} edges Left, top, right and bottom.
 */
function fill(pen, { left, top, width, height }, [west, north, east, south]) {
  const [x, y] = [Math.round(west * width), Math.round(north * height)];
  pen.fillRect(left + x, top + y, Math.round(east * width) - x, Math.round(south * height) - y);
}

/**
 * @param {string} char
 * @param {number[][]} parts
 */
function block(char, ...parts) {
  SHAPES.set(char, (pen, box) => {
    for (const edges of parts) fill(pen, box, edges);
  });
}

const QUARTERS = [0, 1, 2, 3].map((at) => {
  const [left, top] = [(at % 2) / 2, Math.floor(at / 2) / 2];
  return [left, top, left + 0.5, top + 0.5];
});
for (const [at, char] of [..."▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"].entries()) {
  block(char, ...QUARTERS.filter((_, bit) => (at + 1) & (1 << bit)));
}
for (const [at, char] of [..."▁▂▃▄▅▆▇█"].entries()) block(char, [0, 1 - (at + 1) / 8, 1, 1]);
block("▀", [0, 0, 1, 0.5]);
block("▏", [0, 0, 0.15, 1]);
block("▕", [0.85, 0, 1, 1]);
block("■", [0.08, 0.3, 0.92, 0.7]);

/** The shapes that look the same stretched, so that a row of them is drawn as one. */
export const STRETCHY = new Set("█▀▄─━░▒");

for (const [char, strength] of Object.entries({ "░": 0.25, "▒": 0.5 })) {
  SHAPES.set(char, (pen, box) => {
    pen.globalAlpha = strength;
    fill(pen, box, [0, 0, 1, 1]);
    pen.globalAlpha = 1;
  });
}

// The weight of each line's arms: up, right, down and left.
const LINES = `─0101 ━0202 │1010 ┃2020 ┌0110 ┐0011 └1100 ┘1001 ┼1111 ╋2222 ╹2000 ╻0020 ╿2010
  ═0202 ║2020 ╚2200 ╝2002`;
for (const [char, ...weights] of LINES.split(/\s+/)) {
  SHAPES.set(char, (pen, { left, top, width, height }, line) => {
    for (const [side, weight] of weights.map(Number).entries()) {
      if (!weight) continue;
      const thick = weight === 1 ? line : 3 * line;
      const [x, y] = [Math.floor((width - thick) / 2), Math.floor((height - thick) / 2)];
      if (side === 0) pen.fillRect(left + x, top, thick, y + thick);
      if (side === 1) pen.fillRect(left + x, top + y, width - x, thick);
      if (side === 2) pen.fillRect(left + x, top + y, thick, height - y);
      if (side === 3) pen.fillRect(left, top + y, x + thick, thick);
    }
  });
}

SHAPES.set("┆", (pen, { left, top, width, height }, line) => {
  const x = left + Math.floor((width - line) / 2);
  for (const third of [0, 1, 2]) pen.fillRect(x, top + (third * height) / 3, line, height / 5);
});

// Whether each rounded corner leads to the right, and whether it leads down.
for (const [char, right, down] of ["╭11", "╮01", "╰10", "╯00"]) {
  SHAPES.set(char, (pen, { left, top, width, height }, line) => {
    const x = left + Math.floor((width - line) / 2) + line / 2;
    const y = top + Math.floor((height - line) / 2) + line / 2;
    const side = left + Number(right) * width;
    pen.beginPath();
    pen.moveTo(x, top + Number(down) * height);
    pen.arcTo(x, y, side, y, Math.abs(side - x));
    pen.lineWidth = line;
    pen.stroke();
  });
}

for (const char of "●○") {
  SHAPES.set(char, (pen, { left, top, width, height }, line) => {
    pen.beginPath();
    pen.arc(left + width / 2, top + height / 2, (width - line) / 2, 0, 2 * Math.PI);
    pen.lineWidth = line;
    if (char === "●") pen.fill();
    else pen.stroke();
  });
}
