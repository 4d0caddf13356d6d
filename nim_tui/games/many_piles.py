"""Games that `solve` takes with any number of piles, and so with any number of moves."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from nim_tui.game import IllegalMove, other
from nim_tui.game.gloss import read_with_gloss
from nim_tui.games.piles import PileGame, Piles


class ManyPiles(PileGame):
    """A move changes one pile, and the game goes on for as long as any pile has a move."""

    def change(self, sizes: list[int], move: str) -> None:
        """Make a legal move in this list of piles."""
        pile, amount = self.take(move)
        sizes[pile] -= amount

    def play(self, position: Piles, move: str) -> Piles:
        sizes = list(position.sizes)
        self.change(sizes, move)
        return Piles(tuple(sizes), other(position.to_move))

    def position_after(self, moves: Sequence[str]) -> Piles:
        """Change one list in place. A new position for each move would copy every pile each time.

        The first move is played as usual, since it may drop the rows that were typed as 0.
        """
        first = super().position_after(moves[:1])
        sizes, to_move = list(first.sizes), first.to_move
        for ply, text in enumerate(moves[1:], 1):
            position = Piles(cast(tuple[int, ...], sizes), to_move)  # The rules only read it.
            try:
                self.change(sizes, read_with_gloss(text, partial(self._checked, position)))
            except IllegalMove as error:
                cause = IllegalMove("The game is over.") if self.outcome(position) else error
                raise cause.in_a_list(self.move_name(position, ply), text) from None
            to_move = other(to_move)
        return Piles(tuple(sizes), to_move)
