// How a cell looks, read from the codes that a terminal would be sent.

/**
 * @typedef {object} Style
 * @property {string} ink
 * @property {string} paper
 * @property {boolean} bold
 * @property {boolean} dim
 * @property {boolean} underline
 * @property {boolean} isInTextBox This and the rest are the marks of `ui/kit/marks.py`.
 * @property {"" | "eager" | "shy"} caret
 * @property {number} button 0 outside a button. Two that touch have different numbers.
 * @property {boolean} isUpperHalf
 * @property {boolean} isLowerHalf
 */

/** @typedef {{attributes: number[], ink: string, paper: string}} Pen */

const SIXTEEN = `
  #000000 #f66151 #33d17a #e9ad0c #2a7bde #c061cb #2aa1b3 #d0cfcc
  #77767b #ff7b72 #57e389 #f8e45c #62a0ea #dc8add #33c7de #ffffff`
  .trim()
  .split(/\s+/);

/** @type {Pen} */
export const PLAIN = { attributes: [], ink: "#e4e4e4", paper: "#121212" };

/** @param {number} number One of xterm's 256. */
function colour(number) {
  if (number < 16) return SIXTEEN[number];
  const levels =
    number >= 232
      ? Array(3).fill(8 + 10 * (number - 232))
      : [36, 6, 1].map((step) => [0, 95, 135, 175, 215, 255][Math.floor((number - 16) / step) % 6]);
  return `rgb(${levels.join(",")})`;
}

/**
 * @param {Pen} pen
 * @param {string} codes The numbers of one "select graphic rendition", such as "1;38;5;214".
 * @returns {Pen}
 */
export function changed(pen, codes) {
  let { attributes, ink, paper } = pen;
  const numbers = codes.split(";").map(Number);
  for (let at = 0; at < numbers.length; at += 1) {
    const code = numbers[at];
    if (code === 0) ({ attributes, ink, paper } = PLAIN);
    else if (code === 38) ink = colour(numbers[at + 2]);
    else if (code === 48) paper = colour(numbers[at + 2]);
    else if (code === 39) ink = PLAIN.ink;
    else if (code === 49) paper = PLAIN.paper;
    else if (code >= 100) paper = colour(code - 100 + 8);
    else if (code >= 90) ink = colour(code - 90 + 8);
    else if (code >= 40 && code < 48) paper = colour(code - 40);
    else if (code >= 30 && code < 38) ink = colour(code - 30);
    else attributes = [...attributes, code];
    if (code === 38 || code === 48) at += 2;
  }
  return { attributes, ink, paper };
}

/** @type {Map<string, Style>} */
const styles = new Map();

/**
 * Pens that are alike give the very same object, so that styles can be compared with ===.
 * @param {Pen} pen
 * @returns {Style}
 */
export function styleOf({ attributes, ink, paper }) {
  const key = `${attributes} ${ink} ${paper}`;
  const has = (/** @type {number} */ code) => attributes.includes(code);
  const style = styles.get(key) ?? {
    ink: has(7) ? paper : ink,
    paper: has(7) ? ink : paper,
    bold: has(1),
    dim: has(2),
    underline: has(4),
    isInTextBox: has(21),
    caret: has(5) ? "eager" : has(6) ? "shy" : "",
    button: has(51) ? 1 : has(52) ? 2 : 0,
    isUpperHalf: has(53),
    isLowerHalf: has(8),
  };
  styles.set(key, style);
  return style;
}
