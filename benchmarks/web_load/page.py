"""The page in Chromium: how soon it opens, and how fast it paints on a slow phone."""

import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import pairwise
from statistics import median

from benchmarks.ssh_load import report
from benchmarks.ssh_load.crowd import hosting
from tests.ssh.classes import RunningClass
from tests.ssh.visitors import until
from tests.web.browser import PHONE, Tab, chromium, device

ROUNDS, SLOWDOWN = 11, 4

_OURS_IS_PAINTED = """window.ready = new Promise((done) => {
  const look = () => document.body?.innerText.includes("Your name")
    ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
  look();
});"""
_THEIRS_HAS_ARRIVED = """window.ready = new Promise((done) => {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", async ({ data }) => {
        const at = performance.now();
        if ((await new Blob([data]).text()).includes("Keys: 0")) done(at);
      });
    }
  };
});"""
"""Its screen is only a canvas, so its clock stops a little early: when the words reach the page."""
_NOTE_FRAMES = """window.frameTimes = [];
sockets[0].addEventListener("message", () => { window.pictures += 1; });
(function note(at) { if (at) frameTimes.push(at); requestAnimationFrame(note); })();"""


@contextmanager
def _a_class(*arguments):
    with tempfile.TemporaryDirectory() as home, RunningClass({"NIM_TUI_HOME": home}) as lab:
        lab.open(*arguments, "--port", "0")
        yield lab


@contextmanager
def _textual_serve():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    app = f"{sys.executable} -m benchmarks.speed.empty_app"
    program = (
        f"from textual_serve.server import Server; Server({app!r}, '127.0.0.1', {port}).serve()"
    )

    def is_listening():
        assert server.poll() is None, "It needs textual-serve: uv pip install textual-serve"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.DEVNULL) as server:
        try:
            until(is_listening)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def opening():
    """Each time is from the start of the navigation, in a new context with nothing cached."""
    with _a_class() as lab, _textual_serve() as theirs, chromium() as browser:
        times = {(lab.url, _OURS_IS_PAINTED): [], (theirs, _THEIRS_HAS_ARRIVED): []}
        for _ in range(ROUNDS):
            for (url, script), taken in times.items():
                context = browser.new_context(**device(PHONE))
                context.add_init_script(script)
                page = context.new_page()
                page.wait_for_timeout(1000)  # For the last round's processes to go.
                page.goto(url, wait_until="commit")
                taken.append(page.evaluate("ready"))
                context.close()
                while lab.console.read():
                    pass
    report.ratio("Opening the address, over textual-serve", *map(median, times.values()), 0.25)


def _busy_milliseconds(tab, session, keys):
    """The median time that the page's thread works for a key: script, style, layout and paint."""

    def busy():
        tab.page.wait_for_timeout(400)
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    totals = [busy()]
    for key in keys * 6:
        tab.page.keyboard.press(key)
        totals.append(busy())
    return median(after - before for before, after in pairwise(totals))


def _frames(tab, title, keys, seconds):
    """The page's frames in the seconds after these keys, which that animation lasts."""
    tab.page.keyboard.type(keys[:-1])
    tab.page.wait_for_timeout(500)
    tab.page.evaluate("frameTimes.length = window.pictures = 0")
    tab.page.keyboard.type(keys[-1])
    tab.page.wait_for_timeout(1000 * seconds)
    gaps = [after - before for before, after in pairwise(tab.page.evaluate("frameTimes"))]
    rate = 1000 * len(gaps) / sum(gaps)
    pictures = tab.page.evaluate("pictures")
    assert pictures > 2, "Nothing was animated"
    report.note(f"{title}, {pictures} pictures: {rate:.0f} frames a second")
    report.note(f"{title}, slowest frame: {max(gaps):.0f} ms")
    report.figure(f"{title}, mean time of a frame", 1000 / rate, 33.3, "ms")


def painting():
    """On a phone with three pixels to a point, with the processor slowed fourfold."""
    with hosting() as host, chromium() as browser:
        tab = Tab(browser.new_context(**device(PHONE, device_scale_factor=3)), host.url)
        tab.tap("Two players", "More options")
        tab.tap("More options", "Sizes")
        tab.tap("dealt at random")
        tab.enter("7 8")
        tab.tap("Start", "Which pile?")
        session = tab.context.new_cdp_session(tab.page)
        session.send("Performance.enable")
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        cursor = _busy_milliseconds(tab, session, ["ArrowDown", "ArrowUp"])
        whole = _busy_milliseconds(tab, session, ["?", "Escape"])
        report.note(
            f"A screen over a cursor key, {whole:.1f} / {cursor:.1f} ms: {whole / cursor:.1f}"
        )

        tab.page.evaluate(_NOTE_FRAMES)
        _frames(tab, "Eight matches burn", "28\n", 0.3)
        _frames(tab, "The last seven, and the winner's banner", "17\n", 1.0)
        tab.until("wins by")
        tab.tap_until("Menu", "Puzzles")
        tab.tap("Two players", "Name 1")
        tab.tap("Bao")
        tab.tap("Start", "Which pit?")
        _frames(tab, "Bao's sowing", "31\n", 2.0)
