"""A vote on the console: the board large, how many have voted, and the count as bars."""

from nim_tui.classroom.overview import Poll
from nim_tui.ui.kit.cards import CARD_EDGES, badge, card, meter
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, beside, cells, centre, exactly, fill, row
from nim_tui.ui.kit.sizes import LARGE_HEIGHT, WIDE_WIDTH
from nim_tui.ui.screens.console.base import ConsolePage
from nim_tui.ui.screens.console.live_board import LiveBoard
from nim_tui.ui.screens.console.vote_bars import thick_bars, thin_bars

_MARK_SECONDS = 0.9
_PANEL_WIDTH = 50
_BARS_BENEATH = 3


class Ballot:
    def __init__(self, page: ConsolePage, poll: Poll) -> None:
        self._page, self._poll = page, poll
        self._board = LiveBoard(page, _MARK_SECONDS)

    def follow(self, poll: Poll) -> None:
        self._poll = poll
        self._board.follow(poll.chair.playthrough, poll.chair)

    def lines(self, width: int, height: int) -> list[Line]:
        if width >= WIDE_WIDTH and height >= LARGE_HEIGHT:
            across = width - _PANEL_WIDTH
            board = [fill(line, across) for line in self._board.lines(across, height)]
            return beside(board, self._panel(_PANEL_WIDTH, height), 0)
        rows = _BARS_BENEATH if height >= 5 * _BARS_BENEATH else 1
        bars = exactly(rows, thin_bars(self._poll.moves, width, rows))
        return [*self._board.lines(width, height - rows - 1), self._turnout_line(width), *bars]

    def _turnout_line(self, width: int) -> Line:
        stage, turnout = self._poll.stage, self._poll.turnout
        room = width - cells(stage) - 3
        return row([badge(stage, "accent")], meter(*turnout, room, "green") if turnout else [])

    def _panel(self, width: int, height: int) -> list[Line]:
        poll, inner = self._poll, width - CARD_EDGES
        headline = "Tie" if poll.is_tied else "Closed" if poll.moves else ""
        if poll.turnout:
            headline = "{} of {}".format(*poll.turnout)
        letters = [] if self._page.appearance.terminal.ascii else large(headline)
        turnout = [
            [],
            *exactly(3, [centre([Span(each, "accent")], inner) for each in letters]),
            centre([Span(poll.stage, "text bold")], inner),
            meter(*poll.turnout, inner, "green") if poll.turnout else [],
        ]
        rows = height - len(turnout) - 4
        bars = exactly(rows, [[], *thick_bars(poll.moves, inner, rows - 1, self._page.appearance)])
        return [*card(turnout, width, "This move"), *card(bars, width, "The votes")]
