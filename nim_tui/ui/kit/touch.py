"""Makes the lines of any screen or board fit for a finger.

A line with something to tap that is only one line tall gets a second row, and the page draws it
across both. Its buttons lose their keys, and narrow ones grow into the space beside them.
"""

from collections.abc import Callable, Sequence
from itertools import groupby

from nim_tui.ui.kit import marks
from nim_tui.ui.kit.buttons import Press
from nim_tui.ui.kit.lines import Action, Line, Span, Unbroken, cells, exactly, gap, width_of

FINGER_COLUMNS = 5
"""About 44 pixels, as two rows are."""
LEAST_COLUMNS, LEAST_ROWS = 3, 2
"""At least 24 pixels."""

_BORDER = "│"


class ForMouse:
    """A target that is too fine for a finger, which must have another way to do the same."""

    __slots__ = ("action",)

    def __init__(self, action: Action) -> None:
        self.action = action

    def __call__(self) -> object:
        return self.action()


def for_fingers(lines: Sequence[Line], width: int) -> list[Line]:
    """The rows that these lines become on a touch screen."""
    rows: list[Line] = []
    for line, own in zip(lines, _one_line_targets(lines), strict=True):
        if for_mouse := {target for target in own if isinstance(target, ForMouse)}:
            line = [_unaimed(span) if span.target in for_mouse else span for span in line]
        rows += _two_rows(_with_buttons(line, width, own)) if own != for_mouse else (line,)
    return rows


def rows_for_fingers(lines: Sequence[Line]) -> int:
    """How many rows `for_fingers` would make of these lines."""
    return sum(
        1 if all(isinstance(target, ForMouse) for target in own) else 2
        for own in _one_line_targets(lines)
    )


def _one_line_targets(lines: Sequence[Line]) -> list[set[object]]:
    """For each line, the targets that neither the line above nor the line below has."""
    targets = [set(), *({target for _, _, target in line} - {None} for line in lines), set()]
    return [targets[at] - targets[at - 1] - targets[at + 1] for at in range(1, len(lines) + 1)]


def is_a_lower_half(row: Line) -> bool:
    return bool(row) and row[0].ink.endswith(marks.LOWER)


def untappable(lines: Sequence[Line]) -> list[Line]:
    """A picture that is only to look at, none of whose lines need be tall."""
    return [[_unaimed(span) for span in line] for line in lines]


def _unaimed(span: Span) -> Span:
    return Span(span.text, span.ink)


def _flattened(badge: Span) -> Span:
    """A badge loses its background, since a tall one would pass for a button."""
    return badge._replace(ink=badge.ink.replace(" reverse", ""))


def _two_rows(line: Line) -> tuple[Line, Line]:
    line = [_flattened(span) if isinstance(span, Unbroken) else span for span in line]
    upper = [Span(text, f"{ink} {marks.UPPER}", target) for text, ink, target in line]
    lower = [gap(cells(text), f"{ink} {marks.LOWER}", target) for text, ink, target in line]
    return upper, lower


def _with_buttons(line: Line, width: int, targets: set[object]) -> Line:
    """Mark each thing to call as a button, and widen those that are narrow."""
    padded = [*line, gap(width - width_of(line))]
    parts = [list(spans) for _, spans in groupby(padded, lambda span: span.target)]
    actions = set(filter(callable, targets))
    buttons = [at for at, part in enumerate(parts) if part[0].target in actions]
    widths = {at: width_of(parts[at]) for at in buttons}
    while buttons and min(widths.values()) < FINGER_COLUMNS and _give_up_a_space(parts):
        widths[min(widths, key=lambda at: widths[at])] += 1
    for number, at in enumerate(buttons):
        parts[at] = _button(parts[at], widths[at], marks.BUTTONS[number % 2])
    return [span for part in parts for span in part]


def _give_up_a_space(parts: list[list[Span]]) -> bool:
    """Narrow the line's widest gap by one, within any frame. False if none can be spared."""
    places = [(part, at) for part in parts for at in range(len(part))]
    borders = [number for number, (part, at) in enumerate(places) if _BORDER in part[at].text]
    if len(borders) > 1:
        places = places[borders[0] + 1 : borders[-1]]
    gaps = [(part, at) for part, at in places if _is_a_gap(part[at])]
    if not gaps:
        return False
    part, at = max(gaps, key=lambda place: len(place[0][place[1]].text))
    if len(part[at].text) < 2:
        return False
    part[at] = part[at]._replace(text=part[at].text[1:])
    return True


def _is_a_gap(span: Span) -> bool:
    return span == gap(len(span.text))


def _button(spans: list[Span], width: int, mark: str) -> list[Span]:
    target, ink = spans[0].target, spans[0].ink
    if isinstance(target, Press):
        ink = ink if len(spans) == 1 else "text on field bold"  # The main one keeps its colour.
        spans = [Span(target.label, ink, target)]
    extra = width - width_of(spans)
    padded = [gap(extra // 2, ink, target), *spans, gap(extra - extra // 2, spans[-1].ink, target)]
    return [span._replace(ink=f"{span.ink} {mark}") for span in padded if span.text]


class TouchFit:
    """Finds how many lines a painter may have, if its tall ones are to fit in a canvas too.

    It starts from the last answer, which usually holds, so that one drawing is enough.
    """

    def __init__(self) -> None:
        self._size, self._room = (0, 0), 0
        self._cannot_grow: set[tuple[int, int]] = set()
        """Each room and its rows from which one line more overflowed. A try may move a scroll."""

    def rows(
        self, draw: Callable[[int, int], Sequence[Line]], width: int, height: int
    ) -> list[Line]:
        def rows_with(room: int) -> list[Line]:
            return for_fingers(exactly(room, draw(width, room)), width)

        if self._size != (width, height):
            self._size, self._room, self._cannot_grow = (width, height), height, set()
        rows = rows_with(self._room)
        while len(rows) > height and self._room > 1:
            # Each line less saves at most two rows, unless the layout changes.
            self._room = max(self._room - max((len(rows) - height) // 2, 1), 1)
            rows = rows_with(self._room)
        while len(rows) < height - 1 and (self._room, len(rows)) not in self._cannot_grow:
            if len(rows_with(self._room + 1)) <= height:
                self._room += 1
            else:
                self._cannot_grow.add((self._room, len(rows)))
            rows = rows_with(self._room)
        return rows
