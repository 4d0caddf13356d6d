"""Matches and marbles at each size, largest first."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from nim_tui.ui.kit.art import bitmap, quadrants


@dataclass(frozen=True, eq=False)
class Sprite:
    solid: tuple[str, ...]
    marked: tuple[str, ...]
    """Faded or hollow, so that a selection shows without colour."""
    inks: tuple[str, ...]
    pitch: int
    """From one to the next. Each five stand a little further apart."""
    stub: tuple[str, ...] = ()
    """The lowest rows of one that the last move took."""
    highlight: str = "marked"
    dotted: bool = False
    """Its top is a small dot, which leaves air above it without an empty line."""

    @property
    def width(self) -> int:
        return len(self.solid[0])

    @property
    def height(self) -> int:
        return len(self.solid)

    @property
    def is_small(self) -> bool:
        return self.width == 1 and self.height <= 2

    @property
    def is_tall(self) -> bool:
        return self.height > 5

    @property
    def parting(self) -> int:
        return max(self.pitch // 2, 1)

    def span(self, number: int, fives: bool = True) -> int:
        """The width of so many in a row."""
        if not number:
            return 0
        partings = (number - 1) // 5 * self.parting if fives else 0
        return (number - 1) * self.pitch + self.width + partings


def _matches(
    solid: tuple[str, ...],
    marked: tuple[str, ...],
    heights: range,
    pitches: tuple[int, ...],
    foot: str = "",
    *,
    dotted: bool = False,
) -> Iterator[Sprite]:
    """The last row of each picture is the stick, which is stretched to each height.

    A foot of half a row keeps a thick stick clear of whatever is beneath it.
    """
    head = len(solid) - 1
    for height in reversed(heights):
        stick = height - head
        rows = (*solid[:head], *solid[head:] * (stick - 1), foot or solid[-1])
        stub = rows[-max(height // 3, 2 if foot else 1) :] if height > 2 else ("╻",)
        for pitch in pitches:
            inks = ("head",) * head + ("wood",) * stick
            yield Sprite(
                rows, marked[:head] + marked[head:] * stick, inks, pitch, stub, dotted=dotted
            )


MATCHES = (
    *_matches(
        ("▄██▄", "████", "▀██▀", " ██ "),
        (" ▒▒ ", "▒▒▒▒", "▒▒▒▒", " ▒▒ "),
        range(10, 13),
        (8, 6),
    ),
    *_matches(("▟▙", "██", "▐▌"), ("▒▒", "▒▒", "▕▏"), range(6, 11), (5, 4, 3)),
    *_matches(("▟▙", "██", "▐▌"), ("▒▒", "▒▒", "▕▏"), range(5, 6), (5, 4, 3), "▝▘"),
    *_matches(("█", "┃"), ("▒", "┆"), range(3, 5), (3, 2)),
    *_matches(("●", "┃"), ("○", "┆"), range(2, 3), (3, 2), dotted=True),
    *_matches(("●", "┃"), ("○", "┆"), range(2, 4), (1,), dotted=True),
    *(Sprite(("╿",), ("┆",), ("wood",), pitch) for pitch in (2, 1)),
)
SLIM_MATCHES = tuple(sprite for sprite in MATCHES if sprite.width <= 2)
"""In ASCII, a thick stick would look just like its head."""


def _inside(size: int, pointed: bool, x: float, y: float) -> bool:
    """Of a marble `size` columns wide, and so half as many rows tall."""
    across, down = abs(2 * x / size - 1), abs(4 * y / size - 1)
    return across + down <= 1.05 if pointed else across**2 + down**2 <= 0.97


def _marble(size: int, pointed: bool, *, hollow: bool) -> tuple[str, ...]:
    def inside(x: int, y: int) -> bool:
        return _inside(size, pointed, (x + 0.5) / 2, (y + 0.5) / 2)

    def inked(x: int, y: int) -> bool:
        around = ((x - 2, y), (x + 2, y), (x, y - 1), (x, y + 1))
        return inside(x, y) and not (hollow and all(inside(*each) for each in around))

    return tuple(quadrants(bitmap(2 * size, size, inked)))


def _coarse_marble(size: int, pointed: bool, char: str) -> tuple[str, ...]:
    return tuple(
        "".join(char if _inside(size, pointed, x + 0.5, y + 0.5) else " " for x in range(size))
        for y in range(size // 2)
    )


@cache
def marbles(ink: str, fine: bool) -> tuple[Sprite, ...]:
    """Red ones are round and blue ones are pointed. `fine` ones use quarter blocks."""
    pointed = ink == "blue"
    small, hollow = "◆◇" if pointed else "●○"
    sprites = []
    for size in (12, 8, 6, 4):
        if fine:
            solid, marked = (
                _marble(size, pointed, hollow=False),
                _marble(size, pointed, hollow=True),
            )
        else:
            solid, marked = (_coarse_marble(size, pointed, char) for char in (small, hollow))
        inks = (ink,) * len(solid)
        sprites.append(Sprite(solid, marked, inks, size + size // 4, highlight="text"))
    for pitch in (3, 2):
        dot = Sprite((small,), (hollow,), (ink,), pitch, highlight="text", dotted=not pointed)
        sprites.append(dot)
    return tuple(sprites)
