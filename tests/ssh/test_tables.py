"""Two real clients at one table, and those who watch."""

import re
import signal

import pytest

from tests.ssh.visitors import choose, last_words, rejoin_code, until
from tests.support.pseudo_terminal import ENTER, ESCAPE


def test_a_whole_game_and_a_rematch_that_the_other_player_starts(host):
    ann, bo, _ = host.pair("nim 1 2 2")
    for mover, other, keys, words in (
        (ann, bo, "11", "ann took 1 from pile 1"),
        (bo, ann, "22", "bo took 2 from pile 2"),
        (ann, bo, "32", "ann took 2 from pile 3"),
    ):
        mover.send(keys + ENTER)
        other.wait(words)
    ann.wait("You win")
    bo.wait("ann wins")
    ann.send_until(ENTER, "You asked to play again")
    bo.wait("ann wants to play again")
    bo.send("y")
    bo.wait("Your turn")
    ann.wait("bo's turn")


@pytest.mark.parametrize(
    "game", ["take-away --take 1,3,4", "red-blue", "bao", "chess", "wythoff", "octal", "grundy"]
)
def test_every_game_can_be_shared(host, game):
    ann, bo, code = host.pair(game)
    playthrough = host.server.host.lobby.rooms[code].table.playthrough
    ann.send(f"/{playthrough.game.moves(playthrough.position)[0]}{ENTER}")
    bo.wait("Your turn")
    assert len(host.moves(code)) == 1


def test_a_move_out_of_turn_or_by_a_watcher_changes_nothing(host):
    ann, bo, code = host.pair()
    watcher = host.visit(f"join {code.lower()}", user="cy")
    watcher.wait(f"watching {code}")
    bo.send("/1:1" + ENTER)
    bo.wait("not your turn")
    watcher.send("/1:1" + ENTER)
    watcher.wait("You are watching")
    assert host.moves(code) == []
    ann.send("12" + ENTER)
    watcher.wait("ann took 2 from pile 1")


def test_an_undo_needs_consent(host):
    ann, bo, code = host.pair()
    ann.send("12" + ENTER + "u")
    bo.wait("ann wants to take back a move")
    bo.send("n")
    ann.wait("bo does not want to")
    assert host.moves(code) == ["1:2"]
    bo.send("i")
    bo.wait("off at this table")
    ann.send("u")
    bo.wait("ann wants to take back a move")
    bo.send("y")
    ann.wait("Your turn")
    assert host.moves(code) == []


def test_hints_are_off_unless_the_table_was_opened_with_them(host):
    ann, _, _ = host.pair()
    ann.send("i")
    ann.wait("off at this table")
    ann, _, _ = host.pair("nim 3 4 5 --coach")
    ann.send("c")
    ann.wait("no partner")


def test_the_lobby_lists_open_tables_as_they_come_and_hides_private_ones(host):
    _, secret = host.open_table("bao", user="hermit")
    bo = host.visit(user="bo")
    choose(bo, "Lobby")
    bo.wait("No table is listed")
    ann = host.visit()
    for label in ("Lobby", "Open a table", "Start"):
        choose(ann, label)
    ann.wait("Code: ")
    bo.wait("ann is waiting")
    assert "hermit" not in bo.text and secret not in bo.text
    choose(bo, "ann is waiting")
    ann.wait("Your turn")
    cy = host.visit(user="cy")
    for label in ("Lobby", "ann vs bo"):
        choose(cy, label)
    cy.wait("watching")
    cy.send("m")
    for label in ("Lobby", "Join by code"):
        choose(cy, label)
    cy.send(secret + ENTER)
    cy.wait("hermit's turn")


def test_the_same_key_gets_a_dropped_seat_back(host, keys):
    ann, bo, code = host.pair(keys=keys)
    ann.send("12" + ENTER)
    bo.wait("Your turn")
    bo.process.kill()
    ann.wait("bo has lost the connection. The seat is held for 5 minutes.")
    host.visit(f"join {code}", user="bo").wait("watching")
    back = host.visit(user="bo-again", key=keys[1])
    back.wait("Your turn")
    ann.wait("bo is back")
    back.send("21" + ENTER)
    ann.wait("bo took 1 from pile 2")


def test_a_rejoin_code_gets_a_guest_back_past_a_dead_link_and_then_changes(start):
    host = start(claim_seconds=0.2)
    ann, bo, code = host.pair()
    assert f"{code}-" not in ann.text + bo.text
    rejoin = rejoin_code(ann)
    ann.process.send_signal(signal.SIGSTOP)
    back = host.visit(f"join {rejoin}")
    back.wait("Your turn")
    back.send("q")
    bo.wait("ann has stepped away")
    (new,) = re.findall(r"come back with the code ([A-Z-]+)", last_words(back)[1][0])
    assert "No seat has the rejoin code" in last_words(host.visit(f"join {rejoin}"))[1][0]
    host.visit(f"join {new}").wait("Your turn")


def test_a_rejoin_code_never_takes_the_seat_of_a_holder_who_says_no(start):
    host = start(claim_seconds=600)
    ann, bo, _ = host.pair()
    rejoin = rejoin_code(ann)
    other = host.visit(f"join {rejoin}", user="cy")
    other.wait("Someone is still in that seat")
    ann.wait("Someone has typed your rejoin code")
    ann.send("n")
    other.wait("ann keeps the seat")
    ann.send("12" + ENTER)
    bo.wait("ann took 2 from pile 1")
    assert rejoin_code(ann) != rejoin


