"""The board for games of piles, drawn as matches."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from textual.reactive import reactive

from nim_tui.game import Coached
from nim_tui.games.piles import PileGame, Piles
from nim_tui.play.playthrough import Playthrough
from nim_tui.text import sentences
from nim_tui.ui.boards.base import Board
from nim_tui.ui.boards.piles.choosing import PileChooser
from nim_tui.ui.boards.piles.fitting import Fit, fit, fit_for_a_finger
from nim_tui.ui.boards.piles.labels import ColumnChoice, PileView, Spot, Tying, slots_at
from nim_tui.ui.boards.piles.places import BURN_STEPS
from nim_tui.ui.boards.piles.rows import draw_pile
from nim_tui.ui.boards.piles.small import small_matches
from nim_tui.ui.boards.piles.sprites import Sprite, matches
from nim_tui.ui.boards.piles.stake import stake_lines
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    Unbroken,
    blank,
    centre_block,
    centred,
    exactly,
    indent,
    middle,
    row,
    stack,
    width_of,
)
from nim_tui.ui.kit.motion import Frames

if TYPE_CHECKING:
    from nim_tui.ui.boards.coached import PictureArea
    from nim_tui.ui.kit.banner import Banner

_BURN_SECONDS = 0.25
_TYING_SECONDS = 0.14
_SPARE_PLACES = 3
"""The empty places after a pile on the setup screen, where a click makes the pile larger."""
_LINES_FOR_A_PILE, _LINES_FOR_A_COACHED_PILE, _LINES_FOR_COACH_WORDS = 3, 4, 6
_COACH_CAPTION_LINES = 2
"""The coach's heading above the piles, and its parities below."""
_STAKE_LINES = 3
_WIDTH_FOR_ONE_LINE_ON_THE_DEAD = 80


class Burning(NamedTuple):
    """The matches that a move has taken, while they burn away."""

    pile: int
    amount: int
    step: int


