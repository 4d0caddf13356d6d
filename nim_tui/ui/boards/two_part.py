"""The base of the boards whose move is two numbers. It turns keys into such a move."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.reactive import reactive

from nim_tui.games.piles import Piles
from nim_tui.games.two_part import TwoPartGame
from nim_tui.text import sentence, sentences
from nim_tui.ui.boards.base import Board
from nim_tui.ui.boards.coached import PictureArea, draw_coached
from nim_tui.ui.boards.prompt import CONFIRM_OR_CANCEL, BoardPrompt, stepper_buttons
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import Line, first_to_fit, row, width_of

_MOST_DIGITS = 6
_LEAPS = {"home": -100, "end": 100, "pageup": 5, "pagedown": -5}


class Selection(NamedTuple):
    """A move as far as it has been chosen. Each number that it has is a legal one."""

    first: int | None = None
    second: int | None = None
    asks_second: bool = False
    """Whether the first number is settled, so that digits now give the second."""
    digits: str = ""
    """The number that is being typed."""


class TwoPartBoard(Board):
    """Enter on a first answer asks for the second, and never plays a move that was not shown."""

    digits_only_steer = True
    thing: ClassVar[str]
    """What is clicked to begin a move."""
    second_tap: ClassVar[str] = "Tap a square"
    stepper_signs: ClassVar[tuple[str, str]] = ("←", "→")

    game: reactive[TwoPartGame]
    position: reactive[Piles]
    selection = reactive(Selection())

    @property
    def largest_first(self) -> int:
        """The largest first number that the picture shows, whether or not it has a move."""
        raise NotImplementedError

    def steer(self, across: int, down: int) -> None:
        """Follow an arrow key."""
        raise NotImplementedError

    def draw_picture(self, width: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def coach_picture(self, room: PictureArea) -> list[Line]:
        raise NotImplementedError

    # The selection

    @property
    def marked(self) -> str | None:
        first, second, *_ = self.selection
        return None if first is None or second is None else self.game.spell(first, second)

    @property
    def position_after(self) -> Piles:
        return self.game.play(self.position, self.marked) if self.marked else self.position

    def clear(self) -> bool:
        had, self.selection, self.hover = self.selection != Selection(), Selection(), None
        return had

    def select(self, move: str) -> None:
        self.selection = Selection(*self.game.parts(move))

    def pick_up(self, first: int) -> None:
        """Settle on this first number, or raise the reason why no move has it."""
        self.selection = Selection()
        self.game.require(self.position, first)
        self.selection = Selection(first, asks_second=True)

    def mark_or_play(self, first: int, second: int) -> None:
        """What a click does: the first one marks a move, and the next one plays it."""
        if self.selection[:2] == (first, second):
            self.confirm()
        else:
            self.game.require(self.position, first, second)
            self.selection = Selection(first, second)

    def confirm(self) -> None:
        first, _, asks_second, digits = self.selection
        if self.marked:
            self.chosen(self.marked)
        elif asks_second and digits and first is not None:
            self.selection = Selection(first, asks_second=True)
            self.game.require(self.position, first, int(digits))
        else:
            self._settle_first()
            self._mark_the_only_move()

    def _settle_first(self) -> None:
        first, _, asks_second, digits = self.selection
        if digits and not asks_second:
            self.pick_up(int(digits))
        elif first is not None and not asks_second:
            self.pick_up(first)

    def _mark_the_only_move(self) -> None:
        first = self.selection.first
        if first is not None and len(seconds := self.game.seconds(self.position, first)) == 1:
            self.selection = self.selection._replace(second=seconds[0])

    # Keys

    def press(self, key: Key) -> bool:
        if key.typed.isdecimal():
            self._type(str(int(key.typed)), is_hasty=bool(key.follows))
        elif key.meaning == "enter":
            self.confirm()
        elif key.name in (":", ","):
            self._settle_first()
        elif key.meaning in STEPS:
            self.steer(*STEPS[key.meaning])
        elif key.name in _LEAPS:
            self.steer(_LEAPS[key.name], 0)
        elif key.name == "backspace":
            self._rub_out()
        else:
            return False
        return True

    def _type(self, digit: str, *, is_hasty: bool) -> None:
        first, _, asks_second, digits = self.selection
        digits = (digits + digit)[:_MOST_DIGITS]
        if not asks_second or first is None:
            self._type_first(digits)
        elif is_hasty or self._may_become_a_second(first, digits):
            self._type_second(first, digits)
        else:  # After a pause, a digit that cannot go on with the number begins a new one.
            self._type_second(first, digit)

    def _type_first(self, digits: str) -> None:
        number = int(digits)
        if not number or 10 * number > self.largest_first:  # No further digit can belong to it.
            self.pick_up(number)
        else:
            has_a_move = bool(self.game.seconds(self.position, number))
            self.selection = Selection(number if has_a_move else None, digits=digits)

    def _may_become_a_second(self, first: int, digits: str) -> bool:
        typed = str(int(digits))
        return any(str(each).startswith(typed) for each in self.game.seconds(self.position, first))

    def _type_second(self, first: int, digits: str) -> None:
        is_legal = int(digits) in self.game.seconds(self.position, first)
        self.selection = Selection(first, int(digits) if is_legal else None, True, digits)
        if not self._may_become_a_second(first, digits):
            self.game.require(self.position, first, int(digits))

    def _rub_out(self) -> None:
        first, second, asks_second, digits = self.selection
        if first is None or not (second is not None or (asks_second and digits)):
            self.selection = Selection()
        elif len(digits) > 1:
            self._type_second(first, digits[:-1])
        else:
            self.selection = Selection(first, asks_second=True)

    def reminders(self) -> list[Command]:
        return [
            Command("↑↓←→", "choose", rank=4),
            Command("enter", "select", self.confirm, shown=False),
        ]

    # Words and buttons

    def briefing(self) -> list[str]:
        return sentences(self.game.instructions()[0].paragraphs[0])

    def controls(self, width: int) -> Line:
        """On a touch screen the steppers stay at the left, or a second tap could play the move."""
        if self.selection.first is None or not (self.marked or self.selection.asks_second):
            return self._first_question().line(width, self.appearance)
        steppers = stepper_buttons(self.stepper_signs, partial(self.steer, down=0), self.appearance)
        if self.appearance.touch:
            steppers = row(button("Cancel", self.clear), steppers)
            return row(steppers, self._after_the_steppers(width - width_of(steppers) - 1, []))
        return self._after_the_steppers(width, steppers)

    def _after_the_steppers(self, width: int, steppers: Line) -> Line:
        if not self.marked:
            asked = self.game.questions[1].format(self.selection.first)
            if self.appearance.touch:
                return BoardPrompt("", [], self.second_tap).line(width, self.appearance)
            prompt = BoardPrompt(asked, ["Type it, use the arrows or click", "Type it"], "")
            buttons = steppers if len(asked) + width_of(steppers) < width else []
            return prompt.line(width, self.appearance, buttons, f"{self.mover_ink} bold")
        game, position = self.game, self.position
        labels = (game.move_words(position, self.marked), game.move_brief(position, self.marked))
        main = [
            button(sentence(label), self.confirm, main=True, ink=self.mover_ink)
            for label in (*labels, "Play")
        ]
        buttons = first_to_fit(width - 1, *(row(steppers, each) for each in main)) or main[-1]
        return CONFIRM_OR_CANCEL.line(width, self.appearance, buttons)

    def _first_question(self) -> BoardPrompt:
        first, _, _, digits = self.selection
        asked = f"{self.game.questions[0]} {digits}".strip()
        ways = [f"Type its number, use the arrows or click a {self.thing}", "Type its number"]
        if digits or first is not None:
            ways = ["Enter chooses it"]
        return BoardPrompt(self.appearance.worded(asked, ""), ways, f"Tap a {self.thing}")

    # Drawing

    def draw_position(self, width: int, height: int) -> Sequence[Line]:
        if self.coach and not self.over:
            return draw_coached(self, self.coach_picture, self.marked, width, height)
        return self.draw_picture(width, height)
