"""One visit to every screen and state, for the snapshots and for the contact sheets."""

from contextlib import closing
from datetime import date
from unittest.mock import patch

from nim_tui.hosting.host import Host
from nim_tui.hosting.limits import ServerLimits
from nim_tui.hosting.player import Player as Visitor
from nim_tui.hosting.ways_in import WaysIn
from nim_tui.store import Store
from nim_tui.study.lessons import NIM_LESSONS
from nim_tui.study.progress import Progress
from nim_tui.study.topic import Topic
from tests.hosting.seats import join, pair
from tests.study.daily import answers
from tests.ui.class_tour import classroom
from tests.ui.player import nim, setup
from tests.ui.visitor import visiting

SPANISH = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"


async def play(player, start, keys=""):
    player.app.play(start)
    await player.settle()
    await player.type(keys)
    await player.page.chair.settled()
    await player.settle()


async def front_door(player):
    yield "menu"
    await player.open("Stats")
    yield "no stats yet"
    await player.press("escape")
    await player.press("enter")
    yield "setup"
    await player.press("up", "enter", "down")
    await player.type("5 12 9")
    yield "more options"
    await player.press("up", "enter", "down")
    await player.choose_game("chess")
    yield "setting up chess"
    await player.choose_game("bao")
    await player.choose("Level")
    await player.press("right", "right", "down", "right")
    yield "a championship against bao's expert"
    await player.press("escape", "down", "enter")
    await player.choose_game("red-blue")
    await player.press("tab")
    yield "two players"


async def matches(player):
    await play(player, nim("3 5 7"))
    yield "a new game"
    await play(player, nim("5 14 12"), "25\n13")
    yield "marked"
    await player.press("escape", "/", "2", ":")
    yield "typing a move"
    await play(player, nim("30 30 30 30 30 29", best_of="3"), "11\n217")
    yield "six piles"
    await play(player, nim("4 6 5 7", vs="human", name1="Ann", name2="Bo"), "21\n42")
    yield "a friend's turn"
    await play(player, nim("13 9 22"), "c3i")
    yield "coach"
    await play(player, nim("5 19 28"), "310\n")
    yield "offers"
    await player.press("g")
    yield "game menu"
    await player.press("escape", "y")
    yield "why"
    await player.press("enter")
    yield "how to win"
    await play(player, nim("6 8"), "22\n21\n")
    yield "a claim"
    await play(player, setup("take-away", position="21"), "1\n2")
    yield "take-away"
    await play(player, setup("take-away", position="999"), "3")
    yield "a long pile"
    await play(player, setup("red-blue"), "21")
    yield "red-blue"


async def endings(player):
    await play(player, nim("3 4 5"), "11\ne")
    yield "a loss"
    await player.press("v")
    yield "review"
    await play(player, nim("1 2"), "i21\n21\n")
    yield "a win"
    await play(player, nim("1 2"), "21\n21\n")
    yield "a win over the expert"
    await play(player, nim("1 2", best_of="3", vs="human", name1="Ann", name2="Bo"), "21\n21\n11\n")
    await player.type("\n22\n11\n")
    yield "a champion"
    await play(player, setup("red-blue", red="1", blue="4", last="wins"), "11\n")
    yield "red-blue won"
    await play(player, setup("chess", moves="e4 e5 Bc4 Nc6 Qh5 Nf6"), "/Qxf7\n")
    yield "checkmate"
    await play(player, setup("bao", moves="12 21"), "g")
    await player.click("Resign")
    yield "bao resigned"


async def relatives(player):
    await play(player, setup("bao", moves="12 21", vs="human"), "22")
    yield "bao"
    await play(player, setup("bao"), "31\n")
    yield "bao after a reply"
    await play(player, setup("chess", moves=SPANISH, vs="human"), "kl ")
    yield "chess"
    await play(player, setup("chess", fen="7k/P7/8/8/8/8/8/K7 w - - 0 1", vs="human"))
    await player.type("kkkkkhhhh k ")
    yield "promotion"


async def family(player):
    player.app.show_menu()
    await player.settle()
    await player.open("Play the computer")
    await player.press("r")
    yield "nim's relatives"
    await player.press("escape")
    await player.choose_game("octal")
    yield "setting up an octal game"
    await play(player, nim("5 8 9", take="2 4 7"), "14\n")
    yield "a dead pile"
    await play(player, setup("take-away", position="20", take="1 3 4"), "c4")
    yield "the ruler"
    await play(player, nim("5 8 9", take="1 3 4"), "c11")
    yield "values as nim"
    await play(player, setup("wythoff", position="6 9"), "32")
    yield "both piles"
    await player.press("c")
    yield "the queen"
    await play(player, setup("kayles", position="9 7", moves="1:2@3 3:1@4", vs="human"), "213")
    yield "kayles"
    await player.press("c")
    yield "kayles coached"
    await play(player, setup("grundy", position="13", moves="1:4 2:2", vs="human"), "33")
    yield "grundy"
    player.app.study(Topic(18))
    await player.settle()
    await player.type("0\n1\n0\n1\n")
    yield "filling in the ruler"
    await player.press("escape", "left")
    yield "the second course"


