// The page shows the game's own screens and sends back keys and taps. It knows no game.

import { Link } from "./link.js";
import { hideNotice, offerToCopy, showNotice } from "./notice.js";
import { Pointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { Typing } from "./typing.js";

const screen = new Screen({
  resized: () => (link.hasBegun ? link.tell(size()) : link.connect()),
  painted: () => typing.followCaret(),
  copy: offerToCopy,
});

const link = new Link({
  query,
  arrived() {
    forgetCode();
    hideNotice();
  },
  write: (output) => screen.write(output),
  waiting: (words) => showNotice(words),
  ended(words) {
    forgetCode();
    showNotice(words || "You have left the game.", "Play here", () => {
      showNotice("Connecting...");
      link.connect();
    });
  },
});

const send = (/** @type {string} */ input) => link.send(input);
const typing = new Typing(screen, send);
new Pointer(screen, send, ({ x, y }) => typing.tap(x, y));

function size() {
  return `${screen.layout.columns}x${screen.layout.rows}`;
}

function query() {
  const query = new URLSearchParams({ size: size() });
  const code = /\/([a-z]{4}(?:-[a-z]{6})?)$/i.exec(location.pathname);
  if (code) query.set("code", code[1]);
  if (matchMedia("(pointer: coarse)").matches) query.set("touch", "yes");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) query.set("still", "yes");
  return query;
}

/** A table's link is followed once. After that the server knows where this browser sits. */
function forgetCode() {
  history.replaceState(null, "", "./");
}

for (const name of ["resize", "scroll"]) visualViewport?.addEventListener(name, () => screen.fit());
screen.fit();