class MatchesBoard(Board):
    digits_only_steer = True
    key_help: ClassVar[tuple[tuple[str, str], ...]] = (
        ("↑ ↓", "Choose a pile. WASD and hjkl work as arrows."),
        ("← →", "Mark fewer or more. Home marks one, End the most."),
        ("digits", "The pile (if there are several), then the amount: 2, Enter, 3, Enter."),
        ("mouse", "Click one to mark it and those beyond. Click again to take them."),
    )

    coach_regroups: ClassVar[bool] = True
    """Whether the coach's picture moves the matches about as they are marked."""
    wraps_piles: ClassVar[bool] = False
    """Whether each of several piles may take more than one row. A single pile always may."""
    in_fives: ClassVar[bool] = True
    """Whether the matches are grouped in fives. They are not where a gap has a meaning."""

    game: reactive[PileGame]
    position: reactive[Piles]
    slots: reactive[tuple[int, ...]] = reactive(())
    """How many places are drawn for each pile."""
    cursor = reactive(0)
    amount = reactive(0)
    """How many are marked. A typed amount may be one that is not allowed."""
    before = reactive(0)
    """Where a move may take from the middle: how many lie to the left of the marked ones."""
    digits: reactive[str | None] = reactive(None)
    """The amount as far as it is typed. None while the next digit would name a pile."""
    insists_on_pile = reactive(False)
    """Whether to stress the question "Which pile?", after an Enter that could not choose one."""
    from_left = reactive(True)
    """Keys mark from the left, so that the marking grows the way that the right arrow points.

    A click marks from its match to the right end, and so does a move that is someone else's.
    """
    burning: reactive[Burning | None] = reactive(None)
    tying: reactive[Tying | None] = reactive(None)

    _clicked_at: tuple[int, int, int, int] | None = None
    """The last click's column and row, and the pile and the amount that it marked."""

    @cached_property
    def chooser(self) -> PileChooser:
        return PileChooser(self)

    @classmethod
    def in_small(
        cls, playthrough: Playthrough, width: int, height: int, appearance: Appearance
    ) -> Sequence[Line]:
        return small_matches(playthrough, width, height)

    def sprites(self, pile: int) -> tuple[Sprite, ...]:
        return matches(self.appearance)

    def pile_title(self, pile: int) -> str:
        """The pile's name, or nothing for a pile that is known by its number."""
        return ""

    def show(self, playthrough: Playthrough, ply: int) -> None:
        super().show(playthrough, ply)
        self.slots = slots_at(playthrough, ply)
        self.chooser.find_a_pile_with_a_move()

    # Choosing a move

    def clear(self) -> bool:
        self.burning = self.tying = self.hover = self._clicked_at = None
        return self.chooser.clear()

    def reset_cursor(self) -> None:
        self.chooser.point_at(0)

    def select(self, move: str) -> None:
        self.chooser.select(move)

    def press(self, key: Key) -> bool:
        return self.chooser.press(key)

    def pick(self, target: object) -> None:
        if self.choice and (number := self._chosen_by(target)):
            self.choice.choose(number)
        else:
            super().pick(target)

    def _chosen_by(self, target: object) -> int | None:
        """The answer that a click here gives to a question about the picture."""
        if self.choice and self.choice.is_of_a_column:
            return target.size if isinstance(target, ColumnChoice) else None
        return target.pile + 1 if self.choice and isinstance(target, Spot) else None

    @property
    def _pointed_at(self) -> int | None:
        """The answer that the keys point at, or else the mouse."""
        return (self.choice.cursor or self._chosen_by(self.hover)) if self.choice else None

    def pick_place(self, target: object) -> None:
        self.chooser.pick(target)

    @property
    def thing_to_tap(self) -> str:
        is_tied = self.coach and self.coach_regroups and self.game.coaches_in_bundles
        return "bundle" if is_tied else self.game.unit[0]

    def is_a_miss(self, target: object) -> bool:
        return target is None or (isinstance(target, Spot) and target.match is None)

    def slide(self, x: int, y: int) -> None:
        """The coach's bundles move as they are marked, so no finger could follow them."""
        spot = super().target_at(x, y)
        if not self.active:
            super().slide(x, y)
        elif isinstance(spot, Spot) and not (self.coach and self.coach_regroups):
            self.chooser.slide_to(spot)

    def reminders(self) -> list[Command]:
        return self.chooser.reminders()

    def controls(self, width: int) -> Line:
        return self.chooser.controls(width)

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

    def briefing(self) -> list[str]:
        return sentences(self.game.instructions()[0].paragraphs[0])

    def picture_key(self) -> str:
        if not self.game.coaches_in_bundles:
            return ""
        if self.game.is_misere_ending(self.chooser.position_after):
            return "The last match loses, so near the end, leave only 1s: an odd number of them."
        return "Each pile is tied in bundles. Whoever leaves them all in equal pairs wins."

    def options_after_click(self, target: object) -> dict[str, str]:
        if not isinstance(target, Spot) or target.match is None or not self.game.resizable_to:
            return {}
        sizes = list(self.position.sizes)
        sizes[target.pile] = target.match + 1
        return self.game.position_options(" ".join(map(str, sizes)))

    def tie(self, bundle: int) -> Frames:
        if not self.position.sizes[self.cursor] & bundle:
            for to_come in range(bundle, -1, -1):
                self.tying = Tying(bundle, to_come)
                yield _TYING_SECONDS
            self.tying = None

    def afterglow(self, move: str) -> Frames:
        if not self.coach:
            for step in range(BURN_STEPS):
                self.burning = Burning(*self.game.take(move), step)
                yield _BURN_SECONDS / BURN_STEPS
            self.burning = None

    # Drawing

    def _piles_in(self, stock: int) -> tuple[int, ...]:
        """The piles that a move takes from when it names `stock`, which may be Wythoff's "both"."""
        return (stock,)

    def _views(self) -> list[PileView]:
        game, views = self.game, []
        taken_from, taken = game.take(self.last_move) if self.last_move else (0, 0)
        pointer, hover, burning = self.pointer, self.hover, self.burning
        if self.choice and not self.choice.is_of_a_column and self._pointed_at:
            pointer = self._pointed_at - 1
        under_cursor, marked = self._piles_in(self.cursor), self.chooser.marked
        for pile, size in enumerate(self.position.sizes):
            view = PileView(pile, self.pile_title(pile), size, self.slots[pile])
            if game.is_dead(size):
                view = view._replace(dead=True)
            if self.resizable and game.resizable_to:
                slots = min(max(self.position.sizes) + _SPARE_PLACES, game.resizable_to)
                view = view._replace(slots=slots, resizable=True)
                if (match := self._match_under_mouse(pile)) is not None:
                    view = view._replace(resized=match + 1)
            if pile in under_cursor and (self.active or marked):
                from_left = self.from_left and marked > 0
                view = view._replace(cursor=True, marked=marked, from_left=from_left)
                view = view._replace(tying=self.tying)
            if pile == pointer:
                view = view._replace(cursor=True)
            if hover:
                view = view._replace(hovered=self._hovered_in(pile))
            if view.cursor or view.hovered:
                view = view._replace(ink=self.mover_ink)
            if taken and pile in self._piles_in(taken_from):
                view = view._replace(taken=taken)
            if burning and pile in self._piles_in(burning.pile):
                _, amount, step = burning
                view = view._replace(burning=amount, burnt=step, from_left=self.from_left)
            views.append(view)
        return views

    def _match_under_mouse(self, pile: int) -> int | None:
        spot = self.hover
        return spot.match if isinstance(spot, Spot) and spot.pile == pile else None

    def _hovered_in(self, pile: int) -> int:
        """How many a click would mark."""
        match = self._match_under_mouse(pile)
        if match is None or not self.active or (self.coach and self.coach_regroups):
            return 0
        if pile == self.cursor and self.chooser.confirms(pile, match):
            return 0
        amount = self.position.sizes[pile] - match
        return amount if amount in self.game.amounts(self.position, pile) else 0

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
    def takes_taps(self) -> bool:
        return super().takes_taps or bool(self.resizable and self.game.resizable_to)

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
            words = self.appearance.with_taps(f"Click to resize a {self.game.pile_noun}")
            caption = centred([Span(words, "soft")], width)
            return [*caption, *self._draw_piles(width, height - len(caption))]
        return self._draw_piles(width, height)

    def _stake(self, width: int, height: int) -> list[Line]:
        if not self.game.worths or (self.over and not self.game.outcome(self.position)):
            return []
        after = self.chooser.position_after
        return stake_lines(self.game, self.position, after, width, height, self.appearance)

    def _on_the_dead(self, width: int) -> list[Line]:
        """Words on why some piles have no move. Their lines are kept even while none is dead."""
        game = self.game
        if self.preview or not game.can_have_dead_piles:
            return []
        lines = centred([Span(game.dead_words(self.position), "soft")], width)
        return exactly(max(len(lines), 1 if width >= _WIDTH_FOR_ONE_LINE_ON_THE_DEAD else 2), lines)

    def _beneath(self, width: int, height: int) -> list[Line]:
        """What stands under the piles, if there is room."""
        return self._stake(width, height) or self._on_the_dead(width)

    def _draw_piles(self, width: int, height: int) -> list[Line]:
        views, beneath = self._views(), self._beneath(width, height)
        slots = tuple(view.slots for view in views)
        name_width = max(len(view.name) for view in views)
        wraps = self.wraps_piles or len(views) == 1

        def fit_above(below: list[Line]) -> Fit | None:
            room = (width, height - len(below))
            sprites = self.sprites(0)
            if self.appearance.touch:
                wrapped = fit_for_a_finger(sprites, slots, name_width, *room)
                if wrapped:
                    return wrapped
            return fit(sprites, slots, name_width, wraps, *room)

        below = [[], *beneath] if beneath else []
        fitted = fit_above(below)
        if fitted is None and beneath:
            below = beneath if height >= len(slots) + len(beneath) else []
            fitted = fit_above(below)
        if fitted is None:
            return middle(centred(_in_words(views, self.appearance), width), height)
        if not self.in_fives:
            fitted = fitted._replace(fives=False)
        sprites = [self.sprites(view.pile)[fitted.scale] for view in views]
        piles = (draw_pile(view, sprites[view.pile], fitted, self.appearance) for view in views)
        lines = stack(piles, fitted.spacing + fitted.parting)
        lines = [*indent(lines, (width - width_of(lines[0])) // 2), *below]
        return middle(lines, height)

    def _draw_coached(self, width: int, height: int) -> list[Line]:
        # Imported late, to keep the launch short.
        from nim_tui.ui.boards.coached import draw_coached

        marked = self.chooser.move if self.chooser.marked else None
        return draw_coached(self, self.coach_picture, marked, width, height)

    def coach_picture(self, room: PictureArea) -> list[Line]:
        from nim_tui.ui.boards.piles.bundle_layout import arrange
        from nim_tui.ui.boards.piles.bundles import draw_bundles

        game, views, stake = self.game, self._views(), self._stake(room.width, 0)
        below = [*blank(when=not room.is_tight), *stake] if stake else []
        columns = arrange(
            self.sprites(0),
            self.slots,
            game.group,
            game.coaches_in_bundles,
            max(len(view.name) for view in views),
            room.width,
            room.height - len(below),
            touch=self.appearance.touch,
        )
        scale, half_blocks = columns.scale, not self.appearance.terminal.ascii
        sprites = [None if scale is None else self.sprites(view.pile)[scale] for view in views]
        is_of_a_column = self.choice and self.choice.is_of_a_column
        choice = ColumnChoice(self._pointed_at) if is_of_a_column else None
        parts, named = self.coach_parts, self._named_pile()
        table = draw_bundles(views, sprites, columns, parts, half_blocks, named, choice)
        return [*centre_block(table, room.width), *below]

    def _named_pile(self) -> int | None:
        """The pile that the words speak of: a lesson's, the marked one or the coach's own."""
        if self.pointer is not None:
            return self.pointer
        if self.chooser.marked:
            return self.cursor
        assert isinstance(self.game, Coached)
        move = self.game.explain(self.position).move
        return self.game.take(move)[0] if move else None


def _in_words(views: Sequence[PileView], appearance: Appearance) -> Line:
    """The position, where there is no room to draw it."""
    parts = []
    for view in views:
        cursor = "› " if view.cursor else ""
        left = f" → {view.size - view.marked}" if view.marked else ""
        parts.append(f"{cursor}{view.name}: {view.size}{left}")
    if not appearance.touch:
        return [Span("   ".join(parts), "text bold")]
    piles = ([Unbroken(words, "text bold", Spot(pile))] for pile, words in enumerate(parts))
    return row(*piles, between=3)
