"""One game as a start and a list of moves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from nim_tui.game import AnyGame, IllegalMove, Outcome, other

# Ways to end a game without a move. They stand in the move list, so undo and saves cover them.
AGREED_DRAW = "draw"
RESIGNS = {1: "resign1", 2: "resign2"}
SETTLED = {1: "settled1", 2: "settled2", None: "settled"}
"""The endings by which a teacher settles a game: for that player, or as a draw."""
ENDINGS = {
    AGREED_DRAW: Outcome(None, "by agreement"),
    **{word: Outcome(winner, "by the teacher's ruling") for winner, word in SETTLED.items()},
    **{word: Outcome(other(player), "by resignation") for player, word in RESIGNS.items()},
}


def without_endings(moves: Iterable[str]) -> tuple[str, ...]:
    """The moves that were made on the board: not a resignation, nor an agreed draw."""
    return tuple(move for move in moves if move not in ENDINGS)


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
                self.replay(text)
            except IllegalMove as error:
                raise error.in_a_list(self.move_name(self.ply), text) from None
        self.opening = self.ply
        """How many moves were given with the position. They cannot be undone."""

    def copy(self) -> Playthrough:
        """Copy the lists, which is far quicker than playing the moves again."""
        twin = Playthrough(self.game)
        twin.moves, twin.positions = list(self.moves), list(self.positions)
        twin.ply, twin.opening, twin.skipped_from = self.ply, self.opening, self.skipped_from
        return twin

    @property
    def position(self) -> Any:
        return self.positions[self.ply]

    @property
    def outcome(self) -> Outcome | None:
        return self.outcome_at(self.ply)

    @property
    def turns(self) -> int:
        """How many moves have been played, not counting a resignation or an agreed draw."""
        return len(without_endings(self.moves[: self.ply]))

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

    def move_number(self, ply: int) -> int:
        """The number that players give to the move that is made at this ply."""
        return self.game.move_number(self.positions[ply], ply)

    def move_name(self, ply: int) -> str:
        return self.game.move_name(self.positions[ply], ply)

    def mover(self, index: int) -> int:
        """The player who made `moves[index]`."""
        resigned = [player for player, word in RESIGNS.items() if word == self.moves[index]]
        return resigned[0] if resigned else self.to_move(index)

    def play(self, text: str) -> None:
        self._require_unfinished()
        move = self.game.read_move(self.position, text)
        self._append(move, self.game.play(self.position, move))

    def replay(self, text: str) -> None:
        """`play` for a move that a file, a command or a saved game gives."""
        self._require_unfinished()
        move = self.game.read_recorded_move(self.position, text)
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
