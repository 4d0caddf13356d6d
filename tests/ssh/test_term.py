"""Three weeks of two classes on one data folder, with the real command and the real `ssh`."""

import json
import os
import re
import signal
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.classroom.school import rows_in, totals
from tests.ssh.classes import RunningClass, go_on, last_match, press
from tests.ssh.visitors import last_words
from tests.support.command import call

LOPES, LIMA = "Maria Fernanda Lopes", "Maria Fernanda Lima"
WAIT = "Please wait"


@pytest.fixture
def lab(bytecode):
    with RunningClass(bytecode) as lab:
        yield lab


def a_week_passes(home):
    """All that a class knows of the day is in its arrivals, so those are moved back."""
    for path in home.glob("classes/*/class.db"):
        with closing(sqlite3.connect(path)) as database, database:
            arrivals = database.execute("DELETE FROM arrivals RETURNING *").fetchall()
            moved = "INSERT INTO arrivals VALUES (?, date(?, '-7 days'), ?, ?, ?)"
            database.executemany(moved, arrivals)


def win(pupil):
    press(pupil, "21\r", "Computer took")
    press(pupil, last_match(pupil), "You win")


def finish_lesson_1(pupil):
    press(pupil, "2\r1\r", "You win")
    pupil.send_until("\r", "part 2 of 2")
    press(pupil, "3\r", "Next lesson")


def end(console):
    press(console, "q", "End the class?")
    console.send("y")
    status, words = last_words(console)
    assert status == 0
    return words


def marks(name):
    report = json.loads(call(["report", "--json", "--name", name]).out)
    assert report["class"] == name
    return {each.pop("name"): each for each in report["pupils"]}


def test_the_report_of_a_term_matches_what_each_pupil_did(lab, home, keys, tmp_path):
    def open_class(name, *words):
        return lab.open(*words, "--name", name, "--port", "0")

    # Week 1 of 7B: a challenge. Ada is fast, Bo is stuck, and an impostor asks for Bo's place.
    console = open_class("7B", "nim", "1", "2")
    ada, bo = lab.join("Ada", "try 1", 2, keys[0]), lab.join("Bo", "try 1", 3)
    lopes, lima = lab.join(LOPES, "try 1", 4), lab.join(LIMA, "try 1", 5)
    win(ada)
    go_on(ada, "Challenge 2, try 1")
    win(lopes)
    press(lima, "22\r", "Try again")
    press(bo, "21\r", "Computer took")
    bo.process.kill()
    console.wait("Bo has dropped")
    impostor = lab.join("bo", WAIT, 6)
    console.wait("1 waiting")
    assert re.search("Lopes.*Lima", console.text) and "Computer" not in impostor.text
    press(console, "r", "127.0.0.6")
    console.send("x")
    impostor.wait("did not let you in")
    lab.join("Bo", "Computer took", 3)
    assert marks("7B")["Bo"] == totals(unfinished=1, chances=1, safe_moves=1)
    assert "nim-tui class --name 7B --resume brings this class back." in end(console)

    # Week 1 of 8C, whose Ada is another pupil, at the same desk
    console = open_class("8C", "nim", "1", "2")
    console.wait("'8C' is a new class. This computer also has '7B'.")
    press(lab.join("Ada", "try 1", 2), "22\r", "Try again")
    end(console)

    # Week 2 of 7B: lessons, a latecomer, and a SIGKILL
    a_week_passes(home)
    console = open_class("7B", "lesson", "1-2")
    ada = lab.join("ADA", "Lesson 1", 7, keys[0])
    bo, lima = lab.join("Bo", WAIT, 3), lab.join(LIMA, WAIT, 5)
    console.wait("2 waiting")
    press(console, "r", "Let pupils in")
    console.send("a")
    for pupil in (bo, lima):
        pupil.wait("Lesson 1")
    finish_lesson_1(ada)
    press(bo, "1\r", "Bad move")
    press(lima, "2\r1\r", "You win")
    console.process.send_signal(signal.SIGKILL)
    console.wait_for_exit()
    console = open_class("7B", "--resume")
    lima = lab.join(LIMA, "You win", 5)
    lima.send_until("\r", "part 2 of 2")
    press(lima, "3\r", "Next lesson")
    finish_lesson_1(lab.join("Cy", "Lesson 1", 8))
    end(console)

    # Week 2 of 8C
    console = open_class("8C", "nim", "1", "2")
    ada = lab.join("Ada", WAIT, 2)
    press(console, "r", "Let pupils in")
    console.send("\r")
    ada.wait("try 1")
    win(ada)
    end(console)

    # Week 3: Ada of 7B goes on from lesson 2, and 8C has a new pupil
    a_week_passes(home)
    console = open_class("7B", "lesson", "1-2")
    lab.join("Ada", "Lesson 2", 9, keys[0])
    lab.join("Ada", WAIT, 9, keys[1])
    end(console)
    console = open_class("8C", "nim", "1", "2")
    win(lab.join("Di", "try 1", 3))
    end(console)

    assert marks("7B") == {
        "Ada": totals(lessons_done=1, wins=1, chances=5, safe_moves=5),
        "Bo": totals(unfinished=2, chances=2, safe_moves=1),
        "Cy": totals(lessons_done=1, chances=3, safe_moves=3),
        LIMA: totals(lessons_done=1, losses=1, chances=4, safe_moves=3),
        LOPES: totals(wins=1, chances=2, safe_moves=2),
    }
    assert marks("8C") == {
        "Ada": totals(wins=1, losses=1, chances=3, safe_moves=2),
        "Di": totals(wins=1, chances=2, safe_moves=2),
    }
    for name, rows in (("7B", 8), ("8C", 3)):
        again, written = tmp_path / f"{name}.csv", home / f"class-{name}.csv"
        assert call(["report", "--name", name, str(again)]).status == 0
        assert again.read_bytes() == written.read_bytes() and len(rows_in(written)) == rows
    files = [each for each in home.rglob("*") if each.is_file()]
    assert not [each for each in files if stat.S_IMODE(each.stat().st_mode) & 0o077]


def test_a_dead_link_gives_way_to_its_key_and_one_that_answers_does_not(lab, keys):
    lab.open("nim", "3", "4", "5", "--port", "0")
    alive, dead = lab.join("Ada", "try 1", 2, keys[0]), lab.join("Bo", "try 1", 3, keys[1])
    press(dead, "12\r", "Computer took")
    os.kill(dead.process.pid, signal.SIGSTOP)
    twin = lab.join("Ada", WAIT, 4, keys[0])
    lab.join("Bo", WAIT, 5, keys[1]).wait("Computer took", timeout=15)
    press(alive, "12\r", "Computer took")
    twin.read()
    assert WAIT in twin.text
