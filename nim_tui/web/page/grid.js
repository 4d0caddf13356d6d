// The cells of the screen. The server sends only cursor moves, styles, text, and text to copy.

import { changed, PLAIN, styleOf } from "./style.js";

/** @typedef {import("./style.js").Style} Style */

/**
 * @typedef {object} Run Neighbouring cells of one row that have one style.
 * @property {number} column
 * @property {string[]} cells The second cell of a wide character is empty.
 * @property {Style} style
 * @property {boolean} isTall Whether it is drawn across the row beneath too.
 */

const ESCAPE = "\x1b";
const SEQUENCE = /^(?:\[(\d+);(\d+)H|\[([\d;]*)m|\]52;c;([\w+/=]*).|\[[^a-zA-Z]*.)/;
const JOINER = "\u200d";
const AS_EMOJI = "\ufe0f";
const NO_WIDTH = /[\p{M}\p{Cf}\p{Emoji_Modifier}\u1160-\u11ff]/u;
const FLAG_LETTER = /\p{Regional_Indicator}/u;
const WIDE =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

export class Grid {
  /** @param {(text: string) => void} copy */
  constructor(copy) {
    this.copy = copy;
    this.columns = 0;
    /** @type {{cells: string[], styles: Style[]}[]} */
    this.rows = [];
    /** @type {Set<number>} The rows that have changed since they were last painted. */
    this.stale = new Set();
  }

  /**
   * What still fits is kept, until the server sends the new layout.
   * @param {number} columns
   * @param {number} rows
   */
  resize(columns, rows) {
    const blank = this.rows[this.rows.length - 1]?.styles[0] ?? styleOf(PLAIN);
    this.columns = columns;
    this.rows = Array.from({ length: rows }, (_, y) => ({
      cells: Array.from({ length: columns }, (_, x) => this.rows[y]?.cells[x] ?? " "),
      styles: Array.from({ length: columns }, (_, x) => this.rows[y]?.styles[x] ?? blank),
    }));
    this.stale = new Set(this.rows.keys());
  }

  /** @param {string} output One frame, which begins and ends in the plain style. */
  write(output) {
    let [x, y, pen] = [0, 0, PLAIN];
    for (const piece of output.split(ESCAPE).slice(1)) {
      const [sequence = piece, row, column, codes, copied] = SEQUENCE.exec(piece) ?? [];
      if (row) [x, y] = [Number(column) - 1, Number(row) - 1];
      else if (codes !== undefined) pen = changed(pen, codes);
      else if (copied) this.copy(fromBase64(copied));
      if (piece.length > sequence.length) x = this.put(x, y, piece.slice(sequence.length), pen);
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {string} text
   * @param {import("./style.js").Pen} pen
   * @returns {number} The column after the text.
   */
  put(x, y, text, pen) {
    const [row, cells] = [this.rows[y], cellsOf(text)];
    if (row) {
      const end = Math.min(x + cells.length, this.columns);
      for (let at = x; at < end; at += 1) row.cells[at] = cells[at - x];
      row.styles.fill(styleOf(pen), x, end);
      this.stale.add(y);
    }
    return x + cells.length;
  }

  /**
   * Whether this cell and the one beneath it are halves of one. A dialog may cover either.
   * @param {number} x
   * @param {number} y
   */
  isTall(x, y) {
    return Boolean(this.rows[y]?.styles[x].isUpperHalf && this.rows[y + 1]?.styles[x].isLowerHalf);
  }

  /**
   * A row's runs, without the cells that the row above is drawn across.
   * @param {number} y
   * @returns {Run[]}
   */
  runs(y) {
    const { cells, styles } = this.rows[y];
    /** @type {Run[]} */
    const runs = [];
    for (const [x, style] of styles.entries()) {
      if (style.isLowerHalf && this.isTall(x, y - 1)) continue;
      const [last, isTall] = [runs[runs.length - 1], style.isUpperHalf && this.isTall(x, y)];
      const isAlike = last?.style === style && last.isTall === isTall;
      if (isAlike && last.column + last.cells.length === x) last.cells.push(cells[x]);
      else runs.push({ column: x, cells: [cells[x]], style, isTall });
    }
    return runs;
  }

  /** The rows to paint again: those that changed, and the other half of each that has one. */
  takeStale() {
    const rows = new Set(this.stale);
    for (const y of this.stale) {
      if (this.rows[y - 1]?.styles.some((style) => style.isUpperHalf)) rows.add(y - 1);
      if (this.rows[y + 1]?.styles.some((style) => style.isLowerHalf)) rows.add(y + 1);
    }
    this.stale.clear();
    return [...rows];
  }
}

/**
 * A text's cells, counted as the server counts them.
 * @param {string} text
 */
export function cellsOf(text) {
  /** @type {string[]} */
  const cells = [];
  let [last, previous] = [-1, ""];
  for (const char of text) {
    const isPlain = char < "\u0300" || (char >= "\u2500" && char < "\u25f0");
    if (previous === JOINER || (!isPlain && NO_WIDTH.test(char))) {
      if (last < 0) continue;
      if (char === AS_EMOJI && last === cells.length - 1) cells.push("");
      cells[last] += char;
    } else {
      last = cells.push(char) - 1;
      if (!isPlain && WIDE.test(char) && !FLAG_LETTER.test(char)) cells.push("");
    }
    previous = char;
  }
  return cells;
}

/** @param {string} encoded */
function fromBase64(encoded) {
  return new TextDecoder().decode(Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0)));
}
