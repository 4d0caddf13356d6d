"""The tables of a class's store. `rows.py` has a class for each, and says what its columns mean."""

FORMAT = 2
"""Format 1 was JSON under keys, in one file for all classes. `migration` reads it."""

TABLES = """
-- What lasts for as long as the class does
CREATE TABLE class (
    made_at REAL NOT NULL, held_at REAL NOT NULL, port INTEGER NOT NULL, web_port INTEGER NOT NULL
);
CREATE TABLE switches (
    helps INTEGER NOT NULL, is_paused INTEGER NOT NULL, door_is_open INTEGER NOT NULL,
    hides_names INTEGER NOT NULL, approves_names INTEGER NOT NULL, address TEXT NOT NULL
);
CREATE TABLE results_file (
    path BLOB NOT NULL, named_after TEXT NOT NULL,
    last_line INTEGER NOT NULL, size INTEGER NOT NULL, digest TEXT NOT NULL
);
CREATE TABLE pupils (
    number INTEGER PRIMARY KEY, name TEXT NOT NULL,
    is_attending INTEGER NOT NULL, is_removed INTEGER NOT NULL, merged_into INTEGER
);
CREATE TABLE arrivals (
    pupil INTEGER, day TEXT, address TEXT, key TEXT, is_trusted INTEGER NOT NULL,
    PRIMARY KEY (pupil, day, address, key)
) WITHOUT ROWID;
CREATE TABLE lessons (
    pupil INTEGER, lesson TEXT, mark TEXT NOT NULL, PRIMARY KEY (pupil, lesson)
) WITHOUT ROWID;
CREATE TABLE games (
    work INTEGER PRIMARY KEY, counted_from INTEGER NOT NULL,
    game TEXT NOT NULL, opponent TEXT NOT NULL, over INTEGER NOT NULL, winner INTEGER,
    series_open INTEGER NOT NULL, helped INTEGER NOT NULL,
    chances INTEGER NOT NULL, found INTEGER NOT NULL, detail TEXT NOT NULL
);
CREATE TABLE helps (
    work INTEGER, number INTEGER, pupil INTEGER NOT NULL, kind TEXT NOT NULL,
    start TEXT NOT NULL, position TEXT NOT NULL, named TEXT NOT NULL,
    PRIMARY KEY (work, number)
) WITHOUT ROWID;
CREATE TABLE results (
    work INTEGER, pupil INTEGER, time TEXT NOT NULL, name TEXT NOT NULL,
    activity TEXT NOT NULL, round INTEGER, game TEXT NOT NULL, position TEXT NOT NULL,
    opponent TEXT NOT NULL, result TEXT NOT NULL,
    moves INTEGER NOT NULL, chances INTEGER, safe_moves INTEGER, helped INTEGER NOT NULL,
    hints INTEGER, lesson TEXT NOT NULL, ended_by TEXT NOT NULL,
    rules TEXT NOT NULL, level TEXT NOT NULL, move_list TEXT NOT NULL,
    seat INTEGER NOT NULL, saved_as INTEGER, line INTEGER,
    PRIMARY KEY (work, pupil)
) WITHOUT ROWID;
CREATE UNIQUE INDEX results_by_line ON results (line) WHERE line IS NOT NULL;

-- Where the latest activity stands, for --resume
CREATE TABLE activity (
    kind TEXT NOT NULL, start INTEGER, round INTEGER NOT NULL, game INTEGER,
    seed INTEGER NOT NULL, puzzles TEXT NOT NULL
);
CREATE TABLE attempts (
    pupil INTEGER PRIMARY KEY, deal INTEGER NOT NULL, number INTEGER NOT NULL, game INTEGER
);
CREATE TABLE pairings (
    number INTEGER PRIMARY KEY, round INTEGER NOT NULL, first INTEGER NOT NULL, second INTEGER,
    game INTEGER NOT NULL, games_over INTEGER NOT NULL, winner_1 INTEGER, winner_2 INTEGER
);
CREATE TABLE voters (
    pupil INTEGER PRIMARY KEY, ballot TEXT NOT NULL,
    moves INTEGER NOT NULL, chances INTEGER NOT NULL, found INTEGER NOT NULL
);
CREATE TABLE counts (place INTEGER PRIMARY KEY, move TEXT NOT NULL, votes INTEGER NOT NULL);
CREATE TABLE set_lessons (place INTEGER PRIMARY KEY, lesson TEXT NOT NULL);
CREATE TABLE studies (
    pupil INTEGER PRIMARY KEY, work INTEGER NOT NULL, seed INTEGER NOT NULL,
    steps INTEGER NOT NULL, progress TEXT NOT NULL, lesson TEXT NOT NULL, edition INTEGER NOT NULL,
    puzzles TEXT NOT NULL, day TEXT NOT NULL, is_practice INTEGER NOT NULL
);
CREATE TABLE steps (
    pupil INTEGER, number INTEGER, step TEXT NOT NULL, answer TEXT NOT NULL,
    PRIMARY KEY (pupil, number)
) WITHOUT ROWID;
CREATE TABLE rooms (
    game INTEGER PRIMARY KEY, first INTEGER NOT NULL, second INTEGER NOT NULL,
    coaching INTEGER NOT NULL, listed INTEGER NOT NULL
);
CREATE TABLE playing_alone (pupil INTEGER PRIMARY KEY);
"""
