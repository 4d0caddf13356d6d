"""The three ways in which coins move on the strip: they slide, go down steps, or turn over."""

from collections.abc import Sequence

from textual import events

from nim_tui.games.coins.game import CoinGame
from nim_tui.games.coins.turtles import NO_OTHER
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards.strip.board import StripBoard
from nim_tui.ui.boards.strip.coins import GOLD, SILVER
from nim_tui.ui.boards.strip.fitting import StripFit, fit_stairs
from nim_tui.ui.boards.strip.places import Place, PlaceView
from nim_tui.ui.boards.strip.small import small_stairs, small_strip
from nim_tui.ui.boards.strip.turning import Trail
from nim_tui.ui.boards.two_part import Selection
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, Span
from nim_tui.ui.kit.motion import Frames

_SLIDING_SECONDS = 0.25


def _coins_of(playthrough: Playthrough) -> list[int]:
    """How many coins each place has now."""
    game = playthrough.game
    assert isinstance(game, CoinGame)
    coins = game.coins_on(playthrough.position)
    return [coins.get(place, 0) for place in game.places]


class SlidingBoard(StripBoard):
    """The board for Nimble and Silver Dollar."""

    key_help = (
        ("← →", "Choose a coin, and after Enter its new square. WASD and hjkl work as arrows."),
        ("digits", "The coin's square, then its new one: 5, Enter, 2, Enter."),
        (
            "mouse",
            "Click a coin and then a square, and click that again to move. Or drag the coin.",
        ),
    )
    follows_a_finger = True

    _held: object = None
    """What the mouse's button last went down on."""

    @classmethod
    def in_small(
        cls, playthrough: Playthrough, width: int, height: int, appearance: Appearance
    ) -> Sequence[Line]:
        signs = {0: Span("·", "faint"), 1: Span("●", GOLD)}
        places = [signs.get(each, Span(str(each), "gold bold")) for each in _coins_of(playthrough)]
        return small_strip(places, 0, width, height)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._held = self.target_at(event.x, event.y)

    def pick_on_the_strip(self, place: Place) -> None:
        """Textual reports a click wherever the button comes up, so this also ends a drag."""
        held, self._held, picked = self._held, None, self.picked
        if isinstance(held, Place) and self.reaches(held.number, place.number):
            self.selection = Selection(held.number, place.number)
            self.confirm()
        elif place.number == picked:
            self.clear()
        elif picked is None or (self._has_a_move(place) and not self.reaches(picked, place.number)):
            self.pick_up(place.number)
        else:
            self.mark_or_play(picked, place.number)

    def _has_a_move(self, place: Place) -> bool:
        return bool(self.game.seconds(self.position, place.number))

    def place_views(self) -> list[PlaceView]:
        views = super().place_views()
        for at, view in enumerate(views):
            if (coins := view.resting + view.lit) > 1:
                views[at] = view._replace(caption=f"×{coins}")
            elif view.lit:
                views[at] = view._replace(caption="▼")
        if self.coach and self.turning is None and self.game.piles_are_gaps:
            for place, size in self.game.piles(self.position_after):
                for square in range(place - size, place):
                    views[square] = views[square]._replace(has_a_match=True)
        return views

    def lead_in(self, move: str) -> Frames:
        first, second = self.game.parts(move)
        for square in range(first - 1, second - 1, -1):
            self.selection = Selection(first, square)
            yield _SLIDING_SECONDS / max(first - second, 3)


class StairsBoard(StripBoard):
    key_help = (
        (
            "← →",
            "Choose a step, and after Enter fewer or more coins. WASD and hjkl work as arrows.",
        ),
        ("digits", "The step, then how many coins: 3, Enter, 2, Enter."),
        (
            "mouse",
            "Click a coin to mark it and those above. Click there again, or where they land.",
        ),
    )
    second_tap = "How many?"
    stepper_signs = ("−", "+")

    @classmethod
    def in_small(
        cls, playthrough: Playthrough, width: int, height: int, appearance: Appearance
    ) -> Sequence[Line]:
        return small_stairs(_coins_of(playthrough), width, height)

    def nearest_second(self, seconds: range) -> int:
        return seconds[0]

    def reaches(self, first: int, place: int) -> bool:
        return False

    def pick_on_the_strip(self, place: Place) -> None:
        """The marked move is played by a click on its own step, or on where its coins land."""
        first, second, *_ = self.selection
        if first and second and place.number == first - 1:
            # The coins that land are drawn on top of the step's own.
            own_coins = (place.coins or 0) - second
            if own_coins > 0:
                self.mark_or_play(place.number, own_coins)
            else:
                self.confirm()
        else:
            marked_here = second if place.number == first else None
            self.mark_or_play(place.number, place.coins or marked_here or 1)

    def _coins(self, step: int) -> int:
        return self.position.sizes[step - 1]

    def place_views(self) -> list[PlaceView]:
        views = []
        for view in super().place_views():
            has, keeps = self._coins(view.number), view.resting + view.lit
            caption = f"{has}→{keeps}" if has != keeps else str(has or "")
            counts_for_nothing = self.shows_piles and view.number % 2 == 0
            views.append(
                view._replace(caption=caption, metal=SILVER if counts_for_nothing else GOLD)
            )
        return views

    def fit(self, width: int, height: int) -> StripFit:
        """Each step keeps room for the most that it has held, so that the picture stays still."""
        so_far = (self.position.sizes, *(played.position.sizes for played in self.history))
        return fit_stairs(tuple(map(max, zip(*so_far, strict=True))), width, height)

    def trails(self, columns: range) -> list[Trail]:
        """A pile's matches are laid beneath its own step."""
        pitch = len(columns) / len(self.game.places)
        piles = self.game.piles(self.position)
        return [Trail(size, columns.start + step * pitch - 2, None) for step, size in piles]


class TurningBoard(StripBoard):
    """The board for Turning Turtles, on which every place has a coin."""

    key_help = (
        ("← →", "Choose a head, and after Enter the other coin. WASD and hjkl work as arrows."),
        ("digits", "The head, then the other coin or 0 for none: 5, Enter, 1, Enter."),
        (
            "mouse",
            "Click a head, and if you like a coin to its left. Click that again to turn them.",
        ),
    )
    thing = "head"
    second_tap = "Tap a coin"
    has_faces = True

    @classmethod
    def in_small(
        cls, playthrough: Playthrough, width: int, height: int, appearance: Appearance
    ) -> Sequence[Line]:
        sides = (Span("T", "soft"), Span("H", "gold bold"))
        return small_strip([sides[heads] for heads in _coins_of(playthrough)], 1, width, height)

    def pick_on_the_strip(self, place: Place) -> None:
        if self.picked is not None and self.reaches(self.picked, place.number):
            self.mark_or_play(self.picked, place.number)
        else:
            self.mark_or_play(place.number, NO_OTHER)

    def place_views(self) -> list[PlaceView]:
        views = []
        for view in super().place_views():
            # So far the view has a coin for a head, and none for a tail.
            face, metal = ("H", GOLD) if view.resting or view.lit else ("T", SILVER)
            coin = view._replace(face=face, metal=metal, resting=1, lit=0, leaving=0)
            if view.lit or view.leaving:
                caption = {"H": "T→H", "T": "H→T"}[face] if self.marked else "▼"
                coin = coin._replace(resting=0, lit=1, caption=caption)
            views.append(coin)
        return views
