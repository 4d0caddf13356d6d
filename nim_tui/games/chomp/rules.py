"""The rules of Chomp."""

from collections.abc import Mapping, Sequence
from random import Random

from nim_tui.game import Analysis, Explanation, Limits, OptionError, Outcome, Section, other
from nim_tui.games.chomp import coach, sieve
from nim_tui.games.chomp.typed_bar import BAR, BOARD_COLUMNS, BOARD_ROWS, read_bar
from nim_tui.games.deals import graded
from nim_tui.games.endings import last_move_wins
from nim_tui.games.piles import Piles
from nim_tui.games.two_part import FIRST, SECOND, TwoPartGame
from nim_tui.text import count, numbers, quote, sentence

LAST = last_move_wins("In Chomp the last bite always wins, since it leaves only the poison.")
_PUZZLE_BARS = ((2, 5), (4, 4), (2, 9), (3, 5), (6, 6), (4, 5))
"""By difficulty, the rows and columns that a puzzle is bitten from."""
_MOVE_RULES = "Eat a square, and all to its right and below. Do not be left with the poison."
_BITE = "(?:(?:i |you )?(?:bites?|bit|eats?|ate)(?: at| from)? )?"
_SQUARE = "(?:square|column|col) ?"


class Chomp(TwoPartGame):
    """A position is the lengths of the rows that are left, from the top."""

    name = "chomp"
    title = noun = "Chomp"
    board = "bar"
    fields = (BAR, LAST)
    notation = "Type the row and the square."
    pitch = "Bite corners off a bar of chocolate. Do not be left with the poisoned square."
    tagline = "Do not eat the poison"
    emblem = """
        pp.cc.cc.cc
        pp.CC.CC.CC
        cc.cc.cc...
        CC.CC.CC..-
        cc.cc...-..
        CC.CC.-....
    """
    ascii_emblem = ("X # # # #", "# # # #", "# # . .")
    position_help = "rows by columns (default 4x7), or the rows' lengths, such as 7 7 3"
    position_word = r"x\d*|by"
    position_example = "chomp 4x7"
    rule = "do not be left with the poison"
    wordings = (
        rf"{_BITE}{_SQUARE}{SECOND},? (?:of |in |from )?row ?{FIRST}",
        rf"{_BITE}row ?{FIRST}[:,]? (?:{_SQUARE})?{SECOND}",
        rf"{_BITE}{FIRST}:{SECOND}",
    )
    questions = ("Which row?", "Which square of row {}?")

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        LAST.read(options)
        typed = BAR.read(options) or BAR.default
        self.start = Piles(read_bar(typed, any_size=any_size))
        if not any_size and self.outcome(self.start):
            raise OptionError(BAR.key, f"{quote(typed)} has no move: it is only the poison.")
        self.options = {BAR.key: self.position_brief(self.start)}

    @classmethod
    def puzzle_options(cls, difficulty: float, rng: Random) -> dict[str, str]:
        height, width = graded(_PUZZLE_BARS, difficulty)
        rows = sorted((rng.randint(1, width) for _ in range(height - 1)), reverse=True)
        if height == width and rng.random() < 0.5:
            rows = [1] * rng.randint(1, height - 1)
        return {BAR.key: " ".join(map(str, [rng.randint(rows[0], width), *rows]))}

    def larger_start(self, rng: Random) -> dict[str, str]:
        rows = self.start.sizes
        return {BAR.key: f"{min(len(rows) + 1, BOARD_ROWS)}x{min(rows[0] + 1, BOARD_COLUMNS)}"}

    # Moves

    def firsts(self, position: Piles) -> Sequence[int]:
        return range(1 if position.sizes[0] > 1 else 2, len(position.sizes) + 1)

    def seconds(self, position: Piles, first: int) -> range:
        if not 1 <= first <= len(position.sizes):
            return range(0)
        return range(2 if first == 1 else 1, position.sizes[first - 1] + 1)

    def change(self, sizes: list[int], move: str) -> None:
        row, square = self.parts(move)
        sizes[row - 1 :] = filter(None, [min(length, square - 1) for length in sizes[row - 1 :]])

    def why_not_first(self, position: Piles, first: int) -> str:
        if first == 1:
            return "Only the poison is left of row 1."
        return f"There is no row {first}: the bar has {count(len(position.sizes), 'row')}."

    def why_not_second(self, position: Piles, first: int, second: int) -> str:
        if first == second == 1:
            return "That square is the poison, and is never a move."
        return f"Row {first} has no square {second}: it has {position.sizes[first - 1]}."

    def outcome(self, position: Piles) -> Outcome | None:
        if self.firsts(position):
            return None
        return Outcome(other(position.to_move), "only the poison is left")

    def analyse(self, position: Piles, limits: Limits) -> Analysis:
        rows, moves = position.sizes, self.moves(position)
        safe = tuple(
            move
            for move in moves
            if sieve.is_lost(self.play(position, move).sizes, len(rows), rows[0])
        )
        if not safe:
            return Analysis("loss", moves[-1])
        leaves_equal_arms = len(rows) == rows[0] and "2:2" in safe  # As the coach teaches.
        return Analysis("win", "2:2" if leaves_equal_arms else safe[0], safe)

    # In words

    def example_move(self, position: Piles) -> str:
        """The third bite of the second row, or as near to that as the bar has."""
        rows = self.firsts(position)
        row = rows[1] if len(rows) > 1 else rows[0]
        squares = self.seconds(position, row)
        return self.spell(row, squares[2] if len(squares) > 2 else squares[-1])

    def move_words(self, position: Piles, move: str, *, past: bool = False) -> str:
        return f"{'ate' if past else 'eat'} from {self.move_brief(position, move)}"

    def move_brief(self, position: Piles, move: str) -> str:
        row, square = self.parts(move)
        return f"row {row}, square {square}"

    def finish_words(self, position: Piles) -> str:
        return "Last bite"

    def position_brief(self, position: Piles) -> str:
        rows = position.sizes
        return f"{len(rows)}x{rows[0]}" if len(set(rows)) == 1 else super().position_brief(position)

    def position_phrase(self, position: Piles) -> str:
        rows = position.sizes
        if self.outcome(position):
            return "only the poison"
        return f"{'one row' if len(rows) == 1 else 'rows'} of {numbers(rows)}"

    def position_words(self, position: Piles) -> list[str]:
        if self.outcome(position):
            return ["Only the poison is left."]
        return [f"The bar has {self.position_phrase(position)}. Row 1 begins with the poison."]

    def rule_in_brief(self) -> str:
        return f"{self.title}. {_MOVE_RULES}"

    def picture_words(self, position: Piles) -> str:
        return coach.shape_words(position.sizes)

    def explain(self, position: Piles) -> Explanation:
        analysis = self.analyse(position, Limits())
        if not (analysis.safe and (move := analysis.best)):
            return coach.explain_lost(position.sizes)
        row, _ = self.parts(move)
        why = self.working(position, move)
        return coach.explain_won(position.sizes, len(analysis.safe), move, row, why)

    def working(self, position: Piles, move: str) -> str:
        bite = sentence(self.move_words(position, move))
        return coach.working(bite, self.play(position, move).sizes)

    def instructions(self) -> list[Section]:
        bar = "The top left square of the bar is poison."
        return [
            Section("The rules", (f"Two players take turns. {bar} {_MOVE_RULES}",)),
            coach.STRATEGY,
        ]
