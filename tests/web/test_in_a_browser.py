"""The real page in Chromium. Those who have a phone use taps alone."""

import re
import shutil
import signal
from contextlib import ExitStack
from pathlib import Path

import pytest
from rich.cells import cell_len

import nim_tui.ui
import nim_tui.web
from tests.ssh.classes import RunningClass, press
from tests.ssh.test_class import set_up
from tests.ssh.test_serve import serving
from tests.ui.fingers import DEVICES
from tests.web.browser import LAPTOP, ON_ITS_SIDE


def take(tab, pile, amount, sees):
    """Tap the pile's label, then + until the button says so."""
    tab.until(lambda: "Tap a match" in tab.words)
    tab.page.touchscreen.tap(*min(tab.find_all(str(pile)), key=lambda place: place[0]))
    for number in range(1, amount + 1):
        tab.tap("+", f"Take {number}")
    tab.tap(f"Take {amount}", sees, which=-1)


def survives(tab, words):
    """A reload, and then a cut socket. Each time, the screen is wiped to see it come back."""
    tab.page.reload()
    tab.until(words)
    tab.cut_the_socket()
    tab.until(words)


@pytest.fixture
def serve():
    """Starts the real command, and gives its process and its address."""
    with ExitStack() as servers:

        def serve(*flags):
            _, process, _ = servers.enter_context(serving(*flags))
            return process, process.stdout.readline().split()[-1]

        yield serve


def test_a_game_of_nim_and_a_lesson_by_taps(serve, visit):
    process, url = serve()
    ann = visit(url)
    ann.tap("Play the computer", "More options")
    ann.tap("More options", "Sizes")
    assert not ann.wants_text
    ann.tap("dealt at random")
    ann.enter("1 2 ")
    ann.enter("2")
    ann.tap("Start", "Which pile? Tap a match")
    assert not ann.wants_text
    ann.page.touchscreen.tap(*ann.match_heads()[0])
    ann.tap("Take 1 from pile 1", "Computer took")
    survives(ann, "You took 1 from pile 1. Safe move")
    process.kill()
    ann.until("The connection is lost")
    serve("--web-port", url.rpartition(":")[2])
    ann.until(lambda: "connection is lost" not in ann.words)
    ann.until("You took 1 from pile 1. Safe move")
    visit(url).until("Play the computer")

    ann.turn_to(ON_ITS_SIDE)
    ann.until(lambda: ann.find("Your turn")[0] > 400)
    while "You win" not in ann.words:
        ann.tap_until("Hint", "Take ")
        ann.tap("Take ", which=-1)
        ann.until(
            lambda: (
                "Which pile?" in ann.words or "has a move" in ann.words or "You win" in ann.words
            )
        )
    ann.tap_until("Menu", "Puzzles")

    ann.tap("Learn", "lessons done")
    ann.tap("The playground game", "Lesson 1")
    heads = ann.match_heads()
    ann.slide(heads[5], heads[4])
    ann.tap("Take 2", "Computer took")
    survives(ann, "Computer took")
    ann.tap("+", "Take 1")
    ann.tap("Take 1", "You win", which=-1)
    ann.tap_until("Next", "part 2 of 2")
    assert ann.page.evaluate(
        "[visualViewport.scale, getSelection().toString(), document.cookie]"
    ) == [1, "", ""]


def test_a_table_by_its_link_between_a_phone_and_a_keyboard(host, visit):
    ann, name = visit(host.url), "<img src=x>&lt;"
    ann.tap("Lobby", "Open a table")
    ann.tap("Change your name", "Other players")
    ann.enter(name)
    ann.tap("OK", name)
    ann.tap("Open a table", "Start")
    ann.tap("Start", "Send a friend this link")
    ann.tap("Copy the link")
    ann.page.get_by_role("button", name="Copy", exact=True).tap()
    bo = visit(host.url, LAPTOP)
    bo.until("Lobby")
    bo.page.mouse.click(*bo.find("Lobby"))
    bo.until("is waiting")
    bo.page.keyboard.press("ArrowDown")
    bo.page.keyboard.press("Enter")
    bo.until(lambda: bo.wants_text)
    bo.page.keyboard.press("Control+v")
    bo.until(f"{host.url}/")
    bo.page.goto(re.search(r"http\S+", bo.words)[0])
    bo.until(f"{name}'s turn")
    assert bo.page.url == f"{host.url}/" and not bo.page.locator("img").count()
    take(ann, 1, 1, "You took")
    bo.until("Type its number")
    bo.page.keyboard.type("/2:1\n")
    ann.until("took 1 from pile 2")

    again = visit(host.url, beside=ann)
    again.until("took 1 from pile 2")
    ann.until("another tab")
    ann.page.get_by_role("button", name="Play here").tap()
    again.until("another tab")
    ann.page.locator("#notice").wait_for(state="hidden")
    take(ann, 3, 1, "You took 1 from pile 3")


