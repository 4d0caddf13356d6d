"""The score that is at stake, in a game of piles that is played for points."""

from nim_tui.games.piles import PileGame, Piles
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, beside, centre, centre_block, first_to_fit, row

_HEIGHT_FOR_LARGE_FIGURES = 22


def stake_lines(
    game: PileGame, now: Piles, after: Piles, width: int, height: int, appearance: Appearance
) -> list[Line]:
    """The points at stake `now`, and `after` the marked move if that changes them."""
    stake, left = (
        sum(worth * size for worth, size in zip(game.worths, position.sizes, strict=True))
        for position in (now, after)
    )
    each = [Span(game.worth_words, "soft")]
    change = f" → {left}" if left != stake else ""
    if height >= _HEIGHT_FOR_LARGE_FIGURES and not appearance.terminal.ascii:
        figures = [[Span(line, "gold")] for line in large(str(stake))]
        words = [[Span(f"points at stake{change}", "gold bold")], each]
        return centre_block(beside(figures, words, 2), width)
    score = [badge(f"Stake: {stake}{change} points", "gold")]
    return [centre(first_to_fit(width - 2, row(score, each, between=2)) or score, width)]
