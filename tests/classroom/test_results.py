"""The results file, and what is left after trouble with it or with the process."""

import asyncio
import csv
import re
import resource
import signal
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from nim_tui.classroom import recorder
from nim_tui.classroom.challenge import Challenge
from nim_tui.classroom.results import ResultRow, ResultsFile
from nim_tui.classroom.tournament import Tournament
from nim_tui.game import GameError
from tests.classroom.school import School, rows_in, start

HEAD = "time,pupil,activity,round,game,position,opponent,result,moves,chances,safe_moves,helped"
ROW = ResultRow("ann", "challenge", 1, "nim", "3 4 5", "Computer", "win", 4, 4, 4, False)
WON = "ann,challenge,1,take-away,1,Computer,win,1,1,1,no"


def write(path, *rows):
    results = ResultsFile(path)
    results.waiting += [row.line() for row in rows]
    return results.write(), results


def test_it_is_utf_8_with_a_mark_and_one_head_however_often_it_is_added_to(tmp_path):
    path = tmp_path / "results.csv"
    write(path, ROW)
    write(path, ROW._replace(pupil="Zoë"))
    stamp = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d"
    rest = "challenge,1,nim,3 4 5,Computer,win,4,4,4,no\r\n"
    assert re.fullmatch(
        f"\ufeff{HEAD}\r\n{stamp},ann,{rest}{stamp},Zoë,{rest}", path.read_bytes().decode()
    )


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((f"{sign}SUM(A1)", f"'{sign}SUM(A1)") for sign in "=+-@＝"),
        *((name, name) for name in ('a,"b"', "O'Neil", "a=b", "[bold]x")),
    ],
)
def test_a_name_stays_text_in_both_of_its_columns(tmp_path, name, cell):
    write(path := tmp_path / "results.csv", ROW._replace(pupil=name, opponent=name))
    with path.open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["pupil"] == row["opponent"] == cell


@pytest.mark.parametrize(
    "saved",
    [b"", HEAD.encode(), f"{HEAD}\n".encode(), f'\ufeff"{HEAD}"\r\n'.replace(",", '","').encode()],
)
def test_a_results_file_that_an_editor_has_saved_is_added_to(tmp_path, saved):
    (path := tmp_path / "results.csv").write_bytes(saved)
    assert write(path, ROW)[0]
    assert path.read_bytes().startswith(saved) and len(rows_in(path)) == 1


@pytest.mark.parametrize(
    "other", [b"name,mark\r\n", b"PK\x03\x04\xff", HEAD.encode("utf-16"), b"\n" + HEAD.encode()]
)
def test_any_other_file_is_refused_and_left_alone(tmp_path, other):
    (path := tmp_path / "marks.csv").write_bytes(other)
    with pytest.raises(GameError, match=r"marks\.csv exists, and is not a results file"):
        ResultsFile(path)
    with pytest.raises(GameError, match="is a folder"):
        ResultsFile(tmp_path)
    assert path.read_bytes() == other


@contextmanager
def files_of_at_most(size):
    """A real failure in the middle of a write, as on a full disk."""
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.getsignal(signal.SIGXFSZ)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


async def test_a_full_disk_is_said_and_leaves_no_half_row_and_all_follows_once_there_is_room(
    school, monkeypatch
):
    monkeypatch.setattr(recorder, "RETRY_SECONDS", 0)
    ann = school.join("ann")
    school.begin(Challenge, start("1", "take-away"))
    before, own = school.path.read_bytes(), school.room.recorder
    with files_of_at_most(len(before) + 20):
        school.play(ann, "1")
    assert own.results.trouble == "file too large" and school.path.read_bytes() == before
    assert "The disk may be full" in own.journal.store.take_notices()[0]
    while own.results.trouble:
        await asyncio.sleep(0)
    school.killed_and_resumed()
    assert school.rows == [WON]
    assert school.room.report(school.join("ann")).state == "won at try 1"


