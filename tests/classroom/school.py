"""A classroom with pupils who have no screens, and act through their chairs."""

import csv
import json

from nim_tui.classroom.catalogue import Catalogue
from nim_tui.classroom.class_request import ClassRequest, HeldClass
from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.record.rows import Result
from nim_tui.classroom.start import Start
from nim_tui.game import Limits
from nim_tui.hosting.identity import Identity, Proof
from nim_tui.hosting.player import Player
from nim_tui.store import Store
from nim_tui.table import Aids
from tests.support.command import call
from tests.ui.player import Hasty, setup


def by_ssh(address, key=""):
    return Identity("student", address, Proof(key, key) if key else None, may_go_by_address=True)


class NoScreen:
    def __init__(self, classroom, identity):
        self.classroom, self.identity, self.last_words = classroom, identity, ""
        self.player = Player("student", None, identity.address, Store(None), "student")
        self.was_checked = False

    def follow(self):
        pass

    def check_alive(self):
        self.was_checked = True

    def send_away(self, reason):
        self.last_words = reason
        self.classroom.see_off(self.player, dropped=False)


def start(piles="3 4 5", game="nim", **values):
    return Start.playable(setup(game, **({"position": piles} if piles else {}), **values))


class School:
    """With no name it opens no class, as when the teacher has yet to choose one."""

    def __init__(self, folder, name="7B", *, admits=True, **request):
        self.folder, self.name, self.request = folder, name, ClassRequest(name, **request)
        self.catalogue, self.room = Catalogue(folder), Classroom()
        self.room.pool = self.room.lobby._pool = Hasty()
        if name:
            self.open_class(None, resumes=self.request.resumes)
        if name and admits:
            self.room.admissions.begin()

    def open_class(self, stored, *, resumes):
        is_unnamed = stored is None and self.name is None
        stored = stored or self.catalogue.find_or_make(self.name)
        HeldClass(self.room, stored, resumes=resumes).open(self.request, is_unnamed=is_unnamed)

    async def listen_as_stored(self):
        pass

    def close(self):
        self.room.close()

    def reopen(self, **request):
        self.close()
        self.__init__(self.folder, self.name, **request)

    def kill(self):
        """As by SIGKILL: nothing more is written."""
        self.room.recorder.abandon()

    def killed_and_resumed(self):
        self.kill()
        self.reopen(resumes=True)

    @property
    def path(self):
        return self.room.recorder.file.path

    @property
    def activity(self):
        return self.room.activity

    def begin(self, kind, *arguments, **options):
        self.room.begin(kind(self.room, *arguments, **options))
        return self.activity

    def switch(self, **changes):
        self.room.switch(self.room.switches._replace(**changes))

    def knock(self, name, address="", key=""):
        """Unless it is given, each name has an address of its own."""
        screen = NoScreen(self.room, by_ssh(address or name.casefold(), key))
        return self.room.admissions.knock(screen, name)

    def join(self, name):
        """Whoever has to wait is let in by the teacher."""
        knock = self.knock(name)
        if knock.pupil is None:
            self.room.admissions.let_in(knock)
        return knock.pupil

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

    @property
    def results(self):
        """The record's results, closed and open, in the order of their work."""
        return list(self.room.recorder.database.read(Result))

    def marks(self, name=None):
        """What `report --json` says of each pupil."""
        answer = call(["report", "--json", "--name", name or self.name])
        assert answer.status == 0, answer.err
        return {each.pop("name"): each for each in json.loads(answer.out)["pupils"]}


def rows_in(path):
    """As a spreadsheet reads them, without the column of times."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [",".join(row[1:]) for row in csv.reader(file)][1:]


def totals(**counts):
    """A pupil's entry in `report --json`, in which all else is 0."""
    keys = "lessons_done wins losses draws unfinished chances safe_moves helped"
    return dict.fromkeys(keys.split(), 0) | counts
