"""The path of lessons, and the puzzles at its end."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import ceil

from nim_tui.study import course
from nim_tui.study.lessons import LESSONS
from nim_tui.study.progress import Progress
from nim_tui.study.topic import PUZZLES, Topic
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.cards import meter
from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    blank,
    centre,
    centre_block,
    centred,
    exactly,
    indent,
    middle,
)
from nim_tui.ui.kit.path import Stop, path, path_height
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.list_screen import ListScreen

_COLUMNS = 2
_NARROWEST_COLUMN, _WIDEST_COLUMN = 34, 44
_ADVICE_LINES = 2


class LearnScreen(ListScreen):
    def __init__(self, nim: Navigator) -> None:
        super().__init__(nim)
        progress = Progress(nim.store)
        self._best_streak = progress.best_streak()
        self._done = [progress.is_done(lesson) for lesson in LESSONS]
        entries = [
            Entry(f"{number:>2}  {lesson.title}", partial(nim.study, Topic(number)))
            for number, lesson in enumerate(LESSONS, 1)
        ]
        entries.append(Entry("    Puzzles", partial(nim.study, PUZZLES)))
        self._digits = ""
        self.picker = Picker(entries, (progress.next_lesson() or len(entries)) - 1)

    def use_key(self, key: Key) -> bool:
        """A lesson's number moves the cursor to it."""
        earlier, self._digits = self._digits, ""
        if key.meaning in ("left", "right"):
            column = ceil(len(self.picker.entries) / _COLUMNS)
            self.picker.index = (self.picker.index + column) % len(self.picker.entries)
            return True
        if not key.typed.isdecimal():
            return super().use_key(key)
        for digits in (earlier + key.typed, key.typed):
            if 1 <= int(digits) <= len(LESSONS):
                self._digits, self.picker.index = digits, int(digits) - 1
                break
        return True

    def heading(self) -> Heading:
        return Heading("Learn", aside=f"{sum(self._done)} of {len(LESSONS)} lessons done")

    def _stop(self, index: int) -> Stop:
        reached = self._done[index] if index < len(LESSONS) else self._best_streak > 0
        label, click = self.picker.entries[index].label, partial(self.picker.click, index)
        return Stop(label, click, reached, chosen=index == self.picker.index)

    def _advice(self) -> Span:
        """What a finished lesson taught, or else what lies ahead."""
        index = self.picker.index
        if self.message.text:
            return self.message
        if index == len(LESSONS):
            best = f" Your best streak is {self._best_streak}." if self._best_streak else ""
            return Span(f"Find the safe move, again and again.{best}", "soft")
        if self._done[index]:
            return Span(f"Done. {LESSONS[index].moral}", "marked")
        return Span(course.INTRODUCTION, "soft")

    def paint(self, width: int, height: int) -> Sequence[Line]:
        stops = [self._stop(index) for index in range(len(self.picker.entries))]
        each = min(width // _COLUMNS - 4, _WIDEST_COLUMN)
        inner = min(width - 2, max(_COLUMNS * each - 2, _WIDEST_COLUMN))
        done = sum(self._done)
        tally = Span(f" {done} of {len(LESSONS)}", "good bold" if done else "soft")
        bar = centre(
            [*meter(done, len(LESSONS), inner - 2 - len(tally.text), "green"), tally], width
        )
        advice = exactly(_ADVICE_LINES, centred([self._advice()], width, inner))
        room = height - 1 - len(advice)
        fitting = (n for n in (3, 2, 1) if path_height(len(stops), _COLUMNS, n) + n <= room)
        between = next(fitting, 0)
        if between and each >= _NARROWEST_COLUMN:
            lines = centre_block(path(stops, _COLUMNS, each, between), width)
            air = blank(when=between > 1)
            return middle([bar, [], *lines, *air, *advice], height + 1)
        across = min(inner, _WIDEST_COLUMN)
        listed = self.picker.lines(across, room, lambda index, room, _: stops[index].line(room))
        return middle([bar, *indent(listed, (width - across) // 2), *advice], height)
