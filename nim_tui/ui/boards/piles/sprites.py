"""Matches and marbles at each size, largest first."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import hypot

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import fine_picture
from nim_tui.ui.kit.lines import Line, Span


@dataclass(frozen=True, eq=False)
class Sprite:
    """A match or a marble at one size."""

    rows: tuple[Line, ...]
    ghost: tuple[str, ...]
    """A faded or hollow version, which differs from the usual one even without colour."""
    pitch: int
    """The columns from one sprite to the next. Groups of five stand a little further apart."""
    stub: tuple[Line, ...] = ()
    """The lowest rows of a match that the last move took."""
    dotted: bool = False
    """Whether the top is a small dot, which needs no empty line above it."""

    @property
    def width(self) -> int:
        return len(self.ghost[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def is_small(self) -> bool:
        return self.width == 1 and self.height <= 2

    @property
    def is_tall(self) -> bool:
        return self.height > 5

    @property
    def band_row(self) -> int:
        """The row of the stick that a bundle's band covers."""
        return self.height // 2 if self.height <= 3 else self.height * 2 // 3

    @property
    def parting(self) -> int:
        return max(self.pitch // 2, 1)

    def span(self, number: int, fives: bool = True) -> int:
        """The width of `number` sprites in a row."""
        if not number:
            return 0
        partings = (number - 1) // 5 * self.parting if fives else 0
        return (number - 1) * self.pitch + self.width + partings

    def text(self, y: int) -> str:
        return "".join(span.text for span in self.rows[y])


_BRIGHTER_MARBLES = {
    "red": "red_light",
    "red_shade": "red",
    "red_light": "shine",
    "blue": "blue_light",
    "blue_shade": "blue",
    "blue_light": "shine",
}


@lru_cache(128)
def brightened(sprite: Sprite, head: str, *, whole: bool) -> tuple[Line, ...]:
    """A match gets a head of this colour, and with `whole` a bright stick. A marble is lit up."""
    swaps = {"head": head, "head_shade": head, **_BRIGHTER_MARBLES}
    if whole:
        swaps |= {"wood": "lifted", "wood_shade": "lifted"}
    return tuple(_recoloured(row, swaps) for row in sprite.rows)


@lru_cache(64)
def greyed(sprite: Sprite) -> tuple[Line, ...]:
    """The rows of a match in grey, for one that no move can take."""
    swaps = {"head": "soft", "head_shade": "soft", "wood": "faint", "wood_shade": "faint"}
    return tuple(_recoloured(row, swaps) for row in sprite.rows)


def _recoloured(line: Line, swaps: Mapping[str, str]) -> Line:
    inks = (" ".join(swaps.get(word, word) for word in span.ink.split()) for span in line)
    return tuple(Span(span.text, ink) for span, ink in zip(line, inks, strict=True))


def _flat(text: str, ink: str) -> Line:
    return (Span(text, ink),)


def _shaded(text: str, ink: str) -> Line:
    """A row of a match with its right side shaded, since the light comes from the left."""
    lit = max(len(text) * 3 // 4, 1) if ink == "head" else max(len(text) // 2, 1)
    parts = (Span(text[:lit], ink), Span(text[lit:], f"{ink}_shade"))
    return tuple(part for part in parts if part.text)


_UPPER_HALF, _LOWER_HALF = str.maketrans("█▐▌┃", "▀▝▘╹"), str.maketrans("█▐▌┃", "▄▗▖╻")


def _matches(
    solid: tuple[str, ...],
    ghost: tuple[str, ...],
    heights: range,
    pitches: tuple[int, ...],
    *,
    dotted: bool = False,
    shaded: bool = True,
) -> Iterator[Sprite]:
    """A sprite for each height and pitch. The picture's last row, the stick, is stretched.

    The stick ends half a line short, so it never touches a lifted match or the words beneath.
    """
    paint = _shaded if shaded else _flat
    head = tuple(paint(row, "head") for row in solid[:-1])
    wood, foot = paint(solid[-1], "wood"), paint(solid[-1].translate(_UPPER_HALF), "wood")
    charred = _flat(solid[-1].translate(_LOWER_HALF), "faint")
    for height in reversed(heights):
        stick = height - len(head)
        if dotted:
            rows, stub = (*head, *[wood] * stick), [charred]
        else:
            rows = (*head, *[wood] * (stick - 1), foot)
            stub = [charred, *[wood] * (height // 8), foot]
        for pitch in pitches:
            yield Sprite(rows, ghost[:-1] + ghost[-1:] * stick, pitch, tuple(stub), dotted)


# A head of a cell and a half, over a stick of half a cell.
_LOPSIDED = tuple(_matches(("▐█", " ▌"), (" ▒", " ┆"), range(4, 5), (5, 4, 3), shaded=False))
MATCHES = (
    *_matches(
        ("▄██▄", "████", "▀██▀", " ██ "),
        (" ▒▒ ", "▒▒▒▒", "▒▒▒▒", " ▒▒ "),
        range(8, 13),
        (8, 6),
    ),
    *_matches(("▟▙", "██", "▐▌"), ("▒▒", "▒▒", "▕▏"), range(8, 11), (5, 4)),
    *_matches(("▟▙", "██", "▐▌"), ("▒▒", "▒▒", "▕▏"), range(5, 8), (5, 4, 3)),
    *_LOPSIDED,
    *_matches(("█", "┃"), ("▒", "┆"), range(3, 5), (4, 3, 2)),
    *_matches(("●", "┃"), ("○", "┆"), range(2, 3), (3, 2), dotted=True),
    *_matches(("●", "┃"), ("○", "┆"), range(2, 4), (1,), dotted=True),
    *(Sprite(((Span("╿", "wood"),),), ("┆",), pitch) for pitch in (2, 1)),
)
SLIM_MATCHES = tuple(sprite for sprite in MATCHES if sprite.width <= 2 and sprite not in _LOPSIDED)
"""The matches for ASCII, in which a thick stick would look just like its head."""


def matches(appearance: Appearance) -> tuple[Sprite, ...]:
    return SLIM_MATCHES if appearance.terminal.ascii else MATCHES


def _marble_dot(x: float, y: float, *, striped: bool, painted: bool) -> str:
    """The pixel at (x, y) of a marble of radius 1: "l" for light, "#" for body, "s" for shade."""
    if hypot(x, y) > 1:
        return "."
    if striped and abs(y + 0.55 * x) < 0.2:
        return "l" if painted else "."
    if not striped and painted and hypot(x + 0.35, y + 0.38) < 0.3:
        return "l"
    return "s" if hypot(x + 0.25, y + 0.25) > 1 else "#"


def _marble(size: int, ink: str, appearance: Appearance) -> Sprite:
    """A marble that is `size` columns wide, and so half as many rows tall."""
    striped, pitch = ink == "blue", size + max(size // 4, 1)

    def dots(across: int, down: int, painted: bool) -> list[str]:
        xs, ys = ([(2 * at + 1) / count - 1 for at in range(count)] for count in (across, down))
        return [
            "".join(_marble_dot(x, y, striped=striped, painted=painted) for x in xs) for y in ys
        ]

    def spelled(char: str) -> tuple[str, ...]:
        rows = dots(size, size // 2, True)
        return tuple("".join(" " if dot == "." else char for dot in row) for row in rows)

    if appearance.fine:
        inks = {"#": ink, "l": f"{ink}_light", "s": f"{ink}_shade"}
        rows = fine_picture(dots(2 * size, size, appearance.painted), appearance, inks)
        return Sprite(tuple(rows), spelled("▒"), pitch)
    solid, hollow = "◆◇" if striped else "●○"
    return Sprite(tuple((Span(row, ink),) for row in spelled(solid)), spelled(hollow), pitch)


@cache
def marbles(ink: str, appearance: Appearance) -> tuple[Sprite, ...]:
    """Marbles at each size. Blue ones have a stripe, or are diamonds if too small for that."""
    solid, hollow = "◆◇" if ink == "blue" else "●○"
    small = (Sprite(((Span(solid, ink),),), (hollow,), pitch, (), ink == "red") for pitch in (3, 2))
    return (*(_marble(size, ink, appearance) for size in (12, 10, 8, 6, 4)), *small)
