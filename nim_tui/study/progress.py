"""How far a learner has come, as the store keeps it."""

from __future__ import annotations

from nim_tui.store import Store
from nim_tui.study.lessons import Lesson

_BEST_STREAK = "puzzles.best"


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store

    def is_done(self, lesson: Lesson) -> bool:
        return self._store.get(f"lesson.{lesson.key}", False)

    def finish(self, lesson: Lesson) -> None:
        self._store.put(f"lesson.{lesson.key}", True)

    def best_streak(self) -> int:
        return self._store.get(_BEST_STREAK, 0)

    def set_best_streak(self, streak: int) -> None:
        self._store.put(_BEST_STREAK, streak)