async def more_of_the_family(player):
    race = {"count_up": "yes", "vs": "human"}
    await play(player, setup("take-away", "3 1 4", position="23", max_take="4", **race), "2")
    yield "counting up"
    await play(player, setup("take-away", "1 7 4 10", position="100", max_take="10", **race), "c")
    yield "the race to 100"
    await play(player, setup("take-away", position="20", max_take="5", no_repeat="yes"), "2\nc")
    yield "no repeats"
    await play(player, setup("fibonacci", position="20"), "2")
    yield "fibonacci nim"
    await player.press("c")
    yield "fibonacci bundles"
    await play(player, setup("nimble", position="3 3 5 9"), "9:4")
    yield "nimble"
    await play(player, setup("silver-dollar", position="2 5 7 11"), "11\n")
    yield "a coin picked up"
    await player.press("escape", "c")
    yield "gaps as matches"
    await play(player, setup("staircase", position="2 1 4 3 5"), "32")
    yield "the staircase"
    await player.press("c")
    yield "odd steps as matches"
    await play(player, setup("turtles", position="THHTHTTH"), "51")
    yield "turning turtles"
    await play(player, setup("chomp", "4:6", position="4x7", vs="human"), "35")
    yield "chomp"
    await player.press("escape", "c")
    yield "safe bites"
    await play(player, setup("octal", "1:0@4", position="9 5", code="4.07", vs="human"), "203")
    yield "a cut that takes nothing"


async def pages(player):
    for lesson in NIM_LESSONS[:5]:
        Progress(player.app.store).finish(lesson)
    for name in ("Past games", "Stats", "Settings", "Instructions", "Learn"):
        player.app.show_menu()
        await player.settle()
        await player.open(name)
        yield name.lower()


async def lessons(player):
    player.app.show_lessons()
    await player.settle()
    await player.type("1\n")
    yield "lesson"
    await player.type("2\n1\n")
    yield "a lesson won"
    await player.press("escape")
    await player.type("6\n2")
    yield "choosing a column"
    await player.press("escape", "escape")
    await player.type("8\n2\n")
    yield "a bundle untied"
    await player.type("1\n")
    yield "a smaller one tied"
    await player.press("escape")
    await player.type("9\n33\n")
    yield "a bad move in a lesson"
    await player.press("escape", "end", "enter")
    yield "puzzle"
    Progress(player.app.store).set_games_won(2)
    Progress(player.app.store).set_game_under_way("1 2 0", [])
    player.app.study(Topic(10))
    await player.settle()
    await player.type("21\n21\n")
    yield "graduated"
    Progress(player.app.store).finish(NIM_LESSONS[11])
    await play(player, nim("13 9 22"), "c3i")
    yield "the coach with every term"


async def daily(player):
    player.app.study(Topic.daily("2020-02-29"))
    await player.settle()
    yield "a daily puzzle"
    await player.press("x", "enter")
    yield "its answer"
    await player.press("enter")
    for answer in list(answers(date(2020, 2, 29), "01111"))[1:]:
        await player.type("x\n" if answer == "none" else f"/{answer}\n\n")
    yield "the day's score"


async def server(player):
    """On a visitor's app, whose screens the player shows for the while."""
    own = player.pilot
    like = {"size": tuple(player.app.size), "terminal": player.app.terminal}
    like["theme"] = player.app.appearance.theme
    codes = (letter * 8 for letter in "ABCDEFGHJK")
    with (
        closing(Host(ServerLimits())) as host,
        patch("nim_tui.hosting.codes.letters", lambda number: next(codes)[:number]),
    ):
        host.lobby.ways_in = WaysIn("ssh -t HOST", "http://HOST:2324")
        table = {"setup": nim("3 4 5", vs="human"), "shared": True, "listed": True}
        async with visiting(host, "Ann", **like, **table) as (ann, _, _):
            player.pilot = ann.pilot
            yield "waiting for a friend"
            async with visiting(host, "Bo", **like) as (bo, _, _):
                player.pilot = bo.pilot
                others = [Visitor(name, None, "here", Store(None)) for name in ("Cy", "Di")]
                pair(host, *others, listed=True, game="chess", position="")[0].play("e4")
                await bo.open("Lobby")
                yield "lobby"
                await bo.press("down", "enter")
                yield "join by code"
                await bo.press("escape", "down", "down")
                yield "a table in the lobby"
                await bo.press("enter")
                yield "a shared table"
                host.see_off(ann.app.player, dropped=True)
                await bo.until("End the wait")
                yield "an empty seat"
                join(
                    host, Visitor("Ed", None, "here", Store(None), "Ed"), bo.page.chair.code
                ).ask_for_seat()
                await bo.until("Give it?")
                yield "the seat is asked for"
    player.pilot = own


PARTS = (
    front_door,
    matches,
    endings,
    relatives,
    pages,
    lessons,
    daily,
    family,
    more_of_the_family,
    server,
    classroom,
)


async def tour(player, parts=PARTS):
    """Yields each screen's name while it is showing."""
    for part in parts:
        async for name in part(player):
            yield name
