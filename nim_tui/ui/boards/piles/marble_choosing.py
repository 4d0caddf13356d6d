"""Choosing a move in red-blue Nim, whose piles are known by their colours."""

from nim_tui.ui.boards.piles.choosing import PileChooser
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.prompt import BoardPrompt
from nim_tui.ui.kit.keys import Key

_PILE_KEYS = {"r": 1, "b": 2}


class MarbleChooser(PileChooser):
    """Where a move takes just one marble, to choose the pile is to mark the move."""

    def press(self, key: Key) -> bool:
        if key.name not in _PILE_KEYS:
            return super().press(key)
        self._digit_run = ""
        self._type_pile(_PILE_KEYS[key.name])
        return True

    def _type_pile(self, number: int) -> None:
        super()._type_pile(number)
        self._mark_the_only_amount()

    def pick(self, target: object) -> None:
        super().pick(target)
        if isinstance(target, Spot) and target.match is None:
            self._mark_the_only_amount()

    def _next_pile(self, step: int) -> None:
        super()._next_pile(step)
        self._mark_the_only_amount()

    def _mark_the_only_amount(self) -> None:
        if self.game.limit == 1:
            self.board.amount = 1

    def _ask_how_many(self, *, doubled: bool = False) -> None:
        if self.game.limit == 1:
            self.board.digits, self.board.insists_on_pile = None, True
        else:
            super()._ask_how_many(doubled=doubled)

    def _which_pile(self) -> BoardPrompt:
        way = "Type 1 for red or 2 for blue"
        return BoardPrompt(
            "Red or blue?", [f"{way}, or click a marble", way, "Type 1 or 2"], self._tap_one
        )
