"""The list of lessons, and the puzzles that follow them."""

from __future__ import annotations

from functools import partial

from nim_tui.study.lessons import LESSONS
from nim_tui.study.progress import Progress
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.drill import LessonScreen, PuzzleScreen
from nim_tui.ui.screens.list_screen import ListScreen


class LearnScreen(ListScreen):
    introduction = "From one pile to beating the expert, in about a quarter of an hour."
    widest = 44

    def __init__(self, nim: Navigator) -> None:
        super().__init__(nim)
        progress = Progress(nim.store)
        done = [progress.is_done(lesson) for lesson in LESSONS]
        entries = []
        for index, lesson in enumerate(LESSONS):
            note = "done" if done[index] else ""
            entries.append(Entry(f"{index + 1}  {lesson.title}", partial(self._open, index), note))
        best = progress.best_streak()
        entries.append(Entry("   Puzzles", self._puzzles, f"best streak {best}" if best else ""))
        self._done = done.count(True)
        next_up = len(LESSONS) if all(done) else done.index(False)
        self.picker = Picker(entries, next_up)

    def _open(self, index: int) -> None:
        self.nim.go(LessonScreen(self.nim, index))

    def _puzzles(self) -> None:
        self.nim.go(PuzzleScreen(self.nim))

    def heading(self) -> Heading:
        return Heading("Learn", aside=f"{self._done} of {len(LESSONS)} lessons done")
