"""Take 1 to 3 matches. Whoever brings the pile down to the line wins."""

from nim_tui.game import Analysis, Field, Outcome, Section, other
from nim_tui.games.piles import PileGame, Piles
from nim_tui.games.typed import AMOUNT, TAKES, match_move

MATCHES = Field("position", "Matches", "15", span=(10, 99), positional=True)
LINE = Field(
    "line",
    "Finish line",
    "4",
    "Leave this many, or fewer, to win.",
    span=(0, 9),
    in_rule=r"leave (\d+) or fewer",  # So that `rule` can be typed back.
)


class FinishLine(PileGame):
    name = "finish-line"
    title = "Race to the line"
    pitch = "Be the one who brings the pile down to the line."
    notation = "Type the amount."
    board = "matches"
    fields = (MATCHES, LINE)
    position_help = "one pile (default 15)"
    position_example = "finish-line 15"
    limit, last_wins = 3, True

    def __init__(self, options, rng=None, *, any_size=False):
        # `read` checks a value. These options are saved, and must give the same start again.
        self.options = {field.key: field.read(options) for field in self.fields}
        self.start = Piles((int(self.options["position"]),))
        self.line = int(self.options["line"])
        self.rule = f"leave {self.line} or fewer"  # For the title bar.

    def spell(self, pile, amount):
        """A move as it is typed. Piles count from 0."""
        return str(amount)

    def split(self, text):
        """The pile and the amount that a text names, legal or not. It must read `move_words`."""
        found = match_move([f"{TAKES}?{AMOUNT}"], text)  # 3, take 3, or took 3.
        return (0, int(found["amount"])) if found else None

    def outcome(self, position):
        if position.sizes[0] <= self.line:
            return Outcome(other(position.to_move), "by reaching the line")
        return None

    def analyse(self, position, limits):
        """The result for the player to move, the best move, and all the moves that win."""
        to_go = position.sizes[0] - self.line
        moves = self.moves(position)
        safe = tuple(move for move in moves if int(move) >= to_go or int(move) == to_go % 4)
        return Analysis("win", safe[0], safe) if safe else Analysis("loss", moves[0])

    def move_words(self, position, move, *, past=False):
        return f"{'took' if past else 'take'} {move}"

    def instructions(self):
        return [Section("The rules", (f"Take 1 to 3 matches. To win, {self.rule}.",))]
