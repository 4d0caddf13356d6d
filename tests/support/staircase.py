"""A toy in which piles grow, new ones appear, and the limit changes with every move."""

from dataclasses import dataclass
from functools import cache

from nim_tui.game import Analysis, Field, Outcome, Section, other
from nim_tui.games.piles import PileGame, Piles
from nim_tui.games.typed import match_move

MATCHES = Field("position", "Matches", "4", span=(2, 6), positional=True)
STEPS = 3
MOVE = r"(?:moved? )?(?P<amount>\d+) (?:down )?from (?:pile )?(?P<pile>\d+)"


@dataclass(frozen=True)
class Steps(Piles):
    limit: int = 2


class Staircase(PileGame):
    name = "toy-staircase"
    title = "Toy stairs"
    pitch = "Move matches down the stairs, at most one more than the last move did."
    notation = "Type the pile and the amount."
    board = "matches"
    fields = (MATCHES,)
    rule, last_wins = "last match wins", True

    def __init__(self, options, rng=None, *, any_size=False):
        self.options = {MATCHES.key: MATCHES.read(options)}
        self.start = Steps((int(self.options[MATCHES.key]), 1))

    def spell(self, pile, amount):
        return f"{pile + 1}:{amount}"

    def split(self, text):
        found = match_move([r"(?P<pile>\d+):(?P<amount>\d+)", MOVE], text)
        return (int(found["pile"]) - 1, int(found["amount"])) if found else None

    def most(self, position, pile):
        return min(position.sizes[pile], position.limit)

    def present_rule(self, position):
        return f"Move at most {position.limit}."

    def play(self, position, move):
        pile, amount = self.take(move)
        sizes = [*position.sizes, 0] if pile + 1 == len(position.sizes) else [*position.sizes]
        sizes[pile] -= amount
        sizes[pile + 1] += amount
        return Steps(tuple(sizes[:STEPS]), other(position.to_move), amount + 1)

    def outcome(self, position):
        return None if any(position.sizes) else Outcome(other(position.to_move), "by the last move")

    def analyse(self, position, limits):
        safe = safe_moves(position)
        return Analysis("win", safe[0], safe) if safe else Analysis("loss", self.moves(position)[0])

    def move_words(self, position, move, *, past=False):
        pile, amount = self.take(move)
        return f"{'moved' if past else 'move'} {amount} from pile {pile + 1}"

    def instructions(self):
        return [Section("The rules", (self.pitch,))]


@cache
def safe_moves(position):
    game = Staircase({})
    return tuple(move for move in game.moves(position) if not safe_moves(game.play(position, move)))
