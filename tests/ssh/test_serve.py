"""The installed command as a process."""

import re
import signal
import socket
import subprocess
from contextlib import contextmanager

import pytest

from nim_tui.cli import main
from tests.ssh.visitors import Visitors, choose, last_words
from tests.support.pseudo_terminal import COMMAND, ENTER


@contextmanager
def serving():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(command, **pipes) as process, Visitors() as host:
        host.callback(process.kill)
        host.port = int(re.search(r"ssh -t -p (\d+) 127.0.0.1$", process.stdout.readline())[1])
        yield host, process, process.stdout.readline()


def test_sigterm_tells_everyone_and_the_next_start_has_the_same_key_and_saves(home, keys):
    with serving() as (host, process, first_key):
        ann, bo, code = host.pair(keys=(keys[0], None))
        ann.send("12" + ENTER + "/whispered" + ENTER)
        bo.wait("Your turn")
        assert host.run("muttered").returncode == 2
        process.send_signal(signal.SIGTERM)
        for player in (ann, bo):
            assert "The server is shutting down" in last_words(player)[1][0]
            assert player.restored
        assert process.wait(30) == 0
        log = process.stderr.read()
    assert re.search(r"'ann' \(SHA256:\S+\) from 127.0.0.1 came", log)
    assert "'bo' (guest) from 127.0.0.1 left" in log
    assert all(re.match(r"\d{4}-\d\d-\d\d ", line) for line in log.splitlines())
    assert not any(typed in log for typed in ("whispered", "muttered", "3 4 5", code))
    assert (home / "ssh" / "host_key").stat().st_mode & 0o777 == 0o600

    with serving() as (host, _, second_key):
        assert second_key == first_key
        ann = host.visit(key=keys[0])
        choose(ann, "Continue")
        ann.wait("ann took 2 from pile 1")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--port 70000", "--port: '70000'"),
        ("--max-players 0", "--max-players: '0'"),
        ("--idle-minutes nan", "--idle-minutes: 'nan'"),
        ("--authorized-keys missing", "Cannot read 'missing'"),
        ("--authorized-keys notes", "not a list of public keys"),
        ("--authorized-keys /dev/null", "not a list of public keys"),
        ("--host=", "--host is empty"),
    ],
)
def test_a_wrong_call_names_the_cause(flags, words, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes").write_text("not a key\n")
    assert main(["serve", *flags.split()]) == 2
    assert words in capsys.readouterr().err


def test_a_damaged_host_key_is_left_alone(home, capsys):
    path = home / "ssh" / "host_key"
    path.parent.mkdir(parents=True)
    path.write_text("damaged")
    assert main(["serve", "--port", "0"]) == 2
    assert "not a private key" in capsys.readouterr().err
    assert path.read_text() == "damaged"


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run([COMMAND, "serve", "--port", port], capture_output=True, text=True)
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert port in line and "in use" in line
