"""The line beneath a board that asks for the next part of a move."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.lines import Line, Span, first_to_fit, row, spread, width_of


class BoardPrompt(NamedTuple):
    """What is asked, and how to answer it on each kind of device."""

    asked: str
    by_keys: Sequence[str]
    """The ways to answer with a keyboard or a mouse, the longest first."""
    by_touch: str

    def line(
        self, width: int, appearance: Appearance, buttons: Line = (), ink: str = "text bold"
    ) -> Line:
        """The question, the first way to answer it that fits, and at the right any buttons."""
        words = [Span(self.asked, ink)] if self.asked else []
        ways = [self.by_touch] if appearance.touch else self.by_keys
        wordings = [*(row(words, [Span(way, "soft")]) for way in ways if way), words]
        room = width - width_of(buttons) - 1 if buttons else width
        fitting = first_to_fit(room, *wordings)
        return spread(fitting, buttons, width) if buttons else fitting


CONFIRM_OR_CANCEL = BoardPrompt("", ["Enter confirms, Esc cancels"], "")


def stepper_buttons(
    signs: tuple[str, str], step: Callable[[int], object], appearance: Appearance
) -> Line:
    """Two buttons that step the selection back and on. They are wider for a finger."""
    back, on = (f" {sign} " if appearance.touch else sign for sign in signs)
    return row(button(back, partial(step, -1)), button(on, partial(step, 1)))
