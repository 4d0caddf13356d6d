"""The chess board: choose a piece, then its square. Beside it, the captures and the moves."""

from collections.abc import Sequence
from functools import partial

import chess
from textual import events
from textual.reactive import reactive

from nim_tui.game import IllegalMove, other
from nim_tui.games.chess.position import ChessPosition
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards.base import Board
from nim_tui.ui.boards.prompt import BoardPrompt
from nim_tui.ui.boards.squares.panel import Panel, PanelPlayer
from nim_tui.ui.boards.squares.rows import (
    SMALLEST_SCALE,
    Border,
    SquareScale,
    SquareView,
    draw_squares,
    scales,
)
from nim_tui.ui.boards.squares.small import small_squares
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.banner import Banner
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import Line, beside, blank, centre_block, fill, indent, row, width_of
from nim_tui.ui.kit.picker import Entry

_NARROWEST_PANEL, _GOOD_PANEL, _WIDEST_PANEL = 12, 26, 40
_ROOM_FOR_MARGINS = 31
_SHORTEST_PANEL, _TALLEST_PANEL = 6, 16
_NARROWEST_BANNER, _WIDEST_BANNER = 30, 80
_LEFT_BUTTON = 1
_PROMOTIONS = {"q": "Queen", "r": "Rook", "b": "Bishop", "n": "Knight"}

_LET_GO = BoardPrompt("Let go on its square", ["or off the board to cancel"], "")
_CHOOSE_A_PIECE = BoardPrompt("Choose a piece", ["with the arrows, a click or /"], "with a tap")
_CHOOSE_ITS_SQUARE = BoardPrompt(
    "Choose its square", ["or put it back with Esc"], "or tap it again"
)


