"""Each Bao level against the one below, and two stand-ins for a beginner against easy."""

from argparse import ArgumentParser
from itertools import pairwise
from random import Random

from benchmarks.bao.arena import GAME, LEVELS, match, searcher
from nim_tui.games.bao.position import BaoPosition


def at_random(position: BaoPosition, rng: Random) -> str:
    return rng.choice(GAME.moves(position))


def beginner(position: BaoPosition, rng: Random) -> str:
    """Follows only the first handful of each move, and takes the largest capture that it sees."""

    def first_capture(move: str) -> int:
        steps = list(GAME.sowing(position, move))
        after = steps[0].hand + 2  # The first lift, its drops and the second lift come before.
        if after < len(steps) and steps[after].kind == "capture":
            return steps[after].hand - steps[after - 1].hand
        return 0

    return max(GAME.moves(position), key=lambda move: (first_capture(move), rng.random()))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--expert-games", type=int, default=40, help="each takes several seconds")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    players = {level: searcher(limits) for level, limits in LEVELS.items()}
    for name, player in ("random", at_random), ("beginner", beginner):
        print(f"{name} against easy: {match(player, players['easy'], args.games, args.seed)}")
    for lower, upper in pairwise(players):
        games = args.expert_games if upper == "expert" else args.games
        if games:
            result = match(players[upper], players[lower], games, args.seed)
            print(f"{upper} against {lower}: {result}", flush=True)


if __name__ == "__main__":
    main()
