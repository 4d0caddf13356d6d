-- A challenge, a tournament, a vote and free play of one day, as the release f6db55c stored them.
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
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/seed','3561157800');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/1','{"topic": [3, false, "nim"], "seed": 3561157800, "first_found": {}, "steps": 7}');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/1/1','["answer", "2:2"]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/1/2','["answer", "1:1"]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/1/3','["advance"]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/1/4','["answer", "1:3"]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/1/5','["answer", "2:2"]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/1/6','["answer", "1:3"]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/1/7','["answer", "2:1"]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/2','{"topic": [3, false, "nim"], "seed": 3561157800, "first_found": {}, "steps": 0}');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/3','{"topic": [3, false, "nim"], "seed": 3561157800, "first_found": {}, "steps": 0}');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/study/4','{"topic": [3, false, "nim"], "seed": 3561157800, "first_found": {}, "steps": 0}');
INSERT INTO "settings" VALUES('20261231-151707-13e6/2/topic','[3, false, "nim"]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/3/attempt/1','{"number": 1, "game": {"record": ["nim", "expert", 1, 0, 0, 0, 6, 6, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"computer\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Player 1\",\"Player 2\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":2},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[\"1:2\",\"3:1\",\"1:1\",\"2:1\",\"3:1\",\"2:1\",\"3:1\",\"2:1\",\"3:1\",\"2:1\",\"3:1\"],\"ply\":11,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"], "helped": []}}');
INSERT INTO "settings" VALUES('20261231-151707-13e6/3/attempt/2','{"number": 2, "game": {"record": ["nim", "expert", 0, null, 0, 1, 1, 1, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"computer\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Player 1\",\"Player 2\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":3},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[\"1:2\",\"3:1\"],\"ply\":2,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"], "helped": [2]}}');
INSERT INTO "settings" VALUES('20261231-151707-13e6/3/attempt/3','{"number": 1, "game": {"record": ["nim", "expert", 0, null, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"computer\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Player 1\",\"Player 2\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":2},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[],\"ply\":0,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"], "helped": []}}');
INSERT INTO "settings" VALUES('20261231-151707-13e6/3/attempt/4','{"number": 1, "game": {"record": ["nim", "expert", 1, 1, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"computer\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Player 1\",\"Player 2\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":2},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[\"resign1\"],\"ply\":1,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"], "helped": []}}');
INSERT INTO "settings" VALUES('20261231-151707-13e6/3/start','["nim", "expert", 0, null, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"computer\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Player 1\",\"Player 2\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":1},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[],\"ply\":0,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/activity','[3, "challenge"]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/format','1');
INSERT INTO "settings" VALUES('20261231-151707-13e6/opened_at','1798730227.2325811');
INSERT INTO "settings" VALUES('20261231-151707-13e6/port','2323');
INSERT INTO "settings" VALUES('20261231-151707-13e6/pupil/1','"Ann"');
INSERT INTO "settings" VALUES('20261231-151707-13e6/pupil/2','"=Ben"');
INSERT INTO "settings" VALUES('20261231-151707-13e6/pupil/3','"Cy"');
INSERT INTO "settings" VALUES('20261231-151707-13e6/pupil/4','null');
INSERT INTO "settings" VALUES('20261231-151707-13e6/results','"results.csv"');
INSERT INTO "settings" VALUES('20261231-151707-13e6/rows','[]');
INSERT INTO "settings" VALUES('20261231-151707-13e6/switches','{"helps": true, "is_paused": false, "door_is_open": true, "hides_names": false, "address": ""}');
INSERT INTO "settings" VALUES('20261231-151709-31c1/2/pairing/0','{"round": 1, "pupils": [1, 2], "winners": [0, 1], "game": {"record": ["nim", "human", 1, 1, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"human\",\"level\":\"expert\",\"first\":\"computer\",\"best_of\":1,\"names\":[\"Ann\",\"Ben\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":1},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[\"1:2\",\"3:1\",\"1:1\",\"2:1\",\"3:1\",\"2:1\",\"3:1\",\"2:1\",\"3:1\",\"2:1\",\"3:1\"],\"ply\":11,\"lead\":1,\"earlier\":[],\"skipped_from\":null}"], "helped": []}}');
INSERT INTO "settings" VALUES('20261231-151709-31c1/2/pairing/1','{"round": 1, "pupils": [3, 4], "winners": [1], "game": {"record": ["nim", "human", 0, null, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"human\",\"level\":\"expert\",\"first\":\"computer\",\"best_of\":1,\"names\":[\"Cy\",\"Di\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":1},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[],\"ply\":0,\"lead\":1,\"earlier\":[],\"skipped_from\":null}"], "helped": []}}');
INSERT INTO "settings" VALUES('20261231-151709-31c1/2/pairing/2','{"round": 2, "pupils": [1, 4], "winners": [], "game": {"record": ["nim", "human", 0, null, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"human\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Ann\",\"Di\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":1},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[\"1:2\"],\"ply\":1,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"], "helped": []}}');
INSERT INTO "settings" VALUES('20261231-151709-31c1/2/pairing/3','{"round": 2, "pupils": [2, 3], "winners": [], "game": {"record": ["nim", "human", 0, null, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"human\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Ben\",\"Cy\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":1},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[],\"ply\":0,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"], "helped": []}}');
INSERT INTO "settings" VALUES('20261231-151709-31c1/2/pairing/4','{"round": 2, "pupils": [5], "winners": [], "game": {"record": ["nim", "expert", 0, null, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"computer\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Player 1\",\"Player 2\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":5},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[],\"ply\":0,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"], "helped": []}}');
INSERT INTO "settings" VALUES('20261231-151709-31c1/2/round','2');
INSERT INTO "settings" VALUES('20261231-151709-31c1/2/start','["nim", "expert", 0, null, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"computer\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Player 1\",\"Player 2\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":1},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[],\"ply\":0,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"]');
INSERT INTO "settings" VALUES('20261231-151709-31c1/activity','[2, "tournament"]');
INSERT INTO "settings" VALUES('20261231-151709-31c1/format','1');
INSERT INTO "settings" VALUES('20261231-151709-31c1/opened_at','1798730229.2489648');
INSERT INTO "settings" VALUES('20261231-151709-31c1/port','2323');
INSERT INTO "settings" VALUES('20261231-151709-31c1/pupil/1','"Ann"');
INSERT INTO "settings" VALUES('20261231-151709-31c1/pupil/2','"Ben"');
INSERT INTO "settings" VALUES('20261231-151709-31c1/pupil/3','"Cy"');
INSERT INTO "settings" VALUES('20261231-151709-31c1/pupil/4','"Di"');
INSERT INTO "settings" VALUES('20261231-151709-31c1/pupil/5','"Ed"');
INSERT INTO "settings" VALUES('20261231-151709-31c1/results','"results.csv"');
INSERT INTO "settings" VALUES('20261231-151709-31c1/rows','[]');
INSERT INTO "settings" VALUES('20261231-151709-31c1/switches','{"helps": true, "is_paused": false, "door_is_open": true, "hides_names": false, "address": ""}');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/2/ballots','{}');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/2/start','["nim", "expert", 0, null, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"computer\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Player 1\",\"Player 2\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":1},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[],\"ply\":0,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"]');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/2/vote','{"round": 1, "game": {"record": ["nim", "expert", 0, null, 0, 0, 1, 1, "{\"setup\":{\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"opening\":[],\"vs\":\"computer\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Player 1\",\"Player 2\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":2},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[\"1:2\",\"3:1\"],\"ply\":2,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"], "helped": []}, "tallies": {"1": [2, 2, 2], "2": [2, 2, 1], "3": [1, 1, 0]}, "count": [2, [["1:1", 1], ["2:1", 1]]]}');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/activity','[2, "vote"]');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/format','1');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/opened_at','1798730231.263329');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/port','2323');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/pupil/1','"Ann"');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/pupil/2','"Ben"');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/pupil/3','"Cy"');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/results','"results.csv"');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/rows','[]');
INSERT INTO "settings" VALUES('20261231-151711-d0b1/switches','{"helps": true, "is_paused": false, "door_is_open": true, "hides_names": false, "address": ""}');
INSERT INTO "settings" VALUES('20261231-151713-4880/2/room/KXLL','{"pupils": [1, 2], "record": ["nim", "human", 0, null, 0, 0, 0, 0, "{\"setup\":{\"options\":{\"position\":\"3 4 5\"},\"opening\":[],\"vs\":\"human\",\"level\":\"expert\",\"first\":\"human\",\"best_of\":1,\"names\":[\"Ann\",\"Ben\"],\"depth\":null,\"seconds\":null,\"engine\":\"\",\"seed\":1},\"options\":{\"position\":\"3 4 5\",\"last\":\"wins\",\"max_take\":\"\"},\"moves\":[\"1:2\"],\"ply\":1,\"lead\":0,\"earlier\":[],\"skipped_from\":null}"], "coaching": false, "listed": true}');
INSERT INTO "settings" VALUES('20261231-151713-4880/activity','[2, "free"]');
INSERT INTO "settings" VALUES('20261231-151713-4880/format','1');
INSERT INTO "settings" VALUES('20261231-151713-4880/opened_at','1798730233.271631');
INSERT INTO "settings" VALUES('20261231-151713-4880/port','2323');
INSERT INTO "settings" VALUES('20261231-151713-4880/pupil/1','"Ann"');
INSERT INTO "settings" VALUES('20261231-151713-4880/pupil/2','"Ben"');
INSERT INTO "settings" VALUES('20261231-151713-4880/results','"results.csv"');
INSERT INTO "settings" VALUES('20261231-151713-4880/rows','[]');
INSERT INTO "settings" VALUES('20261231-151713-4880/switches','{"helps": true, "is_paused": false, "door_is_open": true, "hides_names": false, "address": ""}');
INSERT INTO "settings" VALUES('latest','"20261231-151713-4880"');
CREATE INDEX games_in_order ON games (sequence);
CREATE INDEX games_to_resume ON games (sequence) WHERE over = 0 OR series_open = 1;
DELETE FROM "sqlite_sequence";
COMMIT;
