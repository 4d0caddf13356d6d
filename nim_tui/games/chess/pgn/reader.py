"""Reading one game: its tags, and its main line played out on a board."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress

import chess

from nim_tui.game import GameError, IllegalMove, Outcome, Transcript
from nim_tui.games.chess.fen import read_fen
from nim_tui.games.chess.notation import PASS, NotAMove, is_null_move, not_a_move, read_move
from nim_tui.games.chess.options import PASSES, UNCLAIMED
from nim_tui.games.chess.pgn.letters import (
    Language,
    is_foreign,
    languages_with,
    letters_in,
    other_language,
)
from nim_tui.games.chess.pgn.tokens import read_main_line, read_tags
from nim_tui.games.chess.position import ChessPosition
from nim_tui.text import listing, quote, shorten

_STANDARD = ("", "standard", "normal", "chess", "classical", "from position", "fromposition")
# When Black begins, the dashes of "20. -- Kd7" only fill White's column, and are no pass.
_WHITES_PLACE_LEFT_EMPTY = re.compile(r"\d+ ?\. ?--\s+[^\d\s]")


def read_game(text: str, title: str, languages_of_the_file: Callable[[], set[str]]) -> Transcript:
    """`title` is what an error message calls the game.

    The file's languages are asked for only if the game's moves are legal in two.
    """
    tags, movetext = read_tags(text)
    if tags.get("variant", "").lower() not in _STANDARD:
        raise GameError(f"{title} is of the variant {quote(tags['variant'])}, not standard chess.")
    try:
        fen = _fen_of(tags)
    except GameError as error:
        raise GameError(f"{title} has a bad FEN tag. {error}") from None

    start, line = ChessPosition(fen), read_main_line(movetext)
    if start.to_move == 2 and _WHITES_PLACE_LEFT_EMPTY.match(movetext):
        del line.words[:1]
    replay, *rivals = _readings(start, line.words)
    if rivals:
        replay = _as_the_file_shows(replay, rivals[0], line.words, title, languages_of_the_file())
    if fault := replay.fault or line.fault:
        side = "White" if replay.position.to_move == 1 else "Black"
        raise GameError(f"{title}, move {replay.position.move_number} for {side}: {fault}")

    outcome = replay.finish(tags, line.result)
    options = {"fen": "" if fen == chess.STARTING_FEN else fen}
    if replay.unclaimed:
        options[UNCLAIMED.key] = str(replay.unclaimed)
    if PASS in replay.moves:
        options[PASSES.key] = "yes"
    names = _known(tags, "white"), _known(tags, "black")
    date = "-".join(re.findall(r"\d+", tags.get("date", "").partition("?")[0])[:3])
    caption = ", ".join(filter(None, (_known(tags, "event"), shorten(date))))
    return Transcript(options, tuple(replay.moves), names, outcome, caption)


def languages_of(text: str) -> set[str]:
    """The languages that a game may be written in, as far as it shows by itself."""
    tags, movetext = read_tags(text)
    words = read_main_line(movetext).words
    names = languages_with(letters := letters_in(words))
    if letters & {"P", "R"} and "English" in names and len(names) > 1:
        with suppress(GameError):
            replay, *rivals = _readings(ChessPosition(_fen_of(tags)), words)
            if not (rivals or replay.fault):
                return names - {"English"} if replay.language else {"English"}
    return names


def _fen_of(tags: dict[str, str]) -> str:
    return read_fen(tags["fen"]) if tags.get("fen") else chess.STARTING_FEN


def _as_the_file_shows(
    english: _Replay, other: _Replay, words: list[str], title: str, shown: set[str]
) -> _Replay:
    """Choose between two legal readings, by the languages that fit the file's other games."""
    letters = letters_in(words)
    fitting = shown & languages_with(letters)
    if fitting and "English" not in fitting:
        return other
    if fitting == {"English"} or "P" not in letters:  # R is a rook unless the file says otherwise.
        return english
    word = next(word for word in words if "P" in letters_in([word]))
    knight, pawn = shorten(word.replace("P", "N")), shorten(word.replace("P", ""))
    raise GameError(
        f"{title} could be in Dutch or in English: {quote(word)} is a knight's move or a pawn's."
        f" Write {knight} for a knight, or {pawn} for a pawn, and so for every P."
    )


def _readings(start: ChessPosition, words: list[str]) -> list[_Replay]:
    """The moves in English or in the language that gets further. Both, if both are legal."""
    english, letters = _Replay(start, words), letters_in(words)
    language = other_language(letters)
    failed_at_a_letter = bool(english.fault) and is_foreign(words[len(english.moves)])
    if language is None:
        if failed_at_a_letter:
            english.fault = (
                f"{quote(words[len(english.moves)])} is not a move in English, and the game's "
                f"piece letters ({listing(sorted(letters))}) fit no other known language."
            )
        return [english]
    other = _Replay(start, words, language)
    if not english.fault:
        if other.fault:
            return [english]
        # P is an English pawn or a Dutch knight. Whoever writes P for a pawn does so every time.
        return [other] if "P" in letters and other.moved_a_pawn else [english, other]
    lead = len(other.moves) - len(english.moves)
    return [other if lead > 0 or (lead == 0 and failed_at_a_letter) else english]


class _Replay:
    """A game's moves played in turn, up to the first that cannot be played."""

    def __init__(
        self, start: ChessPosition, words: list[str], language: Language | None = None
    ) -> None:
        self.position, self.language = start, language
        self.moves: list[str] = []
        self.unclaimed = 0
        self.moved_a_pawn = False
        self.fault = ""
        try:
            for word in words:
                self._play(word, language.in_english(word) if language else word)
        except GameError as error:
            read_as = f" The piece letters were read as {language.name}." if language else ""
            self.fault = f"{error}{read_as}"

    def _play(self, word: str, in_english: str) -> None:
        board = self.position.board()
        if ending := self.position.outcome():
            if not any(board.legal_moves):
                raise GameError(f"{quote(word)} comes after {ending.reason}.")
            self.unclaimed = len(self.moves) + 1
        try:
            if is_null_move(word):
                move = self.position.recorded_pass()
            else:
                found = read_move(board, in_english, trust_case=True)
                self.moved_a_pawn |= board.piece_type_at(found.from_square) == chess.PAWN
                move = found.uci()
        except NotAMove:
            raise GameError(not_a_move(word)) from None
        except IllegalMove as error:
            raise GameError(f"{quote(word)} is illegal. {error}") from None
        self.moves.append(move)
        self.position = self.position.after(move)

    def finish(self, tags: dict[str, str], last_token: str) -> Outcome | None:
        """The Result tag's outcome, or failing that the last token's, or the board's."""
        ending = self.position.outcome()
        for result in (tags.get("result", ""), last_token):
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
