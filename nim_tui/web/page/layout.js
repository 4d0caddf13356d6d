// How many cells a window has, and how large they are. All lengths are in CSS pixels.

/**
 * @typedef {object} Layout
 * @property {number} columns
 * @property {number} rows
 * @property {number} columnWidth
 * @property {number} rowHeight
 */

const FEWEST_ROWS = 16;
const MOST = { columns: 300, rows: 100 };
/** A chess board needs this many, and on a phone's side the words need 40 columns beside it. */
const BOARD = { columns: 42, rows: 18, columnsWithWords: 82 };
/** Two rows of this height make a button, and five columns of this width. */
const FINGER = { rowHeight: 22, columnWidth: 9.3 };
const NARROWEST_COLUMN = 8;
const WIDEST_COLUMN = 12;
const COLUMNS_OF_A_TABLET = 70;
const ROW_OVER_COLUMN = 2.2;

/**
 * @param {number} width
 * @param {number} height The height that the keyboard leaves.
 * @param {number} wholeHeight The height with no keyboard, so that one never shrinks the letters.
 * @returns {Layout}
 */
export function layoutFor(width, height, wholeHeight) {
  const comfortable = Math.min(width, wholeHeight) / COLUMNS_OF_A_TABLET;
  const columnsWanted = width > wholeHeight ? BOARD.columnsWithWords : BOARD.columns;
  const widest = Math.min(
    clamp(comfortable, FINGER.columnWidth, WIDEST_COLUMN),
    Math.max(width / columnsWanted, NARROWEST_COLUMN),
    width / BOARD.columns,
  );
  const columns = Math.min(Math.floor(width / widest + 0.001), MOST.columns);
  const tallest = Math.max(widest * ROW_OVER_COLUMN, FINGER.rowHeight);
  const least = clamp(wholeHeight / BOARD.rows, 2 * NARROWEST_COLUMN, tallest);
  const rows = clamp(Math.floor(height / least + 0.001), FEWEST_ROWS, MOST.rows);
  // The cells then grow a little, to fill the window to its edges.
  return {
    columns,
    rows,
    columnWidth: Math.min(width / columns, widest * 1.1),
    rowHeight: clamp(height / rows, least, least * 1.1),
  };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