class SquaresBoard(Board):
    key_help = (
        ("arrows", "Move the cursor. Select a piece, then the square that it goes to."),
        ("mouse", "Drag a piece, or click it and then its square. To castle, move the king."),
    )
    turns_round = lists_moves = tall = follows_a_finger = True

    position: reactive[ChessPosition]
    cursor = reactive(chess.E2)
    picked: reactive[int | None] = reactive(None)
    aim: reactive[int | None] = reactive(None)
    """The one square to mark for the picked piece, when a whole move is selected."""
    held: reactive[int | None] = reactive(None)
    """The square on which the mouse button went down, until it comes up."""

    @classmethod
    def in_small(
        cls, playthrough: Playthrough, width: int, height: int, appearance: Appearance
    ) -> Sequence[Line]:
        return small_squares(playthrough, appearance)

    def watch_facing(self) -> None:
        self.reset_cursor()

    def reset_cursor(self) -> None:
        self.cursor = chess.E2 if self.facing == 1 else chess.E7

    def watch_position(self) -> None:
        self._board = self.position.board()
        self._legal = list(self._board.legal_moves)
        self._panel: Panel | None = None

    def watch_history(self) -> None:
        self._panel = None

    def show(self, playthrough: Playthrough, ply: int) -> None:
        """A piece that was taken hold of while the other side was moving stays in the hand."""
        held = self.held
        super().show(playthrough, ply)
        self.held = held

    def clear(self) -> bool:
        had = self.picked is not None or self._dragged is not None
        self.picked = self.aim = self.held = None
        return had

    def select(self, move: str) -> None:
        chosen = chess.Move.from_uci(move)
        if not chosen:  # A recorded pass has no squares.
            return
        self.picked, self.aim = chosen.from_square, chosen.to_square
        if self.has_turn:
            self.cursor = chosen.to_square

    def press(self, key: Key) -> bool:
        if key.meaning in STEPS:
            across, down = (each if self.facing == 1 else -each for each in STEPS[key.meaning])
            rank, file = divmod(self.cursor, 8)
            self.cursor = 8 * max(0, min(rank - down, 7)) + max(0, min(file + across, 7))
            self.aim = None
        elif key.meaning == "enter":
            self.pick_place(self.cursor)
        else:
            return False
        return True

    def reminders(self) -> list[Command]:
        select = partial(self.pick_place, self.cursor)
        return [Command("↑↓←→", "move", rank=4), Command("enter", "select", select, shown=False)]

    def briefing(self) -> list[str]:
        if self.appearance.touch:
            return ["Drag a piece, or tap it and then its square."]
        return ["Drag a piece, or select it and then its square.", "Or press / and type a move."]

    def pick_place(self, target: object) -> None:
        square = self._square_meant(target)
        if square is None:
            return
        self.cursor, self.aim = square, None
        piece, picked = self._board.piece_at(square), self.picked
        if not self.has_turn:
            raise IllegalMove("It is not your turn.")
        if square == picked:
            self.picked = None
        elif piece and piece.color == self._board.turn:
            self.picked = square if self._targets(square) else None
            if self.picked is None:
                raise IllegalMove(f"That {chess.piece_name(piece.piece_type)} has no legal move.")
        elif picked is None:
            side = self.game.sides[self.position.to_move - 1].lower()
            raise IllegalMove(f"Choose a {side} piece first.")
        else:
            self._move(picked, square)

    def _move(self, origin: int, target: int) -> None:
        move = chess.Move(origin, target).uci()
        if chess.Move(origin, target, chess.QUEEN) in self._legal:
            choices = [
                Entry(name, partial(self.chosen, move + letter), key=letter)
                for letter, name in _PROMOTIONS.items()
            ]
            self.owner.dialogs.ask("Promote to", choices, wary=True)
        else:
            self.chosen(move)

    def _square_meant(self, target: object) -> int | None:
        """The square under the mouse. Of a border's two, it is the only one that makes sense."""
        if not isinstance(target, Border):
            return target if isinstance(target, int) else None
        if any(square.number == self.held for square in target):
            return self.held
        targets = self._targets(self.held) or self._targets(self.picked)
        useful = targets or {move.from_square for move in self._legal}
        meant = [square.number for square in target if square.number in useful]
        return meant[0] if len(meant) == 1 else None

    def _targets(self, origin: int | None) -> set[int]:
        return {move.to_square for move in self._legal if move.from_square == origin}

    def controls(self, width: int) -> Line:
        check = [badge("Check!", "bad")] if self._board.is_check() else []
        room = width - width_of(check) - 1
        if self._dragged is not None:
            return row(check, _LET_GO.line(room, self.appearance))
        prompt = _CHOOSE_A_PIECE if self.picked is None else _CHOOSE_ITS_SQUARE
        return row(check, prompt.line(room, self.appearance))

    # Dragging

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.held = None
        if event.button == _LEFT_BUTTON and self.active and not self.owner.is_dimmed(self):
            self.held = self._square_meant(self.target_at(event.x, event.y))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Notice a button that came up outside this widget. Textual calls `Canvas`'s one too."""
        if not event.button:
            self.held = None

    def pick(self, target: object) -> None:
        """Textual reports a click wherever the button comes up, so this also ends a drag."""
        origin, square = self.held, self._square_meant(target)
        self.held = None
        if origin is None or square == origin:
            super().pick(target if origin is None else origin)
        elif self.active:
            self.clear()
            self.pick_place(origin)
            self._drop(origin, square)

    def _drop(self, origin: int, square: int | None) -> None:
        if square is not None and square in self._targets(origin):
            self.cursor = square
            self._move(origin, square)
            return
        self.picked = None
        if square is not None:
            raise IllegalMove(f"That piece cannot move to {chess.square_name(square)}.")

    @property
    def _dragged(self) -> int | None:
        """The square of the piece that is being dragged, while the mouse is over the board."""
        is_over = isinstance(self.hover, int | Border)
        return self.held if is_over and self.has_turn and self._targets(self.held) else None

    @property
    def _lifted(self) -> int | None:
        """The square of the piece whose targets are shown."""
        return self.picked if self._dragged is None else self._dragged

    # Drawing

    def _scale(self, width: int, height: int) -> SquareScale:
        """The largest scale that leaves room for the panel, beside the board or beneath it."""

        def fits(scale: SquareScale) -> bool:
            across, down = width - scale.width, height - scale.height
            needs_none = self.preview or self.appearance.touch  # A finger needs large squares more.
            has_panel = needs_none or across >= _NARROWEST_PANEL or down >= _SHORTEST_PANEL
            closing_rule = 1 if scale.is_ruled(self.appearance) else 0
            return across >= closing_rule and down >= 0 and has_panel

        return next(filter(fits, scales(self.appearance)), SMALLEST_SCALE)

    @property
    def smallest_height(self) -> int:
        return SMALLEST_SCALE.height

    def least_height(self, width: int, height: int) -> int:
        scale = self._scale(width, height)
        is_narrow = width - scale.width < _NARROWEST_PANEL
        return scale.height + _SHORTEST_PANEL if is_narrow else scale.height

    def draw_position(self, width: int, height: int) -> Sequence[Line]:
        scale = self._scale(width, height)
        if height < scale.height and self.preview:
            return []
        lines = draw_squares(self._ranks(), scale, self.appearance)
        if self.preview:
            return centre_block(lines, width, height)
        beside_board, down = width - scale.width, height - scale.height
        between, margins = (3, 2) if beside_board >= _ROOM_FOR_MARGINS else (1, 0)
        across = beside_board - between - margins
        if self.appearance.touch and beside_board < _NARROWEST_PANEL and down < _SHORTEST_PANEL:
            return centre_block(lines, width, height)
        if across < _GOOD_PANEL and down >= _SHORTEST_PANEL:
            lines += indent(self._panel_lines(scale.width - 2, min(down, _TALLEST_PANEL)), 2)
        else:
            above = blank(scale.lines_above)
            rows = 8 * scale.down - (1 if scale.shares_lines else 0)
            panel = self._panel_lines(min(across, _WIDEST_PANEL), rows)
            lines = beside(lines, [*above, *panel], between)
        return centre_block(lines, width, height)

    def _panel_lines(self, width: int, height: int) -> list[Line]:
        if self._panel is None:
            self._panel = Panel(self.history, self.position)
        far, near = (
            PanelPlayer(number, self.names[number - 1], self.colours[number - 1])
            for number in (other(self.facing), self.facing)
        )
        letters = self.appearance.letters or not self.appearance.terminal.colour
        return self._panel.lines(width, height, (far, near), self.moves, letters=letters)

    def draw_ending(self, banner: Banner, width: int, height: int) -> Sequence[Line]:
        """Given room, the board keeps its height and the banner takes the panel's place."""
        down = self._scale(width, height).down
        as_tall = (each for each in scales(self.appearance) if each.down == down)
        scale = next((each for each in as_tall if width - each.width > _NARROWEST_BANNER), None)
        if scale is None:
            return super().draw_ending(banner, width, height)
        across = min(width - scale.width - 1, _WIDEST_BANNER)
        words = banner.lines(self.banner_frame, across, scale.height, self.appearance)
        squares = draw_squares(self._ranks(), scale, self.appearance)
        lines = beside(squares, [fill(line, across) for line in words], 0)
        return centre_block(lines, width, height)

    def _ranks(self) -> list[tuple[SquareView, ...]]:
        board = self._board
        pieces = {at: piece.symbol() for at, piece in board.piece_map().items()}
        cursor, lifted, hovered = self.cursor, self._lifted, self._square_meant(self.hover)
        targets = self._targets(lifted)
        if (dragged := self._dragged) is not None:
            # The piece follows the mouse, and the cursor goes with it only where it may land.
            cursor = hovered if hovered is not None and hovered in targets else dragged
            if hovered is not None:
                pieces[hovered] = pieces.pop(dragged)
        elif self.aim is not None:
            targets = {self.aim}
        last = chess.Move.from_uci(self.history[-1].move) if self.history else None
        ends = (last.from_square, last.to_square) if last else ()
        check = board.king(board.turn) if board.is_check() else None
        cursor_ink = self.mover_ink if self.has_turn else self.colours[self.facing - 1]
        order = range(8) if self.facing == 1 else range(7, -1, -1)
        return [
            tuple(
                SquareView(
                    at,
                    pieces.get(at, ""),
                    cursor=cursor_ink if self.active and at == cursor else "",
                    picked=at == lifted,
                    target=at in targets,
                    last=at in ends,
                    check=at == check,
                    hovered=self.active and at == hovered,
                )
                for at in (8 * rank + file for file in order)
            )
            for rank in reversed(order)
        ]
