"""Positions a second, beside the same rules on easyAI's Negamax. Needs easyAI from PyPI.

On both sides a position is one move played out, and both search the same sample to one depth.
"""

from argparse import ArgumentParser
from copy import copy
from time import process_time

from benchmarks.bao.arena import GAME, sample_positions
from nim_tui.game import Limits

try:
    from easyAI import Negamax, TwoPlayerGame
except ImportError:
    raise SystemExit("First run: ./run uv pip install easyAI") from None


class EasyBao(TwoPlayerGame):
    """Written as easyAI's own examples are: lists, and the methods that it asks for."""

    played = 0

    def __init__(self, position):
        self.players = [None, None]
        self.current_player = position.to_move
        self.pits = pits_of(position)

    def possible_moves(self):
        mine = self.pits[self.current_player - 1]
        return [(pit, step) for pit in range(8, 16) if mine[pit] >= 2 for step in (1, -1)]

    def make_move(self, move):
        EasyBao.played += 1
        pit, step = move
        mine, theirs = self.pits[self.current_player - 1], self.pits[2 - self.current_player]
        while True:
            hand, mine[pit] = mine[pit], 0
            for _ in range(hand):
                pit = (pit + step) % 16
                mine[pit] += 1
            if mine[pit] == 1:
                return
            if pit < 8 and theirs[7 - pit]:
                mine[pit] += theirs[7 - pit]
                theirs[7 - pit] = 0
                if not any(theirs[:8]):
                    return

    def beaten(self, player):
        pits = self.pits[player - 1]
        return not any(pits[:8]) or max(pits[8:]) < 2

    def is_over(self):
        return self.beaten(1) or self.beaten(2)

    def scoring(self):
        if self.beaten(self.current_player):
            return -1000
        if self.beaten(3 - self.current_player):
            return 1000
        return sum(self.pits[self.current_player - 1]) - sum(self.pits[2 - self.current_player])


class QuickCopyBao(EasyBao):
    """The same without easyAI's deep copy, which is most of its time."""

    def copy(self):
        twin = copy(self)
        twin.pits = [self.pits[0][:], self.pits[1][:]]
        return twin


def pits_of(position):
    """Each player's pits clockwise, inner row first."""
    top, upper, lower, bottom = map(list, position.rows)
    return [lower + bottom[::-1], upper[::-1] + top]


def check_same_rules(positions):
    for position in positions:
        theirs = []
        for move in EasyBao(position).possible_moves():
            game = EasyBao(position)
            game.make_move(move)
            theirs.append((game.pits, game.is_over()))
        children = [GAME.play(position, move) for move in GAME.moves(position)]
        assert sorted(theirs) == sorted((pits_of(c), bool(GAME.outcome(c))) for c in children)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=30)
    parser.add_argument("--depth", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    positions = sample_positions(args.positions, args.seed)
    check_same_rules(positions)

    def on_easyai(kind, position):
        EasyBao.played = 0
        Negamax(args.depth)(kind(position))
        return EasyBao.played

    # Moves that the search plays only to order them are not counted, which is to its cost.
    rivals = {
        "built-in search": lambda position: GAME.analyse(position, Limits(args.depth)).nodes,
        "easyAI": lambda position: on_easyai(EasyBao, position),
        "easyAI with its own copy()": lambda position: on_easyai(QuickCopyBao, position),
    }
    rates = []
    for name, run in rivals.items():
        start = process_time()
        nodes = sum(map(run, positions))
        seconds = process_time() - start
        rates.append(nodes / seconds)
        print(
            f"{name}: {nodes:,} positions in {seconds:.2f} s, {rates[-1]:,.0f} a second"
            + (f"; ours is {rates[0] / rates[-1]:.1f} times that" if len(rates) > 1 else "")
        )


if __name__ == "__main__":
    main()
