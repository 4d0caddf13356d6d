"""What a long record costs: opening its class, and writing its workbook."""

import os
import shutil
import subprocess
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

from benchmarks.ssh_load import report
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.lesson import LessonActivity
from nim_tui.classroom.tournament import Tournament
from nim_tui.study.topic import Topic
from tests.classroom.school import School, start
from tests.classroom.test_lessons import finish
from tests.support.pseudo_terminal import COMMAND, Terminal

PUPILS, WEEKS_A_YEAR, YEARS = 30, 40, 10
OPENINGS, REPORTS = 9, 3


def _hold_a_lesson(home, week, rng):
    """Each pupil takes two lessons, tries a challenge twice, and plays two tournament games."""
    school = School(home)
    day = date(2027, 1, 4) + timedelta(weeks=week)
    with patch("nim_tui.classroom.proofs.today", day.isoformat):
        pupils = [school.join(f"Pupil number {number}") for number in range(PUPILS)]
    for lesson in (1 + week % 9, 11 + week % 11):
        activity = school.begin(LessonActivity, Topic(lesson))
        for pupil in pupils:
            finish(activity.place_of(pupil).practice)
    challenge = school.begin(Challenge, start("", deal="small", seed=str(week)))
    for pupil in pupils:
        chair = school.chair(pupil)
        chair.advice.hint()
        chair.advice.hint()
        while chair.has_turn:
            chair.play(rng.choice(chair.game.moves(chair.playthrough.position)))
        challenge.go_on(pupil)
        school.play_well(pupil, moves=rng.choice((2, 99)))
    for pairing in school.begin(Tournament, start("3 5 7")).current:
        school.play_out(pairing)
    school.close()


def _seconds_to_open(home):
    """From the command to the console's first screen, on a copy, so that each run is the same."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(home, folder, dirs_exist_ok=True)
        command = [COMMAND, "class", "--name", "7B", "--host", "127.0.0.1", "--port", "0"]
        started = time.perf_counter()
        with Terminal(command, (160, 48), {"NIM_TUI_HOME": folder}) as console:
            while b"7B: 0 here" not in console.output:
                console.read(30)
            seconds = time.perf_counter() - started
            console.send("\x03")
            assert console.wait_for_exit() == 0
    return seconds


def _cost_of_a_workbook(home):
    """The seconds and the peak megabytes of the whole command."""
    (path := home / "marks.xlsx").unlink(missing_ok=True)
    variables, started = {**os.environ, "NIM_TUI_HOME": str(home)}, time.perf_counter()
    command = ["/usr/bin/time", "-f", "%M", COMMAND, "report", str(path)]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, check=True)
    return time.perf_counter() - started, int(done.stderr) / 1000


async def term():
    with tempfile.TemporaryDirectory() as folder:
        new, year, decade = (Path(folder, each) for each in ("new", "year", "decade"))
        rng = Random(1)
        for week in range(YEARS * WEEKS_A_YEAR):
            _hold_a_lesson(decade, week, rng)
            if week + 1 == WEEKS_A_YEAR:
                shutil.copytree(decade, year)
        for home, span in ((year, "A year"), (decade, f"{YEARS} years")):
            rows = (home / "class-7B.csv").read_text().count("\n") - 1
            size = sum(each.stat().st_size for each in home.glob("classes/*/class.db")) / 1e6
            report.note(f"{span}: {rows} results, in a store of {size:.1f} MB")
        new.mkdir()
        _seconds_to_open(new)
        openings = [(_seconds_to_open(year), _seconds_to_open(new)) for _ in range(OPENINGS)]
        old, fresh = map(median, zip(*openings, strict=True))
        report.ratio("Opening a class with a year of lessons, over a new one", old, fresh, 1.5, "s")
        runs = [(*_cost_of_a_workbook(decade), *_cost_of_a_workbook(year)) for _ in range(REPORTS)]
        long, large, short, small = map(median, zip(*runs, strict=True))
        report.ratio("A workbook of ten years, over one: time", long, short, 12, "s")
        report.ratio("A workbook of ten years, over one: memory", large, small, 12, "MB")
