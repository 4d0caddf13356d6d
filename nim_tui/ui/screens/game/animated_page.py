"""A screen around a board: it shows a game, and animates its moves one after another."""

from __future__ import annotations

import time
from collections.abc import Sequence
from itertools import dropwhile
from typing import TYPE_CHECKING, ClassVar

from nim_tui.game import Vocabulary
from nim_tui.play.playthrough import ENDINGS, Playthrough
from nim_tui.ui.boards import board_for
from nim_tui.ui.boards.base import CoachParts
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.canvas import Canvas
from nim_tui.ui.kit.dialog import Prompt
from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.lines import Line, Span, blank, cells, indent, row, spread, width_of, wrap
from nim_tui.ui.kit.motion import Frames, Motion
from nim_tui.ui.kit.plates import GRAND, SLIM, USUAL, Plate, plates
from nim_tui.ui.kit.sizes import (
    LARGE_HEIGHT,
    LARGE_WIDTH,
    MEDIUM_HEIGHT,
    MEDIUM_WIDTH,
    TALL_HEIGHT,
    WIDE_WIDTH,
)
from nim_tui.ui.screens.base import AppScreen, Navigator
from nim_tui.ui.screens.game.status_height import SteadyStatus, squeezed, squeezed_for_touch

if TYPE_CHECKING:
    from nim_tui.ui.kit.banner import Banner

STATUS_LINES = 4
_EXTRA_ROWS_FOR_TOUCH = 2
_SMALLEST_BOARD = 9
_HEIGHT_FOR_MARGINS = 36
_MOVE_BOX_WIDTH = 12
"""The move box's least width. It grows with the text, until only its label and button fit too."""
_BESIDE_MOVE_BOX = 16

RESULT_SECONDS = 1.0
"""How long a result ignores Enter and clicks, which were meant for the move that brought it."""

_MOVE_LETTERS = frozenset("wasdhjklicnurb")
"""The letters that lead up to a move: the arrows, help, undo and redo, and the piles' initials."""
_LONGEST_WORD = 20

_PAUSE_SECONDS = 0.35
_MARK_SECONDS = 0.45
_SKIP_SECONDS = 2.0
_QUICKEST_SKIP_FRAME, _SLOWEST_SKIP_FRAME = 0.04, 0.2


