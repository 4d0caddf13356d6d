-- The store of Ann, in the third of those classes.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    played_at REAL NOT NULL,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    over INTEGER NOT NULL,
    winner INTEGER,
    series_open INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    chances INTEGER NOT NULL,
    found INTEGER NOT NULL,
    detail TEXT NOT NULL
);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('graduation.piles','"3 4 0"');
INSERT INTO "settings" VALUES('graduation.won','1');
INSERT INTO "settings" VALUES('lesson.one-pile','true');
CREATE INDEX games_in_order ON games (sequence);
CREATE INDEX games_to_resume ON games (sequence) WHERE over = 0 OR series_open = 1;
DELETE FROM "sqlite_sequence";
COMMIT;
