"""Pupils by lessons: who has mastered, finished or begun each."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nim_tui.classroom.record.rows import BEGUN, DONE, MASTERED
from nim_tui.study.exercise import Lesson
from nim_tui.study.syllabus import number_of
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, Span, aimed, fill, first_to_fit, gap, row, width_of
from nim_tui.ui.screens.console.tiles import Tile, name_band

_NOW, _NOT_BEGUN = "now", ""
_CELLS = {
    MASTERED: ("●", "good reverse bold"),
    DONE: ("○", "good on field bold"),
    _NOW: ("►", "seat0 reverse bold"),
    BEGUN: ("…", "gold on field bold"),
    _NOT_BEGUN: ("·", "faint"),
}
_ASCII_SIGNS = {MASTERED: "#", DONE: "+", BEGUN: "?"}
"""The usual spelling in ASCII would give three of the signs as a dot."""
_KEY = {MASTERED: "mastered", DONE: "done", _NOW: "on it now", BEGUN: "begun"}
_NARROWEST_NAME, _USUAL_NAME, _WIDEST_NAME, _WIDEST_CELL = 11, 18, 26, 6
_BRIEF_STATE, _FULL_STATE = 9, 26


class LessonGrid(NamedTuple):
    lessons: Sequence[Lesson]
    appearance: Appearance
    shows_states: bool
    """Whether each row ends with what the pupil is doing now."""

    @property
    def least_width(self) -> int:
        return self._width_with(_NARROWEST_NAME, 3, _BRIEF_STATE)

    @property
    def full_width(self) -> int:
        return self._width_with(_USUAL_NAME, 4, _FULL_STATE)

    def _width_with(self, name: int, cell: int, state: int) -> int:
        return name + cell * len(self.lessons) + (state if self.shows_states else 0)

    def _widths(self, width: int) -> tuple[int, int]:
        """The width of a name and of a cell. What the pupil is doing gets the rest."""
        lessons, room = len(self.lessons), width
        if self.shows_states and width >= self.least_width:
            room -= _FULL_STATE if width >= self.full_width else _BRIEF_STATE
        cell = max(min((room - _USUAL_NAME) // lessons, _WIDEST_CELL), 3)
        cell = min(cell, max((room - _NARROWEST_NAME) // lessons, 1))
        return min(room - cell * lessons, _WIDEST_NAME), cell

    def head(self, width: int) -> Line:
        for_name, cell = self._widths(width)
        numbers = (number_of(each.key) for each in self.lessons)
        heads = [Span(_heading(each, cell).ljust(cell), "accent bold") for each in numbers]
        return fill([*fill([Span(" Lesson", "soft")], for_name), *heads], width)

    def row(self, tile: Tile, marks: dict[str, str], now: str, width: int) -> Line:
        (sitter,), (for_name, cell) = tile.sitters, self._widths(width)
        line = [*name_band(sitter, for_name - 1, self.appearance), gap(1)]
        for lesson in self.lessons:
            sign, ink = self._cell(_NOW if lesson.key == now else marks.get(lesson.key, _NOT_BEGUN))
            text = _in_a_cell(sign, cell)
            line += [Span(text, ink), gap(cell - len(text))]
        if self.shows_states:
            if cell % 2:  # A cell of odd width ends with no space of its own.
                line.append(gap(1))
            words = tile.words(with_alarm=True)
            brief = [words[0]._replace(text=re.split("[,:]", words[0].text)[0])]
            line += first_to_fit(width - width_of(line), words, brief)
        return aimed(fill(line, width), sitter.click)

    def _cell(self, mark: str) -> tuple[str, str]:
        sign, ink = _CELLS[mark]
        return _ASCII_SIGNS.get(mark, sign) if self.appearance.terminal.ascii else sign, ink

    def key(self, width: int) -> Line:
        def entry(mark: str, words: str) -> Line:
            sign, ink = self._cell(mark)
            return [Span(f" {sign} ", ink), Span(f" {words}", "soft")]

        brief = [entry(mark, words) for mark, words in _KEY.items()]
        full = [entry(MASTERED, "mastered: no help, one wrong at most"), *brief[1:]]
        return first_to_fit(
            width, row(*full, between=2), row(*brief, between=2), row(*brief[:2], between=2)
        )


def _heading(number: int, cell: int) -> str:
    """A lesson's number. Where those would run together: every other one, or its last digit."""
    if cell > 2:
        return _in_a_cell(str(number), cell)
    if cell == 2:
        return str(number) if number < 10 or number % 2 == 0 else ""
    return str(number % 10)


def _in_a_cell(text: str, cell: int) -> str:
    """The text in an odd number of columns, so that a sign is in the very middle."""
    return text.center(cell if cell % 2 else cell - 1)