class AnimatedPage(AppScreen):
    """A page whose picture may lag behind its game. Any key or click catches up at once."""

    usual_status_lines: ClassVar[int] = STATUS_LINES
    """The lines kept beneath the board even when empty, so that the picture stays still."""

    def __init__(self, navigator: Navigator, playthrough: Playthrough) -> None:
        super().__init__(navigator)
        self.playthrough, self.ply = playthrough, playthrough.ply
        """The game on the board, and how far it has been shown."""
        self.board = board_for(playthrough.game)(self, playthrough, self.make_move)
        self._moves_in_motion = Motion(self.scheduler, self.update)
        self._shown_at = time.monotonic()
        self._result_held_until = self._clicks_held_until = 0.0
        self._steady_status = SteadyStatus()
        self._letters = ""
        """The letter keys that have just been pressed in quick succession."""

    def leave(self) -> None:
        super().leave()
        self._moves_in_motion.stop()

    def make_move(self, move: str) -> None:
        """Called with a move that the player has chosen or typed."""

    def status(self, width: int) -> list[Line]:
        """The lines beneath the board."""
        return []

    def players(self) -> tuple[tuple[Plate, Plate], str] | None:
        """The players' plates and the text between them, or None for a page without plates."""
        return None

    def is_announced(self, index: int) -> bool:
        """Whether a move is someone else's, and so is marked for a moment before it is made."""
        return False

    def shown(self) -> None:
        """Called after the board has been given a new position."""

    def vocabulary(self) -> Vocabulary:
        """The terms that this player has met in the lessons."""
        from nim_tui.study.vocabulary import vocabulary_of

        return vocabulary_of(self.navigator.store)

    def show_coach(self, *, is_on: bool = True) -> None:
        if is_on:
            self.board.coach_parts = CoachParts.for_a_reader(self.vocabulary())
        self.turn_coach(is_on=is_on)

    def turn_coach(self, *, is_on: bool) -> None:
        board = self.board
        has_turned, board.coach = board.coach != is_on, is_on
        if has_turned and board.changes_shape and self.navigator.animated and not board.over:
            self.flourish.finish()
            self.flourish.start(board.change_shape())

    # Layout

    def body(self) -> Sequence[Canvas]:
        return [self.board, Canvas(self, self._paint_status, snug=True, panel=True)]

    @property
    def is_short(self) -> bool:
        return self.navigator.size.height < MEDIUM_HEIGHT and not self.frame.is_split

    def is_short_of_lines(self, title: str, aside: str) -> bool:
        """Whether these words would cost the header a second line that the board needs more."""
        used = cells(f" {title} · {self.playthrough.game.rule}")
        return self.is_short and used <= self.navigator.size.width <= used + cells(aside) + 1

    def beneath_heading(self, width: int, *, crowded: bool) -> Sequence[Line]:
        players = self.players()
        if players is None:
            return []
        return plates(*players, width, SLIM if crowded else self._plate_rows(), self.appearance)

    def _plate_rows(self) -> int:
        """The height of the plates, which are the first to shrink when rows run short."""
        width, height = self.navigator.size
        if self.frame.is_split or (self.appearance.touch and width < MEDIUM_WIDTH):
            return SLIM
        # The heading and the footer take a line each.
        room = height - 2 - self.usual_status_lines - 2 * len(self._margin())
        # The status gives up its empty line, if that makes the picture larger.
        spare = room - self.board.wanted_height(self.board.stage_width(width), room - SLIM + 1)
        can_be_grand = height >= TALL_HEIGHT and width >= WIDE_WIDTH
        if spare >= GRAND and can_be_grand and not self.appearance.terminal.ascii:
            return GRAND
        needs_the_room = self.is_short or (self.board.over and height < TALL_HEIGHT)
        return USUAL if spare >= USUAL and not needs_the_room else SLIM

    def _margin(self) -> list[Line]:
        """The empty line above and below the status, which only a tall window has."""
        return blank(when=self.navigator.size.height >= _HEIGHT_FOR_MARGINS and not self.board.tall)

    def _paint_status_for_touch(self, width: int, height: int) -> list[Line]:
        """The buttons stay at the foot, where a thumb is."""
        inner = min(width - 2, LARGE_WIDTH)
        status = self._with_the_move_box(self.status(inner), inner)
        lines = indent(dropwhile(lambda line: not width_of(line), status), (width - inner) // 2)
        if self.frame.is_split:
            return [*blank(height - len(lines)), *squeezed(lines, height, height)]
        most = self.frame.body_height - _SMALLEST_BOARD
        if self.is_short:  # As when the keyboard is up.
            return squeezed_for_touch(lines, 0, most)
        usual = self.usual_status_lines + (0 if self.board.tall else _EXTRA_ROWS_FOR_TOUCH)
        scene = (self.playthrough, self.navigator.size)
        return [self._edge(width), *self._steady_status.padded(lines, usual, most - 1, scene)]

    def _with_the_move_box(self, lines: list[Line], width: int) -> list[Line]:
        prompt = self.dialogs.inline
        if prompt and self.appearance.touch:  # The box leaves no room for the example beside it.
            lines = [*wrap(self.board.game.how_to_type(self.board.position), width, "soft"), []]
        return [*lines[:-1], self._paint_move_line(prompt, width)] if prompt else lines

    def _paint_status(self, width: int, height: int) -> list[Line]:
        if self.appearance.touch:
            return self._paint_status_for_touch(width, height)
        inner = min(width - 2, LARGE_WIDTH) if width >= MEDIUM_WIDTH else width
        lines, margin = self.status(inner), self._margin()
        stage = self.board.stage_width(width)
        if self.board.coach and self.is_short:
            lines = [line for line in lines if width_of(line)] or blank()
        room = self.frame.body_height - 2 * len(margin)
        usual = self.usual_status_lines
        if room - usual < self.board.needed_height(stage, room - usual + 1):
            usual -= 1
        if len(lines) > usual or self.is_short:
            usual_board = max(room - usual, _SMALLEST_BOARD)
            lines = squeezed(lines, usual, room - self.board.least_height(stage, usual_board))
        lines = self._with_the_move_box(lines, inner)
        if not margin and width_of(lines[0]) and self.navigator.size.height >= LARGE_HEIGHT:
            lines = [[], *lines]
        lines = indent([*margin, *lines, *margin], max(stage - inner, min(width - inner, 2)) // 2)
        if not width_of(lines[0][1:]):
            lines[0] = self._edge(width)
        return lines

    def _edge(self, width: int) -> Line:
        """The status panel's top edge, drawn on a spare line to keep the board off the words."""
        if self.appearance.painted and not self.appearance.terminal.ascii:
            return [Span("▄" * width, "panel on paper")]
        return [Span("─" * width, "faint")]

    # Typing a move

    def type_move(self) -> None:
        def submit(text: str) -> None:
            self.attempt(lambda: self.make_move(text))

        self.dialogs.prompt("Move", submit, inline=True)

    def _paint_move_line(self, prompt: Prompt, width: int) -> Line:
        size = max(_MOVE_BOX_WIDTH, min(cells(prompt.editor.text) + 3, width - _BESIDE_MOVE_BOX))
        box = row([Span("Move:", "accent bold")], prompt.editor.spans(size))
        line = row(box, [Span(self.board.game.how_to_type(self.board.position), "soft")])
        if width_of(line) <= width and not self.appearance.touch:
            return line
        return spread(box, button("Play", prompt.accept, main=True), width)

    # Animation

    @property
    def animating(self) -> bool:
        return self._moves_in_motion.running

    def jump(self, playthrough: Playthrough, ply: int) -> None:
        self._moves_in_motion.stop()
        self.playthrough = playthrough
        self._show(ply)

    def catch_up(self) -> None:
        """Show the moves that have been played since the position on the board."""
        if self.animating and self.navigator.animated:
            return
        self.navigator.note_move()
        self._moves_in_motion.start(self._while_there_is_time(self._script()))

    def _while_there_is_time(self, frames: Frames) -> Frames:
        """Play the frames, but jump to the end if the host grows busy, as when a class begins."""
        while self.navigator.animates_moves:
            if (seconds := next(frames, None)) is None:
                return
            yield seconds
        self.jump(self.playthrough, self.playthrough.ply)

    def show_banner(self, banner: Banner | None) -> None:
        """Show a result's banner. It is animated only if the result has just come about."""
        from nim_tui.ui.kit.banner import LAST_FRAME

        self.flourish.stop()
        self.board.banner, self.board.banner_frame = banner, LAST_FRAME
        if banner and self.animating:
            self.flourish.start(self._celebration())

    def _celebration(self) -> Frames:
        from nim_tui.ui.kit.banner import FRAME_SECONDS, LAST_FRAME

        for frame in range(LAST_FRAME):
            self.board.banner_frame = frame
            yield FRAME_SECONDS
        self.board.banner_frame = LAST_FRAME

    def hold_result(self, *, held: bool = True) -> None:
        """Ignore Enter and clicks for a moment as a result appears. `held=False` ends that."""
        self._result_held_until = time.monotonic() + RESULT_SECONDS if held else 0.0

    def hold_clicks(self) -> None:
        """Ignore clicks for a moment, so the second half of a double click misses new buttons."""
        self._clicks_held_until = time.monotonic() + RESULT_SECONDS / 2

    def before_input(self, key: Key | None) -> bool:
        confirms = key is None or key.meaning == "enter"
        if key and self._ends_a_word(key):
            self.board.clear()
            self.say("To type a move in words, press / first.")
            return True
        if self.animating:
            was_over = self.board.over
            self.jump(self.playthrough, self.playthrough.ply)
            if self.board.over and not was_over and key and key.name == "escape":
                return True  # Esc would leave the result before anyone had seen it.
            if confirms and (self.board.over or self.board.lingers):
                return True
        held_until = max(self._result_held_until, 0.0 if key else self._clicks_held_until)
        return confirms and not self.dialogs.current and time.monotonic() < held_until

    def _ends_a_word(self, key: Key) -> bool:
        """Whether this is the Space or Enter after a word, whose letters were taken for arrows."""
        word, self._letters = self._letters if key.follows else "", ""
        if self.dialogs.current or not self.board.active:
            return False
        if key.typed.isalpha():
            self._letters = (word + key.name)[-_LONGEST_WORD:]
        return key.meaning == "enter" and len(word) >= 3 and not _MOVE_LETTERS.issuperset(word)

    def _show(self, ply: int) -> None:
        self.ply = ply
        self.board.show(self.playthrough, ply)
        self._shown_at = time.monotonic()
        self.shown()
        self.update()

    def _script(self) -> Frames:
        board, playthrough = self.board, self.playthrough
        while (index := self.ply) < playthrough.ply:
            move, skipped_from = playthrough.moves[index], playthrough.skipped_from
            if skipped_from is not None and index >= skipped_from:
                each = min(_SKIP_SECONDS / (playthrough.ply - skipped_from), _SLOWEST_SKIP_FRAME)
                moves_a_frame = max(int(_QUICKEST_SKIP_FRAME / each), 1)
                self._show(min(index + moves_a_frame, playthrough.ply))
                yield max(each, _QUICKEST_SKIP_FRAME)
            elif move in ENDINGS:
                self._show(index + 1)
            else:
                if self.is_announced(index):
                    yield max(_PAUSE_SECONDS - (time.monotonic() - self._shown_at), 0.0)
                    board.select(move)
                    yield _MARK_SECONDS
                yield from board.lead_in(move)
                self._show(index + 1)
                yield from board.afterglow(move)
