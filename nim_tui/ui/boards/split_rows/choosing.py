"""Making a move in a row: choose a piece, choose the matches or the cut in it, confirm."""

from collections.abc import Sequence
from typing import ClassVar, cast

from nim_tui.games.sums.game import SumGame
from nim_tui.games.sums.rule import Cut
from nim_tui.ui.boards.piles.choosing import PileChooser
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.question import question
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line


class RowChooser(PileChooser):
    """The selection is a `Cut` in the piece under the cursor."""

    stepper_signs = ("←", "→")
    asking: ClassVar[str]
    """The question to ask once the piece is chosen, with {} for the piece's name."""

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

    # Keys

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

    def _question(self, width: int, steppers: Line) -> Line:
        noun, insistent = self.game.pile_noun, f"{self.board.mover_ink} bold"
        if self.board.digits is None and len(self.stocks) > 1:
            ink = insistent if self.board.insists_on_pile else "text bold"
            ways = ("Click a match, use the arrows or type its number", "Type its number")
            return question(f"Which {noun}?", width, *ways, ink=ink)
        asked = self.asking.format(self.game.pile_name(self.board.cursor))
        ways = ("Press →, click a match or type a number", "Press → or click")
        ink = "text bold" if self.board.digits is None else insistent
        return question(asked, width, *ways, buttons=steppers, ink=ink)
