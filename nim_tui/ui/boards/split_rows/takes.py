"""Choosing a move in Kayles or an octal game: neighbours from anywhere in a row."""

from functools import partial

from nim_tui.games.sums.rule import Cut
from nim_tui.ui.boards.prompt import BoardPrompt
from nim_tui.ui.boards.split_rows.choosing import RowChooser
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.lines import Line, row

_NOTHING = -1
"""The board's `amount` for a cut that takes no match, since 0 there means that none is marked."""


class TakeChooser(RowChooser):
    """The first of the board's `digits` is the amount, and the rest name the first match taken."""

    @property
    def cut(self) -> Cut:
        return Cut(max(self.board.amount, 0), self.board.before)

    def _mark(self, cut: Cut) -> None:
        self.board.amount, self.board.before = cut.taken or _NOTHING, cut.before

    def _plainest_cut(self, pile: int, match: int) -> Cut:
        return Cut(self.game.amounts(self.position, pile)[0], match)

    def cut_at(self, pile: int, match: int) -> Cut | None:
        """The smallest move that takes this match, with any that are marked beside it.

        If there is none, or a cut is marked, it is the cut after this match.
        """

        def covering(first: int, last: int) -> Cut | None:
            cuts = self._cuts_in(pile)
            fitting = (cut for cut in cuts if cut.before <= first and last < cut.before + cut.taken)
            return min(fitting, key=lambda cut: (cut.taken, -cut.before), default=None)

        if pile == self.board.cursor and self.marked == _NOTHING:
            return Cut(0, min(match + 1, self.position.sizes[pile] - 1))
        if pile == self.board.cursor and self.marked:
            first, last = self.board.before, self.board.before + self.board.amount - 1
            is_beside = first - 1 <= match <= last + 1
            if is_beside and (larger := covering(min(first, match), max(last, match))):
                return larger
        if taking := covering(match, match):
            return taking
        cut_after = Cut(0, match + 1)
        return cut_after if cut_after in self._cuts_in(pile) else None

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
        amounts = self._amounts
        was = self.cut.taken if self.marked else 0
        self.board.digits = None
        further = [each for each in amounts if (each > was if more else each < was)]
        if further or not self.marked:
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
        return not any(place.startswith(typed) for place in self._places(self.cut.taken))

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
        if amount == "0":
            return BoardPrompt("Cut before which match?", ways, "")
        return BoardPrompt(f"Take {amount}{where} at which match?", ways, "")

    def _short_label(self) -> str:
        return "Cut here" if self.marked == _NOTHING else super()._short_label()

    def _steppers(self) -> Line:
        """The button Cut is the mouse's and the finger's way to take nothing."""
        if 0 not in self._amounts:
            return super()._steppers()
        return row(super()._steppers(), button("Cut", partial(self._mark_near, 0)))
