"""The stake in a game that is played for points: the worth of what is left on the table."""

from nim_tui.games.piles import PileGame, Piles
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    beside,
    centre,
    centre_block,
    first_to_fit,
    row,
    width_of,
)

_HEIGHT_FOR_THE_RULE, _HEIGHT_FOR_LARGE_FIGURES = 8, 22
_RULE = "The winner scores what is left"


def stake_lines(
    game: PileGame, now: Piles, after: Piles, width: int, height: int, appearance: Appearance
) -> list[Line]:
    """The points at stake `now`, and `after` the marked move if that changes them."""
    if game.outcome(now):
        return [_final_line(game, now, width)]
    stake, left = _stake(game, now), _stake(game, after)
    change = f" → {left}" if left != stake else ""
    rules = ([Span(f"{_RULE} at the end", "soft")], [Span(_RULE, "soft")])
    if height >= _HEIGHT_FOR_LARGE_FIGURES and not appearance.terminal.ascii:
        figures = [[Span(line, "gold")] for line in large(str(stake))]
        words = [
            [Span(f"{change} points: the stake left on the table".lstrip(), "gold bold")],
            [Span(game.tally(after), "soft")],
            rules[0],
        ]
        large_lines = beside(figures, words, 2)
        if max(map(width_of, large_lines)) <= width:
            return centre_block(large_lines, width)
    points = f"{stake}{change} points"
    wordings = (f"Stake: {points} left on the table", f"Stake left: {points}")
    score = first_to_fit(width, *([badge(words, "gold")] for words in wordings))
    with_sum = row(score, [Span(game.tally(after), "soft")], between=2)
    lines = [first_to_fit(width - 2, with_sum) or score]
    if height >= _HEIGHT_FOR_THE_RULE:
        lines.append(first_to_fit(width, *rules))
    return [centre(line, width) for line in lines]


def _final_line(game: PileGame, position: Piles, width: int) -> Line:
    """How the winner's score follows from what is left."""
    left = f"{game.tally(position)} = {_stake(game, position)}"
    wordings = (f"Left on the table: {left} points", f"Left: {left}")
    return centre(first_to_fit(width, *([badge(words, "gold")] for words in wordings)), width)


def _stake(game: PileGame, position: Piles) -> int:
    return sum(worth * size for worth, size in zip(game.worths, position.sizes, strict=True))
