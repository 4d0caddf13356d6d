"""A pupil, who is known by name alone and keeps a place from one connection to the next."""

from dataclasses import dataclass
from typing import Protocol

from nim_tui.game import GameError
from nim_tui.hosting.player import Player
from nim_tui.play.setup import NAME_LENGTH
from nim_tui.store import Store
from nim_tui.text import legible, look_alike, quote

THE_CLASS = "The class"
_RESERVED = ("You", "Computer", "Teacher", THE_CLASS)


class PupilScreen(Protocol):
    """A pupil's app, as the class sees it."""

    def follow(self) -> None:
        """Update the screen: the pupil's place, its words, the pause or help may have changed."""

    def join_again(self) -> None:
        """Join again by name, since another class has replaced the one that the pupil joined."""

    def send_away(self, reason: str) -> None: ...


@dataclass(eq=False)
class Pupil:
    number: int
    """Counted from 1 in the order of joining, and never reused within a class."""
    name: str
    store: Store
    """The pupil's settings, lessons, and games of free play."""
    player: Player | None = None
    screen: PupilScreen | None = None

    @property
    def is_here(self) -> bool:
        return self.player is not None

    @property
    def key(self) -> str:
        """What the lobby knows the pupil by, in place of an SSH key."""
        return f"pupil {self.number}"


def read_name(text: str) -> str:
    name = legible(text[:200])
    if not name:
        raise GameError("Type your name first.")
    if len(name) > NAME_LENGTH:
        raise GameError(f"A name has at most {NAME_LENGTH} characters.")
    if any(look_alike(name, each) for each in _RESERVED):
        raise GameError(f"{quote(name)} would be confusing at a table. Choose another name.")
    return name
