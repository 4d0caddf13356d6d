"""Making a move in a row: choose a piece, choose the matches or the cut in it, confirm."""

from collections.abc import Sequence
from typing import cast

from nim_tui.game import IllegalMove
from nim_tui.games.sums.game import SumGame
from nim_tui.games.sums.rule import Cut
from nim_tui.ui.boards.piles.choosing import PileChooser
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.prompt import BoardPrompt
from nim_tui.ui.kit.keys import Command, Key


class RowChooser(PileChooser):
    """The selection is a `Cut` in the piece under the cursor."""

    stepper_signs = ("←", "→")

    @property
    def game(self) -> SumGame:
        return cast(SumGame, self.board.game)

    @property
    def cut(self) -> Cut:
        """The selection, legal or not."""
        raise NotImplementedError

    def _mark(self, cut: Cut) -> None:
        raise NotImplementedError

    def cut_at(self, pile: int, match: int) -> Cut | None:
        """The move that a click on this match would mark."""
        raise NotImplementedError

    def _plainest_cut(self, pile: int, match: int) -> Cut:
        """The move that a click on this match suggests, so that the game can say why it is bad."""
        raise NotImplementedError

    @property
    def marked(self) -> int:
        if not self.board.amount:
            return 0
        is_legal = self.game.values.rule.allows(self.position.sizes[self.board.cursor], self.cut)
        return self.board.amount if is_legal else 0

    @property
    def move(self) -> str:
        return self.game.spell_cut(self.board.cursor, self.cut)

    def _cuts_in(self, pile: int) -> Sequence[Cut]:
        """The piece's legal moves, from left to right."""
        cuts = self.game.values.rule.cuts(self.position.sizes[pile])
        return sorted(cuts, key=lambda cut: (cut.before, cut.taken))

    def select(self, move: str) -> None:
        self.board.cursor, cut = self.game.cut_of(move)
        self.board.digits = None
        self._mark(cut)

    @property
    def _has_one_move(self) -> bool:
        return self.game.values.rule.count(self.position.sizes[self.board.cursor]) == 1

    # Keys

    def press(self, key: Key) -> bool:
        digits, noun = self._digit_run, self.game.pile_noun
        could_be_a_piece = len(digits) == 2 and 10 <= int(digits) <= len(self.stocks)
        if key.meaning == "enter" and self._run_began_the_move and could_be_a_piece:
            self.board.clear()
            self._digit_run, self._enter_chooses_pile = "", False
            ways = (
                f"{digits}: for {noun} {digits}, or {digits[0]}:{digits[1]} for {noun} {digits[0]}"
            )
            raise IllegalMove(f"{digits} can mean two things. Type {ways}.")
        return super().press(key)

    def reminders(self) -> list[Command]:
        _, confirm = super().reminders()
        return [Command("↑↓←→", "choose", rank=4), confirm]

    def _mark_up_to(self, most: int) -> None:
        self.board.amount = 0
        if most:
            self._mark(self._cuts_in(self.board.cursor)[0])

    def _adjust(self, by: int) -> None:
        """Step through the piece's moves. One step past its end leads into the next piece."""
        self.board.digits = None
        self.game.require_pile(self.position, self.board.cursor)
        cuts = self._cuts_in(self.board.cursor)
        at = cuts.index(self.cut) + by if self.marked else max(by - 1, 0)
        if abs(by) == 1 and not 0 <= at < len(cuts):
            self._next_pile(by)
            cuts = self._cuts_in(self.board.cursor)
            at = 0 if by > 0 else len(cuts) - 1
        self._mark(cuts[min(max(at, 0), len(cuts) - 1)])

    # The mouse

    def pick(self, target: object) -> None:
        assert isinstance(target, Spot)
        pile, match = target
        self.game.require_pile(self.position, pile)
        cut = None if match is None else self.cut_at(pile, match)
        if pile == self.board.cursor and self.marked and cut == self.cut:
            self._confirm()
            return
        self.point_at(pile)
        self.board.amount = 0
        if cut:
            self._mark(cut)
        elif match is None:
            self._ask_how_many()
        else:
            refused = self.game.spell_cut(pile, self._plainest_cut(pile, match))
            self.game.read_move(self.position, refused)

    def slide_to(self, spot: Spot) -> None:
        if spot.match is not None and (cut := self.cut_at(spot.pile, spot.match)):
            self.point_at(spot.pile)
            self._mark(cut)

    def _which_pile(self) -> BoardPrompt:
        way = "Click a match, use the arrows or type its number"
        return BoardPrompt(f"Which {self.game.pile_noun}?", [way, "Type its number"], self._tap_one)
