"""A touch screen's footer: a button for each command, and "More" for whatever is left over."""

from collections.abc import Sequence
from functools import partial

from nim_tui.text import sentence
from nim_tui.ui.kit.buttons import Press
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, Span, blank, cells, centre, gap
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.kit.touch import LEAST_ROWS

MORE = "More"
_MOST_BUTTONS = 6
_WIDEST_BUTTON = 18
_MARGINS = 2


def tap_bar(
    commands: Sequence[Command], more: Sequence[Entry], dialogs: Dialogs, width: int
) -> list[Line]:
    """`more` is what the page always keeps behind "More". The bar is as tall with no buttons."""
    ranked = sorted((each for each in commands if each.is_a_button), key=lambda each: each.rank)
    kept = len(ranked)
    while kept and not _fit(ranked[:kept], width, with_more=bool(more or ranked[kept:])):
        kept -= 1
    buttons = [_entry(each) for each in commands if each in ranked[:kept]]
    keys = {entry.key for entry in more}
    rest = [*more, *(_entry(each) for each in ranked[kept:] if each.key not in keys)]
    if rest:
        buttons.append(Entry(MORE, partial(dialogs.ask, MORE, rest)))
    return [_spread_out(buttons, width)] if buttons else blank(LEAST_ROWS)


def _entry(command: Command) -> Entry:
    assert command.action
    return Entry(sentence(command.label), command.action)


def _fit(commands: Sequence[Command], width: int, *, with_more: bool) -> bool:
    labels = [each.label for each in commands] + ([MORE] if with_more else [])
    needed = sum(cells(f" {label} ") for label in labels) + _MARGINS
    return len(labels) <= _MOST_BUTTONS and needed <= width


def _spread_out(buttons: Sequence[Entry], width: int) -> Line:
    """The buttons share the spare room evenly. The page leaves a little air between them."""
    across = min(width - _MARGINS, len(buttons) * _WIDEST_BUTTON)
    share, left_over = divmod(across - sum(cells(each.label) for each in buttons), len(buttons))
    line: list[Span] = []
    for at, entry in enumerate(buttons):
        press, spare = Press(entry.label, entry.action), share + 1 if at < left_over else share
        line += [Span(entry.label, "text", press), gap(spare, "text", press)]
    return centre(line, width)
