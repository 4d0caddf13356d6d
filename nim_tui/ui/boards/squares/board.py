"""The chess board: choose a piece, then its square. Beside it, the captures and the moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import chess
from textual.reactive import var

from nim_tui.game import IllegalMove
from nim_tui.games.chess import ChessPosition
from nim_tui.play.playthrough import ENDINGS, Playthrough
from nim_tui.ui.boards.base import Board
from nim_tui.ui.boards.squares.pieces import FIGURES
from nim_tui.ui.boards.squares.rows import SCALES, Border, Scale, Square, draw_squares
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import Line, Span, beside, centre_block, fill, first_to_fit
from nim_tui.ui.kit.picker import Entry

_PANEL = 28
_PROMOTIONS = {"q": "Queen", "r": "Rook", "b": "Bishop", "n": "Knight"}


class SquaresBoard(Board):
    key_help = (
        ("arrows", "Move the cursor. Select a piece, then the square that it goes to."),
        ("mouse", "Click a piece, then its square. To castle, move the king."),
    )
    turns_round = tall = True

    position: var[ChessPosition]
    cursor = var(chess.E2, init=False)
    picked: var[int | None] = var(None, init=False)

    watch_cursor = watch_picked = Board._changed

    def watch_facing(self) -> None:
        self.cursor = chess.E2 if self.facing == 1 else chess.E7
        self._changed()

    def show(self, playthrough: Playthrough, ply: int) -> None:
        super().show(playthrough, ply)
        self._board = self.position.board()
        self._legal = list(self._board.legal_moves)
        self._played = [move for move in playthrough.moves[:ply] if move not in ENDINGS]
        self._positions = playthrough.positions[: len(self._played) + 1]
        self._labels: dict[int, str] = {}
        armies = [Counter(position.fen.partition(" ")[0]) for position in self._positions]
        self._captured = [
            letter
            for position, (before, after) in zip(self._positions, pairwise(armies), strict=False)
            for letter in before - after
            if letter in ("pnbrq" if position.to_move == 1 else "PNBRQ")
        ]

    def clear(self) -> bool:
        had, self.picked = self.picked is not None, None
        self._aim: int | None = None
        return had

    def select(self, move: str) -> None:
        chosen = chess.Move.from_uci(move)
        self.picked, self._aim = chosen.from_square, chosen.to_square
        if self.page.has_turn():
            self.cursor = chosen.to_square

    def press(self, key: Key) -> bool:
        if key.meaning in STEPS:
            across, down = (each if self.facing == 1 else -each for each in STEPS[key.meaning])
            rank, file = divmod(self.cursor, 8)
            self.cursor = 8 * max(0, min(rank - down, 7)) + max(0, min(file + across, 7))
            self._aim = None
        elif key.meaning == "enter":
            self.pick(self.cursor)
        else:
            return False
        return True

    def reminders(self) -> list[Command]:
        select = partial(self.pick, self.cursor)
        return [Command("↑↓←→", "move", rank=4), Command("enter", "select", select)]

    def briefing(self) -> str:
        return "Select a piece and then its square, or press / and type a move such as Nf3."

    def pick(self, target: object) -> None:
        if isinstance(target, Border):
            target = self._meant(target)
        if not isinstance(target, int) or not self.active:
            return
        self.cursor, self._aim = target, None
        piece, picked = self._board.piece_at(target), self.picked
        if not self.page.has_turn():
            raise IllegalMove("It is not your turn.")
        if target == picked:
            self.picked = None
        elif piece and piece.color == self._board.turn:
            self.picked = target if self._targets(target) else None
            if self.picked is None:
                raise IllegalMove(f"That {chess.piece_name(piece.piece_type)} has no legal move.")
        elif picked is None:
            side = self.playthrough.game.sides[self.position.to_move - 1].lower()
            raise IllegalMove(f"Choose a {side} piece first.")
        else:
            move = chess.Move(picked, target).uci()
            if chess.Move(picked, target, chess.QUEEN) in self._legal:
                choices = [
                    Entry(name, partial(self.chosen, move + letter), key=letter)
                    for letter, name in _PROMOTIONS.items()
                ]
                self.page.ask("Promote to", choices)
            else:
                self.chosen(move)

    def _meant(self, border: Border) -> int | None:
        """The one of its two squares that a click makes sense on, if only one does."""
        useful = self._targets(self.picked) or {move.from_square for move in self._legal}
        meant = [square.number for square in border if square.number in useful]
        return meant[0] if len(meant) == 1 else None

    def _targets(self, origin: int | None) -> set[int]:
        return {move.to_square for move in self._legal if move.from_square == origin}

    def controls(self, width: int) -> Line:
        check = [Span("Check! ", "bad bold")] if self._board.is_check() else []
        words = "Choose a piece" if self.picked is None else "Choose its square"
        return first_to_fit(width - 1, [*check, Span(words, "soft")], check)

    # Drawing

    def _scale(self, width: int, height: int) -> Scale:
        panel = 0 if self.preview else 12
        fitting = (each for each in SCALES if each.height <= height and each.width + panel <= width)
        return next(fitting, SCALES[-1])

    def least_height(self, width: int, height: int) -> int:
        return self._scale(width, height).height

    def draw(self, width: int, height: int) -> Sequence[Line]:
        scale = self._scale(width, height)
        if self.preview and height < scale.height:
            return []
        lines = draw_squares(self._ranks(), scale, self.appearance)
        if not self.preview:
            between = 3 if width >= 60 else 1
            panel = min(_PANEL, width - scale.width - between - 1)
            top: list[Line] = [[]] * (scale.down > 1)
            lines = beside(
                lines, [*top, *self._panel(panel, len(lines) - 1 - 2 * len(top))], between
            )
        return centre_block(lines, width, height)

    def _ranks(self) -> list[tuple[Square, ...]]:
        board = self._board
        pieces = {at: piece.symbol() for at, piece in board.piece_map().items()}
        targets = self._targets(self.picked) if self._aim is None else {self._aim}
        last = chess.Move.from_uci(self._played[-1]) if self._played else None
        ends = (last.from_square, last.to_square) if last else ()
        check = board.king(board.turn) if board.is_check() else None
        order = range(8) if self.facing == 1 else range(7, -1, -1)
        return [
            tuple(
                Square(
                    at,
                    pieces.get(at, ""),
                    cursor=self.active and at == self.cursor,
                    picked=at == self.picked,
                    target=at in targets,
                    last=at in ends,
                    check=at == check,
                )
                for at in (8 * rank + file for file in order)
            )
            for rank in reversed(order)
        ]

    def _panel(self, width: int, height: int) -> list[Line]:
        pause: list[Line] = [[]] * (height > 10)
        rows = height - 4 - 2 * len(pause)
        moves = self._move_list(rows, width)
        far, near = self._side(3 - self.facing, width), self._side(self.facing, width)
        lines = [*far, *pause, *moves, *[[]] * (rows - len(moves)), *pause, *reversed(near)]
        return [fill(line, width) for line in lines]

    def _side(self, player: int, width: int) -> list[Line]:
        to_move = player == self.position.to_move and not self.playthrough.outcome_at(self.ply)
        name = Span(self.names[player - 1], "accent bold" if to_move else "text bold")
        side = self.playthrough.game.sides[player - 1]
        won = [letter for letter in self._captured if letter.islower() == (player == 1)]
        won.sort(key=lambda letter: "qrbnp".index(letter.lower()))
        lettered = self.appearance.letters or not self.appearance.terminal.colour
        shapes = [each if lettered else FIGURES[each.lower()] for each in won]
        return [
            first_to_fit(width, [name, Span(f" ({side})" * (side != name.text), "soft")]) or [name],
            [Span((" " if 2 * len(shapes) <= width else "").join(shapes), "soft")],
        ]

    def _move_list(self, rows: int, width: int) -> list[Line]:
        """The latest moves, a White and a Black one to a line where there is room."""
        start = self._positions[0]
        shift, played = start.to_move - 1, len(self._played)

        def label(index: int) -> Span:
            if not 0 <= index < played:
                return Span("..." * (index < 0), "soft")
            if index not in self._labels:
                move = self._played[index]
                self._labels[index] = self.playthrough.game.move_label(self._positions[index], move)
            return Span(self._labels[index], "marked bold" if index == played - 1 else "text")

        def number(index: int) -> Span:
            return Span(f"{start.move_number + (index + shift) // 2:>3}. ", "soft")

        if width < 20:
            return [
                [number(at) if (at + shift) % 2 == 0 else Span(" " * 5), label(at)]
                for at in range(played)[-rows:]
            ]
        firsts = range(-shift, played, 2)[-rows:] if played else ()
        return [[number(at), *fill([label(at)], 8), label(at + 1)] for at in firsts]
