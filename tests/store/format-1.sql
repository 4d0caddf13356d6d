-- A store in format 1. Every later release must open it, so it never changes.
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
INSERT INTO "games" VALUES(1,-6888143530286244743,1,1798000000.0,'take-away','expert',1,0,0,0,2,2,'{"setup":{"options":{"position":"21"},"opening":[],"vs":"computer","level":"expert","first":"human","best_of":1,"names":["Player 1","Player 2"],"depth":null,"seconds":null,"engine":"","seed":null},"options":{"position":"21","last":"wins","max_take":"3"},"moves":["1","1","3","2","2","3","1","1","3","2","2"],"ply":11,"lead":0,"earlier":[],"skipped_from":3}');
INSERT INTO "games" VALUES(2,-1013725999966249779,2,1798000600.0,'red-blue','hard',1,1,0,0,0,0,'{"setup":{"options":{"red":"2","blue":"3","last":"wins"},"opening":[],"vs":"computer","level":"hard","first":"human","best_of":1,"names":["Player 1","Player 2"],"depth":4,"seconds":1.5,"engine":"","seed":null},"options":{"red":"2","blue":"3","last":"wins","max_take":"1"},"moves":["r1","r1"],"ply":2,"lead":0,"earlier":[],"skipped_from":null}');
INSERT INTO "games" VALUES(3,8252321575804479331,3,1798001200.0,'bao','medium',0,NULL,0,0,0,0,'{"setup":{"options":{},"opening":["11"],"vs":"computer","level":"medium","first":"human","best_of":1,"names":["Player 1","Player 2"],"depth":null,"seconds":null,"engine":"","seed":7},"options":{},"moves":["11","11","31"],"ply":3,"lead":0,"earlier":[],"skipped_from":null}');
INSERT INTO "games" VALUES(4,-6533661329377589142,4,1798001800.0,'chess','human',1,1,0,0,0,0,'{"setup":{"options":{},"opening":[],"vs":"human","level":"medium","first":"human","best_of":1,"names":["Zo\u00eb","Wanjiru"],"depth":null,"seconds":null,"engine":"","seed":null},"options":{"fen":""},"moves":["f2f3","e7e5","g2g4","d8h4"],"ply":4,"lead":0,"earlier":[],"skipped_from":null}');
INSERT INTO "games" VALUES(5,-9031634627850666319,5,1798002400.0,'nim','easy',1,0,0,0,2,1,'{"setup":{"options":{"position":"3 4 5"},"opening":[],"vs":"computer","level":"easy","first":"human","best_of":3,"names":["Player 1","Player 2"],"depth":null,"seconds":null,"engine":"","seed":null},"options":{"position":"3 4 5","last":"wins","max_take":""},"moves":["1:3","2:4","3:5"],"ply":3,"lead":0,"earlier":[],"skipped_from":null}');
INSERT INTO "games" VALUES(6,3729609544507455433,6,1798003000.0,'nim','easy',0,NULL,0,1,0,0,'{"setup":{"options":{"position":"3 4 5"},"opening":[],"vs":"computer","level":"easy","first":"human","best_of":3,"names":["Player 1","Player 2"],"depth":null,"seconds":null,"engine":"","seed":null},"options":{"position":"3 4 5","last":"wins","max_take":""},"moves":["1:1","2:1","3:2"],"ply":1,"lead":1,"earlier":[0],"skipped_from":null}');
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('hints','false');
INSERT INTO "settings" VALUES('lessons','["one-pile"]');
INSERT INTO "settings" VALUES('setup','{"game": "nim", "position": "3 4 5"}');
INSERT INTO "settings" VALUES('theme','"light"');
CREATE INDEX games_in_order ON games (sequence);
CREATE INDEX games_to_resume ON games (sequence) WHERE over = 0 OR series_open = 1;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',6);
COMMIT;
