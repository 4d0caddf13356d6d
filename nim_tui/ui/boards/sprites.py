"""Matches and marbles at each size, largest first."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from nim_tui.ui.art import blocks


@dataclass(frozen=True)
class Sprite:
    solid: tuple[str, ...]
    marked: tuple[str, ...]
    """Faded or hollow, so that a selection shows without colour."""
    inks: tuple[str, ...]
    pitch: int
    """From one to the next. Each five stand a little further apart."""

    @property
    def width(self) -> int:
        return len(self.solid[0])

    @property
    def height(self) -> int:
        return len(self.solid)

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
    solid: tuple[str, ...], marked: tuple[str, ...], heights: range, pitches: tuple[int, ...]
) -> Iterator[Sprite]:
    """The last row of each picture is the stick, which is stretched to each height."""
    head = len(solid) - 1
    for height in reversed(heights):
        stick = height - head
        for pitch in pitches:
            yield Sprite(
                solid[:head] + solid[head:] * stick,
                marked[:head] + marked[head:] * stick,
                ("head",) * head + ("wood",) * stick,
                pitch,
            )


MATCHES = (
    *_matches(
        ("▄██▄", "████", "▀██▀", " ██ "), (" ▒▒ ", "▒▒▒▒", "▒▒▒▒", " ▕▏ "), range(9, 13), (8, 6)
    ),
    *_matches(("▟▙", "██", "▐▌"), ("▒▒", "▒▒", "▕▏"), range(5, 9), (5, 4, 3)),
    *_matches(("█", "┃"), ("▒", "┆"), range(3, 5), (3, 2)),
    *_matches(("●", "┃"), ("○", "┆"), range(2, 3), (3, 2, 1)),
    *(Sprite(("╿",), ("┆",), ("wood",), pitch) for pitch in (2, 1)),
)


def _marbles(ink: str, small: str, hollow: str, *, pointed: bool) -> Iterator[Sprite]:
    for size in (12, 8, 6, 4):
        offsets = [abs(at - (size - 1) / 2) for at in range(size)]
        pixels = [
            "".join(
                "#" if (x + y if pointed else (x * x + y * y) ** 0.5) <= size / 2 else "."
                for x in offsets
            )
            for y in offsets
        ]
        solid = tuple(blocks(pixels))
        if size == 4:  # So few pixels would make the two shapes alike.
            solid = (" ▟▙ ", " ▜▛ ") if pointed else ("▟██▙", "▜██▛")
        marked = tuple("".join(" " if cell == " " else "▒" for cell in each) for each in solid)
        yield Sprite(solid, marked, (ink,) * len(solid), size + size // 4)
    for pitch in (3, 2):
        yield Sprite((small,), (hollow,), (ink,), pitch)


RED_MARBLES = tuple(_marbles("red", "●", "○", pointed=False))
BLUE_MARBLES = tuple(_marbles("blue", "◆", "◇", pointed=True))
