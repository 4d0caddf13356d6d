"""How often each level of a solved game beats a random player, a beginner and the level below."""

from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from random import Random

from nim_tui import strategy
from nim_tui.game import Limits
from nim_tui.games.nim import Nim, TakeAway
from nim_tui.games.piles import PileGame, Piles
from nim_tui.games.red_blue import RedBlue
from nim_tui.play.setup import LEVELS

Player = Callable[[PileGame, Piles, Random], str]


def red_blue(limit: str, rng: Random) -> RedBlue:
    red, blue = (str(rng.randint(4, 12)) for _ in range(2))
    return RedBlue({"red": red, "blue": blue, "max_take": limit})


STARTS: dict[str, Callable[[Random], PileGame]] = {
    "Nim": lambda rng: Nim({}, rng),
    "Nim, last match loses": lambda rng: Nim({"last": "loses"}, rng),
    "Take-away": lambda rng: TakeAway({"position": str(rng.randint(15, 30))}),
    "Red-blue, take 1": partial(red_blue, "1"),
    "Red-blue, take 1 or 2": partial(red_blue, "2"),
}


def computer(level: str, game: PileGame, position: Piles, rng: Random) -> str:
    return strategy.reply(game, position, level, Limits(), rng.getrandbits(32)).move


def at_random(game: PileGame, position: Piles, rng: Random) -> str:
    return rng.choice(game.moves(position))


def beginner(game: PileGame, position: Piles, rng: Random) -> str:
    """Knows no formula: sees a move and its reply, and otherwise plays at random."""

    def value(position: Piles, depth: int) -> int:
        if outcome := game.outcome(position):
            return 1 if outcome.winner == position.to_move else -1
        if not depth:
            return 0
        return max(-value(game.play(position, move), depth - 1) for move in game.moves(position))

    moves = game.moves(position)
    rng.shuffle(moves)

    # No game ends within two moves while three piles are left, so there is nothing to see.
    if isinstance(game, Nim) and sum(map(bool, position.sizes)) > 2:
        return moves[0]
    return max(moves, key=lambda move: -value(game.play(position, move), 1))


def share(
    start: Callable[[Random], PileGame], one: Player, two: Player, pairs: int, seed: int
) -> str:
    """The games that `one` wins. Each start is played twice, so that both begin it once."""
    starts, rng, wins = Random(seed), Random(f"moves {seed}"), 0
    for _ in range(pairs):
        game = start(starts)
        for side, players in ((1, (one, two)), (2, (two, one))):
            position = game.start
            while not (outcome := game.outcome(position)):
                position = game.play(position, players[position.to_move - 1](game, position, rng))
            wins += outcome.winner == side
    return f"{wins / (2 * pairs):.0%}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=1000, help="starts for each figure")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("| Game | Level | Beats random | Beats a beginner | Beats the level below |")
    print("|---|---|---:|---:|---:|")
    for name, start in STARTS.items():
        below: Player | None = None
        for level in LEVELS:
            player = partial(computer, level)
            cells = [
                share(start, player, rival, args.pairs, args.seed) if rival else ""
                for rival in (at_random, beginner, below)
            ]
            print(f"| {'' if below else name} | {level} | {' | '.join(cells)} |", flush=True)
            below = player


if __name__ == "__main__":
    main()