def test_a_holder_who_was_slow_to_say_no_takes_the_seat_back(start):
    host = start(claim_seconds=0.2)
    ann, bo, _ = host.pair()
    other = host.visit(f"join {rejoin_code(ann)}", user="cy")
    other.wait("Your turn")
    choose(ann, "Take it back")
    other.wait("watching")
    ann.send("12" + ENTER)
    bo.wait("ann took 2 from pile 1")


@pytest.mark.parametrize("entry", ["Back to your table", "Continue"])
def test_the_menu_leads_back_to_a_table(host, entry):
    ann, bo, _ = host.pair()
    ann.send("m")
    bo.wait("ann has stepped away")
    choose(ann, entry)
    ann.wait("Your turn")
    bo.wait("ann is back")


def test_a_table_waits_for_an_opener_who_looks_at_the_menu(host):
    ann, code = host.open_table()
    ann.send("m")
    ann.wait("Back to your table")
    host.visit(f"join {code}", user="bo").wait("ann has stepped away")


def test_resigning_asks_first_and_a_closed_table_offers_no_rematch(host):
    ann, bo, _ = host.pair()
    ann.send("g")
    for label in ("Resign", "Yes, resign"):
        choose(ann, label)
    bo.wait("Play again")
    ann.send("q")
    bo.wait("ann has left")
    bo.wait(lambda: "Play again" not in bo.text and "undo" not in bo.text)


def test_a_seat_that_is_held_too_long_closes_the_table_and_both_keep_the_game(start, keys):
    host = start(hold_seconds=0.05)
    ann, bo, code = host.pair(keys=keys)
    ann.send("12" + ENTER)
    bo.wait("Your turn")
    bo.process.kill()
    ann.wait("bo has left")
    assert code not in host.server.host.lobby.rooms
    ann.send("m")
    for player in (ann, host.visit(key=keys[1])):
        choose(player, "Continue")
        player.wait("ann took 2 from pile 1")


def test_a_table_that_nobody_joined_closes_with_its_opener(host):
    ann, _ = host.open_table()
    ann.send("q")
    until(lambda: not host.server.host.lobby.rooms)


def test_tables_and_watchers_are_limited(start, keys, monkeypatch):
    monkeypatch.setattr("nim_tui.hosting.room.WATCHERS", 0)
    host = start(players=3)
    ann, bo, code = host.pair()
    assert "watchers, the most allowed" in last_words(host.visit(f"join {code}"))[1][0]
    for player in (ann, bo):
        player.process.kill()
    for key in keys:
        until(lambda: not host.server.sessions)
        host.open_table(key=key)[0].process.kill()
    assert "no room for another table" in last_words(host.visit("play bao --vs human"))[1][0]


def test_a_narrow_window_keeps_the_rejoin_code_whole(host):
    _, code = host.open_table(user="a-very-long-name")
    bo = host.visit(f"join {code}", size=(40, 16))
    bo.wait(f"table {code}")
    assert rejoin_code(bo).startswith(code)


def plates(player):
    return "\n".join(player.text.splitlines()[1:4])


def test_a_key_gets_its_own_seat_while_the_old_link_seems_alive(host, keys):
    old, code = host.open_table(key=keys[0])
    new = host.visit(f"join {code}", key=keys[0])
    new.wait(f"Code: {code}")
    old.wait(f"watching {code}")
    host.visit(f"join {code}", user="bo").wait("ann's turn")
    new.wait("Your turn")


def test_two_friends_who_share_a_key_are_told_apart_by_their_names(host, keys):
    ann, _, _ = host.pair(keys=(keys[0], keys[0]))
    assert "bo" in plates(ann)


def test_two_friends_can_share_a_key_and_a_name(host, keys):
    first, code = host.open_table(key=keys[0])
    second = host.visit(f"join {code}", key=keys[0])
    choose(first, "Take the free seat")
    first.wait("ann's turn")
    second.wait(lambda: "ann 2" in plates(second))
    host.visit(f"join {code}", key=keys[0]).wait("watching")


def test_a_guest_who_lost_the_rejoin_code_is_given_the_seat(host):
    ann, bo, code = host.pair()
    ann.send("12" + ENTER)
    bo.wait("Your turn")
    bo.process.kill()
    ann.wait("End the wait")
    back = host.visit(f"join {code}", user="bo")
    back.wait("You asked for the empty seat")
    ann.wait("A new visitor named bo asks for the seat")
    ann.send("y")
    back.wait("Your turn")
    back.wait("rejoin code")
    back.send("21" + ENTER)
    ann.wait("bo took 1 from pile 2")


@pytest.mark.parametrize("game", ["nim 3 5 7", "nim"])
def test_two_who_ask_for_the_same_listed_game_are_seated_together(host, game):
    ann, _ = host.open_table(f"{game} --listed")
    host.visit(f"play {game} --vs human --listed", user="bo").wait("ann's turn")
    ann.wait("Your turn")


def test_a_name_is_only_text(host):
    ann, code = host.open_table()
    bo = host.visit(user="bo")
    for label in ("Lobby", "Change your name"):
        choose(bo, label)
    bo.send("\x1b[200~[red]猫\x1b[31m\x1b[201~" + ENTER)
    bo.wait(lambda: "Other players" not in bo.text and "[red]猫" in bo.text)
    choose(bo, "Join by code")
    bo.send(code + ENTER)
    ann.wait(lambda: "[red]猫[31m" in plates(ann))


def test_escape_takes_a_watcher_to_the_lobby(host):
    *_, code = host.pair("nim 3 4 5")
    watcher = host.visit(f"join {code}")
    watcher.wait(f"watching {code}")
    watcher.send(ESCAPE)
    watcher.wait("Open a table")
