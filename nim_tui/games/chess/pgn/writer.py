"""Writing one game in PGN's export format."""

import re

import chess

from nim_tui.game import Transcript
from nim_tui.games.chess.notation import read_move
from nim_tui.games.chess.position import ChessPosition
from nim_tui.text import harmless

_WIDTH = 79
_CAPTION = re.compile(r"(.*?)(?:(?:^|, )(\d{4})(?:[-.](\d\d))?(?:[-.](\d\d))?)?")
_RESULTS = {1: "1-0", 2: "0-1", None: "1/2-1/2"}


def write_game(start: ChessPosition, transcript: Transcript) -> str:
    """A caption that ends in a date, as in "Club night, 2024-04-25", fills both tags."""
    position = start
    words: list[str] = []
    for text in transcript.moves:
        board = position.board()
        move = read_move(board, text)
        number = f"{board.fullmove_number}{'.' if board.turn else '...'} "
        words.append((number if board.turn or not words else "") + board.san(move))
        position = position.after(move.uci())
    outcome = transcript.outcome or position.outcome()
    result = _RESULTS[outcome.winner] if outcome else "*"

    caption = _CAPTION.fullmatch(harmless(transcript.caption))
    assert caption, "the pattern fits any one line"
    event, year, month, day = caption.groups()
    tags = {
        "Event": event,
        "Site": "",
        "Date": f"{year or '????'}.{month or '??'}.{day or '??'}",
        "Round": "",
        "White": transcript.names[0],
        "Black": transcript.names[1],
        "Result": result,
    }
    if start.fen != chess.STARTING_FEN:
        tags |= {"SetUp": "1", "FEN": start.fen}

    lines = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()] + ["", ""]
    for word in [*words, result]:
        if len(lines[-1]) + 1 + len(word) > _WIDTH:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return "\n".join(lines) + "\n\n"


def _escaped(value: str) -> str:
    return harmless(value).strip().replace("\\", "\\\\").replace('"', '\\"') or "?"
