"""What the boards of coins share: the strip, its arrows, and the coach's piles beneath it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.reactive import reactive

from nim_tui.game import Limits
from nim_tui.games.coins.game import CoinGame
from nim_tui.ui.boards.coached import PictureArea, draw_coached
from nim_tui.ui.boards.piles.labels import PileView, Spot
from nim_tui.ui.boards.strip import as_nim
from nim_tui.ui.boards.strip.fitting import StripFit, fit_flat
from nim_tui.ui.boards.strip.places import Place, PlaceView, draw_strip
from nim_tui.ui.boards.strip.turning import FRAMES, Trail, draw_turning
from nim_tui.ui.boards.two_part import Selection, TwoPartBoard
from nim_tui.ui.kit.lines import Line, blank, middle, width_of
from nim_tui.ui.kit.motion import Frames

_TURNING_SECONDS, _HOLDING_SECONDS, _TURNING_BACK_SECONDS = 0.07, 0.45, 0.04
_LINES_FOR_A_PILE = 2
_USUAL_HEIGHT = 9


class StripBoard(TwoPartBoard):
    thing = "coin"
    changes_shape = True
    has_faces: ClassVar[bool] = False

    game: reactive[CoinGame]
    turning: reactive[int | None] = reactive(None)
    """The frame of the coins' turning into matches, or back, while that goes on."""

    @property
    def largest_first(self) -> int:
        return self.game.places[-1]

    def clear(self) -> bool:
        self.turning = None
        return super().clear()

    # Choosing a move

    @property
    def picked(self) -> int | None:
        """The place whose coin is in the mover's hand."""
        return self.selection.first if self.selection.asks_second or self.marked else None

    def nearest_second(self, seconds: range) -> int:
        """The second number that the first arrow marks."""
        return seconds[-1]

    def steer(self, across: int, down: int) -> None:
        """Left and right step through the coins, and once one is picked up, through its moves."""
        by, (first, second, *_) = across - down, self.selection
        if self.picked is not None:
            seconds = self.game.seconds(self.position, self.picked)
            second = (
                self.nearest_second(seconds) if second is None else _stepped(seconds, second, by)
            )
            self.selection = Selection(first, second, asks_second=True)
        else:
            firsts = self.game.firsts(self.position)
            start = firsts[0 if by > 0 else -1]
            self.selection = Selection(start if first is None else _stepped(firsts, first, by))

    def pick_place(self, target: object) -> None:
        if isinstance(target, Spot):
            self._pick_a_match(target)
        elif isinstance(target, Place):
            self.pick_on_the_strip(target)

    def pick_on_the_strip(self, place: Place) -> None:
        raise NotImplementedError

    def _pick_a_match(self, spot: Spot) -> None:
        """In the coach's picture, to mark matches is to mark the move that takes them."""
        pile, view = self.game.piles(self.position)[spot.pile], self._pile_views()[spot.pile]
        if spot.match is None:
            return
        if view.marked and spot.match >= view.size - view.marked:
            self.confirm()
        elif spot.match < pile.size:
            self.select(self.game.shrinking(pile.place, pile.size - spot.match))

    # The strip

    def place_views(self) -> list[PlaceView]:
        game, (first, *_), picked = self.game, self.selection, self.picked
        now, after = game.coins_on(self.position), game.coins_on(self.position_after)
        before = game.coins_on(self.history[-1].position) if self.last_move else now
        hovered = self.hover.number if self.active and isinstance(self.hover, Place) else None
        views = []
        for number in game.places:
            has, keeps = now.get(number, 0), after.get(number, 0)
            view = PlaceView(number, min(has, keeps), max(keeps - has, 0), max(has - keeps, 0))
            if number == first and not self.marked:
                view = view._replace(resting=has - 1, lit=1)
            is_in_reach = number == hovered or (picked is not None and self.reaches(picked, number))
            if view.lit or view.leaving or is_in_reach or number == first:
                view = view._replace(ink=self.mover_ink, is_in_reach=is_in_reach)
            views.append(
                view._replace(is_chosen=number == first, is_fresh=before.get(number, 0) != has)
            )
        return views

    def reaches(self, first: int, place: int) -> bool:
        """Whether a click on this place completes a move."""
        return place in self.game.seconds(self.position, first)

    @property
    def shows_piles(self) -> bool:
        return (self.coach or self.turning is not None) and not self.over

    def fit(self, width: int, height: int) -> StripFit:
        may_be_large = not (self.appearance.terminal.ascii or self.shows_piles or self.preview)
        return fit_flat(
            len(self.game.places),
            width,
            height,
            has_faces=self.has_faces,
            may_be_large=may_be_large,
            is_coached=self.shows_piles,
        )

    def _strip(self, width: int, height: int) -> list[Line]:
        views = self.place_views()
        if self.turning:  # The coins have left their places.
            places = {pile.place for pile in self.game.piles(self.position)}
            views = [each.emptied() if each.number in places else each for each in views]
        return draw_strip(views, self.fit(width, height), width, self.appearance)

    def draw_picture(self, width: int, height: int) -> Sequence[Line]:
        return middle(self._strip(width, height)[:height], height)

    @property
    def smallest_height(self) -> int:
        return 2

    def _least_for_the_strip(self, width: int) -> int:
        return self.fit(width, 0).lines_for(len(self.game.places))

    def least_height(self, width: int, height: int) -> int:
        return min(self._least_for_the_strip(width) + (2 if self.coach else 0), height)

    def needed_height(self, width: int, height: int) -> int:
        return 0

    def wanted_height(self, width: int, height: int) -> int:
        return height if self.coach else max(_USUAL_HEIGHT, height * 3 // 4)

    def stage_width(self, width: int) -> int:
        return width if self.turning is not None else super().stage_width(width)

    # The coach

    def picture_key(self) -> str:
        return "This is Nim in disguise. Beneath the coins are its piles, tied in bundles."

    def change_shape(self) -> Frames:
        frames = range(FRAMES + 1)
        for frame in frames if self.coach else reversed(frames):
            self.turning = frame
            yield _TURNING_SECONDS if self.coach else _TURNING_BACK_SECONDS
        if self.coach:
            yield _HOLDING_SECONDS
        self.turning = None

    def _pile_views(self) -> list[PileView]:
        """The hidden piles, each named by its place, as the marked move would change them."""
        game, piles = self.game, self.game.piles(self.position)
        slots = max(1, *(pile.size for pile in (*piles, *game.piles(game.start))))
        views = [PileView(at, f"{place:>2}", size, slots) for at, (place, size) in enumerate(piles)]
        if self.marked:
            place, by = game.change_by(self.position, self.marked)
            at = self._pile_of(place)
            changed = views[at]._replace(cursor=True, ink=self.mover_ink)
            if by > 0:
                size = changed.size + by
                views[at] = changed._replace(size=size, slots=max(slots, size))
            else:
                views[at] = changed._replace(marked=-by)
        return views

    def _pile_of(self, place: int) -> int:
        return [pile.place for pile in self.game.piles(self.position)].index(place)

    def _named_pile(self) -> int | None:
        """The pile that the coach's words speak of."""
        move: str | None = self.marked
        if not move:
            analysis = self.game.analyse(self.position, Limits())
            move = analysis.best if analysis.safe else None
        return self._pile_of(self.game.change_by(self.position, move).place) if move else None

    def coach_picture(self, room: PictureArea) -> list[Line]:
        """The strip gets what the piles can spare. If those cannot fit, one line sums them up."""
        views, width, least = self._pile_views(), room.width, self._least_for_the_strip(room.width)
        for_piles = len(views) + as_nim.CAPTION_LINES
        height = room.lines_for(least + for_piles)
        for_the_strip = height - 1
        if least + for_piles <= height:
            to_spare = height - len(views) * _LINES_FOR_A_PILE - as_nim.CAPTION_LINES - 1
            for_the_strip = min(to_spare, height * 2 // 5)
        strip = self._strip(width, for_the_strip)
        strip += blank(when=height - len(strip) > for_piles)
        rest, named = (width, max(height - len(strip), 0)), self._named_pile()
        piles = as_nim.tied_piles(views, named, self.coach_parts, rest, self.appearance)
        return [*strip, *piles][: room.most]

    def draw_position(self, width: int, height: int) -> Sequence[Line]:
        """While the coins turn, the strip stands as the coach has it, with no words beneath."""
        if self.turning is None or self.over:
            return super().draw_position(width, height)
        coached = draw_coached(self, self.coach_picture, None, width, height)
        strip = coached[: 1 + max(_lines_of_the_strip(coached), default=0)]
        trails, rest = self.trails(_columns_of_places(strip)), (width, height - len(strip))
        return [*strip, *draw_turning(trails, self.turning, rest, self.appearance)]

    def trails(self, columns: range) -> list[Trail]:
        """A pile has a match under each place that its coin can go to. Rows count as one line."""
        places = self.game.places
        pitch = len(columns) / len(places)
        return [
            Trail(size, columns.start + (places.index(place) - 0.5) * pitch, pitch)
            for place, size in self.game.piles(self.position)
        ]


def _lines_of_the_strip(lines: Sequence[Line]) -> Iterator[int]:
    return (
        y for y, line in enumerate(lines) if any(isinstance(span.target, Place) for span in line)
    )


def _columns_of_places(strip: Sequence[Line]) -> range:
    """The columns that the strip's widest row takes."""
    widest = max(strip, key=width_of, default=[])
    return range(width_of(widest[:1]), width_of(widest))


def _stepped(numbers: Sequence[int], start: int, by: int) -> int:
    return numbers[min(max(numbers.index(start) + by, 0), len(numbers) - 1)]
