"""The line beneath a board that asks for the next part of a move."""

from nim_tui.ui.kit.lines import Line, Span, first_to_fit, row, spread, width_of


def question(
    asked: str, width: int, *ways: str, buttons: Line = (), ink: str = "text bold"
) -> Line:
    """The question, the first of the ways to answer it that fits, and at the right any buttons."""
    words = [Span(asked, ink)] if asked else []
    wordings = [*(row(words, [Span(way, "soft")]) for way in ways), words]
    room = width - width_of(buttons) - 1 if buttons else width
    fitting = first_to_fit(room, *wordings)
    return spread(fitting, buttons, width) if buttons else fitting
