"""A vote on the console: the board large, how many have voted, and the last count as bars."""

from __future__ import annotations

from functools import partial
from math import ceil

from nim_tui.hosting.classroom.vote import Count, Vote
from nim_tui.strategy import Kind
from nim_tui.ui.kit.cards import CARD_EDGES, badge, card, meter
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    aimed,
    beside,
    cells,
    centre,
    exactly,
    fill,
    gap,
    row,
    spread,
    stack,
)
from nim_tui.ui.kit.sizes import LARGE_HEIGHT, WIDE_WIDTH
from nim_tui.ui.screens.console.base import ConsolePage
from nim_tui.ui.screens.console.live_board import LiveBoard

_MARK_SECONDS = 0.9
_PANEL_WIDTH = 50
_BARS_BENEATH = 3
_LINES_FOR_A_THICK_BAR = 4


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
        bars = exactly(rows, self._thin_bars(width, rows))
        return [*self._board.lines(width, height - rows - 1), self._turnout_line(width), *bars]

    # How many have voted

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
        headline = (
            "Tie" if vote.is_tied else "{} of {}".format(*vote.turnout) if vote.is_open else ""
        )
        letters = [] if self._page.appearance.terminal.ascii else large(headline)
        turnout = [
            [],
            *exactly(3, [centre([Span(each, "accent")], inner) for each in letters]),
            centre([Span(self._stage, "text bold")], inner),
            meter(*vote.turnout, inner, "green") if vote.is_open else [],
        ]
        rows = height - len(turnout) - 4
        title = "The votes" if vote.is_tied else "The last vote"
        bars = exactly(rows, [[], *self._thick_bars(inner, rows - 1)])
        return [*card(turnout, width, "This move"), *card(bars, width, title)]

    # The count

    def _label(self, count: Count, move: str) -> tuple[Line, Line, str]:
        """Its words, its verdict if help is on, and the ink of its bar."""
        vote, leads = self.vote, move in count.leaders
        was_played = move == vote.move_played
        words = [
            Span(
                f"{'› ' if was_played else ''}{self.vote.words_for(move)}",
                "text bold" if leads else "text",
            )
        ]
        # A tie is still to be decided, so its verdicts wait.
        kind = vote.verdict_on(move) if self._page.classroom.helps and not vote.is_tied else None
        verdict = (
            []
            if kind is None
            else [badge(*(("Safe", "good") if kind is Kind.SAFE else ("Bad ", "bad")))]
        )
        return words, verdict, "accent" if was_played or (leads and vote.is_tied) else "soft"

    def _clickable(self, count: Count, move: str, line: Line) -> Line:
        if not (self.vote.is_tied and move in count.leaders):
            return line
        return aimed(line, partial(self.vote.break_the_tie, move))

    def _thick_bars(self, width: int, height: int) -> list[Line]:
        count = self.vote.count
        if count is None:
            return [centre([Span("The votes will show here.", "soft")], width)]
        if len(count.votes) * 2 > height:
            return self._thin_bars(width, height)
        is_roomy = len(count.votes) * (_LINES_FOR_A_THICK_BAR + 1) <= height
        blocks = []
        for move, number in count.votes:
            words, verdict, ink = self._label(count, move)
            room = width - (13 if is_roomy else 5)
            bar = [Span("█" * ceil(room * number / count.votes[0][1]), ink), gap(1)]
            figures = large(str(number)) if is_roomy else [str(number)]
            if self._page.appearance.terminal.ascii:
                figures = [str(number)]
            bars = [[*bar, Span(each, "text bold")] for each in figures]
            block = [spread(words, verdict, width), *bars]
            blocks.append([self._clickable(count, move, line) for line in block])
        return stack(blocks, 1 if len(count.votes) * 3 <= height else 0)

    def _thin_bars(self, width: int, height: int) -> list[Line]:
        count = self.vote.count
        if count is None:
            return []
        shown = count.votes[:height]
        for_words = min(
            max(cells(self.vote.words_for(move)) for move, _ in shown) + 3, width * 3 // 5
        )
        lines = []
        for move, number in shown:
            words, verdict, ink = self._label(count, move)
            length = ceil(max(width - for_words - 12, 1) * number / count.votes[0][1])
            bar = [
                *fill(words, for_words),
                Span("■" * length, ink),
                Span(f" {number}", "text bold"),
            ]
            lines.append(self._clickable(count, move, spread(bar, verdict, width)))
        return lines
