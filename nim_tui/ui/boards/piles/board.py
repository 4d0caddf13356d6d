"""The board for games of piles: choose a pile, choose an amount, see it marked, confirm."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from textual.reactive import var

from nim_tui.game import Coached, IllegalMove
from nim_tui.games.piles import PileGame, Piles
from nim_tui.play.playthrough import Playthrough
from nim_tui.text import sentence, sentences
from nim_tui.ui.boards.base import Board
from nim_tui.ui.boards.piles.fitting import Fit, fit
from nim_tui.ui.boards.piles.labels import PileView, Spot
from nim_tui.ui.boards.piles.rows import BURN_STEPS, draw_pile
from nim_tui.ui.boards.piles.sprites import MATCHES, SLIM_MATCHES, Sprite, marbles
from nim_tui.ui.boards.piles.stake import stake_lines
from nim_tui.ui.boards.question import question
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    centred,
    first_to_fit,
    indent,
    middle,
    row,
    stack,
    width_of,
)
from nim_tui.ui.kit.motion import Frames

if TYPE_CHECKING:
    from nim_tui.ui.kit.banner import Banner

_BURN_SECONDS = 0.25
_SPARE_PLACES = 3
"""On the setup screen, to click on for a larger pile."""
_LINES_FOR_A_PILE, _LINES_FOR_A_COACHED_PILE, _LINES_FOR_COACH_WORDS = 3, 4, 6
_COACH_CAPTION_LINES = 2
"""The coach's heading above the piles, and its parities below."""
_STAKE_LINES = 3


class Burning(NamedTuple):
    """Matches that a move has taken, on their way out."""

    pile: int
    amount: int
    step: int


