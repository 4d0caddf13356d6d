"""Lines of styled text, and ways to lay them out. There is no markup, so text stays text."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size


class Span(NamedTuple):
    text: str
    ink: str = "text"
    target: object = None
    """What a click here means: something to call, or a value that the widget understands."""


class Unbroken(Span):
    """A span that wrapping treats as one word, spaces and all."""

    __slots__ = ()


Line = Sequence[Span]
Action = Callable[[], object]


def cells(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def width_of(line: Line) -> int:
    return cells("".join([span.text for span in line]))


def gap(width: int, ink: str = "text", target: object = None) -> Span:
    return Span(" " * width, ink, target)


def blank(number: int = 1, *, when: bool = True) -> list[Line]:
    """Empty lines, or none unless `when` holds."""
    return [[] for _ in range(number)] if when else []


def at_least(number: int, lines: Sequence[Line]) -> list[Line]:
    """Pad to `number` lines, so that what follows stays in place as the words change."""
    return [*lines, *blank(number - len(lines))]


def exactly(number: int, lines: Sequence[Line]) -> list[Line]:
    """Pad or cut to `number` lines."""
    return at_least(number, lines[:number])


def stack(blocks: Iterable[Sequence[Line]], between: int = 1) -> list[Line]:
    """Put the blocks one below another, with empty lines between them."""
    return [line for block in blocks for line in (*blank(between), *block)][between:]


def clip(line: Line, width: int) -> list[Span]:
    """Cut a line to at most this width, ending in an ellipsis if anything was cut."""
    if width_of(line) <= width:
        return list(line)
    kept, room = [], width - 1
    for span in line:
        if cells(span.text) > room:
            if room >= 0:
                kept.append(span._replace(text=set_cell_size(span.text, room) + "…"))
            break
        kept.append(span)
        room -= cells(span.text)
    return kept


def fill(line: Line, width: int, ink: str = "text", target: object = None) -> list[Span]:
    """Clip or pad a line to exactly this width."""
    spare = width - width_of(line)
    if spare < 0:
        line = clip(line, width)
        spare = width - width_of(line)
    return [*line, gap(spare, ink, target)]


def indent(lines: Iterable[Line], by: int) -> list[Line]:
    margin = gap(by)
    return [[margin, *line] for line in lines]


def centre(line: Line, width: int) -> list[Span]:
    return [gap((width - width_of(line)) // 2), *clip(line, width)]


def spread(left: Line, right: Line, width: int, ink: str = "text") -> list[Span]:
    """Put `left` and `right` at the two ends of a line, clipping `left` if both do not fit."""
    room = width - width_of(right)
    return [*fill(clip(left, room - 1), room, ink), *right]


def middle(lines: Sequence[Line], height: int) -> list[Line]:
    return [*blank((height - len(lines)) // 2), *lines]


def centre_block(lines: Sequence[Line], width: int, height: int = 0) -> list[Line]:
    """The lines in the middle of an area, keeping their left edges in line."""
    widest = max(map(width_of, lines), default=0)
    return middle(indent(lines, (width - widest) // 2), height)


def beside(left: Sequence[Line], right: Sequence[Line], between: int) -> list[Line]:
    width = max(map(width_of, left), default=0) + between
    return [
        [*fill(left[y] if y < len(left) else [], width), *(right[y] if y < len(right) else [])]
        for y in range(max(len(left), len(right)))
    ]


def side_by_side(blocks: Iterable[Sequence[Line]], between: int = 0) -> list[Line]:
    first, *rest = blocks
    for block in rest:
        first = beside(first, block, between)
    return list(first)


def flow(line: Line, width: int) -> list[Line]:
    """Wrap a line at spaces. A word longer than `width` is broken."""
    width = max(width, 2)
    if width_of(line) <= width:
        return [line]
    lines: list[list[Span]] = [[]]
    used, space = 0, ""
    for span in line:
        words = [span.text] if isinstance(span, Unbroken) else span.text.split(" ")
        for number, word in enumerate(words):
            if number > 0:
                space = " "
            for piece in chop_cells(word, width) if word else ():
                if used and used + len(space) + cells(piece) > width:
                    lines.append([])
                    used = 0
                if used and space and isinstance(span, Unbroken):
                    lines[-1].append(gap(1))
                    used, space = used + 1, ""
                text = space + piece if used else piece
                lines[-1].append(span._replace(text=text))
                used, space = used + cells(text), ""
    return list(lines)


def centred(line: Line, width: int, longest: int = 0) -> list[Line]:
    """Wrap into centred lines of about equal length, none longer than `longest`."""
    longest = longest or width - 2
    lines = flow(line, longest)
    if len(lines) > 1:
        tries = (flow(line, each) for each in range(width_of(line) // len(lines), longest, 2))
        lines = next((each for each in tries if len(each) == len(lines)), lines)
    return [centre(each, width) for each in lines]


def first_to_fit(width: int, *choices: Line) -> Line:
    """The first choice that fits, or nothing, since words that are cut short help nobody."""
    return next((line for line in choices if width_of(line) <= width), [])


def wrap(text: str, width: int, ink: str = "text") -> list[Line]:
    return flow([Span(text, ink)], width) if text else []


def row(*parts: Line, between: int = 1) -> list[Span]:
    """The parts that are not empty, with space between them."""
    joined = [span for part in parts if part for span in (gap(between), *part)]
    return joined[1:]


def aimed(line: Line, target: object) -> list[Span]:
    """The whole line as one thing to click."""
    return [Span(text, ink, target) for text, ink, _ in line]


def at_columns(parts: Iterable[tuple[int, Line]]) -> list[Span]:
    """Put each part at its column, from left to right, and skip any that would overlap."""
    line: list[Span] = []
    end = 0
    for column, part in parts:
        if column >= end:
            line += (gap(column - end), *part)
            end = column + width_of(part)
    return line
