"""Making a move in a game of piles: choose a pile, choose an amount, confirm."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.reactive import reactive

from nim_tui.games.piles import PileGame, Piles
from nim_tui.play.playthrough import Playthrough
from nim_tui.text import sentence
from nim_tui.ui.boards.base import Board
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.question import question
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import (
    Line,
    first_to_fit,
    row,
)

_ALL_THE_WAY = 10**4
"""More steps than any pile on a board has moves."""


class ChoosingBoard(Board):
    digits_only_steer = True
    key_help = (
        ("↑ ↓", "Choose a pile. WASD and hjkl work as arrows."),
        ("← →", "Mark fewer or more. Home marks one, End the most."),
        ("digits", "The pile (if there are several), then the amount: 2, Enter, 3, Enter."),
        ("mouse", "Click one to mark it and those beyond. Click again to take them."),
    )

    coach_regroups: ClassVar[bool] = True
    """Whether the coach's picture moves the matches about as they are marked."""
    stepper_signs: ClassVar[tuple[str, str]] = ("−", "+")

    game: reactive[PileGame]
    position: reactive[Piles]
    cursor = reactive(0)
    amount = reactive(0)
    """How many are marked. A typed amount may be one that is not allowed."""
    digits: reactive[str | None] = reactive(None)
    """The amount as far as it is typed. None while the next digit would name a pile."""
    insists_on_pile = reactive(False)
    """Enter was pressed when it could not choose the pile."""
    from_left = reactive(True)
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
        every = range(len(self._stocks))
        piles = [pile for pile in every if self._has_move(pile)] or every
        self.cursor = min(piles, key=lambda pile: abs(pile - self.cursor), default=0)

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
    def _stocks(self) -> tuple[int, ...]:
        return self.game.stocks(self.position)

    def _has_move(self, pile: int) -> bool:
        return self.game.most(self.position, pile) > 0

    @property
    def _amounts(self) -> Sequence[int]:
        return self.game.amounts(self.position, self.cursor)

    @property
    def _marked(self) -> int:
        """The amount, unless it may not be taken."""
        return self.amount if self.amount and self.amount in self._amounts else 0

    @property
    def _move(self) -> str:
        """The selection in the game's notation, legal or not."""
        return self.game.spell(self.cursor, self.amount)

    @property
    def _position_after(self) -> Piles:
        """As the marked move would leave it."""
        return self.game.play(self.position, self._move) if self._marked else self.position

    def press(self, key: Key) -> bool:
        if key.typed.isdecimal():
            if self.digits and self.amount and not key.follows and self._is_refused:
                self.digits = ""  # They have read the refusal, and this is a new amount.
            self.from_left = True
            self._type(int(key.typed))
            return True
        if key.meaning == "enter":
            self._confirm(doubled=key.follows == "enter")
            return True
        if key.name in (":", "@"):
            return True  # So that the notation, 2:17, can be typed without opening the line.
        if self.digits:  # Any other key ends a number. A question stays until it is answered.
            self.digits = None
        self.from_left = self.from_left or key.meaning in STEPS or not self.amount
        leaps = {"pageup": 5, "pagedown": -5, "home": -_ALL_THE_WAY, "end": _ALL_THE_WAY}
        if key.meaning in STEPS:
            across, down = STEPS[key.meaning]
            if down and len(self._stocks) > 1:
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
        several = len(self._stocks) > 1
        return [
            Command("↑↓←→", "choose", rank=4) if several else Command("←→", "amount", rank=4),
            Command("enter", "take", self._confirm, shown=False),
        ]

    def _type(self, digit: int) -> None:
        if self.digits is None and len(self._stocks) > 1:
            self._type_pile(digit)
        else:
            self._type_amount(f"{self.digits or ''}{digit}"[-4:])

    def _type_amount(self, digits: str) -> None:
        self.digits, self.amount = digits, int(digits)
        if self._is_refused:
            self._check(self.amount)

    @property
    def _is_refused(self) -> bool:
        """Whether the typed amount is not allowed, and is not the start of one that is."""
        typed = str(self.amount)
        return not self._marked and not any(str(each).startswith(typed) for each in self._amounts)

    def _type_pile(self, number: int) -> None:
        self.clear()
        self._enter_chooses_pile = False  # Or a refused pile would become the cursor's.
        self.game.require_pile(self.position, number - 1)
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
        piles, marked = len(self._stocks), self._marked
        ring = [(self.cursor + step * away) % piles for away in range(1, piles + 1)]
        self._point_at(next(filter(self._has_move, ring), self.cursor))
        self._mark_up_to(marked)

    def _mark_up_to(self, most: int) -> None:
        amounts = self._amounts
        at = bisect_right(amounts, most)
        self.amount = amounts[at - 1] if at else 0

    def _adjust(self, by: int) -> None:
        """By so many steps through the amounts that are allowed."""
        was, self.digits = self._marked, None
        self.game.require_pile(self.position, self.cursor)
        amounts = self._amounts
        self.amount = amounts[min(max(bisect_right(amounts, was) + by, 1), len(amounts)) - 1]
        if by == 1 and self.amount == was:
            self._check(was + 1)

    def _confirm(self, *, doubled: bool = False) -> None:
        if not self.amount:
            self._ask_how_many(doubled=doubled)
            return
        move, self.amount = self._move, self._marked
        # An amount that is about to be refused is typed again the way that it was typed before.
        self.digits = "" if self._enter_asked and not self.amount else None
        self._enter_chooses_pile = self._enter_asked and not self._pile_was_typed
        self.chosen(move)

    def _ask_how_many(self, *, doubled: bool = False) -> None:
        """`doubled`: it comes hard on another Enter, such as the one that began the game."""
        is_one_too_many = not self._enter_chooses_pile or (doubled and not self.insists_on_pile)
        if self.digits is None and len(self._stocks) > 1 and is_one_too_many:
            self.insists_on_pile = True
        else:
            self.game.require_pile(self.position, self.cursor)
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
        if self.from_left and not (self.coach and self.coach_regroups):  # Bundles have no ends.
            return match < self._marked
        return self.amount == self.position.sizes[self.cursor] - match

    def target_at(self, x: int, y: int) -> object:
        """The coach regroups the pile at the first click, so the second is known by its place."""
        again, self._clicked_at = self._clicked_at == (x, y, self.cursor, self.amount), None
        if again and self.coach and self.coach_regroups and self.amount:
            return Spot(self.cursor, self.position.sizes[self.cursor] - self.amount)
        target = super().target_at(x, y)
        if isinstance(target, Spot) and target.match is not None:
            amount = self.position.sizes[target.pile] - target.match
            self._clicked_at = (x, y, target.pile, amount)
        return target

    def controls(self, width: int) -> Line:
        back, on = self.stepper_signs
        steppers = row(
            button(back, partial(self._adjust, -1)), button(on, partial(self._adjust, 1))
        )
        if not self._marked:
            return self._question(width, steppers)
        words = self.game.move_words(self.position, self._move)
        full, short = (
            button(label, self._confirm, main=True, ink=self.mover_ink)
            for label in (sentence(words), self._short_label())
        )
        buttons = first_to_fit(width - 1, row(steppers, full), row(steppers, short)) or short
        return question("", width, "Enter confirms, Esc puts them back", buttons=buttons)

    def _short_label(self) -> str:
        """Of the main button, in a narrow window."""
        return f"Take {self.amount}"

    def _question(self, width: int, steppers: Line) -> Line:
        one_pile, thing = len(self._stocks) == 1, self.game.unit[0]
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
