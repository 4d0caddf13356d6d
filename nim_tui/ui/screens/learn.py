"""The list of lessons, and the puzzles that follow them."""

from __future__ import annotations

from functools import partial

from nim_tui.study import course
from nim_tui.study.lessons import LESSONS
from nim_tui.study.progress import Progress
from nim_tui.study.topic import PUZZLES, Topic
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.list_screen import ListScreen


class LearnScreen(ListScreen):
    introduction = course.INTRODUCTION
    widest = 48

    def __init__(self, nim: Navigator) -> None:
        super().__init__(nim)
        progress = Progress(nim.store)
        done = [progress.is_done(lesson) for lesson in LESSONS]
        entries = []
        for number, lesson in enumerate(LESSONS, 1):
            note = "done" if done[number - 1] else ""
            open_it = partial(nim.study, Topic(number))
            entries.append(Entry(f"{number:>2}  {lesson.title}", open_it, note))
        best = progress.best_streak()
        note = f"best streak {best}" if best else ""
        entries.append(Entry("    Puzzles", partial(nim.study, PUZZLES), note))
        self._done = done.count(True)
        self._digits = ""
        self.picker = Picker(entries, (progress.next_lesson() or len(entries)) - 1)

    def use_key(self, key: Key) -> bool:
        """A lesson's number moves the cursor to it."""
        earlier, self._digits = self._digits, ""
        if not key.typed.isdecimal():
            return super().use_key(key)
        for digits in (earlier + key.typed, key.typed):
            if 1 <= int(digits) <= len(LESSONS):
                self._digits, self.picker.index = digits, int(digits) - 1
                break
        return True

    def heading(self) -> Heading:
        return Heading("Learn", aside=f"{self._done} of {len(LESSONS)} lessons done")
