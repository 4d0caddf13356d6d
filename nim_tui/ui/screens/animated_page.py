"""A screen around a board: it shows a match, and animates its moves one after another."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Sequence

from nim_tui.play.playthrough import ENDINGS, Playthrough
from nim_tui.table.commentary import Remark
from nim_tui.text import sentence
from nim_tui.ui.app import NimApp
from nim_tui.ui.boards import board_for
from nim_tui.ui.boards.base import Frames
from nim_tui.ui.kit.canvas import Canvas
from nim_tui.ui.kit.dialog import Dialog, Prompt
from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.lines import Line, Span, button, cells, fill, indent, row, spread, width_of
from nim_tui.ui.kit.page import Page

_STATUS_LINES = 4
_SMALLEST_BOARD = 9
_PAUSE_SECONDS = 0.35
_MARK_SECONDS = 0.45
_SKIP_SECONDS = 2.0
_SKIP_FRAME = 0.04


class AnimatedPage(Page):
    """The match may run ahead of the picture. Any key or click catches up at once."""

    def __init__(self, nim: NimApp, playthrough: Playthrough) -> None:
        super().__init__(nim)
        self.board = board_for(playthrough.game)(self, playthrough, self.make_move)
        self._frames: Frames | None = None
        self._timer: asyncio.Handle | None = None
        self._shown_at = time.monotonic()
        self._move_line: Prompt | None = None

    def make_move(self, move: str) -> None:
        """The player has chosen this move, or typed it."""

    def status(self, width: int) -> list[Line]:
        """The lines beneath the board."""
        return []

    def is_announced(self, index: int) -> bool:
        """Whether a move is someone else's, and so is marked for a moment before it is made."""
        return False

    def shown(self) -> None:
        """The board has been given a new position."""

    def body(self) -> Sequence[Canvas]:
        return [self.board, Canvas(self, self._paint_status, "snug panel")]

    def _paint_status(self, width: int, _: int) -> list[Line]:
        inner = min(width - 2, 110) if width >= 60 else width
        lines = self.status(inner)
        height = self.nim.size.height
        below: list[Line] = [[]] * (height >= 36)
        above = [] if self.board.tall else below
        if self.board.coach and height < 20:
            lines = [line for line in lines if width_of(line)]
        if len(lines) > _STATUS_LINES or height < 20:
            # A long notice takes up empty lines, then what the board can spare, then old news.
            room = self.body_height - len(above) - len(below)
            most = room - self.board.least_height(width, max(room - _STATUS_LINES, _SMALLEST_BOARD))
            while len(lines) > min(most, _STATUS_LINES) and not all(map(width_of, lines)):
                del lines[[*map(width_of, lines)].index(0)]
            del lines[: -max(most, 2)]
        if self.dialog and self._move_line is self.dialog:
            lines[-1] = self._paint_move_line(self._move_line, inner)
        return indent([*above, *lines, *below], (width - inner) // 2)

    def is_short_of_lines(self, title: str, aside: str) -> bool:
        """Whether these words would cost the header a second line that the board needs more."""
        width, height = self.nim.size
        used = cells(f" {title} · {self.board.playthrough.game.rule}")
        return height < 20 and used <= width <= used + cells(aside) + 1

    # Typing a move

    def type_move(self) -> None:
        def submit(text: str) -> None:
            self.attempt(lambda: self.make_move(text))

        self._move_line = self.prompt("Move", submit)

    def floats(self, dialog: Dialog) -> bool:
        return dialog is not self._move_line

    def _paint_move_line(self, prompt: Prompt, width: int) -> Line:
        box = row([Span("Move:", "accent bold")], prompt.editor.spans(12))
        notation = [Span(self.board.playthrough.game.notation, "soft")]
        line = row(box, notation)
        if width_of(line) <= width:
            return line
        return spread(box, button("Play", prompt.accept, main=True), width)

    # Animation

    @property
    def animating(self) -> bool:
        return self._frames is not None

    def jump(self, playthrough: Playthrough, ply: int) -> None:
        if self._timer:
            self._timer.cancel()
        self._frames = self._timer = None
        self._show(playthrough, ply)

    def catch_up(self) -> None:
        """Show the moves that have been played since the position on the board."""
        playthrough = self.board.playthrough
        if not self.nim.animated:
            self.jump(playthrough, playthrough.ply)
        elif self._frames is None:
            self._frames = self._script(playthrough)
            self._next_frame()

    def before_input(self, key: Key | None) -> bool:
        if not self.animating:
            return False
        playthrough = self.board.playthrough
        self.jump(playthrough, playthrough.ply)
        # Enter would go on to the next game before the result had been seen, or begin a move.
        unseen = playthrough.outcome is not None or self.board.lingers
        return unseen and (key is None or key.meaning == "enter")

    def _show(self, playthrough: Playthrough, ply: int) -> None:
        self.board.show(playthrough, ply)
        self._shown_at = time.monotonic()
        self.shown()
        self.update()

    def _next_frame(self) -> None:
        seconds = next(self._frames, None) if self._frames else None
        if seconds is None:
            self._frames = self._timer = None
        else:
            self._timer = self.soon(self._next_frame, seconds)
        self.update()

    def _script(self, playthrough: Playthrough) -> Frames:
        board = self.board
        while (index := board.ply) < playthrough.ply:
            move = playthrough.moves[index]
            if playthrough.skipped_from is not None and index >= playthrough.skipped_from:
                each = min(_SKIP_SECONDS / (playthrough.ply - playthrough.skipped_from), 0.2)
                self._show(
                    playthrough, min(index + max(int(_SKIP_FRAME / each), 1), playthrough.ply)
                )
                yield max(each, _SKIP_FRAME)
            elif move in ENDINGS:
                self._show(playthrough, index + 1)
            else:
                if self.is_announced(index):
                    yield max(_PAUSE_SECONDS - (time.monotonic() - self._shown_at), 0.0)
                    board.select(move)
                    yield _MARK_SECONDS
                yield from board.lead_in(move)
                self._show(playthrough, index + 1)
                yield from board.afterglow(move)


def remark_line(remark: Remark, width: int, deed_width: int = 0, *, latest: bool = True) -> Line:
    """A move and its verdict on one line. The detail gives way first, then the move."""
    deed = [Span(remark.deed, "text" if latest else "soft")]
    verdict = []
    if remark.verdict:
        verdict = [Span(remark.verdict, "good bold" if "Safe" in remark.verdict else "bad bold")]
    detail = f": {remark.detail}" if verdict else sentence(remark.detail)
    detailed = [*verdict, Span(detail if remark.detail else "", "soft")]
    aligned = max(deed_width, cells(remark.deed)) + 2
    for column, words in (
        (aligned, detailed),
        (cells(remark.deed) + 1, detailed),
        (aligned, verdict),
    ):
        if column + width_of(words) <= width:
            return [*fill(deed, column), *words]
    return spread(deed, verdict, width)
