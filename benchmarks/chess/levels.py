"""Each level against the one below, with the same time allowed to both. The target is 70%."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from benchmarks.chess.arena import GAME, BuiltIn, Player, arguments, contest, expert


class Aimless(Player):
    def choose(self, playthrough, number):
        return Random(f"{number} {playthrough.ply}").choice(GAME.moves(playthrough.position))


def player(level, seconds):
    if level == "random moves":
        return Aimless(level)
    if level == "expert":
        return expert(seconds)
    return BuiltIn(level, replace(GAME.handicaps[level], seconds=seconds))


def main():
    args = arguments(__doc__, games=40).parse_args()
    for lower, higher in pairwise(["random moves", *GAME.handicaps, "expert"]):
        contest(player(higher, args.seconds), player(lower, args.seconds), args.games, args.pgn)


if __name__ == "__main__":
    main()
