"""The title bar at the top of a page, and the notice and the keys at its foot."""

from collections.abc import Sequence
from typing import NamedTuple

from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Action, Line, Span, cells, fill, gap, spread, width_of, wrap

_TEXT, _SOFT, _STRONG = "text on panel", "soft on panel", "accent on panel bold"
_ALARM = "bad reverse"
_MOST_KEYS = 6
_MOST_SUBTITLE_LINES = 2


class Heading(NamedTuple):
    title: str
    subtitle: str = ""
    aside: str = ""
    """The words at the right."""


def header(heading: Heading, width: int, *, ascii: bool) -> list[Line]:
    """The title bar. A narrow window gets more lines, and only a very long subtitle is cut."""
    title = [Span(f" {heading.title}", _STRONG)]
    dot = "-" if ascii else "·"
    left = [*title, Span(f" {dot} {heading.subtitle}", _TEXT)] if heading.subtitle else title
    right = [Span(f"{heading.aside} ", _SOFT)]
    if width_of(left) + width_of(right) < width:
        return [spread(left, right, width, _TEXT)]

    margin = gap(1, _TEXT)
    asides = [[*line, margin] for line in wrap(heading.aside, width - 1, _SOFT)]
    rows: list[tuple[Line, Line]] = [(left, [])]
    if width_of(left) > width:
        fits_beside_title = len(asides) == 1 and width_of(title) + width_of(right) < width
        rows = [(title, asides.pop() if fits_beside_title else [])]
        subtitle = wrap(heading.subtitle, width - 1, _TEXT)
        if len(subtitle) > _MOST_SUBTITLE_LINES:  # Such as a take set of 100 amounts.
            subtitle[_MOST_SUBTITLE_LINES - 1 :] = [[Span("... and so on", _TEXT)]]
        rows += [([margin, *line], []) for line in subtitle]
    rows += [([], line) for line in asides]
    return [[*fill(start, width - width_of(end), _TEXT), *end] for start, end in rows]


def notice(text: str, width: int, dismiss: Action, *, touch: bool) -> list[Line]:
    lines = (
        wrap(f"{text} ({'tap to close' if touch else 'esc'})", width - 2, _ALARM) if text else []
    )
    filled = [fill([gap(1, _ALARM), *line], width, _ALARM) for line in lines]
    return [[span._replace(target=dismiss) for span in line] for line in filled]


def footer(commands: Sequence[Command], width: int) -> Line:
    """The few keys that matter most now."""
    listed = [command for command in commands if command.shown]
    listed = [each._replace(key="esc") if each.key == "escape" else each for each in listed]

    def fits(between: int) -> bool:
        words = cells("".join([each.key + each.label for each in listed]))
        return 1 + words + len(listed) + between * (len(listed) - 1) < width

    while len(listed) > _MOST_KEYS or (len(listed) > 1 and not fits(2)):
        listed.remove(max(reversed(listed), key=lambda command: command.rank))
    line, space = [gap(1)], gap(3 if fits(3) else 2)
    for key, label, action, *_ in listed:
        line += [Span(key, "accent bold", action), Span(f" {label}", "soft", action), space]
    return line[:-1]
