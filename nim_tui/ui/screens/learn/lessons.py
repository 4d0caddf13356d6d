"""The courses: for each a path of lessons, and the puzzles at its end."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from nim_tui.study.progress import Progress
from nim_tui.study.syllabus import COURSES, LESSONS
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.cards import meter
from nim_tui.ui.kit.keys import Command, Key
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
    row,
    width_of,
)
from nim_tui.ui.kit.path import Stop, path, path_height
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.list_screen import ListScreen

_COLUMNS = 2
_NARROWEST_COLUMN, _WIDEST_COLUMN = 34, 44
_ADVICE_LINES = 2


class LearnScreen(ListScreen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._progress = progress = Progress(navigator.store)
        self._done = [progress.is_done(lesson) for lesson in LESSONS]
        self._digits = ""
        if number := progress.next_lesson():
            self._point_at(number)
        else:
            self._open(0)
            self.picker.index = len(self._topics) - 1

    def _open(self, course: int) -> None:
        self._course = COURSES[course]
        stops = self._course.stops()
        self._topics = [topic for _, topic in stops]
        self._streaks = {
            topic: self._progress.best_streak(topic.game) for topic in self._topics if topic.puzzles
        }
        self.picker = Picker(
            [
                Entry(f"{topic.lesson or '':>2}  {title}", partial(self.navigator.study, topic))
                for title, topic in stops
            ]
        )

    def _point_at(self, lesson: int) -> None:
        self._open(max(at for at, course in enumerate(COURSES) if course.first <= lesson))
        self.picker.index = lesson - self._course.first

    def _step_across(self, by: int) -> None:
        """Move the cursor a column across. Past the edge, that opens the neighbouring course."""
        each = ceil(len(self._topics) / _COLUMNS)
        column, line = divmod(self.picker.index, each)
        courses, column = divmod(column + by, _COLUMNS)
        if courses:
            self._open((COURSES.index(self._course) + courses) % len(COURSES))
            each = ceil(len(self._topics) / _COLUMNS)
        self.picker.index = min(column * each + min(line, each - 1), len(self._topics) - 1)

    def use_key(self, key: Key) -> bool:
        """Typing a lesson's number moves the cursor to that lesson."""
        earlier, self._digits = self._digits, ""
        if key.meaning in ("left", "right"):
            self._step_across(1 if key.meaning == "right" else -1)
            return True
        if not key.typed.isdecimal():
            return super().use_key(key)
        for digits in (earlier + key.typed, key.typed):
            if 1 <= int(digits) <= len(LESSONS):
                self._digits = digits
                self._point_at(int(digits))
                break
        return True

    def commands(self) -> list[Command]:
        choose, *rest = super().commands()
        return [choose._replace(key="↑↓←→"), *rest]

    def heading(self) -> Heading:
        done = self._done_in_this_course
        return Heading("Learn", aside=f"{sum(done)} of {len(done)} lessons done")

    @property
    def _done_in_this_course(self) -> list[bool]:
        return [self._done[number - 1] for number, _ in self._course.numbered()]

    def _stop(self, index: int) -> Stop:
        topic = self._topics[index]
        reached = self._done[topic.lesson - 1] if topic.lesson else self._streaks[topic] > 0
        label, click = self.picker.entries[index].label, partial(self.picker.click, index)
        return Stop(label, click, reached, chosen=index == self.picker.index)

    def _advice(self) -> Span:
        """What a finished lesson taught, or else what lies ahead."""
        topic = self._topics[self.picker.index]
        if self.message.text:
            return self.message
        if not topic.lesson:
            streak = self._streaks[topic]
            best = f" Your best streak is {streak}." if streak else ""
            return Span(f"Find the safe move, again and again.{best}", "soft")
        if self._done[topic.lesson - 1]:
            return Span(f"Done. {LESSONS[topic.lesson - 1].moral}", "marked")
        return Span(self._course.introduction, "soft")

    def _bar(self, width: int) -> Line:
        """A tab for each course, and how far along this one the learner is."""
        tabs = [
            button(course.title, partial(self._open, at), main=course is self._course)
            for at, course in enumerate(COURSES)
        ]
        own = self._done_in_this_course
        tally = Span(f" {sum(own)} of {len(own)}", "good bold" if any(own) else "soft")
        room = width - width_of(row(*tabs)) - len(tally.text) - 2
        progress = [*meter(sum(own), len(own), max(room, 1), "green"), tally]
        return row(row(*tabs), progress, between=2)

    def paint(self, width: int, height: int) -> Sequence[Line]:
        stops = [self._stop(index) for index in range(len(self.picker.entries))]
        each = min(width // _COLUMNS - 4, _WIDEST_COLUMN)
        inner = min(width - 2, max(_COLUMNS * each - 2, _WIDEST_COLUMN))
        bar = centre(self._bar(inner - 2), width)
        advice = exactly(_ADVICE_LINES, centred([self._advice()], width, inner))
        room = height - 1 - len(advice)
        fitting = (n for n in (3, 2, 1, 0) if path_height(len(stops), _COLUMNS, n) + n <= room)
        between = next(fitting, None)
        if between is not None and each >= _NARROWEST_COLUMN:
            lines = centre_block(path(stops, _COLUMNS, each, between), width)
            air = blank(when=between > 1)
            return middle([bar, [], *lines, *air, *advice], height + 1)
        across = min(inner, _WIDEST_COLUMN)
        listed = self.picker.lines(across, room, lambda index, room, _: stops[index].line(room))
        return middle([bar, *indent(listed, (width - across) // 2), *advice], height)
