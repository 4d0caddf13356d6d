"""What the coach says beneath its picture, in as many lines as there is room for."""

from __future__ import annotations

from typing import NamedTuple

from nim_tui.game import Coached, Vocabulary
from nim_tui.games.piles import Piles
from nim_tui.ui.kit.lines import Line, Span, centre, centred, clip, flow, row
from nim_tui.ui.kit.sizes import LARGE_WIDTH

_NOTHING = Span("")


class CoachWords(NamedTuple):
    facts: Span
    advice: Span
    working: Span = _NOTHING
    note: Span = _NOTHING

    @classmethod
    def on_position(
        cls, game: Coached[Piles], position: Piles, vocabulary: Vocabulary
    ) -> CoachWords:
        said = game.explain_to(position, vocabulary)
        working = game.working_for(position, said.move, vocabulary) if said.move else ""
        return cls(
            Span(said.facts),
            Span(said.advice, "text bold"),
            Span(working, "marked"),
            Span(said.note, "soft"),
        )

    @classmethod
    def on_marked_move(
        cls, game: Coached[Piles], position: Piles, move: str, vocabulary: Vocabulary
    ) -> CoachWords:
        after = game.play(position, move)
        if outcome := game.outcome(after):
            facts, safe = "That ends the game.", outcome.winner == position.to_move
        else:
            for_the_opponent = game.explain_to(after, vocabulary)
            facts, safe = for_the_opponent.facts, for_the_opponent.move is None
        if safe:
            working = Span(game.working_for(position, move, vocabulary), "marked")
            return cls(Span(facts), Span("This would be safe.", "good bold"), working)
        return cls(Span(facts), Span("This would not be safe.", "bad bold"))

    def full_height(self, width: int) -> int:
        return sum(len(flow([part], _text_width(width))) for part in self if part.text)

    def lines(self, width: int, height: int) -> list[Line]:
        """A line for each part, or the parts run together, or fewer of them."""
        facts, advice, working, note = ([part] if part.text else [] for part in self)
        first_clause = [span._replace(text=span.text.partition(":")[0]) for span in advice]
        longest = _text_width(width)
        for parts in (
            [facts, advice, working, note],
            [facts, row(advice, note), working],
            [row(facts, advice, note), working],
            [row(facts, advice), working],
            [advice, working],
            [working or advice],
            [advice],
            [first_clause],
        ):
            lines = [line for part in parts if part for line in centred(part, width, longest)]
            if len(lines) <= height:
                return lines
        return [centre(clip(advice, longest), width)]


def _text_width(width: int) -> int:
    return min(width - 2, LARGE_WIDTH)
