// Keys and text. While the screen wants text, a real <input> lies over its box and has the focus.
//
// The game holds the text and draws it. The <input> only passes on each change to its own value,
// since a phone's keyboard composes and corrects words there, and reports no keys.

import { BACKSPACE, codeOf, pasted } from "./keys.js";
import { element } from "./screen.js";

/** @typedef {import("./screen.js").Screen} Screen */

/** A change of more characters than this is sent as a paste, as it cannot have been typed. */
const MOST_TYPED = 40;

export class Typing {
  /**
   * @param {Screen} screen
   * @param {(input: string) => void} send
   */
  constructor(screen, send) {
    this.screen = screen;
    this.send = send;
    this.input = /** @type {HTMLInputElement} */ (element("text"));
    /** The part of the input's value that the game has been sent. */
    this.sent = "";
    /** The row of the box that the input lies over, if any. */
    this.row = -1;
    document.addEventListener("keydown", (event) => this.press(event));
    document.addEventListener("paste", (event) => this.paste(event));
    this.input.addEventListener("input", () => this.passOnChange());
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const code = codeOf(event);
    if (!code || !element("notice").hidden) return;
    const isAnEdit = code === event.key || (event.key === "Backspace" && this.input.value !== "");
    if (event.target === this.input && isAnEdit && !event.ctrlKey) return;
    event.preventDefault();
    this.forget();
    this.send(code);
  }

  /** @param {ClipboardEvent} event */
  paste(event) {
    event.preventDefault();
    this.forget();
    this.send(pasted(event.clipboardData?.getData("text") ?? ""));
  }

  passOnChange() {
    const [before, after] = [[...this.sent], [...this.input.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same += 1;
    const added = after.slice(same).join("");
    const text = added.length > MOST_TYPED ? pasted(added) : added.replace(/\p{Cc}/gu, "");
    this.send(BACKSPACE.repeat(before.length - same) + text);
    this.sent = this.input.value;
  }

  /** Start afresh, since a key or a tap may have moved the game's own cursor. */
  forget() {
    this.input.value = this.sent = "";
  }

  /** Follow the screen's caret. Call it after each paint. */
  followCaret() {
    const { input, screen } = this;
    const row = screen.grid.rows.findIndex(({ styles }) => styles.some((style) => style.caret));
    const isNew = row !== this.row;
    const wasShown = this.row >= 0;
    this.row = row;
    screen.keepInView(Math.max(row, 0));
    if (row >= 0) {
      const { styles } = screen.grid.rows[row];
      const column = styles.findIndex((style) => style.caret);
      if (input.hidden) input.inputMode = styles[column].caret === "shy" ? "none" : "text";
      this.cover(column, row);
      if (isNew) input.focus({ preventScroll: true });
    } else if (wasShown) {
      this.hide();
    }
  }

  hide() {
    this.forget();
    this.input.blur();
    this.input.hidden = true;
  }

  /**
   * Safari raises its keyboard only during a tap, so this cannot wait for the game's answer.
   * @param {number} x
   * @param {number} y
   */
  tap(x, y) {
    const { input, screen } = this;
    this.forget();
    if (screen.grid.rows[y].styles[x].isInTextBox) {
      const row = screen.grid.isTall(x, y - 1) ? y - 1 : y;
      input.blur(); // It may have the focus with no keyboard up, and must then take it afresh.
      input.inputMode = "text";
      this.cover(x, row);
    }
    if (!input.hidden && document.activeElement !== input) input.focus({ preventScroll: true });
  }

  /**
   * Lay the input over the box that has this cell.
   * @param {number} x
   * @param {number} y
   */
  cover(x, y) {
    const { grid, layout } = this.screen;
    const { styles } = grid.rows[y];
    let [left, right] = [x, x + 1];
    while (styles[left - 1]?.isInTextBox) left -= 1;
    while (styles[right]?.isInTextBox) right += 1;
    this.input.hidden = false;
    Object.assign(this.input.style, {
      left: `${left * layout.columnWidth}px`,
      top: `${y * layout.rowHeight}px`,
      width: `${(right - left) * layout.columnWidth}px`,
      height: `${(grid.isTall(x, y) ? 2 : 1) * layout.rowHeight}px`,
    });
  }
}
