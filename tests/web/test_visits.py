"""A browser's visit at the socket: coming back, and all that ends that one visit and no other."""

import asyncio
import re
import socket
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from nim_tui.web.cookie import proof_of
from nim_tui.web.link import MALFORMED
from tests.ssh.visitors import until
from tests.web.client import Client, get, handshake, is_closed, raw_socket

SMALL_GAME = "\x1b[A\r\x1b[B3 4 5\r"
"""On the setup screen: More options, the sizes, and start."""


def at_a_board(host):
    return Client(host).choose("Play the computer", "Start").press(SMALL_GAME, "Your turn")


def players(host):
    return [player for player in host.server.host.players if not player.gone]


def test_a_browser_comes_back_to_its_game_even_after_a_restart_and_no_other_does(start):
    host = start()
    ann = at_a_board(host).press("12\r", "Computer took")
    ann.socket.close()
    ann = Client(host, ann.cookie).wait("You took 2 from pile 1")
    assert "Continue" not in Client(host).wait("Exit").text
    host.await_(host.server.stop())
    assert ann.last_words().endswith("Your game is saved.") and ann.parting["reconnects"]
    host = start()
    ann = Client(host, ann.cookie).wait("You took 2 from pile 1").press("m", "Continue")
    Client(host, ann.cookie).wait("Continue")


def test_a_browser_comes_back_to_the_very_step_of_its_lesson(host):
    ann = Client(host).choose("Learn", "lessons done").press("\r", "Lesson 1")
    ann.press("2\r", "Computer took")
    Client(host, ann.cookie).wait("Computer took").press("1\r", "You win")


def test_a_second_tab_takes_over_and_the_first_does_not_fight_for_it(host):
    first = at_a_board(host)
    Client(host, first.cookie).wait("Your turn")
    assert "another tab" in first.last_words() and not first.parting["reconnects"]
    assert len(players(host)) == 1


def test_a_tables_link_seats_a_friend_who_keeps_the_seat(host):
    ann = Client(host).choose("Lobby", "Open a table").press("\r", "Start").press("\r", "Code:")
    code = re.search(rf"{host.url}/([A-Z]{{4}})", ann.wait("Copy the link").text)[1]
    bo = Client(host, query=f"size=80x24&code={code.lower()}").wait(f"table {code}")
    bo.socket.socket.shutdown(socket.SHUT_RDWR)
    ann.wait("has lost the connection")
    Client(host, query=f"size=80x24&code={code}").wait(f"watching {code}")
    Client(host, bo.cookie).wait(f"table {code}")
    assert "No table has the code" in Client(host, query="size=80x24&code=ZZZZ").last_words()


@pytest.mark.parametrize(
    "message",
    ["1e999x5", "0x0", "80x", "-1x24", "٨٠x24", "99999x24", "{}", "", b"a" * 40_000],
    ids=lambda message: repr(message[:9]),
)
def test_a_message_that_is_malformed_or_too_long_ends_that_visit_alone(host, message):
    ann, bo = at_a_board(host), Client(host).wait("Exit")
    bo.socket.send(message)
    if isinstance(message, str):  # For one that is too long, the library closes with no words.
        assert bo.last_words() == MALFORMED
    until(lambda: len(players(host)) == 1)
    ann.press("12\r", "Computer took")


@pytest.mark.parametrize("query", ["", "size=1e999x1", "size=80x24x1", "size=%ff"])
def test_a_visit_with_no_size_is_refused_in_words(host, query):
    assert Client(host, query=query).last_words() == MALFORMED


def test_a_huge_window_is_held_to_the_limit_and_a_message_may_come_in_pieces(host):
    ann = Client(host).wait("Exit")
    ann.socket.send(["9999", "x9999"])
    (session,) = host.server.sessions
    until(lambda: session._app.size == (300, 100))


@pytest.mark.parametrize(
    "message", ["ping", b"\x1b[<35;1;1M", b"\0" * 30_000], ids=["probes", "moves", "bytes"]
)
def test_too_rapid_messages_end_that_visit_alone(host, message, monkeypatch):
    monkeypatch.setattr("nim_tui.web.limits.PARTING_SECONDS", 1)
    ann, bo = at_a_board(host), Client(host).wait("Exit")
    with suppress(ConnectionClosed):
        while len(players(host)) == 2:
            bo.socket.send(message)
    assert "far more than a game needs" in bo.last_words()
    ann.press("12\r", "Computer took")


def test_silent_sockets_are_bounded_and_keep_nobody_out(start, monkeypatch):
    host = start(logins=5)
    monkeypatch.setattr("nim_tui.web.limits.REQUEST_SECONDS", 3600)
    silent = []
    for _ in range(30):
        silent.append(raw_socket(host))
        assert get(host).status == 200
    Client(host).wait("Exit")
    assert all(map(is_closed, silent[:25]))
    monkeypatch.setattr("nim_tui.web.limits.REQUEST_SECONDS", 0.05)
    assert is_closed(raw_socket(host))


def test_a_browser_that_answers_no_probe_is_dropped_and_one_that_does_is_not(start):
    host = start(probe_seconds=0.05, unanswered_probes=20)
    ann = at_a_board(host)
    assert is_closed(handshake(host))
    until(lambda: len(players(host)) == 1)
    ann.press("12\r", "Computer took")


def test_a_browser_that_stops_reading_is_cut_off_however_much_it_talks(host, monkeypatch):
    monkeypatch.setattr("nim_tui.web.limits.STALL_SECONDS", 0.05)
    ann, deaf = at_a_board(host), handshake(host)
    until(lambda: len(players(host)) == 2)
    (link,) = (
        each.link
        for each in host.server.sessions
        if each.link.identity.proof != proof_of(ann.cookie[8:])
    )
    with suppress(ConnectionError):
        while len(players(host)) == 2:
            host.await_(write(link, b" " * 100_000))
            deaf.sendall(b"\x8a\x80\0\0\0\0")  # A sign of life.
    until(lambda: len(players(host)) == 1)
    ann.press("12\r", "Computer took")


async def write(link, data):
    if not link.is_stalled:
        link.write(data)
    await asyncio.sleep(0.005)


def test_a_full_server_says_so(start):
    host = start(players=1)
    Client(host).wait("Exit")
    assert "The server is full" in Client(host).last_words()


def test_no_bytes_after_the_handshake_trouble_the_server(host, home):
    @settings(max_examples=25)
    @given(
        st.sampled_from(b"\x00\x01\x02\x80\x81\x82\x88\x89\x8a\xf1"),
        st.binary(max_size=60),
        st.binary(max_size=9),
    )
    def send(first, payload, rest):
        with handshake(host) as raw:
            raw.recv(1)
            raw.sendall(bytes([first, 0x80 | len(payload)]) + bytes(4) + payload + rest)
            raw.shutdown(socket.SHUT_WR)
            assert is_closed(raw)

    send()
    until(lambda: not (host.server.sessions or host.web.sockets.connected))
    assert not (
        host.web.sockets.visits or host.web.sockets.without_a_visit or list(home.glob("*crash*"))
    )
