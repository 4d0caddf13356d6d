"""Negamax with alpha-beta and a time budget, for games that have no formula."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from random import Random
from time import perf_counter
from typing import Generic, Protocol, TypeVar

from nim_tui.game import Limits

S = TypeVar("S", bound=Hashable)
M = TypeVar("M", bound=Hashable)

MAX_DEPTH = 64
TABLE_ENTRIES = 300_000

_INFINITY = 10**30
_NODES_BETWEEN_CLOCK_CHECKS = 128


class Tree(Protocol[S, M]):
    """A game as the search sees it. Turns alternate, and values are for the player to move."""

    @property
    def win(self) -> int | None:
        """The final value of a won game, above every estimate. None if it is played for points."""

    def moves(self, state: S, /) -> Sequence[M]:
        """The legal moves: at least one, in a game that is not over."""

    def play(self, state: S, move: M, /) -> S: ...

    def final(self, state: S, /) -> int | None:
        """The value of a finished game, or None while it goes on."""

    def estimate(self, state: S, /) -> int:
        """The value of an unfinished game at the depth limit."""


@dataclass(frozen=True)
class Found(Generic[M]):
    best: M
    value: int
    """The value of `best`, without noise. A win or a loss counts one more for each unused ply."""
    proved: bool
    """Whether the result is one that no deeper search could change."""
    depth: int
    """The depth of the last pass that was completed."""
    nodes: int
    """Positions visited below the root, over all passes."""


def search(
    tree: Tree[S, M], state: S, limits: Limits, *, table_entries: int = TABLE_ENTRIES
) -> Found[M]:
    """The best move of an unfinished game. Without noise or a clock, the value is minimax's."""
    seconds = limits.bounded().seconds
    deadline = inf if seconds is None else perf_counter() + seconds
    last = MAX_DEPTH if limits.depth is None else max(1, min(limits.depth, MAX_DEPTH))
    # Shallow passes pay for themselves only against a clock, or by meeting an early win.
    first = last if seconds is None and tree.win is None else 1
    return _Search(tree, state, limits, deadline, table_entries).deepen(first, last)


class _OutOfTime(Exception):
    pass


