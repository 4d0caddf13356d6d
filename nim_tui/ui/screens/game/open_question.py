"""The question that a shared board puts to its player. An answer counts only for the one shown."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import NamedTuple

READING_SECONDS = 1.5
"""A key that comes sooner than this after a question has gone was meant for that question."""


class TableQuestion(NamedTuple):
    words: str
    subject: object
    """What tells this question from another in the same words."""
    answer: Callable[[bool], None]

    def is_like(self, other: TableQuestion | None) -> bool:
        return other is not None and (self.words, self.subject) == (other.words, other.subject)


class OpenQuestion:
    def __init__(self) -> None:
        self.current: TableQuestion | None = None
        self.was_answered_early = False
        self._unanswered: TableQuestion | None = None
        """The last question that went away with no answer."""
        self._deaf_until = 0.0

    def follow(self, question: TableQuestion | None) -> None:
        """Take the question that the table now asks. Call this whenever the table has changed."""
        if self.current and not self.current.is_like(question):
            # If several questions go in quick succession, none can be taken as read.
            self._unanswered = None if time.monotonic() < self._deaf_until else self.current
            self._deaf_until = time.monotonic() + READING_SECONDS
            self.was_answered_early = False
        self.current = question

    def answer(self, yes: bool) -> None:
        question = self.current
        if question is None:
            return
        if time.monotonic() < self._deaf_until and not question.is_like(self._unanswered):
            self.was_answered_early = True
            return
        self.current, self.was_answered_early, self._deaf_until = None, False, 0.0
        question.answer(yes)

    @property
    def words(self) -> str:
        warning = "The question has changed. " if self.was_answered_early else ""
        return f"{warning}{self.current.words}" if self.current else ""
