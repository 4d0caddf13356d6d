"""What an activity gives the console to show, and the steps that it offers the teacher."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from nim_tui.classroom.class_chair import TeacherChair
from nim_tui.classroom.pupil import Pupil


class Step(NamedTuple):
    label: str
    take: Callable[[], Choice | None]
    """A function that takes the step, or returns a choice that the teacher must make first."""
    key: str = ""


class Choice(NamedTuple):
    title: str
    steps: Sequence[Step]
    words: str = ""


class Standing(NamedTuple):
    place: int
    """Pupils with equal points share a place."""
    pupil: Pupil
    points: float


class PolledMove(NamedTuple):
    words: str
    votes: int
    is_safe: bool | None
    """None if that is not known, or may not be shown."""
    play: Callable[[], None] | None
    """A function that plays the move. None unless the move leads the vote."""


class Poll(NamedTuple):
    chair: TeacherChair
    stage: str
    """Where the vote stands in words, such as "3 of 20 have voted"."""
    turnout: tuple[int, int] | None
    """While the vote is open: how many have voted, and how many can."""
    is_tied: bool
    moves: Sequence[PolledMove]
    """While the vote is closed: the moves that had votes, the leading ones first."""
