"""The list of lessons, and the puzzles that follow them."""

from __future__ import annotations

from functools import partial

from nim_tui.study.lessons import LESSONS
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.screens.drill import BEST_STREAK, LessonScreen, PuzzleScreen, is_done
from nim_tui.ui.screens.list_screen import ListScreen


class LearnScreen(ListScreen):
    introduction = "From one pile to beating the expert, in about a quarter of an hour."
    widest = 44

    def __init__(self, nim: NimApp) -> None:
        super().__init__(nim)
        done = [is_done(nim, lesson) for lesson in LESSONS]
        entries = [
            Entry(f"{index + 1}  {lesson.title}", partial(self._open, index), "done" * done[index])
            for index, lesson in enumerate(LESSONS)
        ]
        best = nim.store.get(BEST_STREAK, 0)
        entries.append(Entry("   Puzzles", self._puzzles, f"best streak {best}" if best else ""))
        self._done = sum(done)
        self.picker = Picker(entries, [*done, False].index(False))

    def _open(self, index: int) -> None:
        self.nim.go(LessonScreen(self.nim, index))

    def _puzzles(self) -> None:
        self.nim.go(PuzzleScreen(self.nim))

    def heading(self) -> tuple[str, str, str]:
        return "Learn", "", f"{self._done} of {len(LESSONS)} lessons done"
