"""Somebody else's board, large, following their game move by move."""

from collections.abc import Sequence

from nim_tui.play.playthrough import ENDINGS, Playthrough
from nim_tui.table import Chair
from nim_tui.ui.boards import Board, board_for
from nim_tui.ui.kit.banner import FRAME_SECONDS, LAST_FRAME
from nim_tui.ui.kit.lines import Line, aimed, exactly, indent, width_of
from nim_tui.ui.kit.motion import Frames, Motion
from nim_tui.ui.kit.palette import SEATS
from nim_tui.ui.kit.plates import GRAND, SLIM, USUAL, plates
from nim_tui.ui.kit.sizes import LARGE_HEIGHT, LARGE_WIDTH, TALL_HEIGHT
from nim_tui.ui.screens.base import AppScreen
from nim_tui.ui.screens.game.ending import banner_for
from nim_tui.ui.screens.game.remark_line import remark_lines
from nim_tui.ui.screens.game.seat_plates import seat_plates

_FURTHEST_BEHIND = 4
"""How many plies the picture may lag behind the game before it jumps ahead."""


class LiveBoard:
    def __init__(self, page: AppScreen, mark_seconds: float) -> None:
        """Each move is shown marked for `mark_seconds` before it is made."""
        self._page, self._mark_seconds = page, mark_seconds
        self._motion = Motion(page.scheduler, page.update)
        self._playthrough: Playthrough | None = None
        self._chair: Chair | None = None
        self._board: Board | None = None
        self.ply = 0
        """How far the game has been shown."""

    def follow(self, playthrough: Playthrough | None, chair: Chair | None, seat: int = 0) -> None:
        """Catch up with a game. One at a table comes with a chair, and is seen from `seat`."""
        is_new = playthrough is not self._playthrough
        self._playthrough, self._chair = playthrough, chair
        if playthrough is None:
            self._motion.stop()
            self._board = None
            return
        if is_new or self._board is None:
            self._board = board_for(playthrough.game)(self._page, playthrough)
        if chair:
            self._board.names = chair.words.player_names()
            self._board.colours = (SEATS[chair.seat_of(1)], SEATS[chair.seat_of(2)])
            self._board.facing = 1 if chair.seat_of(1) == seat else 2
        is_far = playthrough.ply - self.ply > _FURTHEST_BEHIND
        if is_new or is_far or not (self._is_on_track and self._page.navigator.animated):
            self._motion.stop()
            self._show(playthrough.ply)
        elif not self._motion.running and self.ply < playthrough.ply:
            self._motion.start(self._script(self._board, playthrough))
        elif not self._motion.running:
            self._show(self.ply)  # The names in its banner may have changed.

    @property
    def _is_on_track(self) -> bool:
        """Whether the game still leads on from the picture, as it does unless moves were undone."""
        playthrough, board = self._playthrough, self._board
        if playthrough is None or board is None or self.ply > playthrough.ply:
            return False
        return playthrough.positions[self.ply] is board.position

    def _show(self, ply: int) -> None:
        board, playthrough, chair = self._board, self._playthrough, self._chair
        assert board and playthrough
        self.ply = ply
        board.show(playthrough, ply)
        board.banner = None
        if chair and board.over and chair.playthrough.outcome is not None:
            board.banner = banner_for(chair, self._page.navigator.store)
        board.banner_frame = LAST_FRAME

    def _script(self, board: Board, playthrough: Playthrough) -> Frames:
        while self._is_on_track and (index := self.ply) < playthrough.ply:
            move = playthrough.moves[index]
            if move not in ENDINGS:
                board.select(move)
                yield self._mark_seconds
                yield from board.lead_in(move)
            self._show(min(index + 1, playthrough.ply))
            if move not in ENDINGS and self.ply > index:
                yield from board.afterglow(move)
        for frame in range(LAST_FRAME + 1) if board.banner else ():
            board.banner_frame = frame
            yield FRAME_SECONDS

    def lines(self, width: int, height: int) -> list[Line]:
        """Draw the board. A game at a table has its plates above and its last moves beneath."""
        chair, board = self._chair, self._board
        if board is None:
            return exactly(height, [])
        above: Sequence[Line] = []
        below: Sequence[Line] = []
        if chair and chair.playthrough is self._playthrough:
            ply, rows = min(self.ply, chair.playthrough.ply), self._plate_rows(board, width, height)
            above = plates(*seat_plates(chair, ply), width, rows, self._page.appearance)
            below = _remarks(chair, ply, width, 1 if board.tall else 2)
        room = height - len(above) - len(below)
        picture = [aimed(line, None) for line in board.draw(width, room)]
        return [*above, *exactly(room, picture), *below]

    def _plate_rows(self, board: Board, width: int, height: int) -> int:
        if board.tall or height < LARGE_HEIGHT:
            return SLIM
        has_letters = not self._page.appearance.terminal.ascii
        return GRAND if has_letters and height >= TALL_HEIGHT and width >= LARGE_WIDTH else USUAL


def _remarks(chair: Chair, ply: int, width: int, number: int) -> list[Line]:
    first = max(ply - number, chair.playthrough.opening)
    remarks = [chair.words.remark(index, over=False) for index in range(first, ply)]
    lines = remark_lines(remarks, width - 2)
    margin = max((width - max(map(width_of, lines), default=0)) // 2, 1)
    return exactly(number, indent(lines, margin))
