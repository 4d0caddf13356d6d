"""Answering a lesson's question by choosing a column or a pile: by a click, or with the keys."""

from collections.abc import Callable

from nim_tui.game import GameError
from nim_tui.study.questions import Part, Question
from nim_tui.text import numbers
from nim_tui.ui.boards.base import PictureChoice
from nim_tui.ui.boards.prompt import BoardPrompt
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Key
from nim_tui.ui.kit.lines import Line


class PictureAnswer:
    def __init__(self, question: Question, give: Callable[[str], None]) -> None:
        self._question, self._choices, self._give = question, tuple(question.choices()), give
        self._is_of_a_column = question.points_at is Part.COLUMN
        self._cursor: int | None = None

    @property
    def choice(self) -> PictureChoice:
        """What the board needs in order to show the cursor and take a click."""
        return PictureChoice(self._is_of_a_column, self._cursor, self._choose)

    def clear(self) -> bool:
        """Take the cursor away. Returns whether there was one."""
        had, self._cursor = self._cursor is not None, None
        return had

    def is_begun_by(self, key: Key) -> bool:
        return key.typed.isdecimal()

    def press(self, key: Key) -> bool:
        if key.typed.isdecimal():
            self._point_at(key.typed)
        elif key.meaning in STEPS:
            across, down = STEPS[key.meaning]
            self._step(across or down)
        elif key.meaning == "enter":
            self.confirm()
        else:
            return key.name == "backspace" and self.clear()
        return True

    def _point_at(self, digit: str) -> None:
        typed = (int(f"{self._cursor or ''}{digit}"), int(digit))
        self._cursor = next((number for number in typed if number in self._choices), None)
        if self._cursor is None:
            raise GameError(f"Choose {numbers(self._choices, 'or')}.")

    def _step(self, by: int) -> None:
        choices = self._choices
        at = 0 if self._cursor is None else choices.index(self._cursor) + by
        self._cursor = choices[max(0, min(at, len(choices) - 1))]

    def confirm(self) -> None:
        if self._cursor is not None:
            self._choose(self._cursor)

    def _choose(self, number: int) -> None:
        # Where more is to be chosen, a cursor that stayed would make a second Enter an error.
        self._cursor = None
        self._give(str(number))

    def line(self, width: int, appearance: Appearance) -> Line:
        noun, arrows = ("column", "← →") if self._is_of_a_column else ("pile", "↑ ↓")
        main = []
        if self._cursor is not None:
            main = button(self._question.choice_words(self._cursor), self.confirm, main=True)
        typed = numbers(self._choices, "or")
        ways = (
            f"Click, or type {typed}, and Enter",
            f"Click, or {arrows} Enter",
        )
        prompt = BoardPrompt(f"Which {noun}?", ways, "Tap it")
        return prompt.line(width, appearance, main, "accent bold")
