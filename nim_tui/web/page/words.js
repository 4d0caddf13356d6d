// The screen's words, as real text over the canvas. They are only ever set as text, never as HTML.

import { SHAPES } from "./shapes.js";

/** @typedef {import("./grid.js").Run} Run */

export class Words {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.columnWidth = 1;
  }

  /** @param {import("./layout.js").Layout} layout */
  resize({ rows, columnWidth }) {
    this.columnWidth = columnWidth;
    this.element.style.fontSize = `${columnWidth / advanceOfFont(this.element)}px`;
    this.element.replaceChildren(
      ...Array.from({ length: rows }, () => document.createElement("div")),
    );
  }

  /**
   * @param {number} y
   * @param {Run[]} runs
   */
  paintRow(y, runs) {
    const row = document.createDocumentFragment();
    /** @type {HTMLElement | null} */
    let button = null;
    let end = 0;
    for (const [at, run] of runs.entries()) {
      const text = run.cells.map((cell) => (SHAPES.has(cell) ? " " : cell)).join("");
      const isInButton = run.isTall && run.style.button > 0;
      if (!(isInButton || text.trim())) continue;
      if (run.column > end) row.append(this.piece(" ", run.column - end));
      if (!isInButton) button = null;
      else if (!button || runs[at - 1].style.button !== run.style.button) {
        button = row.appendChild(document.createElement("span"));
        button.setAttribute("role", "button");
      }
      (button ?? row).append(this.styled(text, run));
      end = run.column + run.cells.length;
    }
    const shown = this.element.children[y];
    if (row.firstChild || shown.firstChild) shown.replaceChildren(row);
  }

  /**
   * @param {string} text
   * @param {number} columns
   */
  piece(text, columns) {
    const piece = document.createElement("span");
    piece.textContent = text;
    piece.style.width = `${columns * this.columnWidth}px`;
    return piece;
  }

  /**
   * @param {string} text
   * @param {Run} run
   */
  styled(text, { cells, style, isTall }) {
    const piece = this.piece(text, cells.length);
    piece.style.color = style.ink;
    if (style.bold) piece.style.fontWeight = "bold";
    if (style.dim) piece.style.opacity = "0.5";
    if (style.underline) piece.style.textDecoration = "underline";
    if (isTall) piece.className = "tall";
    // The grid can centre a label only to the nearest cell.
    const [before, after] = [text.trimStart(), text.trimEnd()].map(
      (each) => text.length - each.length,
    );
    if (isTall && style.button && before && Math.abs(before - after) <= 1) {
      piece.textContent = ` ${text.trim()} `;
      piece.style.textAlign = "center";
    }
    return piece;
  }
}

/**
 * The width of a character, as a part of the font's size.
 * @param {HTMLElement} element
 */
function advanceOfFont(element) {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  pen.font = `100px ${getComputedStyle(element).fontFamily}`;
  return pen.measureText("M").width / 100;
}
