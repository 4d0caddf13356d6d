"""Why a position of Wythoff's game is won or lost, its table, and the instructions."""

from nim_tui.game import Explanation, Limits, Section, Tabulation
from nim_tui.games.piles import PileGame, Piles
from nim_tui.games.sums.table import LISTED, in_columns
from nim_tui.games.wythoff.staircase import lost_pair, lost_pairs, partner
from nim_tui.text import numbers

_PAIRS_SHOWN = 8
_LARGEST_DRAWN = 36
"""The largest pile whose grid fits a line of 78 columns."""


def explain(game: PileGame, position: Piles) -> Explanation:
    sizes = position.sizes
    gap = abs(sizes[0] - sizes[1])
    safe = game.analyse(position, Limits()).safe
    table = _pairs_near(game, gap)
    note = "" if game.last_wins else "The last match loses, so the first two pairs differ."
    if not safe:
        facts = f"{numbers(sizes)} is the lost pair with a gap of {gap}."
        advice = "No move is safe: none leaves another lost pair."
        gist = f"{numbers(sizes)} is a lost pair: whoever must move from it loses."
        return Explanation(facts, advice, note, table, gist=gist)
    facts = f"{numbers(sizes)} is not a lost pair."
    look = "Look for a lost pair that shares a pile with this one, or that has the same gap."
    why = working(game, position, safe[0])
    gist = f"From {numbers(sizes)}, {_way_to_win(game, position, safe[0])}."
    return Explanation(facts, "Leave a lost pair.", note, table, look, safe[0], why, gist)


def _way_to_win(game: PileGame, position: Piles, move: str) -> str:
    left = game.play(position, move)
    if game.outcome(left):
        return "one move takes every match"
    return f"one move leads to {numbers(left.sizes)}, which is lost for whoever moves next"


def working(game: PileGame, position: Piles, move: str) -> str:
    (pile, amount), left = game.take(move), game.play(position, move).sizes
    takes_from_both = left[0] < position.sizes[0] and left[1] < position.sizes[1]
    if takes_from_both:
        gap = abs(left[0] - left[1])
        return f"The lost pair with a gap of {gap} is {numbers(left)}, so take {amount} from both."
    kept = left[1 - pile]
    return f"{kept} makes a lost pair with {left[pile]}, so take {amount} from pile {pile + 1}."


def _pairs_near(game: PileGame, gap: int) -> tuple[str, ...]:
    """The first few lost pairs, and the one with this gap."""
    gaps = [*range(_PAIRS_SHOWN), *([gap] if gap >= _PAIRS_SHOWN else [])]
    columns = [[str(each), *map(str, lost_pair(each, game.last_wins))] for each in gaps]
    return tuple(
        head.ljust(7) + "".join(cells[row].rjust(max(len(cells[2]), 2) + 1) for cells in columns)
        for row, head in enumerate(("gap", "smaller", "larger"))
    )


def tabulate(game: PileGame, largest: int) -> Tabulation:
    pairs = lost_pairs(largest, game.last_wins)
    listed = pairs[:LISTED]
    columns = {
        "Smaller": [str(smaller) for smaller, _ in listed],
        "Larger": [str(larger) for _, larger in listed],
        "Gap": [str(larger - smaller) for smaller, larger in listed],
    }
    words = ["These pairs are lost for the player to move, and all others won.", ""]
    words += in_columns(columns)
    if len(pairs) > len(listed):
        words.append(f"And {len(pairs) - len(listed):,} more: --json lists them all.")
    if largest <= _LARGEST_DRAWN:
        words += ["", "Each lost pair is an O, with pile 1 across and pile 2 up.", ""]
        words += _drawn(game, largest)
    return Tabulation(words, pairs)


def _drawn(game: PileGame, largest: int) -> list[str]:
    sizes = range(largest + 1)
    rows = [
        f"{up:>2} " + "".join(" O" if partner(up, game.last_wins) == x else " ." for x in sizes)
        for up in reversed(sizes)
    ]
    return [*rows, " " + "".join(f"{size:>4}" for size in sizes[::2])]


def sections(game: PileGame) -> list[Section]:
    ending = "wins" if game.last_wins else "loses"
    rules = (
        "There are two piles. On your turn, take as many as you like from one pile, or the same "
        f"number from both. Whoever takes the last match {ending}."
    )
    first = "0 and 0" if game.last_wins else "0 and 1, and 2 and 2"
    secret = (
        f"A move is safe if it leaves a lost pair. They begin with {first}. Each next pair starts "
        "with the smallest number that is in no pair yet, and its piles differ by the smallest "
        "gap that none has yet.",
        "So there is one lost pair for each number, and one for each gap. A move keeps a pile or "
        "the gap, so it never leads from one lost pair to another. From anywhere else, one can.",
        "On the grid the position is a queen, which moves left, down or along the diagonal. "
        "The coach lights the lost squares, which make two staircases.",
    )
    position = Piles((4, 8))
    example = explain(game, position)
    return [
        Section("The rules", (rules,)),
        Section("How the computer finds a safe move", secret, example.table, about_strategy=True),
        Section("A worked example", (f"{example.facts} {example.why}",), about_strategy=True),
    ]
