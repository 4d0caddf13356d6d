"""Making a move in a game of piles: choose a pile, choose an amount, confirm."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import ClassVar, Protocol

from nim_tui.games.piles import PileGame, Piles
from nim_tui.text import sentence
from nim_tui.ui.boards.base import BoardOwner
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.prompt import BoardPrompt, stepper_buttons
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import Line, cells, first_to_fit, row, width_of

_MOST_DIGITS = 6
_ALL_THE_WAY = 10**4
"""More steps than any pile on a board has moves."""


class SelectingBoard(Protocol):
    """The board, as its chooser sees it. `MatchesBoard` says what each member is."""

    position: Piles
    cursor: int
    amount: int
    before: int
    digits: str | None
    insists_on_pile: bool
    from_left: bool
    coach: bool
    active: bool
    has_turn: bool
    chosen: Callable[[str], object]
    owner: BoardOwner

    @property
    def game(self) -> PileGame: ...
    @property
    def mover_ink(self) -> str: ...
    @property
    def appearance(self) -> Appearance: ...
    @property
    def thing_to_tap(self) -> str: ...
    def clear(self) -> bool: ...


class PileChooser:
    """Turns keys and clicks into the selection that the board holds, and that into a move."""

    stepper_signs: ClassVar[tuple[str, str]] = ("−", "+")
    confirming: ClassVar[BoardPrompt] = BoardPrompt("", ["Enter confirms, Esc puts them back"], "")

    _enter_chooses_pile = True
    """Whether Enter, with nothing marked, settles on the pile under the cursor.

    After a move it does so only for a player who chose that move's pile the same way. For anyone
    else it is one Enter too many, and would turn the next pile that they type into an amount.
    """
    _enter_asked = False
    """Whether the player pressed Enter to be asked for this move's amount."""
    _pile_was_typed = False
    """Whether the player chose this move's pile by typing its number."""
    _digit_run = ""
    """The digits that were typed since the last other key. A colon makes them the pile."""
    _run_began_the_move = False

    def __init__(self, board: SelectingBoard) -> None:
        self.board = board

    @property
    def game(self) -> PileGame:
        return self.board.game

    @property
    def position(self) -> Piles:
        return self.board.position

    def find_a_pile_with_a_move(self) -> None:
        """Put the cursor on the nearest pile that has a move."""
        every, was = range(len(self.stocks)), self.board.cursor
        piles = [pile for pile in every if self._has_move(pile)] or every
        self.board.cursor = min(piles, key=lambda pile: abs(pile - was), default=0)

    def clear(self) -> bool:
        board = self.board
        had = board.amount > 0 or board.digits is not None
        board.amount, board.digits = 0, None
        board.insists_on_pile = self._enter_asked = self._pile_was_typed = False
        return had

    def select(self, move: str) -> None:
        self.board.cursor, self.board.amount = self.game.take(move)
        self.board.digits, self.board.from_left = None, self.board.has_turn

    @property
    def stocks(self) -> tuple[int, ...]:
        return self.game.stocks(self.position)

    def _has_move(self, pile: int) -> bool:
        return bool(self.game.amounts(self.position, pile))

    @property
    def _amounts(self) -> Sequence[int]:
        return self.game.amounts(self.position, self.board.cursor)

    @property
    def marked(self) -> int:
        """The selected amount, or 0 if that many may not be taken."""
        return self.board.amount if self.board.amount and self.board.amount in self._amounts else 0

    @property
    def move(self) -> str:
        """The selection in the game's notation, legal or not."""
        return self.game.spell(self.board.cursor, self.board.amount)

    @property
    def position_after(self) -> Piles:
        """The position that the marked move would leave."""
        return self.game.play(self.position, self.move) if self.marked else self.position

    def press(self, key: Key) -> bool:
        run, self._digit_run = self._digit_run, ""
        if key.typed.isdecimal():
            self._press_digit(key, run)
        elif key.meaning == "enter":
            self._confirm(doubled=key.follows == "enter")
        elif key.name == ":" and run:  # The notation, 2:17, works without the / line.
            self._type_pile(int(run))
        elif key.name not in (":", "@", ","):
            return self._steer(key)
        return True

    def _press_digit(self, key: Key, run: str) -> None:
        board = self.board
        if not (run and (key.follows or board.digits is not None)):
            run, self._run_began_the_move = "", board.digits is None
        self._digit_run = (run + key.typed)[:_MOST_DIGITS]
        if board.digits and board.amount and not key.follows and self._is_refused:
            board.digits = self._digits_so_far()  # They have read the refusal, and answer anew.
        board.from_left = True
        if board.digits is None and len(self.stocks) > 1:
            self._type_pile(int(key.typed))
        else:
            digits = self._digits_so_far() if board.digits is None else board.digits
            self._type_amount(f"{digits}{int(key.typed)}"[:_MOST_DIGITS])

    def _digits_so_far(self) -> str:
        """The digits that stand when the last question of a move is asked, or asked again."""
        return ""

    def _steer(self, key: Key) -> bool:
        self.board.from_left = self.board.from_left or key.meaning in STEPS or not self.board.amount
        leaps = {"pageup": 5, "pagedown": -5, "home": -_ALL_THE_WAY, "end": _ALL_THE_WAY}
        if key.meaning in STEPS:
            across, down = STEPS[key.meaning]
            if down and len(self.stocks) > 1:
                self._next_pile(down)
            else:
                self._adjust(across - down)
        elif key.name in leaps:
            self._adjust(leaps[key.name])
        elif key.name == "backspace":
            self._rub_out()
        else:
            if self.board.amount:  # Any other key ends a number, but a question stays open.
                self.board.digits = None
            return False
        return True

    def reminders(self) -> list[Command]:
        several = len(self.stocks) > 1
        return [
            Command("↑↓←→", "choose", rank=4) if several else Command("←→", "amount", rank=4),
            Command("enter", self.game.verb, self._confirm, shown=False),
        ]

    def _type_amount(self, digits: str) -> None:
        self.board.digits, self.board.amount = digits, int(digits)
        if self._is_refused:
            self._check(self.board.amount)

    @property
    def _is_refused(self) -> bool:
        """Whether the typed amount is not allowed, and is not the start of one that is."""
        typed = str(self.board.amount)
        return not self.marked and not any(str(each).startswith(typed) for each in self._amounts)

    def _type_pile(self, number: int) -> None:
        self.board.clear()
        self._enter_chooses_pile = False  # Or Enter after a refusal would pick the cursor's pile.
        self.game.require_pile(self.position, number - 1)
        self.board.cursor, self.board.digits, self._pile_was_typed = number - 1, "", True

    def _rub_out(self) -> None:
        if self.board.amount:
            self.board.amount //= 10
            self.board.digits = str(self.board.amount or "")
        else:
            self.board.digits = None

    def _check(self, amount: int) -> None:
        self.game.read_move(self.position, self.game.spell(self.board.cursor, amount))

    def point_at(self, pile: int) -> None:
        self.board.cursor, self.board.digits, self._enter_chooses_pile = pile, None, True
        self.board.insists_on_pile = self._enter_asked = self._pile_was_typed = False

    def _next_pile(self, step: int) -> None:
        piles, marked = len(self.stocks), self.marked
        ring = [(self.board.cursor + step * away) % piles for away in range(1, piles + 1)]
        self.point_at(next(filter(self._has_move, ring), self.board.cursor))
        self._mark_up_to(marked)

    def _mark_up_to(self, most: int) -> None:
        amounts = self._amounts
        at = bisect_right(amounts, most)
        self.board.amount = amounts[at - 1] if at else 0

    def _adjust(self, by: int) -> None:
        """Move the selection this many steps through the amounts that are allowed."""
        was, self.board.digits = self.marked, None
        self.game.require_pile(self.position, self.board.cursor)
        amounts = self._amounts
        self.board.amount = amounts[min(max(bisect_right(amounts, was) + by, 1), len(amounts)) - 1]
        if by == 1 and self.board.amount == was:
            self._check(was + 1)

    def _confirm(self, *, doubled: bool = False) -> None:
        if not self.board.amount:
            self._ask_how_many(doubled=doubled)
            return
        move, self.board.amount = self.move, self.marked
        # An amount that is about to be refused is typed again the way that it was typed before.
        asks_again = self._enter_asked and not self.board.amount
        self.board.digits = self._digits_so_far() if asks_again else None
        self._enter_chooses_pile = self._enter_asked and not self._pile_was_typed
        self.board.chosen(move)

    def _ask_how_many(self, *, doubled: bool = False) -> None:
        """Ask for the amount, or insist on a pile first if this Enter may be a stray one.

        `doubled` means that it closely follows another Enter, such as the one that began the game.
        """
        is_hasty = doubled and not self.board.insists_on_pile
        is_one_too_many = is_hasty or not self._enter_chooses_pile
        if self.board.digits is None and len(self.stocks) > 1 and is_one_too_many:
            self.board.insists_on_pile = True
        else:
            self.game.require_pile(self.position, self.board.cursor)
            self.board.digits, self._enter_asked = self._digits_so_far(), True
            if self._pile_was_typed and self._has_one_move:  # There is nothing to ask.
                self._mark_up_to(_ALL_THE_WAY)

    @property
    def _has_one_move(self) -> bool:
        """Whether the pile under the cursor can be played in just one way."""
        return len(self._amounts) == 1

    def pick(self, target: object) -> None:
        assert isinstance(target, Spot)
        size, same_pile = self.position.sizes[target.pile], target.pile == self.board.cursor
        self.point_at(target.pile)
        if target.match is None or target.match >= size:
            self.board.amount = self.board.amount if same_pile else 0
            if not self.board.amount and size:
                self._ask_how_many()
        elif same_pile and self.confirms(target.pile, target.match):
            self._confirm()
        else:
            self.board.amount, self.board.from_left = 0, False
            self._check(size - target.match)
            self.board.amount = size - target.match

    def slide_to(self, spot: Spot) -> None:
        """A finger that slides along a pile marks from there on, as far as the rules allow."""
        if spot.match is not None and spot.match < self.position.sizes[spot.pile]:
            self.point_at(spot.pile)
            self.board.from_left = False
            self._mark_up_to(self.position.sizes[spot.pile] - spot.match)

    def confirms(self, pile: int, match: int) -> bool:
        """Whether a click on this match of a chosen pile takes those that are marked."""
        if self._is_marked_from_the_left:
            return match < self.marked
        return self.board.amount == self.position.sizes[pile] - match

    @property
    def _is_marked_from_the_left(self) -> bool:
        """False with the coach on: bundles have no ends, and a ruler's pile ends at its size."""
        return self.board.from_left and not self.board.coach

    def controls(self, width: int) -> Line:
        """On a touch screen the steppers stay at the left, or a second tap could hit Take."""
        steppers = self._steppers()
        if self.board.appearance.touch and (self.marked or not self._asks_for_a_pile):
            return row(steppers, self._controls(width - width_of(steppers) - 1, []))
        return self._controls(width, steppers)

    def _steppers(self) -> Line:
        return stepper_buttons(self.stepper_signs, self._adjust, self.board.appearance)

    @property
    def _asks_for_a_pile(self) -> bool:
        return len(self.stocks) > 1 and self.board.digits is None

    def _controls(self, width: int, steppers: Line) -> Line:
        if not self.marked:
            return self._question(width, steppers)
        words = self.game.move_words(self.position, self.move)
        full, short = (
            button(label, self._confirm, main=True, ink=self.board.mover_ink)
            for label in (sentence(words), self._short_label())
        )
        buttons = first_to_fit(width - 1, row(steppers, full), row(steppers, short)) or short
        return self.confirming.line(width, self.board.appearance, buttons)

    def _short_label(self) -> str:
        """The main button's label in a narrow window."""
        return f"{sentence(self.game.verb)} {self.board.amount}"

    def _question(self, width: int, steppers: Line) -> Line:
        """The next question. One that has a single answer is replaced by that answer."""
        several, is_asked = len(self.stocks) > 1, self.board.digits is not None
        is_stressed, appearance = is_asked or self.board.insists_on_pile, self.board.appearance
        ink = f"{self.board.mover_ink} bold" if is_stressed else "text bold"
        if self._asks_for_a_pile:
            piles = [pile for pile in range(len(self.stocks)) if self._has_move(pile)]
            prompt = self._which_pile() if len(piles) != 1 else self._only_pile(piles[0])
            return prompt.line(width, appearance, ink=ink)
        where = f" from {self.game.pile_name(self.board.cursor)}" if several else ""
        prompt = self._about_the_pile(where)
        if cells(prompt.asked) + width_of(steppers) >= width:
            prompt = self._about_the_pile("")
        return prompt.line(width, appearance, steppers if prompt.asked else (), ink)

    @property
    def _tap_one(self) -> str:
        return f"Tap a {self.board.thing_to_tap}"

    def _which_pile(self) -> BoardPrompt:
        if self.board.insists_on_pile:
            return BoardPrompt("Which pile, and how many?", ["Type the pile first"], self._tap_one)
        way = f"Type its number, use the arrows or click a {self.game.unit[0]}"
        return BoardPrompt("Which pile?", [way, "Type its number"], self._tap_one)

    def _only_pile(self, pile: int) -> BoardPrompt:
        ways = [f"Type {pile + 1}, press → or click a {self.game.unit[0]}", f"Type {pile + 1}"]
        return BoardPrompt(f"Only {self.game.pile_name(pile)} has a move.", ways, self._tap_one)

    def _about_the_pile(self, where: str) -> BoardPrompt:
        if not self._has_one_move:
            return self._how_many(where)
        only = self._amounts[0]
        asked = f"The only move{where} {self.game.verb}s {only}."
        return BoardPrompt(asked, [f"Type {only}, or press →"], "")

    def _how_many(self, where: str) -> BoardPrompt:
        if self.board.digits is not None:
            return BoardPrompt(f"How many{where}?", ["Type a number, or press →"], "")
        way = f"Type a number, press → or click a {self.game.unit[0]}"
        return BoardPrompt("", [way, "Type a number, or click"], self._tap_one)
