"""The start of a game: the position, and who moves first."""

from random import Random

from nim_tui import games, strategy
from nim_tui.game import IllegalMove, Limits
from nim_tui.play.playthrough import Playthrough
from nim_tui.play.setup import Setup

# The rarest deal that we look for, two equal piles, comes up once in 30.
_ATTEMPTS = 3000


def deal(setup: Setup, rng: Random, previous: int | None = None) -> tuple[Playthrough, int]:
    """A new game and the seat of its player 1. `previous` is the seat that began the last one.

    Raises GameError if the options or the opening moves are wrong.
    """
    kind = games.load(setup.game)
    game = kind.create(setup.options, rng)
    against_computer = setup.vs == "computer"
    chooses = setup.first == "auto" and against_computer and kind.solved

    starter = {"human": 0, "computer": 1}.get(setup.first, rng.randrange(2))
    if previous is not None and not (game.dealt and against_computer):
        starter = 1 - previous

    for attempts_left in reversed(range(_ATTEMPTS if game.dealt else 1)):
        try:
            playthrough = Playthrough(game, setup.opening)
        except IllegalMove:
            if not attempts_left:
                raise
        else:
            if not (game.dealt or chooses) or not against_computer:
                break
            starter_wins = strategy.analyse(game, playthrough.position, Limits()).result == "win"
            if chooses:
                starter = 1 if starter_wins else 0
            if chooses or starter_wins == (starter == 0):
                break
        if attempts_left:
            game = kind.create(setup.options, rng)
    return playthrough, starter if playthrough.to_move() == 1 else 1 - starter
