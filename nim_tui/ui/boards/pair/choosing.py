"""Choosing a move in Wythoff's game. Besides the two piles, the cursor can be on both."""

from nim_tui.games.wythoff import BOTH
from nim_tui.ui.boards.pair.grid import GridPoint
from nim_tui.ui.boards.piles.choosing import PileChooser
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.kit.keys import Key


class PairChooser(PileChooser):
    def clear(self) -> bool:
        """Also move the cursor off "both", or a later click would mark two piles unasked."""
        had_both = self.board.cursor == BOTH
        if had_both:
            self.board.cursor = 0
        return super().clear() or had_both

    def press(self, key: Key) -> bool:
        if key.name != "b":
            return super().press(key)
        self._type_pile(BOTH + 1)
        return True

    def toggle_both(self) -> None:
        """Switch between both piles and pile 1, keeping as many marked as the rules allow."""
        if self.board.active:
            pile, marked = 0 if self.board.cursor == BOTH else BOTH, self.marked
            self.game.require_pile(self.position, pile)
            self.point_at(pile)
            self._mark_up_to(marked)
            if not marked:
                self._ask_how_many()

    def pick(self, target: object) -> None:
        if isinstance(target, GridPoint):
            self._pick_square(target)
            return
        assert isinstance(target, Spot)
        pile, size = target.pile, self.position.sizes[target.pile]
        amount = 0 if target.match is None else size - target.match
        is_as_many = pile != self.board.cursor and amount == self.marked
        if not (0 < amount <= self.stocks[BOTH] and (self.board.cursor == BOTH or is_as_many)):
            super().pick(target)
        elif self.board.cursor == BOTH and self.confirms(pile, size - amount):
            self._confirm()
        else:
            self.point_at(BOTH)
            self.board.amount, self.board.from_left = amount, False

    @property
    def _is_marked_from_the_left(self) -> bool:
        return self.board.from_left

    def _pick_square(self, square: GridPoint) -> None:
        start = GridPoint(*self.position.sizes)
        if not start.reaches(square):
            self.board.owner.say(
                "The queen moves left, down, or along the diagonal to the lower left."
            )
        elif square == self.position_after.sizes:
            self._confirm()
        else:
            left, down = start.across - square.across, start.up - square.up
            pile = 0 if left else 1
            self.point_at(BOTH if left == down else pile)
            self.board.amount = max(left, down)
