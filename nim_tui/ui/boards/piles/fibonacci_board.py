"""The board for Fibonacci Nim. Its coach ties the pile into that game's own bundles."""

from typing import NamedTuple

from textual.reactive import reactive

from nim_tui.games.fibonacci import Fibonacci
from nim_tui.ui.boards.coached import PictureArea
from nim_tui.ui.boards.piles.board import MatchesBoard
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.piles.sprites import Sprite
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    aimed,
    blank,
    centre,
    centre_block,
    fill,
    first_to_fit,
    row,
    side_by_side,
)
from nim_tui.ui.kit.touch import LEAST_COLUMNS

_LEAST_LINES, _LINES_FOR_SIZES = 2, 2


class _Bundle(NamedTuple):
    size: int
    first: int
    """The number of its first match in the pile, from 0."""
    ink: str
    is_loose: bool = False
    """Whether these are the marked matches, which are not tied."""


class FibonacciBoard(MatchesBoard):
    game: reactive[Fibonacci]

    @property
    def thing_to_tap(self) -> str:
        return "bundle" if self.coach else super().thing_to_tap

    def picture_key(self) -> str:
        return "The pile is tied in bundles. Whoever can take the smallest one wins."

    def _beneath(self, width: int, height: int) -> list[Line]:
        """What the marked move would allow. The line is kept even while nothing is marked."""
        if self.preview or self.over:
            return []
        after = self.chooser.position_after
        if not (self.chooser.marked and any(after.sizes)):
            return blank()
        words = f"Then the limit will be {self.game.present_limit(after)}."
        return [centre([Span(words, self.mover_ink)], width)]

    def _bundles(self) -> list[_Bundle]:
        """What the marked move would leave, and then what it takes."""
        game, after, marked = self.game, self.chooser.position_after, self.chooser.marked
        bundles, first = [], 0
        for size in game.bundles(after.sizes[0]):
            bundles.append(_Bundle(size, first, "soft"))
            first += size
        if bundles and self.coach_parts.parities:
            is_in_reach = bundles[-1].size <= game.present_limit(after)
            bundles[-1] = bundles[-1]._replace(ink="accent" if is_in_reach else "good")
        return (
            [*bundles, _Bundle(marked, first, self.mover_ink, is_loose=True)] if marked else bundles
        )

    def coach_picture(self, room: PictureArea) -> list[Line]:
        width, height, bundles = room.width, room.lines_for(_LEAST_LINES), self._bundles()
        has_sizes = height >= _LEAST_LINES + _LINES_FOR_SIZES
        for_matches = min(height - _LINES_FOR_SIZES, height * 2 // 3) if has_sizes else height
        # There is room for as many bundles as any marking can make, so that the size stays. In
        # the usual game no two are of neighbouring sizes, and the marked matches are one more.
        size = self.position.sizes[0]
        most_bundles = len(self.game.bundle_sizes(size)) // self.game.times + 2
        *taller, lowest = self.sprites(0)
        low = [*(each for each in taller if each.height <= for_matches), lowest]
        fitting = (
            each
            for each in low
            if each.height > 1
            and size * each.pitch + most_bundles * max(each.pitch, LEAST_COLUMNS) <= width
        )
        if sprite := next(fitting, None):
            most = size
        else:  # The long bundles are drawn shorter.
            sprite = next((each for each in low if each.pitch == 1), low[-1])
            most = max(width // (len(bundles) * sprite.pitch) - 1, 1)
        blocks = side_by_side((_draw(each, sprite, most) for each in bundles), sprite.parting)
        lines = centre_block(blocks, width)
        return [*lines, [], centre(self._sizes(bundles, width), width)] if has_sizes else lines

    def _sizes(self, bundles: list[_Bundle], width: int) -> Line:
        """Every size that a bundle can have, with those in the picture in brackets."""
        tied = {each.size for each in bundles if not each.is_loose}
        sizes = [
            [Span(f"[{size}]", "accent bold") if size in tied else Span(f" {size} ", "soft")]
            for size in reversed(self.game.bundle_sizes(self.game.start.sizes[0]))
        ]
        return first_to_fit(width, row([Span("Sizes:", "soft")], *sizes), row(*sizes, between=0))


def _draw(bundle: _Bundle, sprite: Sprite, most: int) -> list[Line]:
    """At most `most` of its matches, and a band with its size. All of it is one thing to click."""
    matches, words = min(bundle.size, most), f"{'−' if bundle.is_loose else ''}{bundle.size}"
    width = max(sprite.span(matches, fives=False), len(words), LEAST_COLUMNS)
    lines: list[Line] = []
    for y in range(sprite.height):
        one = [Span(sprite.ghost[y], bundle.ink)] if bundle.is_loose else sprite.rows[y]
        lines.append(centre(row(*[one] * matches, between=sprite.pitch - sprite.width), width))
    ink = f"{bundle.ink} bold" if bundle.is_loose else f"{bundle.ink} reverse bold"
    lines[sprite.band_row] = [Span(words.center(width), ink)]
    return [aimed(fill(line, width), Spot(0, bundle.first)) for line in lines]
