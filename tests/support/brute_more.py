"""Coins, Chomp and the games with a memory, by searching whole positions from their rules alone.

None of this knows a pile, a bundle or an XOR, and it shares no code with the games.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement, count, product


class Search:
    """A subclass gives `moves`: each move's notation, and the state that it leaves."""

    last, has_values = "wins", False

    def __init__(self):
        self.is_won, self.value = cache(self.is_won), cache(self.value)

    def state_of(self, position):
        return position.sizes

    def is_won(self, state):
        following = self.moves(state).values()
        return not all(map(self.is_won, following)) if following else self.last == "loses"

    def value(self, state):
        reached = set(map(self.value, self.moves(state).values()))
        return next(value for value in count() if value not in reached)

    def answer(self, state):
        """What `solve` must say."""
        moves = self.moves(state)
        return {
            "over": not moves,
            "result": "win" if self.is_won(state) else "loss",
            "safe": sorted(move for move, left in moves.items() if not self.is_won(left)),
            "legal_count": len(moves),
            "grundy": self.value(state) if self.has_values else None,
        }


class Nimble(Search):
    has_values = True

    def moves(self, coins):
        return {
            f"{square}:{to}": tuple(sorted((*coins[:at], to, *coins[at + 1 :])))
            for at, square in enumerate(coins)
            for to in range(square)
            if self.may_go(coins, square, to)
        }

    def may_go(self, coins, square, to):
        return True

    def small(self):
        return [each for n in range(1, 5) for each in combinations_with_replacement(range(9), n)]


class SilverDollar(Nimble):
    def may_go(self, coins, square, to):
        return not any(to <= other < square for other in coins)

    def small(self):
        return [each for n in range(1, 7) for each in combinations(range(12), n)]


class Staircase(Search):
    has_values = True

    def moves(self, steps):
        found = {}
        for step, coins in enumerate(steps, 1):
            for moved in range(1, coins + 1):
                with_the_floor = [0, *steps]
                with_the_floor[step] -= moved
                with_the_floor[step - 1] += moved
                found[f"{step}:{moved}"] = tuple(with_the_floor[1:])
        return found

    def small(self):
        every = (each for n in range(1, 7) for each in product(range(4), repeat=n))
        return [each for each in every if sum(each) <= 7]


class Turtles(Search):
    """A state is the coins as letters."""

    has_values = True

    def state_of(self, position):
        return "".join("H" if side else "T" for side in position.sizes)

    def moves(self, coins):
        def turned(*places):
            return "".join(
                {"H": "T", "T": "H"}[side] if place in places else side
                for place, side in enumerate(coins, 1)
            )

        heads = [place for place, side in enumerate(coins, 1) if side == "H"]
        alone = {str(head): turned(head) for head in heads}
        return alone | {f"{a}:{b}": turned(a, b) for a in heads for b in range(1, a)}

    def small(self):
        return ["".join(each) for n in range(1, 10) for each in product("HT", repeat=n)]


class Chomp(Search):
    def moves(self, rows):
        squares = {(y, x) for y, length in enumerate(rows, 1) for x in range(1, length + 1)}

        def bitten(row, column):
            left = [y for y, x in squares if y < row or x < column]
            return tuple(left.count(y) for y in sorted(set(left)))

        return {f"{y}:{x}": bitten(y, x) for y, x in squares - {(1, 1)}}

    def small(self):
        return [
            each
            for height, width in ((5, 7), (2, 10), (8, 3))
            for n in range(1, height + 1)
            for each in combinations_with_replacement(range(width, 0, -1), n)
        ]


class WithAMemory(Search):
    """A state is the pile, and the amount that was just taken or None."""

    def state_of(self, position):
        return position.sizes[0], int(position.last_move) if position.last_move else None

    def moves(self, state):
        pile, last = state
        allowed = (amount for amount in range(1, pile + 1) if self.allows(amount, pile, last))
        return {str(amount): (pile - amount, amount) for amount in allowed}


class Fibonacci(WithAMemory):
    def __init__(self, times=2):
        super().__init__()
        self.times = times

    def allows(self, amount, pile, last):
        return amount < pile if last is None else amount <= self.times * last


class NoRepeats(WithAMemory):
    def __init__(self, amounts, last="wins"):
        super().__init__()
        self.amounts, self.last = amounts, last

    def allows(self, amount, pile, last):
        return amount in self.amounts and amount != last


ORACLES = {
    "fibonacci": Fibonacci,
    "nimble": Nimble,
    "silver-dollar": SilverDollar,
    "staircase": Staircase,
    "turtles": Turtles,
    "chomp": Chomp,
}
