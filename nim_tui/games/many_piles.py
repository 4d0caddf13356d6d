"""Games that `solve` takes with any number of piles, and so with any number of moves."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, cast

from nim_tui.game import Game, IllegalMove, other
from nim_tui.game.gloss import read_with_gloss
from nim_tui.games.piles import PileGame, Piles


class ChangedInPlace(Game[Piles]):
    """A game whose position is a list of numbers, of which a move changes only a few."""

    keeps_last_move: ClassVar[bool] = False
    """Whether its positions have their `last_move`."""

    @abstractmethod
    def change(self, sizes: list[int], move: str) -> None:
        """Make a legal move in this list."""

    @abstractmethod
    def _checked(self, position: Piles, text: str) -> str:
        """`read_move`, without looking through the whole position for the end of the game."""

    def play(self, position: Piles, move: str) -> Piles:
        sizes = list(position.sizes)
        self.change(sizes, move)
        return self._following(position, move, tuple(sizes))

    def _following(self, position: Piles, move: str, sizes: tuple[int, ...]) -> Piles:
        return Piles(sizes, other(position.to_move), last_move=move if self.keeps_last_move else "")

    def position_after(self, moves: Sequence[str]) -> Piles:
        """Change one list in place. A new position for each move would copy every pile each time.

        The first move is played as usual, since it may drop the rows that were typed as 0.
        """
        position = super().position_after(moves[:1])
        sizes = list(position.sizes)
        for ply, text in enumerate(moves[1:], 1):
            try:
                move = read_with_gloss(text, partial(self._checked, position))
            except IllegalMove as error:
                cause = IllegalMove("The game is over.") if self.outcome(position) else error
                raise cause.in_a_list(self.move_name(position, ply), text) from None
            self.change(sizes, move)
            # The rules only read the list, so it can stand in for a tuple.
            position = self._following(position, move, cast(tuple[int, ...], sizes))
        return Piles(tuple(sizes), position.to_move, last_move=position.last_move)


class ManyPiles(PileGame, ChangedInPlace):
    """A move changes one pile, and the game goes on for as long as any pile has a move."""

    def change(self, sizes: list[int], move: str) -> None:
        pile, amount = self.take(move)
        sizes[pile] -= amount

    def play(self, position: Piles, move: str) -> Piles:
        """Of the two classes that have this method, PileGame would come first."""
        return ChangedInPlace.play(self, position, move)
