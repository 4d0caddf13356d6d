"""One game as a start and a list of moves, the championship around it, and both as a record."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from nim_tui import games
from nim_tui.game import AnyGame, IllegalMove, Outcome, Transcript, other
from nim_tui.play.setup import Setup
from nim_tui.text import quote

# Ways to end a game without a move. They stand in the move list, so undo and saves cover them.
AGREED_DRAW = "draw"
RESIGNS = {1: "resign1", 2: "resign2"}
ENDINGS = {
    AGREED_DRAW: Outcome(None, "by agreement"),
    **{word: Outcome(other(player), "by resignation") for player, word in RESIGNS.items()},
}


class Playthrough:
    """Ply n is the position after n moves. Moves beyond `ply` were undone and can be redone."""

    def __init__(self, game: AnyGame, opening: Iterable[str] = ()) -> None:
        self.game = game
        self.moves: list[str] = []
        self.positions: list[Any] = [game.start]
        self.ply = 0
        self.skipped_from: int | None = None
        """The ply from which the computer played both sides to the end."""
        for text in opening:
            try:
                self.play(text)
            except IllegalMove as error:
                named = "" if quote(text) in str(error) else f", {quote(text)}"
                raise IllegalMove(f"Move {self.ply + 1}{named}: {error}") from None
        self.opening = self.ply
        """How many moves were given with the position. They cannot be undone."""

    @property
    def position(self) -> Any:
        return self.positions[self.ply]

    @property
    def outcome(self) -> Outcome | None:
        return self.outcome_at(self.ply)

    @property
    def turns(self) -> int:
        """A resignation or an agreed draw is not one."""
        return sum(move not in ENDINGS for move in self.moves[: self.ply])

    @property
    def unskipped(self) -> int:
        """How many plies so far were the players' own choice."""
        return self.ply if self.skipped_from is None else min(self.ply, self.skipped_from)

    def outcome_at(self, ply: int) -> Outcome | None:
        if ply and self.moves[ply - 1] in ENDINGS:
            return ENDINGS[self.moves[ply - 1]]
        return self.game.outcome(self.positions[ply])

    def to_move(self, ply: int | None = None) -> int:
        player: int = self.positions[self.ply if ply is None else ply].to_move
        return player

    def mover(self, index: int) -> int:
        """The player who made `moves[index]`."""
        resigned = [player for player, word in RESIGNS.items() if word == self.moves[index]]
        return resigned[0] if resigned else self.to_move(index)

    def play(self, text: str) -> None:
        self._require_unfinished()
        move = self.game.read_move(self.position, text)
        self._append(move, self.game.play(self.position, move))

    def end(self, ending: str) -> None:
        self._require_unfinished()
        self._append(ending, self.position)

    def _require_unfinished(self) -> None:
        if self.outcome:
            raise IllegalMove("The game is over.")

    def _append(self, move: str, position: Any) -> None:
        self.moves[self.ply :] = [move]
        self.positions[self.ply + 1 :] = [position]
        self.ply += 1


@dataclass(frozen=True)
class Championship:
    """The games played so far: for each, the seat that won it (0 or 1), or None for a draw."""

    best_of: int
    winners: tuple[int | None, ...] = ()

    def points(self, seat: int) -> float:
        return self.winners.count(seat) + self.winners.count(None) / 2

    @property
    def decided(self) -> bool:
        left = self.best_of - len(self.winners)
        return left <= 0 or abs(self.points(0) - self.points(1)) > left

    @property
    def leader(self) -> int | None:
        if self.points(0) == self.points(1):
            return None
        return 0 if self.points(0) > self.points(1) else 1


@dataclass(frozen=True)
class Record:
    """All that is saved of one game. Against the computer, seat 0 is the human's."""

    setup: Setup
    options: dict[str, str]
    """The game's options with its start written in."""
    moves: tuple[str, ...]
    """The opening, the moves played, then any that were undone."""
    ply: int
    lead: int
    """The seat of player 1."""
    earlier: tuple[int | None, ...] = ()
    """The winning seats of the championship's earlier games."""
    skipped_from: int | None = None
    helped: bool = False
    """A hint, the coach or an undo was used."""

    # The rest follows from the above. It is kept so that lists and stats need not replay games.
    over: bool = False
    winner: int | None = None
    """The seat that won."""
    series_open: bool = False
    """The game is over, but its championship goes on."""
    chances: int = 0
    """The human's turns against the computer on which a safe move was known to exist."""
    found: int = 0
    """How many of those were answered with a safe move."""

    def replay(self) -> Playthrough:
        """The match again, with every move checked. GameError if the record does not hold."""
        opening = len(self.setup.opening)
        playthrough = Playthrough(games.load(self.setup.game)(self.options), self.moves[:opening])
        for move in self.moves[opening:]:
            if move in ENDINGS:
                playthrough.end(move)
            else:
                playthrough.play(move)
        if not opening <= self.ply <= len(self.moves) or self.lead not in (0, 1):
            raise IllegalMove("The saved game does not fit its moves.")
        playthrough.ply = self.ply
        playthrough.skipped_from = self.skipped_from
        return playthrough

    def transcript(self) -> Transcript:
        """The game as far as it stands, for writing to a file."""
        playthrough, names = self.replay(), self.setup.seat_names
        moves = tuple(move for move in playthrough.moves[: playthrough.ply] if move not in ENDINGS)
        return Transcript(
            self.options, moves, (names[self.lead], names[1 - self.lead]), playthrough.outcome
        )
