"""Those who wait to be let in. Next week, this is the register."""

from collections.abc import Sequence
from functools import partial

from nim_tui.classroom.admissions import Knock, Wait
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Span
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.screens.console.teacher import PAINT_SECONDS, Teacher
from nim_tui.ui.screens.list_screen import ListScreen

_ADVICE = {
    Wait.KNOWN: "Nothing proves that this is the same pupil. Look up, and see that they are here.",
    Wait.NEW: "Nobody in the class has this name yet.",
    Wait.TWICE: "Two computers ask for this name. Find out which is the pupil's.",
}


class RegisterScreen(ListScreen):
    """Those who come while it is open are added at the end, so that no key meets the wrong name."""

    note_lines = 3

    def __init__(self, navigator: Teacher) -> None:
        super().__init__(navigator)
        self._classroom, self._admissions = navigator.classroom, navigator.classroom.admissions
        self._knocks: list[Knock] = []
        self.picker = Picker([])
        self._classroom.listeners.add(self._hear)
        self._follow()

    def leave(self) -> None:
        super().leave()
        self._classroom.listeners.discard(self._hear)

    def _follow(self) -> None:
        self._is_due_to_follow = False
        waiting, chosen = self._admissions.waiting, self._chosen
        # One who has gone stays under the cursor, or a key meant for them would reach the next.
        self._knocks = [each for each in self._knocks if each in waiting or each is chosen]
        self._knocks += [each for each in waiting if each not in self._knocks]
        self.picker.entries = [
            Entry(each.name, partial(self._let_in, each), self._facts(each))
            for each in self._knocks
        ]
        if chosen:
            self.picker.index = self._knocks.index(chosen)
        self.introduction = "" if self._knocks else "Nobody is waiting."
        self.update()

    def _hear(self) -> None:
        """A class at play changes all the time, so the list follows only now and then."""
        if not self._is_due_to_follow:
            self._is_due_to_follow = True
            self.scheduler.soon(self._follow, PAINT_SECONDS)

    @property
    def _chosen(self) -> Knock | None:
        return self._knocks[self.picker.index] if self.picker.index < len(self._knocks) else None

    def _facts(self, knock: Knock) -> str:
        if knock not in self._admissions.waiting:
            return "is not waiting any more"
        return (
            f"{self._admissions.reason_for(knock).value}; asks from {knock.screen.identity.address}"
        )

    def _let_in(self, knock: Knock) -> None:
        self._admissions.let_in(knock)
        self._go_on()

    def _turn_away(self, knock: Knock) -> None:
        self._admissions.turn_away(knock)
        self._go_on()

    def _let_all_in(self) -> None:
        self._admissions.let_all_in(self._knocks)
        self._go_on()
        if self._knocks:
            self.say("These need a look: choose each, and press Enter or x.")

    def _go_on(self) -> None:
        self._knocks = []
        self._follow()
        self.picker.move(0)
        if not self._knocks:
            self.navigator.back()

    def heading(self) -> Heading:
        waiting, here = len(self._admissions.waiting), len(self._classroom.present)
        absent = len(self._classroom.pupils) - here
        return Heading("Let pupils in", f"{waiting} waiting", f"{here} here, {absent} not")

    def note(self) -> Sequence[Span]:
        knock = self._chosen
        if knock is None or knock not in self._admissions.waiting:
            return []
        pupil = self._admissions.pupil_for(knock)
        if pupil and pupil.screen:
            words = f"Someone at {pupil.screen.identity.address} is playing under this name."
            return [Span(f"{words} Letting this one in disconnects them.", "soft")]
        return [Span(_ADVICE.get(self._admissions.reason_for(knock), ""), "soft")]

    def commands(self) -> list[Command]:
        back = [Command("escape", "back", self.navigator.back, 1)]
        back.append(Command("r", "back", self.navigator.back, shown=False))
        if (knock := self._chosen) is None:
            return back
        return [
            Command("enter", "let in", partial(self._let_in, knock), 2),
            Command("a", "let all in", self._let_all_in, 2),
            Command("x", "turn away", partial(self._turn_away, knock), 3),
            *back,
        ]
