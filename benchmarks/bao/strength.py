"""The built-in search against a three-ply search on the stone count."""

from argparse import ArgumentParser
from random import Random

from benchmarks.bao.arena import match, searcher
from nim_tui.game import Limits
from nim_tui.games.bao import rings
from nim_tui.games.bao.position import SOWINGS, BaoPosition


def minimax(state: rings.State, depth: int) -> int:
    """Sees wins and losses, prefers the quicker win, and otherwise counts stones."""
    final = rings.final(state)
    if final is not None:
        return final * (depth + 1)
    if not depth:
        return state[0] % 255 - state[1] % 255
    return max(-minimax(rings.play(state, move), depth - 1) for move in rings.moves(state))


def three_ply(position: BaoPosition, rng: Random) -> str:
    state = position.state
    values = {
        move: -minimax(rings.play(state, sowing), 2)
        for move, sowing in SOWINGS[position.to_move].items()
        if sowing in rings.moves(state)
    }
    return rng.choice([move for move in values if values[move] == max(values.values())])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--time", type=float, default=0.05, help="seconds a move")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    result = match(searcher(Limits(seconds=args.time)), three_ply, args.games, args.seed)
    print(f"{args.time} s a move against three plies: {result}")


if __name__ == "__main__":
    main()
