// A keyboard's keys, as the codes that a terminal sends for them.

/** @type {Record<string, string>} What follows "ESC [" for each key, with % for the modifiers. */
const NAMED = {
  ArrowUp: "1;%A",
  ArrowDown: "1;%B",
  ArrowRight: "1;%C",
  ArrowLeft: "1;%D",
  Home: "1;%H",
  End: "1;%F",
  Delete: "3;%~",
  PageUp: "5;%~",
  PageDown: "6;%~",
  Tab: "9;%u",
  Enter: "13;%u",
  Escape: "27;%u",
  Backspace: "127;%u",
};
/** With Ctrl, these are the game's. The rest stay the browser's, such as reload, zoom and paste. */
const WITH_CTRL = new Set("acekuw");

export const BACKSPACE = "\x7f";

/**
 * @param {KeyboardEvent} event
 * @returns {string} Nothing for a key that is not the game's.
 */
export function codeOf(event) {
  const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
  if (metaKey || event.isComposing || event.keyCode === 229) return ""; // Safari's "is composing".
  if (key in NAMED) {
    // This is how xterm numbers them.
    const modifiers = 1 + (shiftKey ? 1 : 0) + (altKey ? 2 : 0) + (ctrlKey ? 4 : 0);
    return `\x1b[${NAMED[key].replace("%", String(modifiers))}`;
  }
  if ([...key].length > 1 || (altKey && !ctrlKey && /\w/.test(key))) return "";
  // AltGr, which types a character, is reported on Windows as Ctrl and Alt together.
  if (!ctrlKey || altKey) return key;
  return WITH_CTRL.has(key) ? String.fromCharCode(key.charCodeAt(0) - 96) : "";
}

const LONGEST_PASTE = 4096;

/** @param {string} text */
export function pasted(text) {
  return `\x1b[200~${text.slice(0, LONGEST_PASTE).replace(/\p{Cc}/gu, " ")}\x1b[201~`;
}
