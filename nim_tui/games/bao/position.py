"""The board as the players see it, and a move shown stone by stone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from nim_tui.game import IllegalMove, other
from nim_tui.games.bao import rings
from nim_tui.games.bao.rings import PITS, State
from nim_tui.text import quote

Rows = tuple[tuple[int, ...], ...]

OUTER_ROW = {1: 3, 2: 0}
INNER_ROW = {1: 2, 2: 1}

# The row and column of each pit of a player's ring.
_PLACES = {
    1: [(2, column) for column in range(8)] + [(3, 7 - column) for column in range(8)],
    2: [(1, 7 - column) for column in range(8)] + [(0, column) for column in range(8)],
}
SOWINGS = {
    player: {
        f"{column + 1}{direction}": rings.sowing_of(places.index((row, column)), direction == 1)
        for row, column in sorted(places[8:])
        for direction in (1, 2)
    }
    for player, places in _PLACES.items()
}
"""For each player, every move from its notation to its number in `rings`."""


@dataclass(frozen=True)
class BaoPosition:
    rows: Rows = ((2,) * 8,) * 4
    """From the top: player 2's outer and inner rows, then player 1's inner and outer rows."""
    to_move: int = 1
    earlier: tuple[State, ...] = ()
    """Every position before this one, for the rule on repetition."""

    @property
    def state(self) -> State:
        return self._ring(self.to_move), self._ring(other(self.to_move)), self.to_move

    def _ring(self, player: int) -> int:
        return int.from_bytes([self.rows[row][column] for row, column in _PLACES[player]], "little")

    def inner_row(self, player: int) -> tuple[int, ...]:
        return self.rows[INNER_ROW[player]]

    def outer_row(self, player: int) -> tuple[int, ...]:
        return self.rows[OUTER_ROW[player]]

    def total(self, player: int) -> int:
        return sum(self.inner_row(player)) + sum(self.outer_row(player))

    def sowings(self) -> list[str]:
        """The moves from each pit that holds enough stones, whether or not the game is over."""
        outer = self.outer_row(self.to_move)
        return [move for move in SOWINGS[self.to_move] if outer[int(move[0]) - 1] >= 2]

    def sowing_of(self, move: str) -> int:
        """The move's number in `rings`. It is checked, since an illegal sowing may never end."""
        state, sowing = self.state, SOWINGS[self.to_move].get(move)
        if sowing is None or rings.final(state) is not None or sowing not in rings.moves(state):
            raise IllegalMove(f"{quote(move)} cannot be played here.")
        return sowing

    def after(self, move: str) -> BaoPosition:
        before = self.state
        mine, theirs, player = rings.play(before, self.sowing_of(move))
        rows = [[0] * 8 for _ in range(4)]
        for owner, ring in (player, mine), (other(player), theirs):
            for (row, column), stones in zip(
                _PLACES[owner], ring.to_bytes(PITS, "little"), strict=True
            ):
                rows[row][column] = stones
        return BaoPosition(_frozen(rows), player, (*self.earlier, before))


class Step(NamedTuple):
    """The board and the hand just after something happened at a pit."""

    rows: Rows
    hand: int
    pit: tuple[int, int]
    """Row and column, both from 0. For a capture, the opponent's pit."""
    kind: Literal["lift", "drop", "capture"]


def sowing(position: BaoPosition, move: str) -> Iterator[Step]:
    rows = [list(row) for row in position.rows]
    player = position.to_move
    places, their_row = _PLACES[player], INNER_ROW[other(player)]
    pit, step = rings.pit_and_step(position.sowing_of(move))

    def take(row: int, column: int) -> int:
        stones, rows[row][column] = rows[row][column], 0
        return stones

    row, column = places[pit]
    hand = take(row, column)
    yield Step(_frozen(rows), hand, (row, column), "lift")
    while True:
        while hand:
            pit = (pit + step) % PITS
            row, column = places[pit]
            rows[row][column] += 1
            hand -= 1
            yield Step(_frozen(rows), hand, (row, column), "drop")
        if rows[row][column] == 1:
            return
        hand = take(row, column)
        yield Step(_frozen(rows), hand, (row, column), "lift")
        if row == INNER_ROW[player] and rows[their_row][column]:
            hand += take(their_row, column)
            yield Step(_frozen(rows), hand, (their_row, column), "capture")
            if not any(rows[their_row]):
                break
    rows[row][column] = hand
    yield Step(_frozen(rows), 0, (row, column), "drop")


def first_lap(position: BaoPosition, move: str) -> list[tuple[int, int]]:
    """The row and column of each pit that gets a stone of the first handful, in order."""
    after_the_lift = islice(sowing(position, move), 1, None)
    return [step.pit for step in takewhile(lambda step: step.kind == "drop", after_the_lift)]


def _frozen(rows: Sequence[Sequence[int]]) -> Rows:
    return tuple(map(tuple, rows))
