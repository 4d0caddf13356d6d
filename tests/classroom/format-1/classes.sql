-- Three classes as the release f6db55c stored them. Every later release must resume them.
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
INSERT INTO "settings" VALUES('20261231-113259-715f/2/seed','1048971938');
INSERT INTO "settings" VALUES('20261231-113259-715f/2/study/1','{"topic": [10, false, "nim"], "seed": 1048971938, "first_found": {}, "steps": 5}');
INSERT INTO "settings" VALUES('20261231-113259-715f/2/study/1/1','["answer", "2"]');
INSERT INTO "settings" VALUES('20261231-113259-715f/2/study/1/2','["advance"]');
INSERT INTO "settings" VALUES('20261231-113259-715f/2/study/1/3','["answer", "3"]');
INSERT INTO "settings" VALUES('20261231-113259-715f/2/study/1/4','["advance"]');
INSERT INTO "settings" VALUES('20261231-113259-715f/2/study/1/5','["answer", "5"]');
INSERT INTO "settings" VALUES('20261231-113259-715f/2/topic','[10, false, "nim"]');
INSERT INTO "settings" VALUES('20261231-113259-715f/activity','[2, "lesson"]');
INSERT INTO "settings" VALUES('20261231-113259-715f/format','1');
INSERT INTO "settings" VALUES('20261231-113259-715f/opened_at','1798716779.5108488');
INSERT INTO "settings" VALUES('20261231-113259-715f/port','2323');
INSERT INTO "settings" VALUES('20261231-113259-715f/pupil/1','"Ann"');
INSERT INTO "settings" VALUES('20261231-113259-715f/results','"results.csv"');
INSERT INTO "settings" VALUES('20261231-113259-715f/rows','[]');
INSERT INTO "settings" VALUES('20261231-113259-715f/switches','{"helps": true, "is_paused": false, "door_is_open": true, "hides_names": false, "address": ""}');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/2/seed','3906001029');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/2/study/1','{"topic": [11, false, "nim"], "seed": 3906001029, "first_found": {}, "steps": 3}');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/2/study/1/1','["answer", "2"]');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/2/study/1/2','["advance"]');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/2/study/1/3','["answer", "1101"]');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/2/topic','[11, false, "nim"]');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/activity','[2, "lesson"]');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/format','1');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/opened_at','1798716780.5259333');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/port','2323');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/pupil/1','"Ann"');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/results','"results.csv"');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/rows','[]');
INSERT INTO "settings" VALUES('20261231-113300-e8c7/switches','{"helps": true, "is_paused": false, "door_is_open": true, "hides_names": false, "address": ""}');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/1','{"topic": [15, false, "nim"], "seed": 3947018239, "first_found": {"graduation.won": 0, "graduation.piles": ""}, "steps": 9}');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/1/1','["answer", "1:3"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/1/2','["answer", "2:1"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/1/3','["answer", "3:1"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/1/4','["answer", "3:1"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/1/5','["advance"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/1/6','["answer", "1:9"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/1/7','["answer", "1:1"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/1/8','["answer", "3:1"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/1/9','["answer", "3:1"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/2','{"topic": [8, false, "nim"], "seed": 751408913, "first_found": {}, "steps": 3}');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/2/1','["answer", "4"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/2/2','["advance"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/2/3','["answer", "5"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/3','{"topic": [12, false, "nim"], "seed": 2408027347, "first_found": {}, "steps": 3}');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/3/1','["answer", "6"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/3/2','["advance"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/3/3','["answer", "1"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/4','{"topic": [18, false, "nim"], "seed": 2105102708, "first_found": {}, "steps": 3}');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/4/1','["answer", "0"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/4/2','["answer", "1"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/4/3','["answer", "0"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/5','{"topic": [null, true, "nim"], "seed": 2971894423, "first_found": {"puzzles.best": 0, "puzzles.level": 0}, "steps": 5}');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/5/1','["answer", "1:4"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/5/2','["advance"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/5/3','["answer", "2:4"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/5/4','["advance"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/5/5','["answer", "none"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/6','{"topic": [13, false, "nim"], "seed": 1999196523, "first_found": {}, "steps": 4}');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/6/1','["answer", "3:4"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/6/2','["answer", "1:1"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/6/3','["advance"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/6/4','["answer", "3:3"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/2/study/7','null');
INSERT INTO "settings" VALUES('20261231-113301-392a/activity','[2, "free"]');
INSERT INTO "settings" VALUES('20261231-113301-392a/format','1');
INSERT INTO "settings" VALUES('20261231-113301-392a/opened_at','1798716781.5412865');
INSERT INTO "settings" VALUES('20261231-113301-392a/port','2323');
INSERT INTO "settings" VALUES('20261231-113301-392a/pupil/1','"Ann"');
INSERT INTO "settings" VALUES('20261231-113301-392a/pupil/2','"Ben"');
INSERT INTO "settings" VALUES('20261231-113301-392a/pupil/3','"Cy"');
INSERT INTO "settings" VALUES('20261231-113301-392a/pupil/4','"Di"');
INSERT INTO "settings" VALUES('20261231-113301-392a/pupil/5','"Ed"');
INSERT INTO "settings" VALUES('20261231-113301-392a/pupil/6','"Flo"');
INSERT INTO "settings" VALUES('20261231-113301-392a/pupil/7','"Gus"');
INSERT INTO "settings" VALUES('20261231-113301-392a/results','"results.csv"');
INSERT INTO "settings" VALUES('20261231-113301-392a/rows','[]');
INSERT INTO "settings" VALUES('20261231-113301-392a/switches','{"helps": true, "is_paused": false, "door_is_open": true, "hides_names": false, "address": ""}');
INSERT INTO "settings" VALUES('latest','"20261231-113301-392a"');
CREATE INDEX games_in_order ON games (sequence);
CREATE INDEX games_to_resume ON games (sequence) WHERE over = 0 OR series_open = 1;
DELETE FROM "sqlite_sequence";
COMMIT;
