"""Nim's relatives solved by searching whole positions. It knows no XOR, and shares no code."""

from functools import cache
from itertools import count


class Brute:
    """A subclass gives each move of one pile, as its notation and the piles that it leaves."""

    def __init__(self, last="wins"):
        self.last = last
        self._is_won, self._value = cache(self._is_won), cache(self._value)
        self.in_pile = cache(self.in_pile)

    def state_of(self, position):
        return position.sizes

    def moves(self, piles):
        return {
            f"{at + 1}:{move}": (*piles[:at], *left, *piles[at + 1 :])
            for at, size in enumerate(piles)
            for move, left in self.in_pile(size).items()
        }

    def _following(self, piles):
        return {tuple(sorted(left)) for left in self.moves(piles).values()}

    def _is_won(self, piles):
        following = self._following(piles)
        return not all(map(self._is_won, following)) if following else self.last == "loses"

    def _value(self, piles):
        reached = set(map(self._value, self._following(piles)))
        return next(value for value in count() if value not in reached)

    def answer(self, piles):
        """What `solve` must say."""
        moves = self.moves(piles)
        return {
            "over": not moves,
            "result": "win" if self._is_won(tuple(sorted(piles))) else "loss",
            "safe": sorted(m for m, left in moves.items() if not self._is_won(tuple(sorted(left)))),
            "legal_count": len(moves),
            "grundy": self._value(tuple(sorted(piles))) if self.last == "wins" else None,
        }


class TakeSet(Brute):
    def __init__(self, amounts, last):
        super().__init__(last)
        self.amounts = amounts

    def in_pile(self, size):
        return {amount: (size - amount,) for amount in self.amounts if amount <= size}


class Octal(Brute):
    def __init__(self, code, last="wins"):
        super().__init__(last)
        self.digits = [int(digit) for digit in code[2:]]

    def in_pile(self, size):
        """By knocking matches out of a drawn row."""
        found = {}
        for amount, digit in enumerate(self.digits, 1):
            for at in range(size - amount + 1):
                pieces = ("|" * at + " " * amount + "|" * (size - at - amount)).split()
                if digit & (1, 2, 4)[len(pieces)]:
                    found[f"{amount}@{at + 1}"] = tuple(map(len, pieces))
        return found


class Grundy(Brute):
    def in_pile(self, size):
        return {part: (part, size - part) for part in range(1, size) if part != size - part}


class Wythoff(Brute):
    def in_pile(self, size):
        return {amount: (size - amount,) for amount in range(1, size + 1)}

    def moves(self, piles):
        a, b = piles
        return super().moves(piles) | {
            f"both:{n}": (a - n, b - n) for n in range(1, min(piles) + 1)
        }


def partitions(total, most=None):
    """Every way to part so many matches into piles, largest first."""
    if not total:
        yield ()
    for first in range(1, min(total, most or total) + 1):
        yield from ((first, *rest) for rest in partitions(total - first, first))
