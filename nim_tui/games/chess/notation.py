"""Reading a move as people write it: UCI, SAN or the long form, and why it cannot be played."""

import re
from dataclasses import dataclass

import chess

from nim_tui.game import IllegalMove
from nim_tui.text import listing, plain_width, quote

PASS = "0000"
"""A null move, as UCI writes it. Analysis files hold them; nobody may play one."""

_PLAIN = str.maketrans(
    {
        **dict(zip("♔♕♖♗♘♚♛♜♝♞×", "KQRBNKQRBNx", strict=True)),
        # Cyrillic letters that look the same. Not К, which is a knight in Russian.
        **dict(zip("\u0430\u0441\u0435\u0445\u041e", "acexO", strict=True)),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("♙♟\ufe0e\ufe0f"),
    }
)
_UCI = re.compile(r"[a-h][1-8][a-h][1-8][nbrq]?")
# What may surround a move: a number or a verb before, marks after (but not the last - of O-O-).
_DECORATION = re.compile(
    r"^(?:\d+[.…]+|play(?:ed|s)?)|(?<=.)(?!-)(?:e\.?p|\W|(?<=[!?+#])N)+$|-/?\+\W*$", re.IGNORECASE
)
_CASTLING = re.compile(r"[o0]-?[o0](-?[o0])?", re.IGNORECASE)
_MOVE = re.compile(r"([a-h])?([1-8])?[-x:]?([a-h][1-8])(?:[=/(]?([pnbrqk]))?")
_NULL_MOVE = re.compile(r"(?:--|0000|z0|@@@@)[!?]*", re.IGNORECASE)
_GREEK_OR_CYRILLIC = re.compile("[\u0391-\u04ff]")
_LONGEST = 40


class NotAMove(IllegalMove):
    """The text names no move in any position."""


@dataclass(frozen=True)
class _Reading:
    """One way to understand a text."""

    piece: chess.PieceType | None
    """The piece that moves, or None when the move is given by its two squares alone."""
    origins: chess.Bitboard
    target: chess.Square
    promotion: chess.PieceType | None


def read_move(board: chess.Board, text: str, *, trust_case: bool = False) -> chess.Move:
    """The legal move that the text names, or IllegalMove.

    With `trust_case`, as in a file, B is always a bishop and b always the file.
    """
    if _UCI.fullmatch(text) and text[:2] != text[2:4]:
        move = chess.Move.from_uci(text)
        if board.color_at(move.to_square) != board.turn and board.is_legal(move):
            return move
    written = "".join(plain_width(text.strip()[:_LONGEST]).translate(_PLAIN).split())
    word = _DECORATION.sub("", written)
    if is_null_move(written) or word.lower() in ("pass", "null"):
        raise IllegalMove("A player cannot pass in chess.")
    if castling := _CASTLING.fullmatch(word):
        return _castle(board, long=bool(castling[1]))
    readings = _readings(board, word, trust_case) if len(text.strip()) <= _LONGEST else []
    if not readings:
        raise NotAMove(not_a_move(text))
    found = [(reading, move) for reading in readings for move in _legal(board, reading)]
    if not found:
        # Explain the reading that comes nearest to a move.
        nearest = max(readings, key=lambda reading: bool(_candidates(board, reading)))
        raise IllegalMove(_refusal(board, nearest))
    if len(found) == 1:
        return found[0][1]
    # bxc3 and Bxc3 can both be legal. In the letter case of SAN, each is only itself.
    exact = [move for _, move in found if _bare(board.san(move)) == _bare(word)]
    moves = exact or list(dict.fromkeys(move for _, move in found))
    if len(moves) == 1:
        return moves[0]
    choices = listing(sorted(board.san(move) for move in moves), "or")
    if len({move.from_square for move in moves}) == 1:
        raise IllegalMove(f"Say which piece the pawn becomes: {choices}.")
    raise IllegalMove(f"{quote(text)} is ambiguous: it could be {choices}.")


def not_a_move(text: str) -> str:
    """The refusal of a text that is no move. It points out a letter that only looks Latin."""
    letter = _GREEK_OR_CYRILLIC.search(text[:_LONGEST].translate(_PLAIN))
    has_a_rank = re.search("[1-8]", text)
    cause = f": its {letter[0]} is not a Latin letter" if letter and has_a_rank else ""
    return f"{quote(text)} is not a move{cause}."


def is_null_move(text: str) -> bool:
    return bool(_NULL_MOVE.fullmatch(text))


def _bare(san: str) -> str:
    return san.rstrip("+#").replace("x", "").replace(":", "")


