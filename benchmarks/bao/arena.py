"""What the Bao benchmarks share: players, paired games and sample positions."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from random import Random

from nim_tui.game import Limits
from nim_tui.games.bao import Bao
from nim_tui.games.bao.position import BaoPosition

GAME = Bao({})
LEVELS = {**Bao.handicaps, "expert": Limits(seconds=0.85)}

Player = Callable[[BaoPosition, Random], str]


def searcher(limits: Limits) -> Player:
    def choose(position: BaoPosition, rng: Random) -> str:
        best = GAME.search(position, replace(limits, seed=rng.getrandbits(32))).best
        assert best is not None
        return best

    return choose


def match(player: Player, rival: Player, games: int, seed: int) -> str:
    """The player's result. Each two-move opening is played twice, with the sides swapped."""
    rng = Random(seed)
    openings = list(product(GAME.moves(GAME.start), repeat=2))
    rng.shuffle(openings)
    wins = draws = 0
    for number in range(games):
        position = GAME.start
        for move in openings[number // 2 % len(openings)]:
            position = GAME.play(position, move)
        side = 1 + number % 2
        while not (outcome := GAME.outcome(position)):
            mover = player if position.to_move == side else rival
            position = GAME.play(position, mover(position, rng))
        wins += outcome.winner == side
        draws += outcome.winner is None
    share = (wins + draws / 2) / games
    return f"{share:.1%} of the points (+{wins} ={draws} -{games - wins - draws})"


def sample_positions(number: int, seed: int) -> list[BaoPosition]:
    """Unfinished positions, 2 to 12 random moves from the start."""
    rng = Random(seed)
    positions: list[BaoPosition] = []
    while len(positions) < number:
        position = GAME.start
        for _ in range(rng.randint(2, 12)):
            position = GAME.play(position, rng.choice(GAME.moves(position)))
            if GAME.outcome(position):
                break
        else:
            positions.append(position)
    return positions