def test_the_page_fills_each_phone_and_keeps_clear_of_the_notch_and_the_keyboard(host, visit):
    ann = visit(host.url)
    ann.until("Lobby")
    (session,) = host.server.sessions
    for pixels, cells in DEVICES.items():
        ann.turn_to(pixels)
        ann.until(lambda: session.link.window == cells)  # noqa: B023
        box = ann.page.locator("#screen").bounding_box()
        assert (box["width"], box["height"]) == pytest.approx(pixels, abs=1)

    ann.turn_to(ON_ITS_SIDE)
    notch = {"insets": {"left": 47, "right": 47, "bottom": 21}}
    ann.context.new_cdp_session(ann.page).send("Emulation.setSafeAreaInsetsOverride", notch)
    ann.page.reload()
    ann.tap("Lobby", "Join by code")
    box = ann.page.locator("#screen").bounding_box()
    assert (box["x"], box["width"], box["height"]) == pytest.approx((47, 750, 369), abs=1)

    ann.tap("Join by code", "four letters, or")
    ann.turn_to((844, 150))  # What a keyboard leaves.
    ann.enter("ABDC")
    ann.page.evaluate("text.value = 'ABCD'; text.dispatchEvent(new Event('input'))")  # Corrected.
    ann.until(lambda: "ABCD" in ann.words and 0 < ann.find("ABCD")[1] < 120)


def test_the_page_counts_cells_as_the_server_does_and_draws_each_block(visit):
    page = visit("about:blank").page
    modules = Path(nim_tui.web.__file__).parent / "page"
    page.route("**/*.js", lambda route: route.fulfill(path=modules / Path(route.request.url).name))
    page.goto("http://localhost/grid.js")
    names = [
        "Zoë",
        "Zoe\u0308",
        "李小龍",
        "민준",
        "ﾊﾅ",
        "فاطمه\u200cزهرا",
        "अनुष्का",
        "ශ්\u200dරී",
        "น้ำ",
    ]
    names += [
        "\U0001f469\u200d\U0001f680",
        "\u2764\ufe0f",
        "\U0001f44d\U0001f3fd",
        "\U0001f1f5\U0001f1f9",
        "♞●►",
    ]
    count = (
        "async names => (await import('./grid.js').then(m => names.map(n => m.cellsOf(n).length)))"
    )
    assert dict(zip(names, page.evaluate(count, names), strict=True)) == {
        each: cell_len(each) for each in names
    }
    drawn = page.evaluate("import('./shapes.js').then(m => [...m.SHAPES.keys()])")
    sources = "".join(
        path.read_text("utf-8") for path in Path(nim_tui.ui.__file__).parent.rglob("*.py")
    )
    assert set(re.findall("[\u2500-\u259f]", sources)) - set(drawn) <= {"╱"}


@pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH's client is not installed")
def test_a_class_between_a_phone_and_ssh_survives_everything(visit, bytecode):
    with RunningClass(bytecode) as lab:

        def kill_and_resume():
            url = lab.url
            lab.console.process.send_signal(signal.SIGKILL)
            ada.until("The connection is lost")
            lab.open("--resume")
            assert lab.url == url
            ada.until(lambda: "connection is lost" not in ada.words)
            return lab.console

        def survives_all(words):
            survives(ada, words)
            console = kill_and_resume()
            ada.until(words)
            return console

        # A challenge
        console = lab.open("nim", "1", "2", "--port", "0", "--web-port", "0")
        ada = visit(lab.url)
        ada.enter("Ada")
        ada.tap("Join", "try 1")
        take(ada, 2, 1, "Computer took")
        console = survives_all("You took 1 from pile 2")

        other = visit(lab.url)
        other.enter("ada")
        other.tap("Join", "wait for the teacher")
        console.wait("1 waiting to be let in")
        assert "You took" not in other.words
        other.context.close()
        take_the_last(ada, "You win")
        console.wait("won at try 1")

        # A lesson
        press(console, "c4\r", "Lesson ·")
        ada.until("Lesson 1")
        ada.page.touchscreen.tap(*ada.match_heads()[4])
        ada.tap("Take 2", "Computer took")
        console = survives_all("Computer took")
        take_the_last(ada, "You win")

        # A tournament
        ben = lab.join("Ben", "Lesson 1")
        set_up(console, "2", "End this activity?")
        press(console, "y", "Tournament, round 1")
        ada.until("game 1 of 2")
        take(ada, 2, 2, "Ben's turn")
        ben.wait("Your turn")
        console = survives_all("You took 2 from pile 2")
        ben = lab.join("Ben", "Your turn")
        press(ben, "11\r", "You win")
        ada.until("Ben wins")

        # A vote
        set_up(console, "3", "0 of 2 have voted")
        ada.until("Vote for a move")
        take(ada, 2, 1, "Your vote")
        console = survives_all("Your vote take 1 from pile 2")
        press(lab.join("Ben", "Vote for a move"), "21\r", "The vote has closed")
        console.wait("The vote has closed")
        console.send("\r")
        ada.until("The class took 1 from pile 2")

        # The phone is handed on
        ada.tap("Not you?", "Your name")
        ada.enter("Cy")
        ada.page.keyboard.press("Enter")
        console.wait("Cy has joined")
        survives(ada, "Cy Not you?")


def take_the_last(tab, sees):
    tab.page.touchscreen.tap(*tab.match_heads()[0])
    tab.tap("Take 1", sees, which=-1)
