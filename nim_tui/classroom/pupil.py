"""A pupil, who keeps a place in the class from one connection and one week to the next."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol

from nim_tui.classroom.record.rows import BEGUN, PupilRow
from nim_tui.game import GameError
from nim_tui.hosting.identity import Identity
from nim_tui.hosting.player import Player
from nim_tui.names import legible, look_alike
from nim_tui.store import Store
from nim_tui.text import quote

THE_CLASS = "The class"
LONGEST_NAME = 40
_RESERVED = ("You", "Computer", "Teacher", THE_CLASS)


class PupilScreen(Protocol):
    """A pupil's app, as the class sees it."""

    player: Player

    @property
    def identity(self) -> Identity: ...

    def follow(self) -> None:
        """Update the screen: the pupil's place, its words, the pause or help may have changed."""

    def check_alive(self) -> None:
        """Find out soon whether the link is dead, and if so end the visit."""

    def send_away(self, reason: str) -> None: ...


@dataclass(eq=False)
class Pupil:
    number: int
    """Counted from 1 in the order of joining, and never reused within a class."""
    name: str
    store: Store
    """The pupil's settings, progress, and games of free play."""
    is_attending: bool = False
    """Whether the pupil has come since the class was opened, even if they have dropped."""
    is_removed: bool = False
    merged_into: Pupil | None = None
    short_name: str = ""
    """The name at a table, where there is less room. No two pupils have the same."""
    lessons: dict[str, str] = field(default_factory=dict)
    """The mark for each lesson that the pupil has begun, by its key."""
    told: set[str] = field(default_factory=set)
    """The starts from which help has named a move to this pupil."""
    has_work: bool = False
    screen: PupilScreen | None = None

    @property
    def is_here(self) -> bool:
        return self.screen is not None

    @property
    def player(self) -> Player | None:
        return self.screen.player if self.screen else None

    @property
    def key(self) -> str:
        """What the lobby knows the pupil by, in place of an SSH key."""
        return f"pupil {self.number}"

    def connect(self, screen: PupilScreen) -> None:
        """From now on, the visitor at that screen is this pupil."""
        self.screen, player = screen, screen.player
        player.name, player.store = self.short_name, self.store
        player.key = player.user = self.key

    def has_finished(self, lesson: str) -> bool:
        return self.lessons.get(lesson, BEGUN) != BEGUN

    def row(self) -> PupilRow:
        merged_into = self.merged_into.number if self.merged_into else None
        return PupilRow(self.number, self.name, self.is_attending, self.is_removed, merged_into)


def by_name(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda pupil: pupil.name.casefold())


def read_name(text: str) -> str:
    name = legible(text[:1000])
    if not name:
        raise GameError("Type your name first.")
    if len(name) > LONGEST_NAME:
        raise GameError(f"A name has at most {LONGEST_NAME} characters, and that has {len(name)}.")
    if any(look_alike(name, each) for each in _RESERVED):
        raise GameError(f"{quote(name)} would be confusing at a table. Choose another name.")
    return name
