// The page's own few words, over the screen: about the connection, or a line to copy.

import { element } from "./screen.js";

/**
 * @param {string} words
 * @param {string} label The button's label. With none there is no button.
 * @param {() => void} action
 */
export function showNotice(words, label = "", action = () => {}) {
  const button = element("notice-button");
  if (element("notice-words").textContent !== words) element("notice-words").textContent = words;
  button.textContent = label;
  button.hidden = !label;
  button.onclick = action;
  element("notice").hidden = false;
  button.focus();
}

export function hideNotice() {
  element("notice").hidden = true;
}

/**
 * Plain HTTP has no clipboard. The old command works there, but only during a tap.
 * @param {string} text
 */
export function offerToCopy(text) {
  showNotice(text, "Copy", () => {
    getSelection()?.selectAllChildren(element("notice-words"));
    document.execCommand("copy");
    getSelection()?.removeAllRanges();
    hideNotice();
  });
}
