"""A visitor gets the game and nothing else, and each limit is met with words."""

import os
import signal
import socket
import subprocess

import pytest

from nim_tui.server.limits import UNSENT_BYTES
from nim_tui.ssh.authorized_keys import AuthorizedKeys
from tests.ssh.visitors import last_words, rejoin_code, until
from tests.support.pseudo_terminal import ENTER


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("sh", "takes only"),
        ("solve nim 3 4 5", "takes only"),
        ("export game.pgn", "takes only"),
        ("scp -t .", "takes only"),
        ("play chess --pgn game.pgn", "--pgn is refused"),
        ("play chess --pgn=game.pgn", "--pgn is refused"),
        ("play chess --engine sh", "--engine is refused"),
        ("play chess --eng sh", "Unknown option"),
        ("play nim 3 4 x", "'x'"),
        ("play 'nim", "never closed"),
        ("play nim " + "1" * 2000, "at most 2000"),
        ("play nim --listed", "--vs human"),
        ("join", "join CODE"),
        ("play nim", "ssh -t"),
        ("", "ssh -t"),
    ],
    ids=lambda text: text[:30],
)
def test_what_is_refused_gets_one_line_and_a_failing_status(host, command, words):
    done = host.run(*[command] * bool(command), flags=["-T"])
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    assert words in line


def test_help_is_given(host):
    done = host.run("play --help")
    assert done.returncode == 0 and "--listed" in done.stdout


def test_there_is_no_sftp(host):
    done = host.run("sftp", flags=["-s"])
    assert done.returncode == 2 and "nothing else" in done.stderr


def test_there_is_no_forwarding_either_way(host, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as target:
        target.setblocking(False)
        address = f"127.0.0.1:{target.getsockname()[1]}"
        outward = host.run(flags=["-o", "LogLevel=INFO", "-W", address])
        assert outward.returncode == 255 and "nothing else" in outward.stderr
        for listen in ("127.0.0.1:0", tmp_path / "s"):
            flags = ["-N", "-o", "ExitOnForwardFailure=yes", "-R", f"{listen}:{address}"]
            inward = host.run(flags=flags)
            assert inward.returncode == 255 and "forwarding failed" in inward.stderr
        with pytest.raises(BlockingIOError):
            target.accept()


def test_only_authorized_keys_get_in(start, keys, caplog):
    caplog.set_level("INFO", "nim_tui.ssh")
    host = start(authorized=AuthorizedKeys.read(f"{keys[0]}.pub"))
    host.visit(key=keys[0]).wait("Play the computer")
    for key in (keys[1], None):
        done = host.run("play nim", key=key)
        assert done.returncode == 255 and "Permission denied (publickey)" in done.stderr
    until(lambda: caplog.text.count("'ann' from 127.0.0.1 could not sign in") == 2)


def test_a_full_server_says_so_and_has_room_again_once_someone_leaves(start):
    host = start(players=1)
    first = host.visit()
    first.wait("Exit")
    status, lines = last_words(host.visit())
    assert status == 2 and "The server is full" in lines[0]
    first.send("q")
    until(lambda: not host.server.sessions)
    host.visit().wait("Exit")


def test_logins_in_progress_are_limited(start):
    host = start(logins=1)
    with socket.create_connection(("127.0.0.1", host.port)):
        until(lambda: host.listener.logins.in_progress)
        assert "Too many logins" in host.run("play nim").stderr
    until(lambda: not host.listener.logins.in_progress)
    for _ in range(2):
        host.visit().wait("Exit")


def test_a_login_that_starts_no_game_is_ended(start):
    done = start(login_seconds=0.3).run(flags=["-N"])
    assert done.returncode == 255 and "No game was started within 0.3 seconds" in done.stderr


def test_an_idle_player_is_dropped(start):
    player = start(idle_seconds=0.3).visit()
    status, lines = last_words(player)
    assert status == 1 and "idle for 0.3 seconds" in lines[0]
    assert player.restored


def test_a_watcher_and_a_player_who_waits_are_not_idle_until_the_game_stops(host):
    ann, bo, code = host.pair()
    watcher = host.visit(f"join {code}", user="cy")
    watcher.wait("watching")

    async def leave_alone_for_a_day():
        """Returns who is still here."""
        host.server.host.lobby.rooms[code].changed_at -= 86_400
        for visit in reversed(list(host.server.sessions)):
            visit.player.heard_at -= 86_400
            visit._check_idle()
        return [visit.player.user for visit in host.server.sessions if not visit.has_ended]

    assert host.await_(leave_alone_for_a_day()) == ["bo", "cy"]
    assert "You were idle" in last_words(ann)[1][0]
    bo.wait("ann has lost the connection")
    assert "cy" not in host.await_(leave_alone_for_a_day())


def test_a_refusal_is_logged_with_its_cause_and_nothing_that_was_typed(host, monkeypatch, caplog):
    caplog.set_level("INFO", "nim_tui")
    monkeypatch.setattr("nim_tui.hosting.limits.WRONG_CODES_AN_ADDRESS", 1)
    monkeypatch.setattr("nim_tui.hosting.limits.WRONG_CODES_A_SECOND", 0)
    ann, _, code = host.pair()
    status, lines = last_words(host.visit("join OOOO"))
    assert status == 2 and "No table has the code 'OOOO'" in lines[0]
    assert "Too many wrong codes" in last_words(host.visit(f"join {code}"))[1][0]
    host.run("play nim")
    causes = [line.partition("was refused: ")[2] for line in caplog.messages if "refused" in line]
    assert causes == ["a wrong code", "too many wrong codes from this address", "no terminal"]
    assert "OOOO" not in caplog.text and code not in caplog.text

    back = host.visit(f"join {rejoin_code(ann)}")
    ann.wait("Give them your seat?")
    ann.send("y")
    back.wait("Your turn")


def test_a_flood_of_keys_is_ignored_whole(host):
    player = host.visit("play nim 3 4 5")
    player.wait("Your turn")
    player.send(("11" + ENTER + "q") * 500)
    player.wait("Too many keys")
    assert "took" not in player.text
    player.send("\x03")
    assert player.wait_for_exit() == 0


def test_a_flood_of_bytes_ends_the_visit(host):
    done = subprocess.run(
        [*host.ssh("-tt"), "play nim"],
        input=b"x" * 3_000_000,
        capture_output=True,
        timeout=60,
        env={**os.environ, "TERM": "xterm"},
    )
    assert done.returncode != 0 and b"far more than a game needs" in done.stdout


def test_a_client_that_stops_reading_is_sent_nothing_more_and_then_catches_up(host):
    ann, bo, _ = host.pair()
    visit = next(visit for visit in host.server.sessions if "'bo'" in visit.who)
    bo.process.send_signal(signal.SIGSTOP)

    async def fill_the_link():
        while not visit.link.is_stalled:
            visit.link.write(b"\0" * 16_384)
        return visit.link._login.transport._transport.get_write_buffer_size()

    assert host.await_(fill_the_link()) < 2 * UNSENT_BYTES
    ann.send("12" + ENTER)
    ann.wait("Safe move")
    until(lambda: visit._driver._skipped)
    bo.process.send_signal(signal.SIGCONT)
    bo.draw = lambda data, draw=bo.draw: draw(data.replace(b"\0", b""))
    bo.wait("ann took 2 from pile 1")
    bo.wait("Your connection stalled")
