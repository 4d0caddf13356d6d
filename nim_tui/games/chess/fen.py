"""Finding the FEN in what a person typed or pasted, and saying what is wrong with it."""

import re
from urllib.parse import unquote

import chess

from nim_tui.game import GameError, whole_number
from nim_tui.text import count, plain_width, quote

_IMPOSSIBLE = {
    chess.Status.EMPTY_BOARD: "the board is empty",
    chess.Status.MISSING_KING: "{kingless} has no king",
    chess.Status.TOO_MANY_KINGS: "a side has more than one king",
    chess.Status.PAWNS_ON_BACKRANK: "a pawn stands on the first or the last rank",
    chess.Status.TOO_MUCH_MATERIAL: "a side has more pawns or pieces than a game can give it",
    chess.Status.OPPOSITE_CHECK: "{waiting} is in check, but it is {mover}'s turn",
    chess.Status.INVALID_CASTLING_RIGHTS: (
        "its castling rights are those of Chess960, not of standard chess"
    ),
    chess.Status.INVALID_EP_SQUARE: "no pawn has just passed its en passant square",
    chess.Status.IMPOSSIBLE_CHECK: "no move could have given this check",
}
_LABEL = re.compile(r"^(?:\[\s*|position\s+)?(?:fen|epd)\b[\s:=]*", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:https?://)?[\w-]+(?:\.[\w-]+)+(?=[/?])", re.IGNORECASE)
_RANKS = re.compile(r"\b(?:[1-8pnbrqkPNBRQK]{1,8}/){7}[1-8pnbrqkPNBRQK]{1,8}")
_VARIANT = re.compile(
    r"(?:/analysis/|[?&]variant=)(?!standard|fromPosition|[1-8pnbrqk]+/)([a-z]\w+)(?:[/&]|$)",
    re.IGNORECASE,
)
# What follows the position on an EPD line. A shell drops the ; after a lone operation.
_OPERATIONS = re.compile(
    r";|\s(?:[ab]m|dm|id|c\d|ce|pv|hmvc|fmvn)\s|\s(?!moves\s)[a-zA-Z]\w+\s[^;]*;"
)
_LONGEST = 2000


def read_fen(text: str) -> str:
    """The FEN with all six parts, or GameError. Parts after the first may be left off."""
    parts = _parts(text)
    if len(parts) > 1:
        parts[1] = parts[1].lower()
    if fault := _syntax_fault(parts):
        raise GameError(f"{quote(text)} is not a FEN: {fault}.")
    try:
        board = chess.Board(" ".join(parts))
    except ValueError:
        raise GameError(f"{quote(text)} is not a FEN.") from None
    # Board editors leave KQkq standing, whatever has moved.
    if not re.search("[B-Gb-g]", "".join(parts[2:3])):
        board.castling_rights = board.clean_castling_rights()
    if status := board.status():
        cause = next((words for flag, words in _IMPOSSIBLE.items() if status & flag), "it is odd")
        mover, waiting = ("White", "Black") if board.turn else ("Black", "White")
        kingless = "Black" if board.kings & board.occupied_co[chess.WHITE] else "White"
        cause = cause.format(mover=mover, waiting=waiting, kingless=kingless)
        raise GameError(f"That position is impossible: {cause}.")
    return board.fen()


def _parts(text: str) -> list[str]:
    """The FEN's parts, without what surrounds it in a tag, a web address or a line of EPD."""
    fen = re.sub("[‐-―−]", "-", plain_width(text.strip()[:_LONGEST])).strip("\"'“”‘’`<>")
    fen = unquote(fen)
    fen = _from_address(fen) if _ADDRESS.match(fen) else _LABEL.sub("", fen).removesuffix("]")
    fen = fen.strip().strip("\"'“”‘’")
    if len(_RANKS.findall(re.sub(r'"[^"]*"', "", fen))) > 1:
        raise GameError(f"{quote(text)} holds more than one position. Give one.")
    parts = re.sub("[_+]", " ", fen.partition(";")[0]).split(None, 4)
    rest = " " + "".join(parts[4:]) + "".join(fen.partition(";")[1:])
    operations = _OPERATIONS.search(rest)
    counters = rest[: operations.start() if operations else None].split()
    if len(parts) >= 4 and not counters:
        given = dict(re.findall(r"\b(hmvc|fmvn) +(\d+)", rest))
        counters = [given.get("hmvc", "0"), given.get("fmvn", "1")]
    return [*parts[:4], *counters]


def _from_address(address: str) -> str:
    """The FEN that is written in a web address, or GameError. Nothing is fetched."""
    ranks = _RANKS.search(address)
    if not ranks:
        raise GameError("That address holds no position, and nothing is fetched. Give the FEN.")
    if variant := _VARIANT.search(address):
        raise GameError(f"That address is of the variant {quote(variant[1])}, not standard chess.")
    return re.split("[?&#]", address[ranks.start() :])[0].rstrip("/")


def _syntax_fault(parts: list[str]) -> str:
    ranks = parts[0].split("/") if parts else []
    if len(ranks) != 8:
        return "it must begin with 8 ranks, with / between them"
    for number, rank in zip(range(8, 0, -1), ranks, strict=True):
        if stray := re.search("[^1-8pnbrqkPNBRQK]", rank):
            return f"{quote(stray[0])} in rank {number} is not a piece or a digit from 1 to 8"
        width = sum(int(char) if char.isdigit() else 1 for char in rank)
        if width != 8:
            return f"rank {number} has {count(width, 'square')}, not 8"
        if re.search(r"\d\d", rank):
            return f"rank {number} has two digits in a row"
    if len(parts) > 6:
        return "it has more than six parts"
    turn, castling, passed, *counters = parts[1:] + ["w", "-", "-"][len(parts) - 1 :]
    if turn not in ("w", "b"):
        return f"the side to move is w or b, not {quote(turn)}"
    if not chess.FEN_CASTLING_REGEX.match(castling):
        return f"the castling rights are some of KQkq, or -, not {quote(castling)}"
    if passed != "-" and passed not in chess.SQUARE_NAMES:
        return f"the en passant square is one like e3, or -, not {quote(passed)}"
    for counter in counters:
        if whole_number(counter) is None or len(counter) > 4:
            return f"a move counter is a number up to 9999, not {quote(counter)}"
    return ""
