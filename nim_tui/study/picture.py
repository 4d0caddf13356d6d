"""How much of the coach's picture an exercise shows, and the same in words."""

from typing import NamedTuple

from nim_tui.game import Coached
from nim_tui.games.formula import bundles, columns_of, holders
from nim_tui.games.piles import PileGame, Piles
from nim_tui.games.sums.game import SumGame
from nim_tui.games.wythoff import Wythoff
from nim_tui.games.wythoff.staircase import lost_pair
from nim_tui.text import count, numbers, sentence


class Picture(NamedTuple):
    tied: bool = False
    """Whether the coach's picture is shown, rather than plain rows."""
    parities: bool = False
    digits: bool = False
    known: int | None = None
    """The ruler, or the staircase of lost pairs, is filled in only below this size."""
    asked: int | None = None
    """The size on the ruler or the staircase that a question is about."""
    values: bool = True
    """Whether the ruler gives values, rather than just won or lost."""
    repeat: bool = True

    def words(self, game: Coached[Piles], position: Piles) -> list[str]:
        """All that the picture shows, and no more, for a reader who cannot see it."""
        own = game.picture_words(position) if self.tied else ""
        if own or not self.tied or not isinstance(game, PileGame):
            return [
                *game.position_words(position),
                *filter(None, (game.present_rule(position), own)),
            ]
        if isinstance(game, SumGame | Wythoff):
            pile = game.position_words(position) if self.asked is None else []
            return [*pile, *self._filled_in(game, position)]
        counts = game.remainders(position)
        lines = [
            f"{sentence(game.pile_name(pile))} has {size}{self._parts(game, size, counts[pile])}."
            for pile, size in enumerate(position.sizes)
        ]
        if self.parities and game.coaches_in_bundles and any(counts):
            columns = [
                f"the {size}s are {'odd' if holders(counts, size) % 2 else 'even'}"
                for size in columns_of(counts)
            ]
            lines.append(f"{sentence(', '.join(columns))}.")
        return lines

    def _filled_in(self, game: SumGame | Wythoff, position: Piles) -> list[str]:
        """The ruler or the staircase, as far as it is known."""
        largest = max(position.sizes, default=0)
        known = largest + 1 if self.known is None else self.known
        if isinstance(game, Wythoff):
            pairs = (lost_pair(gap, game.last_wins) for gap in range(known + 1))
            return [f"Lost pairs: {'; '.join(f'{a} and {b}' for a, b in pairs if a < known)}."]
        values = list(map(game.values.of, range(known)))
        if not values:
            return []
        if not self.values:
            lost = numbers(size for size, value in enumerate(values) if not value)
            return [f"Of the piles up to {known - 1}, these are lost: {lost}."]
        lines = [f"The values from 0 up are {', '.join(map(str, values))}."]
        if len(position.sizes) > 1:
            own = numbers(game.counts(position))
            lines.append(f"So these {game.pile_noun}s have the values {own}.")
        return lines

    def _parts(self, game: PileGame, size: int, over: int) -> str:
        parts = []
        if game.group:
            groups = count(size // game.group, "group")
            parts.append(f"{groups} of {game.group} and {over or 'none'} left over")
        if game.coaches_in_bundles and over:
            sizes = bundles(over)
            parts.append(f"{'a bundle' if len(sizes) == 1 else 'bundles'} of {numbers(sizes)}")
            if self.digits:
                parts.append(f"in binary {' '.join(f'{over:b}')}")
        return f": {', '.join(parts)}" if parts else ""


ROWS = Picture()
TIED = Picture(tied=True)
COLUMNS = Picture(tied=True, parities=True)
BINARY = Picture(tied=True, digits=True)
EVERYTHING = Picture(tied=True, parities=True, digits=True)
