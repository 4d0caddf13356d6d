"""What every board does: draw a position and a selection, and report a chosen move."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar

from textual.reactive import var

from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.kit.canvas import Canvas
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span

if TYPE_CHECKING:
    from nim_tui.ui.kit.page import Page

Frames = Iterator[float]
"""An animation: each step changes the picture, and yields the seconds to show it for."""


class Board(Canvas):
    key_help: ClassVar[tuple[tuple[str, str], ...]] = ()
    """Its own keys and clicks, for the instructions."""
    turns_round: ClassVar[bool] = False
    """Whether `facing` changes the picture."""

    lingers: ClassVar[bool] = False
    """A move takes long enough to show that players will want to skip it."""
    tall: ClassVar[bool] = False
    """It can use every line, so that the panel beneath it does without a margin."""

    position: var[Any] = var(None, init=False)
    active = var(False, init=False)
    """Whether it shows a cursor and takes a selection."""
    coach = var(False, init=False)
    facing = var(1, init=False)

    def __init__(
        self, page: Page, playthrough: Playthrough, chosen: Callable[[str], object]
    ) -> None:
        super().__init__(page, classes="body")
        self.chosen = chosen
        self.names = ("Player 1", "Player 2")
        self.preview = False
        """It is the picture on the setup screen."""
        self.headline = Span("")
        """The result, for a board that the end of the game leaves empty."""
        self.show(playthrough, playthrough.ply)

    def _changed(self) -> None:
        self.page.update()

    watch_position = watch_active = watch_coach = watch_facing = _changed

    def show(self, playthrough: Playthrough, ply: int) -> None:
        self.playthrough, self.ply = playthrough, ply
        self.position = playthrough.positions[ply]
        self.clear()

    def clear(self) -> bool:
        """Drop the selection and any half-shown animation. True if there was a selection."""
        raise NotImplementedError

    def select(self, move: str) -> None:
        """Mark a legal move, as if the player had chosen it."""
        raise NotImplementedError

    def press(self, key: Key) -> bool:
        """True if the key was used. GameError if it asks for something illegal."""
        raise NotImplementedError

    def reminders(self) -> list[Command]:
        """Its own keys, for the footer."""
        raise NotImplementedError

    def briefing(self) -> str:
        """What a newcomer needs for the first move. A narrow window drops its first sentences."""
        raise NotImplementedError

    def options_after_click(self, target: object) -> dict[str, str]:
        """How a click in the setup screen's picture changes the game's options."""
        return {}

    def least_height(self, width: int, height: int) -> int:
        """How many of these lines it must keep when a notice wants some."""
        return height

    def controls(self, width: int) -> Line:
        """Buttons for the selection, or a word on how to make one, in at most this width."""
        return []

    def lead_in(self, move: str) -> Frames:
        """A move being made, before its position is shown."""
        yield from ()

    def afterglow(self, move: str) -> Frames:
        """What follows once its position is shown."""
        yield from ()
