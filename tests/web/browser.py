"""Someone at a real browser, who knows only the page's words and what its pixels show."""

import shutil
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

PHONE, ON_ITS_SIDE, TABLET, LAPTOP = (390, 844), (844, 390), (820, 1180), (1366, 768)
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE_MILLISECONDS = 30_000

_HEAD = (255, 95, 95)
_NOTE_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};"""
_FIND = """(words) => {
  const texts = document.createTreeWalker(document.getElementById("words"), NodeFilter.SHOW_TEXT);
  const boxes = [];
  while (texts.nextNode()) {
    const at = texts.currentNode.data.indexOf(words);
    if (at >= 0) {
      const range = new Range();
      range.setStart(texts.currentNode, at);
      range.setEnd(texts.currentNode, at + words.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      boxes.push([x + width / 2, y + height / 2]);
    }
  }
  return boxes;
}"""


def device(size, *, touch=None, **options):
    """The options of a context. Only a laptop has no touch screen."""
    touch = size != LAPTOP if touch is None else touch
    viewport = {"width": size[0], "height": size[1]}
    return {"viewport": viewport, "has_touch": touch, "is_mobile": touch, **options}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        flags = ["--disable-gpu", only_loopback]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        yield browser
        browser.close()


class Tab:
    def __init__(self, context, url):
        self.context, self.page, self.faults = context, context.new_page(), []
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", self._note_a_broken_policy)
        self.page.add_init_script(_NOTE_SOCKETS)
        self.page.goto(url)

    def _note_a_broken_policy(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    @property
    def text(self):
        return self.page.evaluate("document.body.innerText")

    @property
    def words(self):
        return " ".join(self.text.split())

    def until(self, condition):
        """Some words are on the page, or a function gives a true value, which is returned."""
        met = (lambda: condition in self.words) if isinstance(condition, str) else condition
        for _ in range(PATIENCE_MILLISECONDS // 20):
            if found := met():
                return found
            self.page.wait_for_timeout(20)
        raise AssertionError(f"Never saw {condition!r} on:\n{self.text}")

    def find(self, words, which=0):
        """The middle of some words."""
        return self.find_all(words)[which]

    def find_all(self, words):
        return self.until(lambda: self.page.evaluate(_FIND, words))

    def tap(self, words, sees=None, which=0):
        self.page.touchscreen.tap(*self.find(words, which))
        if sees:
            self.until(sees)

    def tap_until(self, words, sees):
        """A result ignores taps for a moment, as they may have been meant for the move."""

        def has_taken():
            if places := sees not in self.words and self.page.evaluate(_FIND, words):
                self.page.touchscreen.tap(*places[-1])
                self.page.wait_for_timeout(100)
            return sees in self.words

        self.until(has_taken)

    def slide(self, start, end, steps=8):
        """Playwright's own touch screen can only tap."""
        session = self.context.new_cdp_session(self.page)
        for step in range(steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def match_heads(self):
        """The middle of each match's red head in a screenshot, row by row."""
        picture = Image.open(BytesIO(self.page.screenshot())).convert("RGB")
        heads = []
        for y in range(0, picture.height, 4):
            for x in range(0, picture.width, 4):
                if picture.getpixel((x, y)) == _HEAD:
                    heads.append((x + 2, y + 2))
                    ImageDraw.floodfill(picture, (x, y), (0, 0, 0))
        return heads

    def cut_the_socket(self):
        """The words are wiped too, so that they can only come back from the server."""
        self.page.evaluate(
            "sockets.at(-1).close(); for (const row of words.children) row.replaceChildren()"
        )

    @property
    def wants_text(self):
        return self.page.evaluate("document.activeElement.tagName") == "INPUT"

    def enter(self, text):
        """As a phone's keyboard does it: with no keys."""
        self.until(lambda: self.wants_text)
        self.page.keyboard.insert_text(text)

    def turn_to(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
