"""The search's own board: several times faster than a general one, and never changed once made.

A move is `origin | target << 6 | promotion << 12`. A piece is its kind, plus 8 if it is White's.
"""

from __future__ import annotations

from random import Random

import chess
from chess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

from nim_tui.games.chess.engine.geometry import (
    BIT,
    DIAGONAL_MASK,
    DIAGONAL_REACH,
    DIAGONALS,
    FILE_MASK,
    FILE_REACH,
    KING_REACH,
    KNIGHT_REACH,
    PAWN_REACH,
    RANK_MASK,
    RANK_REACH,
    STRAIGHTS,
)
from nim_tui.games.chess.engine.terms import PHASE, PLACEMENT

# Sixty bits are two digits of a Python integer.
_random = Random(1).getrandbits
_PIECE_KEYS = [[_random(60) for _ in range(64)] for _ in range(15)]
_CASTLING_KEYS = [_random(60) for _ in range(16)]
_PASSED_KEYS = [_random(60) for _ in range(64)]
_WHITE_KEY = _random(60)

CASTLING_RIGHTS = {chess.H1: 1, chess.A1: 2, chess.H8: 4, chess.A8: 8}
_RIGHTS_KEPT = [15 ^ {**CASTLING_RIGHTS, chess.E1: 3, chess.E8: 12}.get(s, 0) for s in range(64)]


