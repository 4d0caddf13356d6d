"""Choosing a move in Kayles or an octal game: neighbours from anywhere in a row."""

from nim_tui.games.sums.rule import Cut
from nim_tui.ui.boards.prompt import BoardPrompt
from nim_tui.ui.boards.split_rows.choosing import RowChooser
from nim_tui.ui.kit.keys import Key


class TakeChooser(RowChooser):
    """The first of the board's `digits` is the amount, and the rest name the first match taken."""

    @property
    def cut(self) -> Cut:
        return Cut(self.board.amount, self.board.before)

    def _mark(self, cut: Cut) -> None:
        self.board.amount, self.board.before = cut

    def _plainest_cut(self, pile: int, match: int) -> Cut:
        return Cut(self.game.amounts(self.position, pile)[0], match)

    def cut_at(self, pile: int, match: int) -> Cut | None:
        """The smallest move that takes this match, with any that are marked beside it."""

        def covering(first: int, last: int) -> Cut | None:
            cuts = self._cuts_in(pile)
            fitting = (cut for cut in cuts if cut.before <= first and last < cut.before + cut.taken)
            return min(fitting, key=lambda cut: (cut.taken, -cut.before), default=None)

        if pile == self.board.cursor and self.marked:
            first, last = self.board.before, self.board.before + self.board.amount - 1
            is_beside = first - 1 <= match <= last + 1
            if is_beside and (larger := covering(min(first, match), max(last, match))):
                return larger
        return covering(match, match)

    def press(self, key: Key) -> bool:
        if key.name == "backspace" and self.board.digits and len(self.board.digits) > 1:
            self._type_amount(self.board.digits[:-1])
        elif key.name in ("+", "-"):
            self._change_amount(more=key.name == "+")
        else:
            return super().press(key)
        return True

    def _change_amount(self, *, more: bool) -> None:
        self.game.require_pile(self.position, self.board.cursor)
        amounts, was, self.board.digits = self._amounts, self.marked, None
        further = [each for each in amounts if (each > was if more else each < was)]
        if further or not was:
            self._mark_near(min(further or amounts, key=lambda each: abs(each - was)))

    def _mark_near(self, amount: int) -> None:
        """Mark this many, as near as the rules allow to those that are marked now."""
        before = self.board.before if self.board.amount else 0
        cuts = [cut for cut in self._cuts_in(self.board.cursor) if cut.taken == amount]
        self._mark(min(cuts, key=lambda cut: abs(cut.before - before)))

    def _adjust(self, by: int) -> None:
        if self.board.digits and not self.marked:  # An arrow answers "At which match?"
            amount, self.board.digits = int(self.board.digits[0]), None
            self._mark_near(amount)
        else:
            super()._adjust(by)

    def _places(self, amount: int) -> list[str]:
        """The matches at which this many may be taken from the piece under the cursor."""
        cuts = self._cuts_in(self.board.cursor)
        return [str(cut.before + 1) for cut in cuts if cut.taken == amount]

    def _digits_so_far(self) -> str:
        """The amount, if it has been typed or there is only one, while its place is to be asked."""
        if self.board.digits:
            return self.board.digits[0]
        return str(self._amounts[0]) if len(self._amounts) == 1 and not self._has_one_move else ""

    def _type_amount(self, digits: str) -> None:
        self.board.digits, self.board.amount = digits, 0
        amount = int(digits[0])
        if amount not in self._amounts:
            self.board.digits = ""
            self._check(amount)
        elif len(digits) > 1:
            self._mark(Cut(amount, int(digits[1:]) - 1))
            if self._is_refused:
                self.game.read_move(self.position, self.move)
        elif len(self._places(amount)) == 1:
            self._mark_near(amount)

    @property
    def _is_refused(self) -> bool:
        typed = str(self.board.before + 1)
        return not any(place.startswith(typed) for place in self._places(self.board.amount))

    def _rub_out(self) -> None:
        had_an_amount = self.board.amount or self.board.digits
        self.board.amount, self.board.digits = 0, "" if had_an_amount else None

    def _how_many(self, where: str) -> BoardPrompt:
        ways = ["Type a number, press → or click a match", "Type a number"]
        amount = self._digits_so_far()
        if not amount:
            return BoardPrompt(f"How many{where}?", ways, self._tap_one)
        if self.board.digits == "":  # A digit now would be the amount, as in 1, 2, 3 for 1:2@3.
            enter = self.board.appearance.worded(" Press Enter.", "")
            way = "Or press →, or click a match"
            return BoardPrompt(f"A move takes {amount}.{enter}", [way], self._tap_one)
        return BoardPrompt(f"Take {amount}{where} at which match?", ways, "")
