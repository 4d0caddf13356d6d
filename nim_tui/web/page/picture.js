// The canvas: backgrounds, buttons and shapes. The words lie above it, as the page's own text.

import { SHAPES, STRETCHY } from "./shapes.js";

/** @typedef {import("./grid.js").Run} Run */
/** @typedef {import("./shapes.js").Box} Box */

const BUTTON_MARGIN = 2;
const BUTTON_RADIUS = 8;

export class Picture {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.density = 1;
    this.cell = { width: 1, height: 1 };
  }

  /** @param {import("./layout.js").Layout} layout */
  resize({ columns, rows, columnWidth, rowHeight }) {
    this.density = devicePixelRatio;
    this.cell = { width: columnWidth * this.density, height: rowHeight * this.density };
    this.canvas.width = Math.round(columns * this.cell.width);
    this.canvas.height = Math.round(rows * this.cell.height);
  }

  /**
   * @param {number} y
   * @param {Run[]} runs
   */
  paintRow(y, runs) {
    for (const [at, run] of runs.entries()) {
      const box = this.box(run.column, y, run.cells.length, run.isTall);
      // A caret as tall as a button is better thin. The rest of its box follows it.
      const isThinCaret = run.isTall && run.style.caret && run.cells.join("") === " ";
      const behind = isThinCaret ? (runs[at + 1] ?? run) : run;
      this.pen.fillStyle = behind.style.paper;
      this.pen.fillRect(box.left, box.top, box.width, box.height);
      if (run.isTall && (run.style.button || run.style.isInTextBox)) this.trim(box, runs, at);
      if (isThinCaret) this.paintCaret(box, run.style.paper);
      else this.paintShapes(y, run);
    }
  }

  /**
   * @param {Box} box
   * @param {string} colour
   */
  paintCaret({ left, top, width, height }, colour) {
    this.pen.fillStyle = colour;
    this.pen.fillRect(left + width / 2, top + height / 4, 2 * this.density, height / 2);
  }

  /**
   * The pixels of some cells. Edges are rounded, so that neighbours meet with no seam.
   * @param {number} x
   * @param {number} y
   * @param {number} columns
   * @param {boolean} isTall
   * @returns {Box}
   */
  box(x, y, columns, isTall) {
    const { width, height } = this.cell;
    const [left, right] = [Math.round(x * width), Math.round((x + columns) * width)];
    const [top, bottom] = [Math.round(y * height), Math.round((y + (isTall ? 2 : 1)) * height)];
    return { left, top, width: right - left, height: bottom - top };
  }

  /**
   * @param {number} y
   * @param {Run} run
   */
  paintShapes(y, { column, cells, style, isTall }) {
    const line = Math.max(1, Math.round(this.density));
    this.pen.fillStyle = this.pen.strokeStyle = style.ink;
    for (let at = 0, length = 1; at < cells.length; at += length) {
      const [char, draw] = [cells[at], SHAPES.get(cells[at])];
      length = 1;
      while (STRETCHY.has(char) && cells[at + length] === char) length += 1;
      draw?.(this.pen, this.box(column + at, y, length, isTall), line);
    }
  }

  /**
   * Give a run of a button a margin, and round corners where the button ends.
   * @param {Box} box
   * @param {Run[]} runs
   * @param {number} at
   */
  trim({ left, top, width, height }, runs, at) {
    const { pen } = this;
    const { style } = runs[at];
    const [margin, radius] = [BUTTON_MARGIN * this.density, BUTTON_RADIUS * this.density];
    const goesOn = (/** @type {Run | undefined} */ other) =>
      other?.style.button === style.button && other.style.isInTextBox === style.isInTextBox;
    // An edge at which the button goes on is put out of reach.
    const inset = style.isInTextBox ? -margin : margin; // Text starts at a box's very edge.
    const west = goesOn(runs[at - 1]) ? left - 2 * radius : left + inset;
    const east = goesOn(runs[at + 1]) ? left + width + 2 * radius : left + width - margin;
    const [north, south] = [top + margin, top + height - margin];
    pen.save();
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    pen.moveTo(west + radius, north);
    pen.arcTo(east, north, east, south, radius);
    pen.arcTo(east, south, west, south, radius);
    pen.arcTo(west, south, west, north, radius);
    pen.arcTo(west, north, east, north, radius);
    pen.fillStyle = groundAround(runs, at);
    pen.fill("evenodd");
    pen.restore();
  }
}

/**
 * The colour that a button stands on: that of the nearest thing that is none.
 * @param {Run[]} runs
 * @param {number} at
 */
function groundAround(runs, at) {
  const nearestFirst = [...runs.slice(0, at).reverse(), ...runs.slice(at + 1)];
  const ground = nearestFirst.find(({ style }) => !(style.button || style.isInTextBox));
  return ground?.style.paper ?? document.documentElement.style.getPropertyValue("--paper");
}
