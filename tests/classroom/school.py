"""A classroom with pupils who have no screens, and act through their chairs."""

import csv
from contextlib import closing

from nim_tui.classroom.activity import Activity
from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.journal import Journal
from nim_tui.classroom.results import ResultsFile
from nim_tui.classroom.start import Start
from nim_tui.classroom.stored_class import StoredClass
from nim_tui.game import Limits
from nim_tui.hosting.player import Player
from nim_tui.store import Store
from nim_tui.table import Aids
from tests.ui.player import Hasty, setup


class NoScreen:
    def __init__(self, classroom, player):
        self.classroom, self.player, self.last_words = classroom, player, ""

    def follow(self):
        pass

    def join_again(self):
        self.classroom.join(self.player, self.player.name, self)

    def send_away(self, reason):
        self.last_words = reason
        self.classroom.see_off(self.player, dropped=False)


def start(piles="3 4 5", game="nim", **values):
    return Start.playable(setup(game, **({"position": piles} if piles else {}), **values))


class School:
    def __init__(self, folder, *, resumes=False, defers=False, name="results.csv"):
        self.folder, self.path = folder, folder / name
        folder.mkdir(parents=True, exist_ok=True)
        self.room = room = Classroom(folder / "classes", ResultsFile(self.path))
        room.pool = room.lobby._pool = Hasty()
        if resumes:
            room.take_over(self.stored(), ResultsFile(self.path))
        else:
            room.recorder.defers_to_earlier = defers
            room.open(Activity(room), 2323)

    def close(self):
        self.room.close()

    def stored(self):
        journal = Journal(self.folder / "classes")
        with closing(journal.store):
            return StoredClass(journal)

    def killed_and_resumed(self):
        """As by SIGKILL: nothing more is written."""
        self.room.recorder.journal.write = lambda entries: None
        self.room.recorder.results.write = lambda: False
        self.close()
        self.__init__(self.folder, resumes=True)

    @property
    def activity(self):
        return self.room.activity

    def begin(self, kind, *arguments, **options):
        self.room.begin(kind(self.room, *arguments, **options))
        return self.activity

    def switch(self, **changes):
        self.room.switch(self.room.switches._replace(**changes))

    def join(self, name):
        player = Player("student", None, "here", Store(None), "student")
        return self.room.join(player, name, NoScreen(self.room, player))

    def join_all(self, names):
        return [self.join(name) for name in names.split()]

    def drop(self, pupil):
        self.room.see_off(pupil.player, dropped=True)

    def chair(self, pupil):
        helps = self.room.helps
        aids = Aids(helps, helps, are_withheld=not helps)
        game, chair_for = self.activity.place_of(pupil)
        return chair_for(game, pupil, aids)

    def play(self, pupil, moves):
        for move in moves.split():
            self.chair(pupil).play(move)

    def play_well(self, pupil, moves=1000):
        """Until the game ends, or it is another pupil's turn."""
        chair = self.chair(pupil)
        for _ in range(moves):
            if not chair.has_turn:
                break
            chair.play(chair.game.analyse(chair.playthrough.position, Limits(depth=1)).best)

    def play_out(self, pairing):
        """Both games of a table in a tournament."""
        while not pairing.is_done:
            for pupil in pairing.pupils:
                self.activity.go_on(pupil)
                if not pairing.is_done:
                    self.play_well(pupil)

    @property
    def rows(self):
        return rows_in(self.path)


def rows_in(path):
    """As a spreadsheet reads them, without the column of times."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [",".join(row[1:]) for row in csv.reader(file)][1:]
