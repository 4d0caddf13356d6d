import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from nim_tui.play.championship import Championship
from nim_tui.store import schema
from nim_tui.store.stats import Results
from tests.store.samples import game, process, records, save, sql

FIXTURE = Path(__file__).with_name("format-1.sql")


@pytest.fixture
def first_format(path):
    path.parent.mkdir()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(FIXTURE.read_text(encoding="utf-8"))


def test_every_game_of_the_first_format_replays(first_format, store):
    def summary(record):
        playthrough = record.replay()
        outcome = playthrough.outcome
        return (
            record.setup.game,
            playthrough.ply,
            len(playthrough.moves),
            outcome and outcome.winner,
        )

    assert [summary(record) for record in reversed(records(store))] == [
        ("take-away", 11, 11, 1),
        ("red-blue", 2, 2, 2),
        ("bao", 3, 3, None),
        ("chess", 4, 4, 2),
        ("nim", 3, 3, 1),
        ("nim", 1, 3, None),
    ]
    assert store.take_notices() == []


def test_the_first_format_keeps_its_championship_skip_and_names(first_format, store):
    resumed = store.unfinished().record
    assert Championship(resumed.setup.best_of, resumed.earlier) == Championship(3, (0,))
    assert (resumed.lead, resumed.helped) == (1, True)
    assert store.latest("take-away").record.skipped_from == 3
    assert store.latest("chess").record.setup.names == ("Zoë", "Wanjiru")


def test_the_first_format_keeps_its_settings_and_stats(first_format, store):
    assert store.get("theme", "") == "light"
    assert store.get("hints", True) is False
    assert store.get("setup", {}) == {"game": "nim", "position": "3 4 5"}
    assert store.get("lessons", []) == ["one-pile"]
    assert [(row.game, row.level, row.unhelped) for row in store.stats().rows] == [
        ("nim", "easy", Results(1, 0, 0)),
        ("take-away", "expert", Results(1, 0, 0)),
        ("red-blue", "hard", Results(0, 1, 0)),
    ]


def test_a_game_of_the_first_format_can_be_played_on(first_format, store, path):
    store.reopen(store.unfinished()).write(game("1:1"))
    assert (store.count(), records(store)[0]) == (6, game("1:1"))
    assert sql(path, "PRAGMA journal_mode") == [("wal",)]


def add_steps(monkeypatch, *steps):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *steps])


def test_missing_steps_are_taken_in_order_and_once(first_format, open_store, path, monkeypatch):
    add_steps(monkeypatch, ("CREATE TABLE extra (n)",), ("INSERT INTO extra VALUES (1)",))
    assert (open_store().count(), open_store().count()) == (6, 6)
    assert sql(path, "SELECT n FROM extra") == [(1,)]
    assert sql(path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_a_migration_that_fails_changes_nothing(first_format, store, path, monkeypatch):
    before = path.read_bytes()
    add_steps(monkeypatch, ("DELETE FROM games",), ("INSERT INTO settings VALUES (NULL, NULL)",))
    save(store, game())
    assert len(store.take_notices()) == 1
    assert path.read_bytes() == before


@pytest.mark.parametrize("ending", ["store.close()", "pass"], ids=["closed", "killed"])
def test_a_newer_store_is_left_untouched_and_play_goes_on(store, path, ending):
    def contents():
        # The -shm file is only an index of the log, which every reader rebuilds.
        files = (file for file in path.parent.iterdir() if not file.name.endswith("-shm"))
        return {file.name: file.read_bytes() for file in files}

    code = f"""
save(store, game())
sql(sys.argv[1], "PRAGMA user_version = 999")
{ending}
print("ready")
sys.stdin.read()
"""
    with process(code, path) as child:
        assert child.stdout.readline()
    before = contents()
    assert store.unfinished() is None
    save(store, game("1:1"))
    store.put("theme", "dark")
    assert (records(store), store.get("theme", "")) == ([game("1:1")], "dark")
    store.close()
    [notice] = store.take_notices()
    assert "newer version" in notice
    assert contents() == before


def test_a_store_that_a_newer_release_migrates_in_mid_use_is_written_no_more(store, path):
    save(store, game())
    sql(path, "PRAGMA user_version = 999")
    save(store, game("1:1"))
    assert "newer version" in store.take_notices()[0]
    assert sql(path, "SELECT count(*) FROM games") == [(1,)]


def test_a_game_with_no_move_in_the_first_format_is_passed_over_and_kept(first_format, path, store):
    as_released = (
        '{"setup":{"options":{},"opening":[],"vs":"computer","level":"expert","first":"human",'
        '"best_of":1,"names":["Player 1","Player 2"],"depth":null,"seconds":null,"engine":"",'
        '"seed":1},"options":{"position":"3 4 5","last":"wins","max_take":""},"moves":[],"ply":0,'
        '"lead":0,"earlier":[],"skipped_from":null}'
    )
    row = "7, 1, 7, 1798003600.0, 'nim', 'expert', 0, NULL, 0, 0, 0, 0, ?"
    sql(path, f"INSERT INTO games VALUES ({row})", as_released)
    assert store.unfinished().id == 6
    assert (store.count(listed=True), store.page(0, 1)[0].record.moves) == (6, ())