async def test_rows_that_could_not_be_written_survive_a_kill(school):
    ann = school.join("ann")
    school.begin(Challenge, start("1", "take-away"))
    school.path.write_text("Now it is a shopping list.")
    school.play(ann, "1")
    assert school.room.recorder.results.trouble == "it exists, and is not a results file"
    school.path.unlink()
    school.killed_and_resumed()
    assert school.rows == [WON]


@pytest.mark.parametrize("is_mended", [True, False])
async def test_a_new_class_writes_the_rows_that_the_last_one_could_not(school, is_mended):
    ann, old = school.join("ann"), school.path
    school.begin(Challenge, start("1", "take-away"))
    old.write_text("Now it is a shopping list.")
    school.play(ann, "1")
    school.close()
    stored = school.stored()
    if is_mended:
        old.unlink()
    school.__init__(school.folder, name="new.csv")
    school.room.recorder.rescue_rows(stored)
    school.room.take_over(stored, ResultsFile(school.path))
    assert (rows_in(old), school.rows) == (([WON], []) if is_mended else ([], [WON]))


async def test_rows_that_were_rescued_are_not_written_again_by_a_later_class(school):
    ann, old = school.join("ann"), school.path
    school.begin(Challenge, start("1", "take-away"))
    old.write_text("Now it is a shopping list.")
    school.play(ann, "1")
    for name in ("second.csv", "third.csv"):  # Nobody joins, so the first stays the latest.
        school.close()
        stored = school.stored()
        school.__init__(school.folder, name=name, defers=True)
        school.room.recorder.rescue_rows(stored)
    assert (rows_in(school.folder / "second.csv"), school.rows) == ([WON], [])


async def test_only_a_class_of_the_same_day_that_had_pupils_is_offered(school):
    assert not school.stored().is_worth_offering
    school.join("ann")
    assert school.stored().is_worth_offering
    school.room.recorder.keep({"opened_at": time.time() - 25 * 3600})
    assert not school.stored().is_worth_offering


async def test_a_kill_just_after_a_row_was_written_does_not_write_it_again(school):
    ann = school.join("ann")
    school.begin(Challenge, start("1", "take-away"))
    journal = school.room.recorder.journal
    real = journal.write
    journal.write = lambda entries: None if entries == {"rows": []} else real(entries)
    school.play(ann, "1")
    assert len(school.stored().rows) == 1
    school.killed_and_resumed()
    assert school.rows == [WON]


async def test_a_resume_brings_back_the_switches_the_standings_and_each_position(school):
    ann, *_ = school.join_all("ann ben cy di")
    tournament = school.begin(Tournament, start())
    school.play_out(tournament.current[0])
    tournament.next_round()
    school.play(ann, "1:2")
    school.switch(helps=False, hides_names=True, door_is_open=False, address="lab.local")

    def state():
        tournament = school.activity
        tables = [
            ([pupil.name for pupil in each.pupils], each.game.table.playthrough.moves)
            for each in tournament.current
        ]
        points = [(each.pupil.name, each.points) for each in tournament.standings()]
        return tournament.round, tables, points, school.room.switches, school.rows

    before = state()
    school.killed_and_resumed()
    assert state() == before and school.stored().port == 2323


@pytest.mark.parametrize("spoiled", ["5", "null", '"x"', "[]", "{}", "{", '[1,"x"]', '{"a":1}'])
async def test_whichever_entry_is_damaged_a_resume_works_or_says_so(school, spoiled):
    ann, _ = school.join_all("ann ben")
    school.begin(Tournament, start())
    school.play(ann, "1:2")
    school.close()
    refusals = 0
    with closing(sqlite3.connect(school.folder / "classes" / "classes.db")) as connection:
        whole = connection.execute("SELECT key, value FROM settings").fetchall()
        for key, _ in whole:
            with connection:
                connection.executemany("REPLACE INTO settings VALUES (?, ?)", whole)
                connection.execute("UPDATE settings SET value = ? WHERE key = ?", (spoiled, key))
            try:
                School(school.folder, resumes=True).close()
            except GameError as error:
                assert re.search("damaged|no class to resume|newer version", str(error))
                refusals += 1
    assert refusals > 3
