"""A coin at each size."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import fine_picture, quadrants
from nim_tui.ui.kit.lettering import LETTER_ROWS, large
from nim_tui.ui.kit.lines import Line, Span

GOLD, SILVER = "coin", "silver"
_AS_TEXT = {GOLD: "gold", SILVER: "soft"}
"""The ink of each metal that has enough contrast for a letter."""
_INSIDE_THE_RIM = 0.74


class CoinSize(NamedTuple):
    width: int
    height: int


SMALL_COIN, DOT = CoinSize(3, 1), CoinSize(1, 1)
_ROUND = tuple(CoinSize(*each) for each in ((15, 7), (11, 5), (8, 4), (7, 3), (6, 3), (4, 2)))
PLAIN_COINS = (*_ROUND, SMALL_COIN)
HEAPED_COINS = (*_ROUND, DOT)
COINS_WITH_FACES = (CoinSize(15, 7), CoinSize(11, 5), CoinSize(7, 3), CoinSize(5, 3), SMALL_COIN)
"""A face stands in the very middle, so these are odd both ways. All begin with the largest."""


@lru_cache(128)
def coin(size: CoinSize, ink: str, face: str, appearance: Appearance) -> tuple[Line, ...]:
    """A coin in GOLD, SILVER or a player's colour, with a letter or a count as its face."""
    legible = _AS_TEXT.get(ink, ink)
    if size.height == 1 and not face:
        return ([Span("●".center(size.width), ink)],)
    if size.height == 1:
        return (
            [Span((f"({face})" if len(face) == 1 else face).center(size.width), f"{legible} bold")],
        )
    if not appearance.fine:
        return _outlined(size, legible, face)
    rim, stamp_ink = ink, f"{legible} reverse bold"
    if appearance.painted and ink in _AS_TEXT:
        rim, stamp_ink = f"{ink}_shade", f"black on {ink} bold"
    elif appearance.painted:
        rim = "lifted"
    pixels, inks = _pixels(2 * size.width, 2 * size.height), {"#": ink, "r": rim}
    lines = fine_picture(pixels, appearance, inks)
    if face:
        stamp = large(face, narrow=True) if size.height > LETTER_ROWS else [face]
        for y, text in enumerate(stamp, (size.height - len(stamp)) // 2):
            # The pixels on each side of the stamp. A cell has two across, and two down.
            side, rows = size.width - len(text), pixels[2 * y : 2 * y + 2]
            (left,) = fine_picture([row[:side] for row in rows], appearance, inks)
            (right,) = fine_picture([row[-side:] for row in rows], appearance, inks)
            lines[y] = [*left, Span(text, stamp_ink), *right]
    return tuple(lines)


@lru_cache(32)
def ghost(size: CoinSize, ink: str, appearance: Appearance) -> tuple[Line, ...]:
    """Where a coin was, in a way that needs no colour."""
    if size.height == 1:
        return ([Span("○".center(size.width), ink)],)
    if not appearance.fine:
        return tuple([Span("░" * size.width, ink)] for _ in range(size.height))
    ring = [row.replace("#", ".") for row in _pixels(2 * size.width, 2 * size.height)]
    return tuple([Span(row, "faint")] for row in quadrants(ring))


def _pixels(across: int, down: int) -> list[str]:
    """A disc that fills so many pixels: "#" inside, and "r" for its rim."""

    def dot(x: int, y: int) -> str:
        distance = hypot((2 * x + 1) / across - 1, (2 * y + 1) / down - 1)
        return "." if distance > 1 else "r" if distance > _INSIDE_THE_RIM else "#"

    return ["".join(dot(x, y) for x in range(across)) for y in range(down)]


def _outlined(size: CoinSize, ink: str, face: str) -> tuple[Line, ...]:
    inner = size.width - 2
    insides = [""] * (size.height - 2)
    if insides:
        insides[(len(insides) - 1) // 2] = face or "●"
    rows = [f"╭{'─' * inner}╮", *(f"({each:^{inner}})" for each in insides), f"╰{'─' * inner}╯"]
    return tuple([Span(row, f"{ink} bold")] for row in rows)
