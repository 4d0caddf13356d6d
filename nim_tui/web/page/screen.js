// The screen: it fits its grid to the window, and paints what has changed once for each frame.

import { Grid } from "./grid.js";
import { clamp, layoutFor } from "./layout.js";
import { Picture } from "./picture.js";
import { Words } from "./words.js";

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The rows beneath a text box that are kept in view with it. */
const ROWS_BENEATH_A_BOX = 4;

export class Screen {
  /**
   * @param {object} listeners
   * @param {() => void} listeners.resized Called when the number of cells has changed.
   * @param {() => void} listeners.painted
   * @param {(text: string) => void} listeners.copy
   */
  constructor(listeners) {
    this.listeners = listeners;
    this.element = element("screen");
    this.grid = new Grid(listeners.copy);
    this.picture = new Picture(/** @type {HTMLCanvasElement} */ (element("picture")));
    this.words = new Words(element("words"));
    this.layout = { columns: 0, rows: 0, columnWidth: 0, rowHeight: 0 };
    this.isPaintDue = false;
    this.roomHeight = 0;
  }

  /** Fill what the keyboard and the notch leave of the window. */
  fit() {
    const view = /** @type {VisualViewport} */ (visualViewport);
    if (view.scale > 1.01) return; // Someone has zoomed in to read, and wants no new layout.
    Object.assign(element("window").style, {
      top: `${view.offsetTop}px`,
      height: `${view.height}px`,
    });
    const { width, height } = element("room").getBoundingClientRect();
    const keyboard = Math.max(document.documentElement.clientHeight - view.height, 0);
    if (!(width && height)) return;
    const [before, layout] = [this.layout, layoutFor(width, height, height + keyboard)];
    this.roomHeight = height;
    this.layout = layout;
    // The server is told first, so that it works while the page does.
    if (layout.columns !== before.columns || layout.rows !== before.rows) this.listeners.resized();
    if (JSON.stringify(layout) !== JSON.stringify(before)) this.resize(layout);
    this.paint();
  }

  /** @param {import("./layout.js").Layout} layout */
  resize(layout) {
    const { style } = this.element;
    style.width = `${layout.columns * layout.columnWidth}px`;
    style.height = `${layout.rows * layout.rowHeight}px`;
    style.setProperty("--row", `${layout.rowHeight}px`);
    this.grid.resize(layout.columns, layout.rows);
    this.picture.resize(layout);
    this.words.resize(layout);
  }

  /** @param {string} output */
  write(output) {
    this.grid.write(output);
    if (!this.isPaintDue) requestAnimationFrame(() => this.paint());
    this.isPaintDue = true;
  }

  paint() {
    this.isPaintDue = false;
    this.colourTheMargins();
    for (const y of this.grid.takeStale()) {
      const runs = this.grid.runs(y);
      this.picture.paintRow(y, runs);
      this.words.paintRow(y, runs);
    }
    this.listeners.painted();
  }

  /** The margins take the theme's paper, which the footer always ends in. */
  colourTheMargins() {
    const { paper } = this.grid.rows[this.layout.rows - 1].styles[this.layout.columns - 1];
    const { style } = document.documentElement;
    if (style.getPropertyValue("--paper") !== paper) {
      style.setProperty("--paper", paper);
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
    }
  }

  /**
   * A keyboard may leave too little room for the fewest rows. The screen then slides up.
   * @param {number} row
   */
  keepInView(row) {
    const { rows, rowHeight } = this.layout;
    const hidden = Math.max(rows * rowHeight - this.roomHeight, 0);
    const wanted = (row + ROWS_BENEATH_A_BOX) * rowHeight - this.roomHeight;
    this.element.style.top = `${-clamp(Math.min(wanted, row * rowHeight), 0, hidden)}px`;
  }

  /**
   * The cell under a pointer, or the nearest.
   * @param {{clientX: number, clientY: number}} event
   */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    const { columns, rows, columnWidth, rowHeight } = this.layout;
    return {
      x: clamp(Math.floor((clientX - left) / columnWidth), 0, columns - 1),
      y: clamp(Math.floor((clientY - top) / rowHeight), 0, rows - 1),
    };
  }
}
