"""Chess behind the interface that all games share.

Every launch reads its description, so whatever needs python-chess is imported where it is used.
"""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING, ClassVar

from nim_tui.game import (
    AgreedDraws,
    Analysis,
    Engines,
    Estimated,
    FileFormat,
    GameError,
    IllegalMove,
    Limits,
    OptionError,
    Outcome,
    Section,
    Transcript,
)
from nim_tui.game.gloss import read_with_gloss
from nim_tui.games.chess import words
from nim_tui.games.chess.options import FEN, PASSES, UNCLAIMED
from nim_tui.text import quote

if TYPE_CHECKING:
    from nim_tui.games.chess.position import ChessPosition


class Chess(
    Estimated["ChessPosition"],
    AgreedDraws["ChessPosition"],
    FileFormat["ChessPosition"],
    Engines["ChessPosition"],
):
    name = "chess"
    title = "Chess"
    noun = "chess"
    board = "squares"
    fields = (FEN,)
    notation = "Type a move, or its two squares."
    pitch = "Checkmate the king. The full rules, with games to open and save as PGN."
    tagline = "Checkmate the king"
    emblem = """
        ..##.......
        .####...w..
        ##.##..www.
        ..###...w..
        .####..www.
        #####.wwwww
    """
    ascii_emblem = (" _+_    _", " ) (   (_)", "/___\\  /_\\")
    sides = ("White", "Black")
    told_by_side = True
    position_help = "--fen FEN or --pgn FILE (default: the usual start)"
    file_format = "PGN"
    file_suffix = ".pgn"
    engine_protocol = "UCI"
    big_swing = 150
    handicaps: ClassVar[Mapping[str, Limits]] = {
        "easy": Limits(depth=1, seconds=0.2, noise=3000),
        "medium": Limits(depth=2, seconds=0.3, noise=150),
        "hard": Limits(depth=4, seconds=0.5, noise=30),
    }

    def __init__(
        self, options: Mapping[str, str], rng: Random | None = None, *, any_size: bool = False
    ) -> None:
        from chess import STARTING_FEN

        from nim_tui.games.chess.fen import read_fen
        from nim_tui.games.chess.position import ChessPosition

        text = FEN.read(options)
        try:
            fen = read_fen(text) if text else STARTING_FEN
        except GameError as error:
            raise OptionError(FEN.key, str(error)) from None
        usual = fen == STARTING_FEN
        self.options = {FEN.key: "" if usual else fen}
        if unclaimed := UNCLAIMED.read(options):
            self.options[UNCLAIMED.key] = unclaimed
        if PASSES.read(options) == "yes":
            self.options[PASSES.key] = "yes"
        self.start = ChessPosition(fen, unclaimed=int(unclaimed or 0))
        self.rule = "checkmate wins" if usual else "from a set position"
        self._mark = os.urandom(8)
        """A mark that tells an engine this game from the next. Copies of the game share it."""

    @classmethod
    def position_options(cls, text: str) -> dict[str, str]:
        if text.lower().endswith(".pgn"):
            raise GameError(f"{quote(text)} is a file, and not a FEN. Put --pgn before it.")
        if "/" not in text and re.match(r"[\d. ]*[KQRBN]?[a-h]?x?[a-h][1-8]", text):
            raise GameError(f'{quote(text)} is not a FEN. Moves go in quotes: --moves "e4 e5".')
        return {FEN.key: text}

    def moves(self, position: ChessPosition) -> Sequence[str]:
        return [] if position.outcome() else position.legal_moves()

    def read_move(self, position: ChessPosition, text: str) -> str:
        if position.outcome():
            raise IllegalMove("The game is over.")
        from nim_tui.games.chess.notation import NotAMove

        try:
            return read_with_gloss(text, position.read_move)
        except NotAMove as error:
            raise IllegalMove(f"{error} {self.how_to_type(position)}") from None

    def spells_a_move(self, text: str) -> bool:
        words = text.lower().split()
        if re.fullmatch(r"[1-9]\d*[.…]*", text):
            return False
        return len(words) == (2 if words[0] in ("play", "plays", "played") else 1)

    def read_recorded_move(self, position: ChessPosition, text: str) -> str:
        from nim_tui.games.chess.notation import PASS

        if text == PASS and PASSES.key in self.options:
            return position.recorded_pass()
        return self.read_move(position, text)

    def play(self, position: ChessPosition, move: str) -> ChessPosition:
        return position.after(move)

    def outcome(self, position: ChessPosition) -> Outcome | None:
        return position.outcome()

    def analyse(self, position: ChessPosition, limits: Limits) -> Analysis:
        started = perf_counter()
        from nim_tui.games.chess.engine.analysis import analyse

        return analyse(position, limits.bounded(), started)

    def search(self, position: ChessPosition, limits: Limits) -> Analysis:
        return self.analyse(position, limits)

    def move_words(self, position: ChessPosition, move: str, *, past: bool = False) -> str:
        label = self.move_label(position, move)
        if label == "--":
            return "passed" if past else "pass"
        return f"{'played' if past else 'play'} {label}"

    def move_brief(self, position: ChessPosition, move: str) -> str:
        return self.move_label(position, move)

    def move_label(self, position: ChessPosition, move: str) -> str:
        return position.san(move)

    def move_number(self, position: ChessPosition, ply: int) -> int:
        return position.move_number

    def move_name(self, position: ChessPosition, ply: int) -> str:
        return f"{position.move_number} for {self.sides[position.to_move - 1]}"

    def example_move(self, position: ChessPosition) -> str:
        moves = self.moves(position)
        return next((move for move in ("g1f3", "g8f6") if move in moves), moves[0])

    def example_words(self, position: ChessPosition, move: str) -> str:
        return f"{position.san(move)} is the same as {move}."

    def finish_words(self, position: ChessPosition) -> str:
        outcome = position.outcome()
        if outcome and outcome.winner:
            return "Checkmate"
        return "Draw" if any(position.board().legal_moves) else "Stalemate"

    def estimate_words(self, estimate: int) -> str:
        return words.estimate_words(estimate)

    def swing_words(self, loss: int) -> str:
        return words.swing_words(loss)

    def position_words(self, position: ChessPosition) -> list[str]:
        return position.words()

    def position_data(self, position: ChessPosition) -> object:
        return position.fen

    def instructions(self) -> list[Section]:
        return list(words.INSTRUCTIONS)

    @classmethod
    def read_file(cls, path: str) -> Sequence[Transcript]:
        from nim_tui.games.chess.pgn.index import PgnFile

        return PgnFile(path)

    @classmethod
    def write_file(cls, transcript: Transcript) -> str:
        from nim_tui.games.chess.pgn.writer import write_game

        return write_game(cls(transcript.options).start, transcript)

    @classmethod
    def check_engine(cls, command: str) -> None:
        from nim_tui.games.chess.program import find_program

        find_program(command)

    def ask_engine(self, command: str, position: ChessPosition, limits: Limits) -> str:
        from nim_tui.games.chess.uci import ask

        return ask(command, position, limits.bounded(), self._mark)
