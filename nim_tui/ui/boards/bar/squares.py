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


SIZES = tuple(map(SquareSize, (14, 12, 10, 8, 6, 5, 5, 4, 4, 3), (7, 6, 5, 4, 3, 3, 2, 2, 1, 1)))
"""The largest first."""
_SIGNS = {Look.POISON: "X", Look.SAFE: "◆", Look.CORNER: "●"}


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
        Span(f"{column:^{size.width - 1}} ", f"{ink} bold" if column == chosen else "soft")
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
        is_there = look not in (Look.CRUMBS, Look.GONE)
        for line, part in zip(lines, _square(look, size, ink, appearance), strict=True):
            line += aimed(fill(part, size.width), Square(row, column) if is_there else None)
    return list(lines)


@lru_cache(128)
def _square(look: Look, size: SquareSize, ink: str, appearance: Appearance) -> list[Line]:
    across = size.width - (2 if size.height > 3 else 1)
    if look in (Look.CRUMBS, Look.GONE):
        speck = Span(
            "·.·"[:across] if look is Look.CRUMBS else "·",
            "chocolate_light" if look is Look.CRUMBS else "faint",
        )
        return [
            [speck._replace(text=speck.text.center(across))] if y == size.height // 2 else []
            for y in range(size.height)
        ]
    if look is Look.MARKED or (look is Look.HOVERED and not appearance.painted):
        return _plain(size, across, "▒" if look is Look.MARKED else "░", ink)
    face = {Look.POISON: "poison", Look.SAFE: "green", Look.CORNER: ink}.get(look, "chocolate")
    if look is Look.HOVERED:
        face = "chocolate_light"
    if (
        look is Look.WHOLE
        and appearance.painted
        and not appearance.terminal.ascii
        and size.height > 1
    ):
        return _moulded(size, across)
    lines = _plain(size, across, "█", face)
    if sign := _SIGNS.get(look):
        is_large = sign == "X" and size.height > LETTER_ROWS + 1 and not appearance.terminal.ascii
        stamp = large(sign, narrow=True) if is_large else [sign]
        stamp_ink = (
            f"white on {face}" if look is Look.POISON and appearance.painted else f"{face} reverse"
        )
        for y, text in enumerate(
            stamp, (size.height + 1 - len(stamp)) // 2 if size.height > 1 else 0
        ):
            lines[y] = [Span(text.center(across), f"{stamp_ink} bold")]
    return lines


def _plain(size: SquareSize, across: int, filling: str, ink: str) -> list[Line]:
    """A square of one colour. Its top line is half empty, which makes the groove above it."""
    if size.height == 1:
        return [[Span(("▇" if filling == "█" else filling) * across, ink)]]
    return [[Span("▄" * across, ink)], *[[Span(filling * across, ink)]] * (size.height - 1)]


def _moulded(size: SquareSize, across: int) -> list[Line]:
    """A square whose top and left edges catch the light."""
    edge = Span("▌", "chocolate_light on chocolate")
    body = [edge, Span(" " * (across - 1), "text on chocolate")]
    return [[Span("▄" * across, "chocolate_light")], *[body] * (size.height - 1)]