class _Search(Generic[S, M]):
    def __init__(
        self, tree: Tree[S, M], root: S, limits: Limits, deadline: float, table_entries: int
    ) -> None:
        self.tree = tree
        self.root = root
        self.win = _INFINITY if tree.win is None else tree.win
        self.deadline = deadline
        self.nodes = 0
        self.next_check = 0
        self.guesses = 0
        """A count that grows whenever a value rests on an estimate."""

        # One table for each depth left, so that a deeper result never stands in for a shallower
        # one. An entry is a lower bound, an upper bound, the best move, and whether it guessed.
        self.tables: list[dict[S, tuple[int, int, M, bool]]] = [{} for _ in range(MAX_DEPTH + 1)]
        self.room = table_entries
        self.killers: list[M | None] = [None] * (MAX_DEPTH + 1)
        """For each depth, the last move that cut a search short."""

        rng = Random(limits.seed or 0)
        self.order = list(tree.moves(root))
        if limits.seed is not None:
            rng.shuffle(self.order)
        self.noisy = limits.noise > 0
        self.bias = {move: rng.randint(-limits.noise, limits.noise) for move in self.order}
        self.found = Found(self.order[0], 0, False, 0, 0)

    def deepen(self, first: int, last: int) -> Found[M]:
        with suppress(_OutOfTime):
            for depth in range(first, last + 1):
                if self.search_root(depth):
                    break
        return replace(self.found, nodes=self.nodes)

    def search_root(self, depth: int) -> bool:
        """One pass, which keeps `found` up to date. True when there is no point in another."""
        guesses = self.guesses
        best, value, appeal = self.order[0], 0, -_INFINITY
        for move in self.order:
            floor = appeal - self.bias[move]
            result = -self.visit(self.tree.play(self.root, move), depth - 1, -_INFINITY, -floor)
            if result > floor:
                best, value, appeal = move, result, result + self.bias[move]
                # The last pass's choice goes first, so half a pass can only improve on it.
                if value > -self.win:
                    self.found = replace(self.found, best=best, value=value)
                if value >= self.win and not self.noisy:
                    break
        if value <= -self.win and depth > 1:
            best = self.order[0]  # It holds out longest, as the last pass saw no loss in it.
        self.order.remove(best)
        self.order.insert(0, best)
        settled = abs(value) >= self.win or self.guesses == guesses
        proved = value >= self.win or (settled and not self.noisy)
        self.found = Found(best, value, proved, depth, self.nodes)
        return settled

    def visit(self, state: S, depth: int, alpha: int, beta: int) -> int:
        """The value if it lies between alpha and beta; otherwise a bound on that side."""
        tree = self.tree
        self.nodes += 1
        value = tree.final(state)
        if value is not None:
            return self.sooner(value, depth)
        if not depth:
            self.guesses += 1
            return tree.estimate(state)
        if self.nodes >= self.next_check:
            self.check_clock()
        if depth == 1:
            return self.last_ply(state, beta)

        table = self.tables[depth]
        known = table.get(state)
        guesses = self.guesses
        low, high = -_INFINITY, _INFINITY
        if known:
            low, high, _, guessed = known
            self.guesses += guessed
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high
        else:
            known = self.tables[depth - 1].get(state)

        value, floor = -_INFINITY, alpha
        hint = known[2] if known else self.killers[depth]
        for move, child in self.children(state, hint):
            result = -self.visit(child, depth - 1, -beta, -floor)
            if result > value:
                value, best = result, move
                if value >= beta:
                    self.killers[depth] = move
                    break
                if value > floor:
                    floor = value

        if state not in table:
            if self.room <= 0:
                self.make_room()
            self.room -= 1
        table[state] = (
            value if value > alpha else low,
            value if value < beta else high,
            best,
            self.guesses != guesses,
        )
        return value

    def last_ply(self, state: S, beta: int) -> int:
        """`visit` with one ply left. Most positions are met here, so it skips the table."""
        tree = self.tree
        play, final, estimate = tree.play, tree.final, tree.estimate
        moves = tree.moves(state)
        killer = self.killers[1]
        if killer is not None and killer in moves:
            at = moves.index(killer)
            moves = [*moves[at:], *moves[:at]]
        least, enough = _INFINITY, -beta
        nodes = guesses = 0
        for move in moves:
            child = play(state, move)
            nodes += 1
            result = final(child)
            if result is None:
                guesses = 1
                result = estimate(child)
            if result < least:
                least = result
                if least <= enough:
                    self.killers[1] = move
                    break
        self.nodes += nodes
        self.guesses += guesses
        return -least

    def children(self, state: S, hint: M | None) -> Iterator[tuple[M, S]]:
        """Each move and its result, likeliest first. `hint` is tried before the rest are played."""
        tree = self.tree
        moves = tree.moves(state)
        if hint is not None and hint in moves:
            yield hint, tree.play(state, hint)
        rest = [(move, tree.play(state, move)) for move in moves if move != hint]
        rest.sort(key=self.glance)
        yield from rest

    def glance(self, child: tuple[M, S]) -> int:
        value = self.tree.final(child[1])
        return self.tree.estimate(child[1]) if value is None else value

    def sooner(self, value: int, depth: int) -> int:
        """A final value, adjusted so that a quick win and a slow loss are preferred."""
        if value >= self.win:
            return value + depth
        return value - depth if value <= -self.win else value

    def check_clock(self) -> None:
        self.next_check = self.nodes + _NODES_BETWEEN_CLOCK_CHECKS
        if perf_counter() >= self.deadline:
            raise _OutOfTime

    def make_room(self) -> None:
        """Drop the largest table: it is nearly always a shallow one, and cheap to fill again."""
        largest = max(self.tables, key=len)
        self.room += len(largest)
        largest.clear()
