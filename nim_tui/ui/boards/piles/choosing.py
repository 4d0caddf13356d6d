"""Making a move in a game of piles: choose a pile, choose an amount, confirm."""

from __future__ import annotations

from functools import partial

from nim_tui.game import IllegalMove
from nim_tui.games.piles import PileGame, Piles
from nim_tui.play.playthrough import Playthrough
from nim_tui.text import sentence
from nim_tui.ui.boards.base import Board
from nim_tui.ui.boards.drawn import Drawn
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.question import question
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import (
    Line,
    first_to_fit,
    row,
)


class ChoosingBoard(Board):
    key_help = (
        ("↑ ↓", "Choose a pile. WASD and hjkl work as arrows."),
        ("← →", "Mark fewer or more. Home marks one, End the most."),
        ("digits", "The pile (if there are several), then the amount: 2, Enter, 3, Enter."),
        ("mouse", "Click one to mark it and those beyond. Click again to take them."),
    )

    game: Drawn[PileGame]
    position: Drawn[Piles]
    cursor = Drawn(0)
    amount = Drawn(0)
    """How many are marked. A typed amount may be more than is allowed."""
    digits: Drawn[str | None] = Drawn(None)
    """The amount as far as it is typed. None while the next digit would name a pile."""
    insists_on_pile = Drawn(False)
    """Enter was pressed when it could not choose the pile."""
    from_left = Drawn(True)
    """Keys mark from the left, so that the marking grows the way that the right arrow points.

    A click marks from its match to the right end, and so does a move that is someone else's.
    """

    _enter_chooses_pile = True
    """Whether Enter, with nothing marked, settles on the pile under the cursor.

    After a move it does so only for a player who chose that move's pile the same way. For anyone
    else it is one Enter too many, and would turn the next pile that they type into an amount.
    """
    _enter_asked = False
    """The amount of this move was asked for with Enter."""
    _pile_was_typed = False
    """The pile of this move was given by its number."""

    def show(self, playthrough: Playthrough, ply: int) -> None:
        super().show(playthrough, ply)
        left = [pile for pile, size in enumerate(self.position.sizes) if size]
        piles = left or range(len(self.position.sizes))
        self.cursor = min(piles, key=lambda pile: abs(pile - self.cursor))

    def clear(self) -> bool:
        had = self.amount > 0 or self.digits is not None
        self.amount, self.digits, self.hover = 0, None, None
        self.insists_on_pile = self._enter_asked = self._pile_was_typed = False
        self._clicked_at: tuple[int, int, int, int] | None = None
        return had

    def select(self, move: str) -> None:
        self.cursor, self.amount = self.game.take(move)
        self.digits, self.from_left = None, self.has_turn

    @property
    def _most(self) -> int:
        return self.game.most(self.position, self.cursor)

    @property
    def _marked(self) -> int:
        """The amount, unless it is more than may be taken."""
        return self.amount if self.amount <= self._most else 0

    def press(self, key: Key) -> bool:
        if key.typed.isdecimal():
            if self.amount > self._most and self.digits and not key.follows:
                self.digits = ""  # They have read the refusal, and this is a new amount.
            self.from_left = True
            self._type(int(key.typed))
            return True
        if key.meaning == "enter":
            self._confirm(doubled=key.follows == "enter")
            return True
        if key.name == ":":
            return True  # So that the notation, 2:17, can be typed without opening the line.
        if self.digits:  # Any other key ends a number. A question stays until it is answered.
            self.digits = None
        self.from_left = self.from_left or key.meaning in STEPS or not self.amount
        leaps = {"pageup": 5, "pagedown": -5, "home": -self.amount, "end": self._most}
        if key.meaning in STEPS:
            across, down = STEPS[key.meaning]
            if down and len(self.position.sizes) > 1:
                self._next_pile(down)
            else:
                self._adjust(across - down)
        elif key.name in leaps:
            self._adjust(leaps[key.name])
        elif key.name == "backspace":
            self._rub_out()
        else:
            return False
        return True

    def reminders(self) -> list[Command]:
        several = len(self.position.sizes) > 1
        return [
            Command("↑↓←→", "choose", rank=4) if several else Command("←→", "amount", rank=4),
            Command("enter", "take", self._confirm, shown=False),
        ]

    def _type(self, digit: int) -> None:
        if self.digits is None and len(self.position.sizes) > 1:
            self._type_pile(digit)
        else:
            self.digits = f"{self.digits or ''}{digit}"[-4:]
            self.amount = int(self.digits)
            self._check(self.amount)

    def _type_pile(self, number: int) -> None:
        sizes = self.position.sizes
        self.clear()
        self._enter_chooses_pile = False  # Or a refused pile would become the cursor's.
        if not 1 <= number <= len(sizes):
            raise IllegalMove(f"There is no pile {number}. Choose a pile from 1 to {len(sizes)}.")
        self.game.read_move(self.position, self.game.spell(number - 1, 1))
        self.cursor, self.digits, self._pile_was_typed = number - 1, "", True

    def _rub_out(self) -> None:
        if self.amount:
            self.amount //= 10
            self.digits = str(self.amount or "")
        else:
            self.digits = None

    def _check(self, amount: int) -> None:
        self.game.read_move(self.position, self.game.spell(self.cursor, amount))

    def _point_at(self, pile: int) -> None:
        self.cursor, self.digits, self._enter_chooses_pile = pile, None, True
        self.insists_on_pile = self._enter_asked = self._pile_was_typed = False

    def _next_pile(self, step: int) -> None:
        sizes = self.position.sizes
        ring = [(self.cursor + step * away) % len(sizes) for away in range(1, len(sizes) + 1)]
        marked = self._marked
        self._point_at(next((pile for pile in ring if sizes[pile]), self.cursor))
        self.amount = min(marked, self._most)

    def _adjust(self, by: int) -> None:
        was, self.digits = self._marked, None
        self.amount = min(max(was + by, 1), self._most)
        if by == 1 and self.amount <= was:
            self._check(self.amount + 1)

    def _confirm(self, *, doubled: bool = False) -> None:
        if not self.amount:
            self._ask_how_many(doubled=doubled)
            return
        amount, self.amount = self.amount, self._marked
        # An amount that is about to be refused is typed again the way that it was typed before.
        self.digits = "" if self._enter_asked and not self.amount else None
        self._enter_chooses_pile = self._enter_asked and not self._pile_was_typed
        self.chosen(self.game.spell(self.cursor, amount))

    def _ask_how_many(self, *, doubled: bool = False) -> None:
        """`doubled`: it comes hard on another Enter, such as the one that began the game."""
        is_one_too_many = not self._enter_chooses_pile or (doubled and not self.insists_on_pile)
        if self.digits is None and len(self.position.sizes) > 1 and is_one_too_many:
            self.insists_on_pile = True
        else:
            self._check(1)
            self.digits, self._enter_asked = "", True

    def pick_place(self, target: object) -> None:
        assert isinstance(target, Spot)
        size, same_pile = self.position.sizes[target.pile], target.pile == self.cursor
        self._point_at(target.pile)
        if target.match is None or target.match >= size:
            self.amount = self.amount if same_pile else 0
            if not self.amount and size:
                self._ask_how_many()
        elif same_pile and self._confirms(target.match):
            self._confirm()
        else:
            self.amount, self.from_left = 0, False
            self._check(size - target.match)
            self.amount = size - target.match

    def _confirms(self, match: int) -> bool:
        """Whether a click on this match of the cursor's pile takes those that are marked."""
        if self.from_left and not self.coach:  # The coach's picture has no ends.
            return match < self._marked
        return self.amount == self.position.sizes[self.cursor] - match

    def target_at(self, x: int, y: int) -> object:
        """The coach regroups the pile at the first click, so the second is known by its place."""
        again, self._clicked_at = self._clicked_at == (x, y, self.cursor, self.amount), None
        if again and self.coach and self.amount:
            return Spot(self.cursor, self.position.sizes[self.cursor] - self.amount)
        target = super().target_at(x, y)
        if isinstance(target, Spot) and target.match is not None:
            amount = self.position.sizes[target.pile] - target.match
            self._clicked_at = (x, y, target.pile, amount)
        return target

    def controls(self, width: int) -> Line:
        steppers = row(
            button("−", partial(self._adjust, -1)), button("+", partial(self._adjust, 1))
        )
        if not self._marked:
            return self._question(width, steppers)
        words = self.game.move_words(self.position, self.game.spell(self.cursor, self.amount))
        full, short = (
            button(label, self._confirm, main=True, ink=self.mover_ink)
            for label in (sentence(words), f"Take {self.amount}")
        )
        buttons = first_to_fit(width - 1, row(steppers, full), row(steppers, short)) or short
        return question("", width, "Enter confirms, Esc puts them back", buttons=buttons)

    def _question(self, width: int, steppers: Line) -> Line:
        one_pile, thing = len(self.position.sizes) == 1, self.game.unit[0]
        insistent = f"{self.mover_ink} bold"
        if self.digits is not None:
            pile = "" if one_pile else f" from {self.game.pile_name(self.cursor)}"
            way = "Type a number, or press →"
            return question(f"How many{pile}?", width, way, buttons=steppers, ink=insistent)
        if one_pile:
            ways = (f"Type a number, press → or click a {thing}", "Type a number, or click")
            return question("", width, *ways)
        if self.insists_on_pile:
            asked = "Which pile, and how many?"
            return question(asked, width, "Type the pile first", ink=insistent)
        ways = (f"Type its number, use the arrows or click a {thing}", "Type its number")
        return question("Which pile?", width, *ways)
