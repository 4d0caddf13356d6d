"""The games of piles solved by trying every line of play. The solver shares no code with ours."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from nim_tui import games


@dataclass(frozen=True)
class Rules:
    game: str
    last: str
    limit: int | None

    def __str__(self):
        return f"{self.game}-{self.last}-{self.limit}"

    def over(self, piles):
        return 0 in piles if self.game == "red-blue" else sum(piles) == 0

    def moves(self, piles):
        """Each legal move in the game's notation, with the piles that it leaves."""
        found = {}
        for at, size in enumerate(() if self.over(piles) else piles):
            for amount in range(1, size + 1):
                if self.limit is None or amount <= self.limit:
                    found[self._pile(at) + str(amount)] = (
                        *piles[:at],
                        size - amount,
                        *piles[at + 1 :],
                    )
        return found

    def _pile(self, at):
        if self.game == "nim":
            return f"{at + 1}:"
        return "rb"[at] if self.game == "red-blue" else ""

    def value(self, piles):
        """For the player to move: the score in red-blue, and otherwise 1 or -1."""
        return _value(self, tuple(piles))

    def safe(self, piles):
        return {move for move, left in self.moves(piles).items() if self.value(left) < 0}

    def small(self):
        """Every small position that is not over."""
        if self.game == "nim":
            sizes = [(1, 14), (2, 11), (3, 7), (4, 4), (5, 3)]
        else:
            sizes = [(2, 16)] if self.game == "red-blue" else [(1, 60)]
        every = (piles for number, top in sizes for piles in product(range(top), repeat=number))
        return [piles for piles in every if not self.over(piles)]

    def options(self, piles=None):
        rules = {"last": self.last, "max_take": str(self.limit or "")}
        if piles is None:
            return rules
        return rules | games.load(self.game).position_options(" ".join(map(str, piles)))

    def ours(self, piles):
        """The game under test, starting from these piles."""
        return games.load(self.game).create(self.options(piles), any_size=True)


@cache
def _value(rules, piles):
    if not rules.over(piles):
        return max(-_value(rules, left) for left in rules.moves(piles).values())
    stake = 2 * piles[0] + 3 * piles[1] if rules.game == "red-blue" else 1
    return -stake if rules.last == "wins" else stake


def _mixes(game, limits):
    return [Rules(game, last, limit) for last in ("wins", "loses") for limit in limits]


NIM = _mixes("nim", (None, 1, 2, 3, 4, 5, 20))
TAKE_AWAY = _mixes("take-away", (1, 2, 3, 4, 7, 70))
RED_BLUE = _mixes("red-blue", (1, 2))
EVERY_MIX = [*NIM, *TAKE_AWAY, *RED_BLUE]