class EngineBoard:
    """The sets of squares hold both colours. A queen is among the diagonals and the straights."""

    __slots__ = (
        *("squares", "white", "own", "enemy", "pawns", "knights", "diagonals", "straights"),
        *("king", "enemy_king", "checkers", "castling", "passed", "clock"),
        *("placement", "phase", "key"),
    )

    squares: bytearray
    white: bool
    """Whether White is to move. `own` and `king` are the mover's."""
    own: int
    enemy: int
    pawns: int
    knights: int
    diagonals: int
    straights: int
    king: int
    enemy_king: int
    checkers: int
    castling: int
    passed: int
    """The en passant square, or 0."""
    clock: int
    """Plies since a capture or a pawn move."""
    placement: int
    """The sum of `PLACEMENT` over the pieces."""
    phase: int
    key: int

    @classmethod
    def of(cls, source: chess.Board) -> EngineBoard:
        board = cls()
        board.white = source.turn
        board.own = source.occupied_co[source.turn]
        board.enemy = source.occupied_co[not source.turn]
        board.pawns, board.knights = source.pawns, source.knights
        board.diagonals = source.bishops | source.queens
        board.straights = source.rooks | source.queens
        board.king = chess.msb(source.kings & board.own)
        board.enemy_king = chess.msb(source.kings & board.enemy)
        board.checkers = source.checkers_mask()
        rooks = source.clean_castling_rights()
        board.castling = sum(bit for rook, bit in CASTLING_RIGHTS.items() if rooks & BIT[rook])
        board.passed = (source.has_legal_en_passant() and source.ep_square) or 0
        board.clock = source.halfmove_clock
        board.squares = bytearray(64)
        board.placement = board.phase = 0
        board.key = _CASTLING_KEYS[board.castling] ^ (_WHITE_KEY if board.white else 0)
        if board.passed:
            board.key ^= _PASSED_KEYS[board.passed]
        for square, each in source.piece_map().items():
            board.squares[square] = piece = each.piece_type + 8 * each.color
            board.placement += PLACEMENT[piece][square]
            board.phase += PHASE[each.piece_type]
            board.key ^= _PIECE_KEYS[piece][square]
        return board

    def attackers(self, square: int, side: int, white: bool, occupied: int) -> int:
        """Which of the pieces in `side`, kings apart, attack a square."""
        found = side & (
            KNIGHT_REACH[square] & self.knights | PAWN_REACH[not white][square] & self.pawns
        )
        if sliders := DIAGONALS[square] & self.diagonals & side:
            found |= DIAGONAL_REACH[square][occupied & DIAGONAL_MASK[square]] & sliders
        if sliders := STRAIGHTS[square] & self.straights & side:
            found |= sliders & (
                FILE_REACH[square][occupied & FILE_MASK[square]]
                | RANK_REACH[square][occupied & RANK_MASK[square]]
            )
        return found

    def after(self, move: int) -> EngineBoard | None:
        """The board after a move from `moves`, or None if it leaves the mover's king attacked."""
        origin, target = move & 63, move >> 6 & 63
        piece = self.squares[origin]
        kind, white, king = piece & 7, self.white, self.king
        origin_bit, target_bit = BIT[origin], BIT[target]
        both = origin_bit | target_bit
        own, enemy = self.own ^ both, self.enemy

        taken_on = target
        if kind == PAWN and target == self.passed and target:
            taken_on = target ^ 8
        taken = self.squares[taken_on]
        if taken:
            enemy ^= BIT[taken_on]
        if kind == KING:
            king = target
            if KING_REACH[king] & BIT[self.enemy_king]:
                return None
        if (
            kind == KING
            or self.checkers
            or taken_on != target
            or origin_bit & DIAGONALS[king]
            or origin_bit & STRAIGHTS[king]
        ) and self.attackers(king, enemy, not white, own | enemy):
            return None

        pawns, knights = self.pawns, self.knights
        diagonals, straights = self.diagonals, self.straights
        squares = self.squares.copy()
        key = self.key ^ _WHITE_KEY ^ _PIECE_KEYS[piece][origin]
        placement = self.placement - PLACEMENT[piece][origin]
        phase, clock, passed = self.phase, self.clock + 1, 0
        if self.passed:
            key ^= _PASSED_KEYS[self.passed]
        if taken:
            clock = squares[taken_on] = 0
            key ^= _PIECE_KEYS[taken][taken_on]
            placement -= PLACEMENT[taken][taken_on]
            if taken & 7 == PAWN:
                pawns ^= BIT[taken_on]
            else:
                phase -= PHASE[taken & 7]
                others = ~target_bit
                knights &= others
                diagonals &= others
                straights &= others

        if kind == PAWN:
            clock = 0
            if move < 4096:
                pawns ^= both
                if origin ^ target == 16 and PAWN_REACH[white][target ^ 8] & pawns & enemy:
                    passed = target ^ 8
                    key ^= _PASSED_KEYS[passed]
            else:
                pawns ^= origin_bit
                kind, both = move >> 12, target_bit
                piece += kind - PAWN
                phase += PHASE[kind]
        if kind == KNIGHT:
            knights ^= both
        elif kind == BISHOP:
            diagonals ^= both
        elif kind == ROOK:
            straights ^= both
        elif kind == QUEEN:
            diagonals ^= both
            straights ^= both
        elif kind == KING and target - origin in (2, -2):
            corner, beside = origin + 3 if target > origin else origin - 4, (origin + target) // 2
            rook = squares[beside] = squares[corner]
            squares[corner] = 0
            own ^= BIT[corner] | BIT[beside]
            straights ^= BIT[corner] | BIT[beside]
            key ^= _PIECE_KEYS[rook][corner] ^ _PIECE_KEYS[rook][beside]
            placement += PLACEMENT[rook][beside] - PLACEMENT[rook][corner]
        squares[origin] = 0
        squares[target] = piece

        castling = self.castling
        if castling:
            castling &= _RIGHTS_KEPT[origin] & _RIGHTS_KEPT[target]
            if castling != self.castling:
                key ^= _CASTLING_KEYS[castling] ^ _CASTLING_KEYS[self.castling]

        board = EngineBoard()
        board.squares, board.white = squares, not white
        board.own, board.enemy = enemy, own
        board.pawns, board.knights = pawns, knights
        board.diagonals, board.straights = diagonals, straights
        board.king, board.enemy_king = self.enemy_king, king
        board.castling, board.passed, board.clock = castling, passed, clock
        board.placement = placement + PLACEMENT[piece][target]
        board.phase = phase
        board.key = key ^ _PIECE_KEYS[piece][target]
        board.checkers = board.attackers(self.enemy_king, own, white, own | enemy)
        return board

    def after_pass(self) -> EngineBoard:
        """The same board with the other side to move. The mover must not be in check."""
        board = EngineBoard()
        board.squares, board.white = self.squares, not self.white
        board.own, board.enemy = self.enemy, self.own
        board.pawns, board.knights = self.pawns, self.knights
        board.diagonals, board.straights = self.diagonals, self.straights
        board.king, board.enemy_king = self.enemy_king, self.king
        board.castling, board.passed, board.clock = self.castling, 0, self.clock
        board.placement, board.phase = self.placement, self.phase
        board.key = self.key ^ _WHITE_KEY ^ (_PASSED_KEYS[self.passed] if self.passed else 0)
        board.checkers = 0
        return board

    def is_dead(self) -> bool:
        """Whether too little material is left for any checkmate."""
        if self.pawns or self.straights:
            return False
        if self.knights:
            return not self.diagonals and self.knights.bit_count() == 1
        return self.diagonals & chess.BB_DARK_SQUARES in (0, self.diagonals)


def uci(move: int) -> str:
    return chess.Move(move & 63, move >> 6 & 63, move >> 12 or None).uci()