class MatchesBoard(Board):
    key_help = (
        ("↑ ↓", "Choose a pile. WASD and hjkl work as arrows."),
        ("← →", "Mark fewer or more. Home marks one, End the most."),
        ("digits", "The pile (if there are several), then the amount: 2, Enter, 3, Enter."),
        ("mouse", "Click one to mark it and those beyond. Click again to take them."),
    )
    wraps_piles: ClassVar[bool] = False
    """Whether each of several piles may take more than one row. A single pile always may."""

    game: var[PileGame]
    position: var[Piles]
    cursor = var(0, init=False)
    amount = var(0, init=False)
    """How many are marked. A typed amount may be more than is allowed."""
    digits: var[str | None] = var(None, init=False)
    """The amount as far as it is typed. None while the next digit would name a pile."""
    insists_on_pile = var(False, init=False)
    """Enter was pressed when it could not choose the pile."""
    from_left = var(True, init=False)
    """Keys mark from the left, so that the marking grows the way that the right arrow points.

    A click marks from its match to the right end, and so does a move that is someone else's.
    """
    burning: var[Burning | None] = var(None, init=False)

    watch_cursor = watch_amount = watch_from_left = watch_burning = Board.repaint
    watch_digits = watch_insists_on_pile = Board.repaint

    _enter_chooses_pile = True
    """Whether Enter, with nothing marked, settles on the pile under the cursor.

    After a move it does so only for a player who chose that move's pile the same way. For anyone
    else it is one Enter too many, and would turn the next pile that they type into an amount.
    """
    _enter_asked = False
    """The amount of this move was asked for with Enter."""
    _pile_was_typed = False
    """The pile of this move was given by its number."""

    def sprites(self, pile: int) -> tuple[Sprite, ...]:
        return SLIM_MATCHES if self.appearance.terminal.ascii else MATCHES

    def pile_title(self, pile: int) -> str:
        """Empty for a pile that is known by its number."""
        return ""

    # The selection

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
        self.burning = None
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

    def briefing(self) -> list[str]:
        return sentences(self.game.instructions()[0].paragraphs[0])

    def picture_key(self) -> str:
        if not self.game.coaches_in_bundles:
            return ""
        if self.game.is_misere_ending(self.position.less(self.cursor, self._marked)):
            return "The last match loses, so near the end, leave only 1s: an odd number of them."
        return "Piles are tied in bundles: 7 is 4 + 2 + 1. A safe move pairs every bundle up."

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

    def options_after_click(self, target: object) -> dict[str, str]:
        if not isinstance(target, Spot) or target.match is None or not self.game.resizable_to:
            return {}
        sizes = list(self.position.sizes)
        sizes[target.pile] = target.match + 1
        return self.game.position_options(" ".join(map(str, sizes)))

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

    def afterglow(self, move: str) -> Frames:
        if not self.coach:
            for step in range(BURN_STEPS):
                self.burning = Burning(*self.game.take(move), step)
                yield _BURN_SECONDS / BURN_STEPS
            self.burning = None

    # Drawing

    def _views(self) -> list[PileView]:
        game, views = self.game, []
        taken_from, taken = game.take(self.last_move) if self.last_move else (0, 0)
        for pile, size in enumerate(self.position.sizes):
            view = PileView(pile, self.pile_title(pile), size, game.start.sizes[pile])
            if self.resizable and game.resizable_to:
                slots = min(max(self.position.sizes) + _SPARE_PLACES, game.resizable_to)
                view = view._replace(slots=slots, resizable=True)
                if (match := self._match_under_mouse(pile)) is not None:
                    view = view._replace(resized=match + 1)
            if pile == self.cursor and (self.active or self._marked):
                marked, from_left = self._marked, self.from_left and self._marked > 0
                view = view._replace(cursor=True, marked=marked, from_left=from_left)
            if pile == self.pointer:
                view = view._replace(cursor=True)
            view = view._replace(hovered=self._hovered_in(pile))
            if view.cursor or view.hovered:
                view = view._replace(ink=self.mover_ink)
            if pile == taken_from:
                view = view._replace(taken=taken)
            if self.burning and self.burning.pile == pile:
                _, amount, step = self.burning
                view = view._replace(burning=amount, burnt=step, from_left=self.from_left)
            views.append(view)
        return views

    def _match_under_mouse(self, pile: int) -> int | None:
        spot = self.hover
        return spot.match if isinstance(spot, Spot) and spot.pile == pile else None

    def _hovered_in(self, pile: int) -> int:
        """How many a click would mark."""
        match = self._match_under_mouse(pile)
        if match is None or not self.active or self.coach:
            return 0
        if pile == self.cursor and self._confirms(match):
            return 0
        amount = self.position.sizes[pile] - match
        return amount if 0 < amount <= self.game.most(self.position, pile) else 0

    @property
    def smallest_height(self) -> int:
        return len(self.position.sizes)

    def needed_height(self, width: int, height: int) -> int:
        lifting = len(self.position.sizes) * _LINES_FOR_A_PILE
        return lifting if lifting <= height and not (self.coach or self.over) else 0

    def wanted_height(self, width: int, height: int) -> int:
        piles = len(self.position.sizes)
        if self.coach:
            return piles * _LINES_FOR_A_COACHED_PILE + _LINES_FOR_COACH_WORDS
        return max(piles * (_LINES_FOR_A_PILE + 1), height * 3 // 4)

    def least_height(self, width: int, height: int) -> int:
        lines = self.smallest_height
        if self.coach:
            lines += _COACH_CAPTION_LINES
            if self.coach_parts.words:
                lines += 1
        if self.game.worths:
            lines += _STAKE_LINES
        return min(lines, height)

    @property
    def is_bare(self) -> bool:
        return not any(self.position.sizes)

    def draw_ending(self, banner: Banner, width: int, height: int) -> Sequence[Line]:
        if self.burning:
            return self.draw_position(width, height)
        if not self.is_bare:
            return super().draw_ending(banner, width, height)
        return banner.lines(self.banner_frame, width, height, self.appearance)

    def draw_position(self, width: int, height: int) -> Sequence[Line]:
        if self.coach and not self.over:
            return self._draw_coached(width, height)
        if self.resizable and self.game.resizable_to and height > self.smallest_height:
            caption = centred([Span("Click to resize a pile", "soft")], width)
            return [*caption, *self._draw_piles(width, height - len(caption))]
        return self._draw_piles(width, height)

    def _stake(self, width: int, height: int) -> list[Line]:
        if not self.game.worths or self.banner:
            return []
        after = self.position.less(self.cursor, self._marked)
        return stake_lines(self.game, self.position, after, width, height, self.appearance)

    def _draw_piles(self, width: int, height: int) -> list[Line]:
        views, stake = self._views(), self._stake(width, height)
        slots = tuple(view.slots for view in views)
        name_width = max(len(view.name) for view in views)
        wraps = self.wraps_piles or len(views) == 1

        def fit_above(below: list[Line]) -> Fit | None:
            return fit(self.sprites(0), slots, name_width, wraps, width, height - len(below))

        below = [[], *stake] if stake else []
        fitted = fit_above(below)
        if fitted is None and stake:
            below = stake if height > len(slots) else []
            fitted = fit_above(below)
        if fitted is None:
            return middle(centred([Span(_in_words(views), "text bold")], width), height)
        sprites = [self.sprites(view.pile)[fitted.scale] for view in views]
        piles = (draw_pile(view, sprites[view.pile], fitted, self.appearance) for view in views)
        lines = stack(piles, fitted.spacing)
        lines = [*indent(lines, (width - width_of(lines[0])) // 2), *below]
        return middle(lines, height)

    def _draw_coached(self, width: int, height: int) -> list[Line]:
        # Imported late, to keep the launch short.
        from nim_tui.ui.boards.piles.coach_words import CoachWords
        from nim_tui.ui.boards.piles.coached import Coaching

        game, position, views = self.game, self.position, self._views()
        assert isinstance(game, Coached)
        words, room = None, 0
        if self.coach_parts.words:
            words = CoachWords.on_position(game, position)
            room = words.full_height(width)
            if self._marked:
                move = game.spell(self.cursor, self._marked)
                words = CoachWords.on_marked_move(game, position, move)
        sprites = [self.sprites(view.pile) for view in views]
        half_blocks = not self.appearance.terminal.ascii
        stake = self._stake(width, 0)
        coaching = Coaching(game, views, sprites, self.coach_parts, half_blocks)
        return coaching.draw(width, height, stake, words, room)


class MarblesBoard(MatchesBoard):
    wraps_piles = True

    def sprites(self, pile: int) -> tuple[Sprite, ...]:
        return marbles("blue" if pile else "red", self.appearance)

    def pile_title(self, pile: int) -> str:
        return "Blue" if pile else "Red"


def _in_words(views: Sequence[PileView]) -> str:
    """The position, where there is no room to draw it."""
    parts = []
    for view in views:
        cursor = "› " if view.cursor else ""
        left = f" → {view.size - view.marked}" if view.marked else ""
        parts.append(f"{cursor}{view.name}: {view.size}{left}")
    return "   ".join(parts)
