// A mouse or a finger, as the reports that a terminal sends for a mouse.

/** @typedef {{x: number, y: number}} Cell */

const [LEFT, DRAGGED, MOVED, WHEEL_UP, WHEEL_DOWN] = [0, 32, 35, 64, 65];
/** A finger that moves no more than this many pixels is tapping. */
const WOBBLE = 12;
const MOST_LINES_AT_ONCE = 3;

export class Pointer {
  /**
   * @param {import("./screen.js").Screen} screen
   * @param {(input: string) => void} send
   * @param {(cell: Cell) => void} tapped
   */
  constructor(screen, send, tapped) {
    this.screen = screen;
    this.send = send;
    this.tapped = tapped;
    /** @type {PointerEvent | null} How the button or the finger came down, until it is lifted. */
    this.down = null;
    this.hasSlid = false;
    /** @type {Cell} */
    this.cell = { x: -1, y: -1 };
    /** The pixels that a wheel has turned, and that do not yet make a line. */
    this.turned = 0;
    const { element } = screen;
    element.addEventListener("pointerdown", (event) => this.press(event));
    element.addEventListener("pointermove", (event) => this.move(event));
    element.addEventListener("pointerup", (event) => this.lift(event));
    element.addEventListener("pointercancel", () => {
      this.down = null;
    });
    element.addEventListener("click", (event) => this.click(event));
    element.addEventListener("wheel", (event) => this.turn(event), { passive: true });
    element.addEventListener("mousedown", (event) => event.preventDefault()); // It moves the focus.
    element.addEventListener("contextmenu", (event) => {
      if (this.down && !(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
  }

  /**
   * @param {number} button
   * @param {Cell} cell
   * @param {"M" | "m"} ending A small m says that the button came up.
   */
  report(button, cell, ending = "M") {
    this.cell = cell;
    this.send(`\x1b[<${button};${cell.x + 1};${cell.y + 1}${ending}`);
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (!event.isPrimary || event.button !== 0) return;
    [this.down, this.hasSlid] = [event, false];
    // A row's words are replaced when it changes, and the pointer must not go with them.
    this.screen.element.setPointerCapture(event.pointerId);
    this.report(LEFT, this.screen.cellAt(event));
  }

  /** @param {PointerEvent} event */
  move(event) {
    const down = this.down;
    const cell = this.screen.cellAt(event);
    if (!event.isPrimary || (cell.x === this.cell.x && cell.y === this.cell.y)) return;
    if (down && down.pointerType !== "mouse" && !this.hasSlid) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) <= WOBBLE) return;
    }
    this.hasSlid = down !== null;
    this.report(down ? DRAGGED : MOVED, cell);
  }

  /** @param {PointerEvent} event */
  lift(event) {
    if (!event.isPrimary || !this.down) return;
    this.down = null;
    this.report(LEFT, this.cell, "m");
  }

  /**
   * A screen reader presses a button with a click alone, which no pointer made.
   * @param {MouseEvent} event
   */
  click(event) {
    if (event.detail === 0 && event.target instanceof HTMLSpanElement) {
      const { left, top, width } = event.target.getBoundingClientRect();
      this.report(LEFT, this.screen.cellAt({ clientX: left + width / 2, clientY: top + 1 }));
      this.report(LEFT, this.cell, "m");
    }
    if (!this.hasSlid) this.tapped(this.cell);
  }

  /** @param {WheelEvent} event */
  turn(event) {
    if (event.ctrlKey) return;
    const line = 2 * this.screen.layout.rowHeight;
    this.turned += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * line;
    const lines = Math.trunc(this.turned / line);
    this.turned -= lines * line;
    for (let sent = 0; sent < Math.min(Math.abs(lines), MOST_LINES_AT_ONCE); sent += 1) {
      this.report(lines < 0 ? WHEEL_UP : WHEEL_DOWN, this.screen.cellAt(event));
    }
  }
}
