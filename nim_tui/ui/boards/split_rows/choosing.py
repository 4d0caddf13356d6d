"""Making a move in a row: choose a piece, choose the matches or the cut in it, confirm."""

from __future__ import annotations

from collections.abc import Sequence

from nim_tui.games.sums.rule import Cut
from nim_tui.ui.boards.drawn import Drawn
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.piles.ruler_board import RulerBoard
from nim_tui.ui.boards.question import question
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line


class ChoosingInRows(RulerBoard):
    """Where a move takes nothing, `amount` is the size of the first of its two pieces."""

    stepper_signs = ("←", "→")

    before = Drawn(0)
    """How many matches of the piece lie to the left of those that are marked."""

    @property
    def _only_splits(self) -> bool:
        return self.game.values.rule.amounts == [0]

    @property
    def _cut(self) -> Cut:
        """The selection, legal or not."""
        return Cut(0, self.amount) if self._only_splits else Cut(self.amount, self.before)

    @property
    def _marked(self) -> int:
        if not self.amount:
            return 0
        is_legal = self.game.values.rule.allows(self.position.sizes[self.cursor], self._cut)
        return self.amount if is_legal else 0

    @property
    def _move(self) -> str:
        return self.game.spell_cut(self.cursor, self._cut)

    def _cuts_in(self, pile: int) -> Sequence[Cut]:
        """From left to right."""
        cuts = self.game.values.rule.cuts(self.position.sizes[pile])
        return sorted(cuts, key=lambda cut: (cut.before, cut.taken))

    def _mark(self, cut: Cut) -> None:
        self.amount, self.before = cut.taken or cut.before, cut.before

    def select(self, move: str) -> None:
        self.cursor, cut = self.game.cut_of(move)
        self.digits = None
        self._mark(cut)

    # Keys

    def reminders(self) -> list[Command]:
        _, confirm = super().reminders()
        return [Command("↑↓←→", "choose", rank=4), confirm]

    def press(self, key: Key) -> bool:
        if key.name == "backspace" and self.digits and len(self.digits) > 1:
            self._type_amount(self.digits[:-1])
        elif key.name in ("+", "-") and not self._only_splits:
            self._change_amount(more=key.name == "+")
        else:
            return super().press(key)
        return True

    def _change_amount(self, *, more: bool) -> None:
        self.game.require_pile(self.position, self.cursor)
        amounts, was, self.digits = self._amounts, self._marked, None
        further = [each for each in amounts if (each > was if more else each < was)]
        if further or not was:
            self._mark_near(min(further or amounts, key=lambda each: abs(each - was)))

    def _mark_near(self, amount: int) -> None:
        """So many, as near as they may be to those that are marked now."""
        before = self.before if self.amount else 0
        cuts = [cut for cut in self._cuts_in(self.cursor) if cut.taken == amount]
        self._mark(min(cuts, key=lambda cut: abs(cut.before - before)))

    def _mark_up_to(self, most: int) -> None:
        self.amount = 0
        if most:
            self._mark(self._cuts_in(self.cursor)[0])

    def _adjust(self, by: int) -> None:
        """By so many steps through the piece's moves. One step past its end is the next piece."""
        self.digits = None
        self.game.require_pile(self.position, self.cursor)
        cuts = self._cuts_in(self.cursor)
        at = cuts.index(self._cut) + by if self._marked else max(by - 1, 0)
        if abs(by) == 1 and not 0 <= at < len(cuts):
            self._next_pile(by)
            cuts = self._cuts_in(self.cursor)
            at = 0 if by > 0 else len(cuts) - 1
        self._mark(cuts[min(max(at, 0), len(cuts) - 1)])

    def _type_amount(self, digits: str) -> None:
        """A take is one digit, and those after it say at which match."""
        if self._only_splits:
            super()._type_amount(digits)
            return
        self.digits, self.amount, self.before = digits, 0, 0
        amount = int(digits[0])
        if len(digits) > 1:
            self.amount, self.before = amount, int(digits[1:]) - 1
            self.game.read_move(self.position, self._move)
        elif amount in self._amounts:
            self._mark_near(amount)
        else:
            self.digits = ""
            self._check(amount)

    def _rub_out(self) -> None:
        if self._only_splits:
            super()._rub_out()
        else:
            self.amount, self.digits = 0, "" if self.amount else None

    # The mouse

    def _cut_at(self, spot: Spot) -> Cut | None:
        """The move that a click here would mark."""
        match, cuts = spot.match, self._cuts_in(spot.pile)
        if match is None:
            return None
        if self._only_splits:
            before = min(match + 1, self.position.sizes[spot.pile] - 1)
            return Cut(0, before) if Cut(0, before) in cuts else None

        def covering(first: int, last: int) -> Cut | None:
            fitting = (cut for cut in cuts if cut.before <= first and last < cut.before + cut.taken)
            return min(fitting, key=lambda cut: (cut.taken, -cut.before), default=None)

        if spot.pile == self.cursor and self._marked:
            first, last = self.before, self.before + self.amount - 1
            is_beside = first - 1 <= match <= last + 1
            if is_beside and (larger := covering(min(first, match), max(last, match))):
                return larger
        return covering(match, match)

    def pick_place(self, target: object) -> None:
        assert isinstance(target, Spot)
        self.game.require_pile(self.position, target.pile)
        cut, is_same_piece = self._cut_at(target), target.pile == self.cursor
        if is_same_piece and self._marked and cut == self._cut:
            self._confirm()
            return
        self._point_at(target.pile)
        if cut:
            self._mark(cut)
            return
        self.amount = 0
        if target.match is None:
            self._ask_how_many()
        else:
            self._refuse(target.match)

    def _refuse(self, match: int) -> None:
        """The game says why the plainest move at this match is not allowed."""
        cut = Cut(0, match + 1) if self._only_splits else Cut(self._amounts[0], match)
        self.game.read_move(self.position, self.game.spell_cut(self.cursor, cut))

    # The line beneath

    def _short_label(self) -> str:
        return "Split here" if self._only_splits else super()._short_label()

    def _question(self, width: int, steppers: Line) -> Line:
        noun, insistent = self.game.pile_noun, f"{self.mover_ink} bold"
        if self.digits is None and len(self._stocks) > 1:
            ink = insistent if self.insists_on_pile else "text bold"
            ways = ("Click a match, use the arrows or type its number", "Type its number")
            return question(f"Which {noun}?", width, *ways, ink=ink)
        name = self.game.pile_name(self.cursor)
        asked = f"Split {name} where?" if self._only_splits else f"Which matches of {name}?"
        ways = ("Press →, click a match or type a number", "Press → or click")
        ink = "text bold" if self.digits is None else insistent
        return question(asked, width, *ways, buttons=steppers, ink=ink)
