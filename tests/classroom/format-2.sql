-- A run of lessons, and then a tournament that is in its second game.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE activity (
    kind TEXT NOT NULL, start INTEGER, round INTEGER NOT NULL, game INTEGER,
    seed INTEGER NOT NULL, puzzles TEXT NOT NULL
);
INSERT INTO "activity" VALUES('tournament',4,1,NULL,0,'');
CREATE TABLE arrivals (
    pupil INTEGER, day TEXT, address TEXT, key TEXT, is_trusted INTEGER NOT NULL,
    PRIMARY KEY (pupil, day, address, key)
) WITHOUT ROWID;
INSERT INTO "arrivals" VALUES(1,'2026-12-31','192.168.1.31','SHA256:ann',1);
INSERT INTO "arrivals" VALUES(2,'2026-12-31','192.168.1.32','',1);
CREATE TABLE attempts (
    pupil INTEGER PRIMARY KEY, deal INTEGER NOT NULL, number INTEGER NOT NULL, game INTEGER
);
CREATE TABLE class (
    made_at REAL NOT NULL, held_at REAL NOT NULL, port INTEGER NOT NULL, web_port INTEGER NOT NULL
);
INSERT INTO "class" VALUES(1.79873456235362529759e+09,1.7987345623636882305e+09,2323,2324);
CREATE TABLE counts (place INTEGER PRIMARY KEY, move TEXT NOT NULL, votes INTEGER NOT NULL);
CREATE TABLE games (
    work INTEGER PRIMARY KEY, counted_from INTEGER NOT NULL,
    game TEXT NOT NULL, opponent TEXT NOT NULL, over INTEGER NOT NULL, winner INTEGER,
    series_open INTEGER NOT NULL, helped INTEGER NOT NULL,
    chances INTEGER NOT NULL, found INTEGER NOT NULL, detail TEXT NOT NULL
);
INSERT INTO "games" VALUES(4,0,'nim','expert',0,NULL,0,0,0,0,'{"setup":{"options":{"position":"1 2","last":"wins","max_take":""},"opening":[],"vs":"computer","level":"expert","first":"human","best_of":1,"names":["Player 1","Player 2"],"depth":null,"seconds":null,"engine":"","seed":1},"options":{"position":"1 2","last":"wins","max_take":""},"moves":[],"ply":0,"lead":0,"earlier":[],"skipped_from":null}');
INSERT INTO "games" VALUES(5,0,'nim','human',1,0,0,0,0,0,'{"setup":{"options":{"position":"1 2","last":"wins","max_take":""},"opening":[],"vs":"human","level":"expert","first":"human","best_of":1,"names":["Ann","Ben"],"depth":null,"seconds":null,"engine":"","seed":1},"options":{"position":"1 2","last":"wins","max_take":""},"moves":["2:1","1:1","2:1"],"ply":3,"lead":0,"earlier":[],"skipped_from":null}');
INSERT INTO "games" VALUES(6,0,'nim','human',0,NULL,0,0,0,0,'{"setup":{"options":{"position":"1 2","last":"wins","max_take":""},"opening":[],"vs":"human","level":"expert","first":"computer","best_of":1,"names":["Ann","Ben"],"depth":null,"seconds":null,"engine":"","seed":1},"options":{"position":"1 2","last":"wins","max_take":""},"moves":["2:1"],"ply":1,"lead":1,"earlier":[],"skipped_from":null}');
CREATE TABLE helps (
    work INTEGER, number INTEGER, pupil INTEGER NOT NULL, kind TEXT NOT NULL,
    start TEXT NOT NULL, position TEXT NOT NULL, named TEXT NOT NULL,
    PRIMARY KEY (work, number)
) WITHOUT ROWID;
CREATE TABLE lessons (
    pupil INTEGER, lesson TEXT, mark TEXT NOT NULL, PRIMARY KEY (pupil, lesson)
) WITHOUT ROWID;
INSERT INTO "lessons" VALUES(1,'playground','mastered');
INSERT INTO "lessons" VALUES(2,'playground','begun');
CREATE TABLE pairings (
    number INTEGER PRIMARY KEY, round INTEGER NOT NULL, first INTEGER NOT NULL, second INTEGER,
    game INTEGER NOT NULL, games_over INTEGER NOT NULL, winner_1 INTEGER, winner_2 INTEGER
);
INSERT INTO "pairings" VALUES(0,1,1,2,6,1,0,NULL);
CREATE TABLE playing_alone (pupil INTEGER PRIMARY KEY);
CREATE TABLE pupils (
    number INTEGER PRIMARY KEY, name TEXT NOT NULL,
    is_attending INTEGER NOT NULL, is_removed INTEGER NOT NULL, merged_into INTEGER
);
INSERT INTO "pupils" VALUES(1,'Ann',1,0,NULL);
INSERT INTO "pupils" VALUES(2,'Ben',1,0,NULL);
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
INSERT INTO "results" VALUES(1,1,'2026-12-31T16:29:22','Ann','lesson',NULL,'take-away','lesson 1','','done',3,3,3,0,0,'playground','','','','2, 1, 3',0,NULL,1);
INSERT INTO "results" VALUES(2,2,'2026-12-31T16:29:22','Ben','lesson',NULL,'take-away','lesson 1','','unfinished',1,1,0,0,0,'playground','','','','1',0,NULL,2);
INSERT INTO "results" VALUES(5,1,'2026-12-31T16:29:22','Ann','tournament',1,'nim','1 2','Ben','win',2,2,2,0,0,'','','last match wins','','2:1 1:1 2:1',0,NULL,3);
INSERT INTO "results" VALUES(5,2,'2026-12-31T16:29:22','Ben','tournament',1,'nim','1 2','Ann','loss',1,0,0,0,0,'','','last match wins','','2:1 1:1 2:1',1,NULL,4);
INSERT INTO "results" VALUES(6,1,'2026-12-31T16:29:22','Ann','tournament',1,'nim','1 2','Ben','unfinished',0,0,0,0,0,'','','last match wins','','2:1',0,NULL,NULL);
INSERT INTO "results" VALUES(6,2,'2026-12-31T16:29:22','Ben','tournament',1,'nim','1 2','Ann','unfinished',1,1,1,0,0,'','','last match wins','','2:1',1,NULL,NULL);
CREATE TABLE results_file (
    path BLOB NOT NULL, named_after TEXT NOT NULL,
    last_line INTEGER NOT NULL, size INTEGER NOT NULL, digest TEXT NOT NULL
);
INSERT INTO "results_file" VALUES(X'636C6173732D37422E637376','7B',4,359,'49e992a1dd8c458435c85cca983da28522ceeddd9a97c7b888ac832b23bb6ae7');
CREATE TABLE rooms (
    game INTEGER PRIMARY KEY, first INTEGER NOT NULL, second INTEGER NOT NULL,
    coaching INTEGER NOT NULL, listed INTEGER NOT NULL
);
CREATE TABLE set_lessons (place INTEGER PRIMARY KEY, lesson TEXT NOT NULL);
CREATE TABLE steps (
    pupil INTEGER, number INTEGER, step TEXT NOT NULL, answer TEXT NOT NULL,
    PRIMARY KEY (pupil, number)
) WITHOUT ROWID;
CREATE TABLE studies (
    pupil INTEGER PRIMARY KEY, work INTEGER NOT NULL, seed INTEGER NOT NULL,
    steps INTEGER NOT NULL, progress TEXT NOT NULL, lesson TEXT NOT NULL, edition INTEGER NOT NULL,
    puzzles TEXT NOT NULL, day TEXT NOT NULL, is_practice INTEGER NOT NULL
);
CREATE TABLE switches (
    helps INTEGER NOT NULL, is_paused INTEGER NOT NULL, door_is_open INTEGER NOT NULL,
    hides_names INTEGER NOT NULL, approves_names INTEGER NOT NULL, address TEXT NOT NULL
);
INSERT INTO "switches" VALUES(1,0,1,0,0,'');
CREATE TABLE voters (
    pupil INTEGER PRIMARY KEY, ballot TEXT NOT NULL,
    moves INTEGER NOT NULL, chances INTEGER NOT NULL, found INTEGER NOT NULL
);
CREATE UNIQUE INDEX results_by_line ON results (line) WHERE line IS NOT NULL;
COMMIT;
