"""Everyone who has been in a class, and what is known of each from week to week."""

from collections.abc import Callable

from nim_tui.classroom.proofs import Proofs
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record.marks import better_mark
from nim_tui.classroom.record.recorder import ClassRecorder
from nim_tui.classroom.record.rows import LessonRow, PupilRow
from nim_tui.names import look_alike, shortened
from nim_tui.play.setup import NAME_LENGTH
from nim_tui.store import Store
from nim_tui.study.vocabulary import done_key


class Register:
    def __init__(self, recorder: ClassRecorder, store_of: Callable[[int], Store]) -> None:
        self._recorder, self._store_of = recorder, store_of
        self.proofs = Proofs(recorder)
        self.everyone = self._read_pupils()
        """Every pupil by number, even those who were removed or merged."""
        self.pupils = {each.number: each for each in self.everyone.values() if not each.is_removed}
        self._read_their_work()
        self._shorten_names()

    def _read_pupils(self) -> dict[int, Pupil]:
        rows = list(self._recorder.database.read(PupilRow))
        pupils = {
            number: Pupil(number, name, self._store_of(number), is_attending, is_removed)
            for number, name, is_attending, is_removed, _ in rows
        }
        for row in rows:
            pupils[row.number].merged_into = pupils[row.merged_into] if row.merged_into else None
        return pupils

    def _read_their_work(self) -> None:
        database = self._recorder.database
        for number, lesson, mark in database.read(LessonRow):
            pupil = self.owner_of(number)
            pupil.lessons[lesson] = better_mark(pupil.lessons.get(lesson), mark)
            pupil.has_work = True
        for (number,) in database.ask("SELECT DISTINCT pupil FROM results WHERE moves"):
            self.owner_of(number).has_work = True
        for number, start in database.ask(
            "SELECT DISTINCT pupil, start FROM helps WHERE named > ''"
        ):
            self.owner_of(number).told.add(start)

    def owner_of(self, number: int) -> Pupil:
        """The pupil whom the work under this number counts for."""
        return self.everyone[number].merged_into or self.everyone[number]

    def named(self, name: str) -> Pupil | None:
        """The pupil who has this name, or who had it until a merge."""
        merged = (each for each in self.everyone.values() if each.merged_into)
        for pupil in (*self.pupils.values(), *merged):
            owner = self.owner_of(pupil.number)
            if look_alike(pupil.name, name) and not owner.is_removed:
                return owner
        return None

    def names_of(self, pupil: Pupil) -> list[str]:
        return [each.name for each in self.everyone.values() if pupil in (each, each.merged_into)]

    def _shorten_names(self) -> None:
        short = shortened((each.name for each in self.pupils.values()), NAME_LENGTH)
        for pupil in self.everyone.values():
            pupil.short_name = short.get(pupil.name, pupil.name[:NAME_LENGTH])

    # Changes

    def enrol(self, name: str) -> Pupil:
        number = max(self.everyone, default=0) + 1
        pupil = Pupil(number, name, self._store_of(number))
        self.everyone[number] = self.pupils[number] = pupil
        self.rename(pupil, name)
        return pupil

    def rename(self, pupil: Pupil, name: str) -> None:
        pupil.name = name
        self._shorten_names()
        self._recorder.keep(pupil.row())
        self._recorder.rename_in_open_results(pupil.number, name)

    def note_attendance(self, pupil: Pupil, *, is_attending: bool) -> None:
        if pupil.is_attending != is_attending:
            pupil.is_attending = is_attending
            self._recorder.keep(pupil.row())

    def mark(self, pupil: Pupil, lesson: str, mark: str) -> None:
        """Note how far a pupil has come with a lesson, unless they have done better before."""
        pupil.has_work = True
        best = better_mark(pupil.lessons.get(lesson), mark)
        if pupil.lessons.get(lesson) != best:
            pupil.lessons[lesson] = best
            self._recorder.keep(LessonRow(pupil.number, lesson, best))

    def remove(self, pupil: Pupil) -> None:
        del self.pupils[pupil.number]
        pupil.is_removed = True
        self._recorder.keep(pupil.row())

    def merge(self, removed: Pupil, into: Pupil, *, kept_name: str, lost_name: str) -> None:
        """Remove a pupil, and count all that they did for another, who is the same person."""
        removed.name = lost_name
        self.remove(removed)
        self.rename(into, kept_name)
        for pupil in self.everyone.values():
            if removed in (pupil, pupil.merged_into):
                pupil.merged_into = into
                self._recorder.keep(pupil.row())
        for lesson, mark in removed.lessons.items():
            self.mark(into, lesson, mark)
            if removed.has_finished(lesson):
                into.store.put(done_key(lesson), True)
        into.told |= removed.told
        into.has_work |= removed.has_work
        self.proofs.merge(removed.number, into.number)
