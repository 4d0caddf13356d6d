"""A pupil's place at a game that the teacher has set, and the teacher's view of any table."""

from typing import ClassVar, Protocol

from nim_tui.classroom.class_game import ClassGame
from nim_tui.classroom.pupil import Pupil
from nim_tui.game import GameError
from nim_tui.hosting.player import PlayerChair
from nim_tui.table import Aids, Chair, Table
from nim_tui.table.finale import Finale
from nim_tui.table.help import Help
from nim_tui.table.seating import Name
from nim_tui.table.slip import Slip


class Organiser(Protocol):
    """The activity, as a chair and its screen see it. `GameActivity` says what each member does."""

    name: ClassVar[str]
    allows_undo: bool

    def caption(self, pupil: Pupil) -> str: ...
    def notice(self, pupil: Pupil) -> str: ...
    def onward_words(self, pupil: Pupil) -> str: ...
    def go_on(self, pupil: Pupil) -> None: ...
    def note_help_for(self, pupil: Pupil, game: ClassGame, help: Help) -> None: ...


class ClassChair(PlayerChair):
    """A pupil's chair. A result is final, and the activity says what comes after it."""

    def __init__(self, activity: Organiser, game: ClassGame, pupil: Pupil, aids: Aids) -> None:
        assert pupil.player
        super().__init__(game.table, pupil.player, aids, (game.seat_of(pupil),))
        self.activity, self.class_game, self.pupil = activity, game, pupil

    @property
    def ballot(self) -> str | None:
        """In a vote, this pupil's move in words, or empty until they vote. Otherwise None."""
        return None

    @property
    def _why_no_undo(self) -> str:
        if self.class_game.is_over:
            return "In class, a game that is over stays over."
        if not self.activity.allows_undo:
            return f"A move cannot be taken back in a {self.activity.name}."
        return "With help off, a move cannot be taken back." if self.aids.are_withheld else ""

    @property
    def can_undo(self) -> bool:
        return not self._why_no_undo and super().can_undo

    @property
    def can_redo(self) -> bool:
        return not self._why_no_undo and super().can_redo

    def _require_undo(self) -> None:
        if self._why_no_undo:
            raise GameError(self._why_no_undo)

    def undo(self) -> None:
        self._require_undo()
        if self.can_undo:
            self.count_as_help(Help("undo", self.playthrough.ply))
        super().undo()

    def redo(self) -> None:
        self._require_undo()
        super().redo()

    def take_back(self, slip: Slip) -> None:
        self._require_undo()
        super().take_back(slip)

    def count_as_help(self, help: Help) -> None:
        super().count_as_help(help)
        self.activity.note_help_for(self.pupil, self.class_game, help)

    @property
    def offers_swap(self) -> bool:
        """Sides can be swapped only in an activity that lets a move be taken back."""
        return self.activity.allows_undo and super().offers_swap

    @property
    def resigns_for_good(self) -> bool:
        return True

    def play_again(self) -> None:
        self.activity.go_on(self.pupil)

    def finale(self) -> Finale:
        return super().finale()._replace(counts_for_streak=False)


class TeacherChair(Chair):
    """A chair that only watches, and calls the players by the names that the console shows."""

    def __init__(
        self, table: Table, names: tuple[str | None, str | None], *, verdicts: bool
    ) -> None:
        """`names` has one for each seat, with None for the computer or anyone who is no pupil."""
        super().__init__(table, Aids(verdicts, hints=False), ())
        self._names = names

    def name_of(self, seat: int) -> Name:
        stranger = super().name_of(seat).text if self.plays_the_computer else "Other side"
        return Name(self._names[seat] or stranger)
