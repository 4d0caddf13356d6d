"""The console's QR code, read by zxing from a picture of the real console."""

from contextlib import closing

import pytest
import zxingcpp
from PIL import ImageFilter

from nim_tui.store import Store
from screenshots.render import font, render
from tests.ssh.classes import RunningClass, press
from tests.ssh.visitors import last_words
from tests.support.xterm import ON_BLACK, ON_WHITE


def scanned(screen, *colours):
    """As a camera would see it: a little askew and out of focus."""
    try:
        font(bold=False)
    except SystemExit as reason:
        pytest.skip(str(reason))
    picture = render(screen, *colours).rotate(7, expand=True).filter(ImageFilter.GaussianBlur(1.5))
    return [each.text for each in zxingcpp.read_barcodes(picture, try_invert=False)]


@pytest.mark.parametrize(
    ("theme", "colours", "size", "variables"),
    [
        ("dark", ON_BLACK, (80, 24), {}),
        ("light", ON_BLACK, (160, 48), {}),
        ("terminal", ON_BLACK, (80, 24), {}),
        ("terminal", ON_WHITE, (120, 35), {}),
        ("dark", ON_BLACK, (80, 24), {"NO_COLOR": "1"}),
        ("dark", ON_BLACK, (160, 48), {"LC_ALL": "C"}),
    ],
)
def test_the_code_holds_the_address_in_each_theme(theme, colours, size, variables, bytecode):
    with closing(Store.default()) as store:
        store.put("theme", theme)
    with RunningClass(bytecode | variables) as lab:
        console = lab.open("--port", "0", size=size)
        console.wait("q quit")
        assert scanned(console.screen, *colours) == [lab.url]
        press(console, "b", "esc back")
        assert scanned(console.screen, *colours) == [lab.url]


def test_with_no_web_the_console_shows_only_ssh_and_the_way_back_keeps_that(bytecode):
    with RunningClass(bytecode) as lab:
        console = lab.open("--port", "0", "--no-web")
        console.wait("q quit")
        assert not (lab.url or scanned(console.screen))
        console.send("qy")
        assert any("--no-web --resume" in line for line in last_words(console)[1])
