"""Reading one game: its tags and its main line. Comments and variations are passed over."""

from __future__ import annotations

import re
from collections.abc import Iterator

import chess

from nim_tui.game import GameError, IllegalMove, Outcome, Transcript
from nim_tui.games.chess.fen import read_fen
from nim_tui.games.chess.notation import NotAMove, read_move
from nim_tui.games.chess.options import UNCLAIMED
from nim_tui.games.chess.position import ChessPosition
from nim_tui.text import quote, shorten

MOST_PLIES = 20_000

# A value with its quotes escaped, or failing that, anything up to the closing quote.
_VALUE = r'(?:[^"\\\n]*(?:\\.[^"\\\n]*){0,999}|.{0,999}?)'
TAG = rf'\[[ \t]*[\w-]+[ \t]*"{_VALUE}"[ \t]*\]'
REMARK = r"(?:;|^%).*$"

_TOKEN = re.compile(
    rf"""(?P<tag>{TAG})
    |(?P<comment>\{{[^}}]*\}}|{REMARK}|\[%[^\]\n]{{0,200}}\])
    |(?P<result>(?:1\ ?[-–—]\ ?0|0\ ?[-–—]\ ?1|(?:1/2|½)\ ?[-–—]\ ?(?:1/2|½)|1/2|\*)(?![\w-]))
    |(?P<number>\d+\ ?[.…]+|[1-9]\d*(?!\S)|[.…]+)
    |(?P<glyph>\$\d+|\(?e\.p\.\)?[+\#]?|(?!--)(?:[!?+\#=/±∓⩲⩱∞□−–-]+|N|ep)(?![^\s(){{$]))
    |(?P<word>[^\s(){{}};$]{{1,60}}(?:\([QRBN]\))?|\S)""",
    re.VERBOSE | re.MULTILINE,
)
_SHAPE = r"(?:[KQRBN♔-♟]?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[QRBNqrbn])?|[O0]-[O0])(?!\w)"
_MOVES = re.compile(rf"\A\s*{_SHAPE}|\d ?\.+\s*{_SHAPE}", re.IGNORECASE)
_STANDARD = ("", "standard", "normal", "chess", "classical", "from position", "fromposition")


def looks_like_moves(text: str) -> bool:
    """Whether text that is outside any game has moves in it, and so must not be passed over."""
    return bool(_MOVES.search(re.sub(rf"\{{[^{{}}]*\}}|{REMARK}", " ", text, flags=re.MULTILINE)))


def read_game(text: str, title: str) -> Transcript:
    """`title` is what an error message calls the game."""
    tags: dict[str, str] = {}
    at = len(text)
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "tag":
            name, _, value = token[0][1:-1].partition('"')
            tags[name.strip().lower()] = re.sub(r'\\(["\\])', r"\1", value.rstrip()[:-1]).strip()
        elif token.lastgroup != "comment":
            at = token.start()
            break
    if tags.get("variant", "").lower() not in _STANDARD:
        raise GameError(f"{title} is of the variant {quote(tags['variant'])}, not standard chess.")
    try:
        fen = read_fen(tags["fen"]) if tags.get("fen") else chess.STARTING_FEN
    except GameError as error:
        raise GameError(f"{title} has a bad FEN tag. {error}") from None

    replay = _Replay(ChessPosition(fen))
    try:
        for word in replay.main_line(text, at):
            replay.play(word)
    except GameError as error:
        side = "White" if replay.position.to_move == 1 else "Black"
        place = f"move {replay.position.move_number} for {side}"
        raise GameError(f"{title}, {place}: {error}") from None

    outcome = replay.finish(tags)
    options = {"fen": "" if fen == chess.STARTING_FEN else fen}
    if replay.unclaimed:
        options[UNCLAIMED.key] = str(replay.unclaimed)
    names = _known(tags, "white"), _known(tags, "black")
    date = "-".join(re.findall(r"\d+", tags.get("date", "").partition("?")[0])[:3])
    caption = ", ".join(filter(None, (_known(tags, "event"), shorten(date))))
    return Transcript(options, tuple(replay.moves), names, outcome, caption)


class _Replay:
    def __init__(self, start: ChessPosition) -> None:
        self.position = start
        self.moves: list[str] = []
        self.result = ""
        self.unclaimed = 0

    def main_line(self, text: str, at: int) -> Iterator[str]:
        nesting = 0
        for token in _TOKEN.finditer(text, at):
            word = token[0]
            if word == "{":
                raise GameError("a comment opens with { and is never closed.")
            if word in ("(", ")"):
                nesting += 1 if word == "(" else -1
                if nesting < 0:
                    raise GameError("a ) closes no variation.")
            elif nesting:
                continue
            elif token.lastgroup == "result":
                if looks_like_moves(text[token.end() :]):
                    raise GameError(f"more moves follow the result, {word}.")
                self.result = word
                return
            elif token.lastgroup in ("word", "tag"):
                yield word
        if nesting:
            raise GameError("a variation opens with ( and is never closed.")

    def play(self, word: str) -> None:
        if len(self.moves) >= MOST_PLIES:
            raise GameError("no game of chess is this long.")
        board = self.position.board()
        if ending := self.position.outcome():
            if not any(board.legal_moves):
                raise GameError(f"{quote(word)} comes after {ending.reason}.")
            self.unclaimed = len(self.moves) + 1
        try:
            move = read_move(board, word, trust_case=True).uci()
        except NotAMove:
            raise GameError(f"{quote(word)} is not a move.") from None
        except IllegalMove as error:
            raise GameError(f"{quote(word)} is illegal. {error}") from None
        self.moves.append(move)
        self.position = self.position.after(move)

    def finish(self, tags: dict[str, str]) -> Outcome | None:
        """The Result tag's outcome, or failing that the last token's, or the board's."""
        ending = self.position.outcome()
        for result in (tags.get("result", ""), self.result):
            figures = re.sub(r"[\s:–—-]", "", result)
            if figures in ("10", "01", "1/21/2", "1/2", "½½", "0.50.5"):
                winner = {"10": 1, "01": 2}.get(figures)
                if ending and ending.winner == winner:
                    return ending
                if ending and any(self.position.board().legal_moves):
                    self.unclaimed = len(self.moves) + 1
                on_time = re.search(r"\btime\b", tags.get("termination", ""), re.IGNORECASE)
                return Outcome(winner, "on time" if on_time and winner else "as recorded")
        return ending


def _known(tags: dict[str, str], name: str) -> str:
    value = " ".join(shorten(tags.get(name, ""), 100).split())
    return value if value.strip("?") else ""
