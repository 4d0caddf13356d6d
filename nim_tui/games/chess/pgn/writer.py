"""Writing one game in PGN's export format, through python-chess."""

import re
import textwrap

import chess
import chess.pgn

from nim_tui.game import Transcript
from nim_tui.games.chess.notation import PASS, read_move
from nim_tui.games.chess.position import ChessPosition
from nim_tui.text import harmless

_WIDTH = 79
_CAPTION = re.compile(r"(.*?)(?:(?:^|, )(\d{4})(?:[-.](\d\d))?(?:[-.](\d\d))?)?")
_RESULTS = {1: "1-0", 2: "0-1", None: "1/2-1/2"}


def write_game(start: ChessPosition, transcript: Transcript) -> str:
    """A caption that ends in a date, as in "Club night, 2024-04-25", fills both tags."""
    game, position = chess.pgn.Game(), start
    node: chess.pgn.GameNode = game
    for text in transcript.moves:
        move = chess.Move.null() if text == PASS else read_move(position.board(), text)
        node = node.add_variation(move)
        position = position.after(move.uci())
    outcome = transcript.outcome or position.outcome()

    caption = _CAPTION.fullmatch(harmless(transcript.caption))
    assert caption, "the pattern fits any one line"
    event, year, month, day = caption.groups()
    white, black = transcript.names
    for tag, value in (("Event", event), ("White", white), ("Black", black)):
        game.headers[tag] = harmless(value).strip() or "?"
    game.headers["Date"] = f"{year or '????'}.{month or '??'}.{day or '??'}"
    game.headers["Result"] = _RESULTS[outcome.winner] if outcome else "*"
    if start.fen != chess.STARTING_FEN:
        game.headers.update(FEN=start.fen, SetUp="1")  # In ASCII order, as PGN 8.1.1 asks.

    tags, _, moves = game.accept(chess.pgn.StringExporter(columns=None)).partition("\n\n")
    return f"{tags}\n\n{_wrapped(moves)}\n\n"


def _wrapped(moves: str) -> str:
    """Wrap the moves, keeping each number with its move. python-chess would break between them.

    `export` knows a game that is in a file already by its lines, so their breaks must not move.
    """
    no_break = "\N{NO-BREAK SPACE}"
    lines = textwrap.fill(moves.replace(". ", f".{no_break}"), _WIDTH, break_on_hyphens=False)
    return lines.replace(no_break, " ")
