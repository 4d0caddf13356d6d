"""Drawing the bar: a square of chocolate at each size and in each state."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lettering import LETTER_ROWS, large
from nim_tui.ui.kit.lines import Line, Span, aimed, fill, gap

LABEL_WIDTH = 2


class Square(NamedTuple):
    """What a click landed on. Both count from 1."""

    row: int
    column: int


class Look(Enum):
    WHOLE = auto()
    POISON = auto()
    SAFE = auto()
    """The coach shows that a bite here is safe."""
    HOVERED = auto()
    CORNER = auto()
    """The square that the marked move names."""
    MARKED = auto()
    CRUMBS = auto()
    """The last move ate it."""
    GONE = auto()


class SquareSize(NamedTuple):
    """A square's cells, with the groove on its right and the one above it."""

    width: int
    height: int

    @property
    def across(self) -> int:
        """The columns of the chocolate itself."""
        return self.width - (2 if self.height > 3 else 1)


SIZES = tuple(
    SquareSize(*each)
    for each in ((14, 7), (12, 6), (10, 5), (8, 4), (6, 3), (5, 3), (5, 2), (4, 2), (4, 1), (3, 1))
)
"""The largest first."""
_SIGNS = {Look.POISON: "X", Look.SAFE: "◆", Look.CORNER: "●"}
_SPECKS = {Look.CRUMBS: Span("·.·", "chocolate_light"), Look.GONE: Span("·", "faint")}
_COLOURS = {
    Look.WHOLE: "chocolate",
    Look.HOVERED: "chocolate_light",
    Look.POISON: "poison",
    Look.SAFE: "green",
}


def fit(rows: int, columns: int, width: int, height: int) -> SquareSize:
    """The largest squares at which the bar shows, beneath its line of numbers."""
    fitting = (
        size
        for size in SIZES
        if LABEL_WIDTH + columns * size.width <= width and 1 + rows * size.height <= height
    )
    return next(fitting, SIZES[-1])


def column_numbers(columns: int, chosen: int | None, size: SquareSize, ink: str) -> Line:
    numbers = (
        Span(
            str(column).center(size.across).ljust(size.width),
            f"{ink} bold" if column == chosen else "soft",
        )
        for column in range(1, columns + 1)
    )
    return [gap(LABEL_WIDTH), *numbers]


@lru_cache(128)
def draw_row(
    row: int,
    looks: tuple[Look, ...],
    is_chosen: bool,
    size: SquareSize,
    ink: str,
    appearance: Appearance,
) -> list[Line]:
    """`ink` is the mover's colour."""
    number = Span(str(row), f"{ink} reverse bold" if is_chosen else "soft")
    lines = [
        fill([number] if y == size.height // 2 else [], LABEL_WIDTH) for y in range(size.height)
    ]
    for column, look in enumerate(looks, 1):
        is_there = look not in _SPECKS
        for line, part in zip(lines, _square(look, size, ink, appearance), strict=True):
            line += aimed(fill(part, size.width), Square(row, column) if is_there else None)
    return list(lines)


@lru_cache(128)
def _square(look: Look, size: SquareSize, ink: str, appearance: Appearance) -> list[Line]:
    is_painted = appearance.painted and not appearance.terminal.ascii
    if speck := _SPECKS.get(look):
        line = [speck._replace(text=speck.text[: size.across].center(size.across))]
        return [line if y == size.height // 2 else [] for y in range(size.height)]
    if look is Look.MARKED:
        return _plain(size, "▒", ink, appearance)
    if look is Look.HOVERED and not is_painted:
        return _plain(size, "░", ink, appearance)
    if look is Look.WHOLE and is_painted and size.height > 1:
        return _moulded(size)
    colour = _COLOURS.get(look, ink)
    lines = _plain(size, "█", colour, appearance)
    if sign := _SIGNS.get(look):
        stamp, stamp_ink = [sign], f"{colour} reverse bold"
        if look is Look.POISON and appearance.painted:
            stamp_ink = f"white on {colour} bold"
        if look is Look.POISON and is_painted and size.height > LETTER_ROWS + 1:
            stamp = large(sign, narrow=True)
        top = min((size.height + 1 - len(stamp)) // 2, size.height - 1)
        lines[top : top + len(stamp)] = [
            [Span(row.center(size.across), stamp_ink)] for row in stamp
        ]
    return lines


def _plain(size: SquareSize, filling: str, ink: str, appearance: Appearance) -> list[Line]:
    """A square of one colour. Its top line is half empty, which makes the groove above it."""
    if size.height == 1:
        return [[Span(filling.replace("█", "▇") * size.across, ink)]]
    top = " " if appearance.terminal.ascii else "▄"
    return [[Span(char * size.across, ink)] for char in top + filling * (size.height - 1)]


def _moulded(size: SquareSize) -> list[Line]:
    """A square whose top and left edges catch the light."""
    edge = Span("▌", "chocolate_light on chocolate")
    body = [edge, Span(" " * (size.across - 1), "text on chocolate")]
    return [[Span("▄" * size.across, "chocolate_light")], *[body] * (size.height - 1)]
