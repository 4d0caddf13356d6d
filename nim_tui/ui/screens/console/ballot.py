"""A vote on the console: the board large, how many have voted, and the last count as bars."""

from __future__ import annotations

from nim_tui.classroom.vote import Vote
from nim_tui.ui.kit.cards import CARD_EDGES, badge, card, meter
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    beside,
    cells,
    centre,
    exactly,
    fill,
    row,
)
from nim_tui.ui.kit.sizes import LARGE_HEIGHT, WIDE_WIDTH
from nim_tui.ui.screens.console.base import ConsolePage
from nim_tui.ui.screens.console.live_board import LiveBoard
from nim_tui.ui.screens.console.vote_bars import thick_bars, thin_bars

_MARK_SECONDS = 0.9
_PANEL_WIDTH = 50
_BARS_BENEATH = 3


class Ballot:
    def __init__(self, page: ConsolePage, vote: Vote) -> None:
        self._page, self.vote = page, vote
        self._board = LiveBoard(page, _MARK_SECONDS)

    def follow(self) -> None:
        chair = self.vote.look_on()
        self._board.follow(chair.playthrough, chair)

    def lines(self, width: int, height: int) -> list[Line]:
        if width >= WIDE_WIDTH and height >= LARGE_HEIGHT:
            across = width - _PANEL_WIDTH
            board = [fill(line, across) for line in self._board.lines(across, height)]
            return beside(board, self._panel(_PANEL_WIDTH, height), 0)
        rows = _BARS_BENEATH if height >= 5 * _BARS_BENEATH else 1
        bars = exactly(rows, thin_bars(self.vote, width, rows))
        return [*self._board.lines(width, height - rows - 1), self._turnout_line(width), *bars]

    @property
    def _stage(self) -> str:
        vote = self.vote
        if vote.is_open:
            return "{} of {} have voted".format(*vote.turnout)
        if vote.is_tied:
            return "A tie: the teacher chooses"
        return "The game is over" if vote.game.is_over else "The computer is thinking"

    def _turnout_line(self, width: int) -> Line:
        words = [badge(self._stage, "accent")]
        room = width - cells(self._stage) - 3
        return row(words, meter(*self.vote.turnout, room, "green") if self.vote.is_open else [])

    def _panel(self, width: int, height: int) -> list[Line]:
        vote, inner = self.vote, width - CARD_EDGES
        headline = "Tie" if vote.is_tied else ""
        if vote.is_open:
            headline = "{} of {}".format(*vote.turnout)
        letters = [] if self._page.appearance.terminal.ascii else large(headline)
        turnout = [
            [],
            *exactly(3, [centre([Span(each, "accent")], inner) for each in letters]),
            centre([Span(self._stage, "text bold")], inner),
            meter(*vote.turnout, inner, "green") if vote.is_open else [],
        ]
        rows = height - len(turnout) - 4
        title = "The votes" if vote.is_tied else "The last vote"
        bars = exactly(rows, [[], *thick_bars(vote, inner, rows - 1, self._page.appearance)])
        return [*card(turnout, width, "This move"), *card(bars, width, title)]