def _readings(board: chess.Board, word: str, trust_case: bool) -> list[_Reading]:
    lower = word.lower()
    as_piece = None
    if lower[:1] in tuple("pnbrqk"):
        as_piece = _reading(board, lower[1:], chess.PIECE_SYMBOLS.index(lower[0]))
    as_squares = _reading(board, lower, None)
    if as_piece and as_squares:
        if word[0] == "b" and (trust_case or as_squares.piece is None):
            return [as_squares]
        if word[0] == "B":
            return [as_piece] if trust_case and not word.isupper() else [as_piece, as_squares]
    return [reading for reading in (as_squares, as_piece) if reading]


def _reading(board: chess.Board, text: str, piece: chess.PieceType | None) -> _Reading | None:
    match = _MOVE.fullmatch(text)
    if not match:
        return None
    file, rank, target, promotion = match.groups()
    if piece is None and not (file and rank):
        if rank or file == target[0]:
            return None
        piece = chess.PAWN
    if piece == chess.PAWN:
        file = file or target[0]
    origins = chess.BB_FILES[chess.FILE_NAMES.index(file)] if file else chess.BB_ALL
    origins &= chess.BB_RANKS[int(rank) - 1] if rank else chess.BB_ALL
    square = chess.parse_square(target)
    # Some programs write castling as the king taking its own rook.
    if piece is None and origins & board.kings and board.castling_rights & chess.BB_SQUARES[square]:
        king = chess.lsb(origins)
        if king == board.king(board.turn) and king - square in (-3, 4):
            square = king + (2 if square > king else -2)
    return _Reading(
        piece, origins, square, chess.PIECE_SYMBOLS.index(promotion) if promotion else None
    )


def _candidates(board: chess.Board, reading: _Reading) -> list[chess.Move]:
    """The moves that fit, whether or not they leave the king safe."""
    origins = reading.origins
    if reading.piece:
        origins &= board.pieces_mask(reading.piece, board.turn)
    moves = board.generate_pseudo_legal_moves(origins)
    return [move for move in moves if move.to_square == reading.target]


def _legal(board: chess.Board, reading: _Reading) -> list[chess.Move]:
    return [
        move
        for move in _candidates(board, reading)
        if reading.promotion in (None, move.promotion) and board.is_legal(move)
    ]


def _refusal(board: chess.Board, reading: _Reading) -> str:
    side, target = _side(board.turn), chess.square_name(reading.target)
    if candidates := _candidates(board, reading):
        if not any(board.is_legal(move) for move in candidates):
            verb = "leave" if board.is_check() else "put"
            return f"That would {verb} {side}'s king in check."
        if candidates[0].promotion:
            return "A pawn becomes a queen, a rook, a bishop or a knight."
        return "Only a pawn that reaches the last rank is promoted."
    if reading.piece:
        name = chess.piece_name(reading.piece)
        where = "" if reading.origins == chess.BB_ALL or reading.piece == chess.PAWN else " there"
        return f"{side} has no {name}{where} that can move to {target}."
    origin = chess.lsb(reading.origins)
    piece, source = board.piece_at(origin), chess.square_name(origin)
    if piece is None:
        return f"There is no piece on {source}."
    name = chess.piece_name(piece.piece_type)
    if piece.color != board.turn:
        return f"The {name} on {source} is {_side(piece.color)}'s, and it is {side}'s turn."
    home = chess.E1 if board.turn else chess.E8
    if piece.piece_type == chess.KING and origin == home and abs(reading.target - origin) == 2:
        return _castling_refusal(board, long=reading.target < origin)
    return f"The {name} on {source} cannot move to {target}."


def _castle(board: chess.Board, *, long: bool) -> chess.Move:
    for move in board.generate_castling_moves():
        if board.is_queenside_castling(move) == long:
            return move
    raise IllegalMove(_castling_refusal(board, long=long))


def _castling_refusal(board: chess.Board, *, long: bool) -> str:
    king = chess.E1 if board.turn else chess.E8
    rook = king - 4 if long else king + 3
    if not board.clean_castling_rights() & chess.BB_SQUARES[rook]:
        cause = "the king or the rook has left its square"
    elif chess.between(king, rook) & board.occupied:
        cause = "a piece is in the way"
    elif board.is_check():
        cause = "the king is in check"
    else:
        cause = "the king would cross or land on an attacked square"
    return f"{_side(board.turn)} cannot castle {'queenside' if long else 'kingside'}: {cause}."


def _side(color: chess.Color) -> str:
    return "White" if color == chess.WHITE else "Black"
