"""Choosing the game on the setup screen: a card for each featured game, and a list of the rest."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from nim_tui import games
from nim_tui.game import AnyGame, Variant
from nim_tui.text import count
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.catalogue import Catalogue
from nim_tui.ui.kit.exhibits import Exhibit, ExhibitTarget, Highlights
from nim_tui.ui.kit.gallery import CardSize, Gallery
from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.lines import Line, exactly

_LIST = "the list"
"""The key of the card that opens the list. It has a space, so it is no game's name."""
_FAMILY_PORTRAIT = """
    ...s.......
    ...s.f.....
    .b.w.f.h...
    .b.w.w.h.s.
    .w.w.w.w.w.
    .w.w.w.w.w.
"""
_ASCII_FAMILY_PORTRAIT = ("  o o", "o | | o", "| | | | i")
_SIDEWAYS = {"left": -1, "right": 1}


def _exhibit(kind: type[AnyGame]) -> Exhibit:
    short_title, tagline = kind.name.capitalize(), kind.tagline or kind.pitch
    return Exhibit(
        kind.name, kind.title, short_title, tagline, kind.pitch, kind.emblem, kind.ascii_emblem
    )


def _variants() -> dict[Exhibit, dict[str, str]]:
    """The entries that stand for a game with certain options, each with the values that it sets."""
    return {
        _entry_for(variant): {"game": kind.name, **variant.options}
        for kind in games.every()
        for variant in kind.variants
    }


def _entry_for(variant: Variant) -> Exhibit:
    """A variant has no name of its own, so its title serves for that too."""
    title, emblems = variant.title, (variant.emblem, variant.ascii_emblem)
    return Exhibit(title, title, title, variant.tagline, variant.pitch, *emblems)


def _list_card(kinds: Sequence[type[AnyGame]], entries: int) -> Exhibit:
    """The card for these games. It calls them relatives only if all are of Nim's family."""
    family = games.load(games.DEFAULT).family
    titles = ("More games", "More games")
    if all(kind.family == family for kind in kinds):
        titles = (f"{family}'s relatives", "Relatives")
    words = ("Try another rule", "Choose one from the list, and then set it up.")
    return Exhibit(
        _LIST, *titles, *words, _FAMILY_PORTRAIT, _ASCII_FAMILY_PORTRAIT, count(entries, "game")
    )


class GameChooser:
    """The list stands in place of the options for as long as the cursor is on it or its card."""

    def __init__(
        self, chosen: Callable[[], str], choose: Callable[[Mapping[str, str]], None]
    ) -> None:
        """The screen holds the values: `chosen` reads the game's name, and `choose` sets some."""
        self._chosen, self._choose = chosen, choose
        self._featured = [_exhibit(kind) for kind in games.featured()]
        others = games.not_featured()
        variants = _variants()
        self._list = Catalogue([*map(_exhibit, others), *variants])
        self._variants = {exhibit.key: values for exhibit, values in variants.items()}
        self._listed = [kind.name for kind in others]
        self.list_card = _list_card(others, len(self._list.exhibits))
        self.is_listing = False
        self.is_in_list = False
        """Whether the cursor has gone down from the list's card into the list."""
        self._hovered = ""

    @property
    def is_listed_game_chosen(self) -> bool:
        return self._chosen() in self._listed

    @property
    def _entry_in_hand(self) -> str:
        """The key of the entry under the cursor, or nothing while that is not in the list."""
        return self._list.current.key if self.is_in_list else ""

    def _values_of(self, key: str) -> Mapping[str, str]:
        return self._variants.get(key, {"game": key})

    def game_in_hand(self) -> AnyGame | None:
        """A sample of the game under the cursor in the list."""
        if not self.is_in_list:
            return None
        values = self._values_of(self._entry_in_hand)
        return games.load(values["game"]).create(values, Random(0))

    @property
    def _cards(self) -> list[Exhibit]:
        """Once a listed game is chosen, the list's card has that game's picture and title."""
        if self.is_listed_game_chosen and not self.is_listing:
            at = self._listed.index(self._chosen())
            caption = f"{at + 1} of {len(self._list.exhibits)}"
            return [*self._featured, self._list.exhibits[at]._replace(key=_LIST, caption=caption)]
        return [*self._featured, self.list_card] if self._listed else self._featured

    @property
    def _card_in_hand(self) -> str:
        return _LIST if self.is_listing or self.is_listed_game_chosen else self._chosen()

    def _go_to(self, key: str) -> None:
        self.is_listing, self.is_in_list, self._hovered = key == _LIST, False, ""
        if not self.is_listing:
            self._choose(self._values_of(key))
        elif self.is_listed_game_chosen:
            self._list.index = self._listed.index(self._chosen())

    def enter_list(self) -> None:
        if self._listed:
            self._go_to(_LIST)
            self.is_in_list = True

    def close_list(self) -> None:
        self._go_to(self._chosen())

    def confirm(self) -> None:
        """Go down into the list, or from there choose the game under the cursor."""
        if self.is_in_list:
            self._go_to(self._entry_in_hand)
        else:
            self.enter_list()

    def press(self, key: Key) -> bool:
        """Move the cursor, which must be on the cards or in the list."""
        self._hovered = ""
        if self.is_in_list:
            if key.meaning != "up" or not self._list.is_in_top_row:
                return self._list.press(key)
            self.is_in_list = False
        elif key.meaning in _SIDEWAYS:
            keys = [each.key for each in self._cards]
            self._go_to(keys[(keys.index(self._card_in_hand) + _SIDEWAYS[key.meaning]) % len(keys)])
        elif self.is_listing and key.meaning in ("down", "tab"):
            self.enter_list()
        else:
            return False
        return True

    def click(self, target: ExhibitTarget) -> None:
        if target.key == _LIST:
            self.enter_list()
        else:
            self._go_to(target.key)

    def hover(self, target: object) -> None:
        self._hovered = target.key if isinstance(target, ExhibitTarget) else ""

    def scroll_by(self, rows: int) -> None:
        self._hovered = ""
        self._list.scroll_by(rows)

    def swipe_by(self, lines: int) -> None:
        self._list.swipe_by(lines)

    def gallery(
        self, width: int, sizes: Sequence[CardSize], appearance: Appearance, *, focused: bool
    ) -> list[Line]:
        in_hand = self._card_in_hand
        has_cursor = focused and not self.is_in_list
        highlights = Highlights(in_hand, in_hand if has_cursor else "", self._hovered)
        return Gallery(self._cards, highlights, appearance).lines(width, sizes)

    def list_lines(self, width: int, height: int, appearance: Appearance) -> list[Line]:
        chosen = "" if self.is_in_list else self._chosen()
        highlights = Highlights(chosen, self._entry_in_hand, self._hovered)
        lines = self._list.lines(width - CARD_EDGES, height - 2, highlights, appearance)
        ink = "accent" if self.is_in_list else "faint"
        return card(exactly(height - 2, lines), width, self.list_card.title, ink)

    @property
    def advice(self) -> str:
        """The words beneath the list: the pitch of the game in hand, unless the list showed it."""
        is_pitch_needed = self.is_in_list and not self._list.shows_pitches
        return (self._list.current if is_pitch_needed else self.list_card).pitch
