"""The setup screen: a gallery of games, a few options, and a picture of what they will deal."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from textual.reactive import var

from nim_tui import games
from nim_tui.game import AnyGame, Field, FileFormat, GameError, OptionError, Searchable
from nim_tui.hosting.doing import Doing
from nim_tui.play.setup import DEPTH, FIRST, LEVEL, LEVEL_ALIASES, Setup, default_level
from nim_tui.store.setups import last_setup, remember_setup
from nim_tui.table import deal
from nim_tui.ui.boards import Board, board_for
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.canvas import Canvas
from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.form import Form
from nim_tui.ui.kit.gallery import (
    LARGE_CARDS,
    SMALL_CARDS,
    TITLES_ONLY,
    USUAL_CARDS,
    CardSize,
    Exhibit,
    Gallery,
)
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    beside,
    blank,
    centre,
    centred,
    exactly,
    fill,
    indent,
    row,
)
from nim_tui.ui.kit.sizes import HUGE_HEIGHT, LARGE_HEIGHT, LARGE_WIDTH, MEDIUM_HEIGHT, ROOMY_BODY
from nim_tui.ui.screens.base import AppScreen, Navigator
from nim_tui.ui.screens.home.setup_options import MORE, SetupOptions

CONTEST = Field(
    "best_of",
    "Contest",
    "1",
    "A championship ends as soon as it is decided.",
    choices={"1": "one game", "3": "best of 3", "5": "best of 5", "7": "best of 7"},
)
NAMES = (
    Field("name1", "Name 1", "", "Type a name.", blank="Player 1"),
    Field("name2", "Name 2", "", "Type a name.", blank="Player 2"),
)
_GAME = Field("game", "Game", games.DEFAULT)
_PILES = "piles"
"""The field that a digit sets, unless the focused field takes digits itself."""
_SHARED = ("game", "name1", "name2")
"""The values that are remembered once, and not for each game."""

_MAIN_RULES = 2
"""How many of a game's own options stand outside "More options"."""

_WIDEST = 160
_WIDTH_FOR_A_PICTURE = 80
_NARROWEST_FORM, _WIDEST_FORM = 44, 58
_ADVICE_LINES = 2
_CARDS_IN_VIEW = 5


class SetupScreen(AppScreen):
    """The base of the setup screens. It remembers the last game, and each game's last setup."""

    doing = Doing.SETUP
    vs: ClassVar[str]
    """The kind of opponent: "computer" or "human"."""
    caption: ClassVar[str]

    values: var[dict[str, str]] = var(dict, init=False, always_update=True)
    """What the player has chosen or typed, by each field's key."""
    seed: var[int] = var(lambda: Random().getrandbits(32), init=False)

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._drafts: dict[str, dict[str, str]] = {}
        """The values of each game that the player has left for another."""
        self._setup: Setup | None = None
        self._preview: Board | None = None
        self.form = Form([_GAME], lambda: self.values, self._change)
        self._options = SetupOptions(self.form)
        exhibits = [
            Exhibit(
                kind.name, kind.title, kind.tagline or kind.pitch, kind.emblem, kind.ascii_emblem
            )
            for kind in games.by_family()
        ]
        self._gallery = Gallery(exhibits, self._choose_game)
        stored: dict[str, str] = navigator.store.get("setup", {})
        is_known = stored.get("game") in games.GAMES
        self.values = stored if is_known else {**stored, "game": games.DEFAULT}

    @property
    def _game(self) -> str:
        return self.values.get("game", "")

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        """The options on the players, which follow the game's own."""
        raise NotImplementedError

    def main_keys(self, kind: type[AnyGame]) -> tuple[str, ...]:
        """The keys of the player fields that stand outside "More options"."""
        raise NotImplementedError

    def way_out(self) -> Command:
        return Command("escape", "menu", self.navigator.show_menu, 2)

    def _arrange_fields(self) -> None:
        kind = games.load(self._game)
        titles = {each.name: each.title for each in games.by_family()}
        fields = [field for field in kind.fields if not field.is_fixed]
        chosen = (field for field in fields if field.choices or field.span or field.suggestions)
        rules = [field.key for field in chosen][:_MAIN_RULES]
        if issubclass(kind, FileFormat) and self.navigator.has_files:
            label = f"{kind.file_format} file"
            fields.append(Field("file", label, "", "Go on from where its game ends.", blank="none"))
        fields += self.player_fields(kind)
        main_keys = (*rules, *self.main_keys(kind))
        self._options.arrange(
            replace(_GAME, help=kind.pitch, choices=titles),
            [field for field in fields if field.key in main_keys],
            [field for field in fields if field.key not in main_keys],
        )

    def _choose_game(self, name: str) -> None:
        self.form.focus(_GAME.key)
        self.form.choose(_GAME.key, name)

    def _go_to_error(self) -> None:
        key = next(iter(self.form.errors))
        self._options.reveal(key)
        self.form.focus(key)

    def start(self) -> None:
        if self._setup is None:
            self._go_to_error()
            return
        setup = self._setup
        if path := self.values.get("file", "").strip():
            try:
                setup = setup.from_file(path)
            except GameError as error:
                self.form.errors = {"file": str(error)}
                self._go_to_error()
                return
        values, store = self.values, self.navigator.store
        store.put("setup", {key: values[key] for key in _SHARED if key in values})
        remember_setup(store, self._game, self._own_values(leave_out="file"))
        self.begin(setup)

    def begin(self, setup: Setup) -> None:
        self.navigator.play(setup)

    def _own_values(self, leave_out: str = "") -> dict[str, str]:
        left_out = (*_SHARED, leave_out)
        return {key: value for key, value in self.values.items() if key not in left_out}

    def _deal_again(self) -> None:
        self.seed += 1

    def _change(self, changes: dict[str, str]) -> None:
        self.values = self.values | changes

    def validate_values(self, values: dict[str, str]) -> dict[str, str]:
        """When the game changes, swap the last game's values for the new game's own."""
        game = values["game"]
        if game == self._game:
            return values
        self._drafts[self._game] = self._own_values()
        own = self._drafts[game] if game in self._drafts else last_setup(self.navigator.store, game)
        return {**{key: values[key] for key in _SHARED if key in values}, **own, "game": game}

    def watch_values(self, old: dict[str, str], new: dict[str, str]) -> None:
        if old.get("game") != new["game"]:
            self._preview = None
        self._arrange_fields()
        stale = {
            field.key
            for field in self.form.fields
            if field.choices and self.form.value(field) not in field.choices
        }
        if stale & new.keys():  # Dropping them calls this again.
            self.values = {key: value for key, value in new.items() if key not in stale}
        else:
            self._deal()

    def watch_seed(self) -> None:
        self._deal()

    def _deal(self) -> None:
        """Work out the setup and its picture, or else the error to show."""
        fields = [field for field in self.form.fields if field is not MORE]
        asked = {field.key: self.form.value(field) for field in fields}
        self._setup, self.form.errors, self.form.notes = None, {}, {}
        try:
            setup = Setup.read({**asked, "vs": self.vs, "seed": str(self.seed)})
            playthrough, _ = deal(setup, Random(setup.seed))
        except OptionError as error:
            self.form.errors = {error.key if error.key in asked else "game": str(error)}
            self._options.reveal(error.key)
        else:
            self._setup, self.form.notes = setup, _notes(setup, playthrough.game)
            board = board_for(playthrough.game)
            self._preview = board(self, playthrough, preview=True)
            self._preview.resizable = True
        self.update()

    def click_picture(self, target: object) -> None:
        if self._preview:
            for key, value in self._preview.options_after_click(target).items():
                self.form.choose(key, value)
                self.form.focus(self.form.field.key)  # Reload its text, which may have changed.

    def hover_picture(self, target: object) -> None:
        if self._preview:
            self._preview.hovered(target)

    @property
    def _dealt(self) -> bool:
        return self._preview is not None and self._preview.game.dealt

    def use_key(self, key: Key) -> bool:
        if self._options.press(key) or self.form.press(key):
            return True
        if key.typed.isdecimal() and any(field.key == _PILES for field in self.form.fields):
            self.form.choose(_PILES, key.typed)
            return True
        return False

    def scroll_by(self, lines: int) -> None:
        self._options.scroll_by(lines)

    def use_paste(self, text: str) -> None:
        self.form.paste(text)

    def commands(self) -> list[Command]:
        typing = self.form.takes_text
        return [
            Command("↑↓", "option", rank=3),
            Command("type", "a value", rank=4) if typing else Command("←→", "change", rank=4),
            Command("enter", "open" if self.form.field is MORE else "start", self.start, 1),
            Command("n", "new deal", self._deal_again, 6, shown=self._dealt and not typing),
            Command("?", "help", self._help, 6, shown=not typing),
            self.way_out(),
        ]

    def _help(self) -> None:
        self.navigator.show_instructions(self._preview.game if self._preview else None)

    def heading(self) -> Heading:
        return Heading(self.caption)

    def body(self) -> Sequence[Canvas]:
        return [_SetupCanvas(self)]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        inner, active = min(width, _WIDEST), self.focused_button is None
        air = blank(when=height >= LARGE_HEIGHT)
        in_hand = active and self.form.field.key == _GAME.key
        size = self._card_size(inner, height)
        gallery = self._gallery.lines(self._game, inner, size, self.appearance, focused=in_hand)
        foot = [*self._advice(inner), *air, self._buttons(inner), *air]
        if height >= ROOMY_BODY:
            gallery.append(self._gallery.out_of_view(inner))
        room = height - len(air) - len(gallery) - len(foot)
        lines = [*air, *gallery, *exactly(room, self._choices(inner, room)), *foot]
        return indent(lines, (width - inner) // 2)

    def _card_size(self, width: int, height: int) -> CardSize:
        if height >= HUGE_HEIGHT and width >= LARGE_CARDS.narrowest * _CARDS_IN_VIEW:
            return LARGE_CARDS
        if self._options.is_open and height < LARGE_HEIGHT:
            return TITLES_ONLY
        return USUAL_CARDS if height >= MEDIUM_HEIGHT else SMALL_CARDS

    def _choices(self, width: int, height: int) -> list[Line]:
        """The options, and beside them the picture if there is room."""
        active = self.focused_button is None
        if width < _WIDTH_FOR_A_PICTURE:
            inner = min(width, _WIDEST_FORM)
            return indent(self._options.lines(inner, height, active=active), (width - inner) // 2)
        is_framed = width >= LARGE_WIDTH and height >= ROOMY_BODY
        edges, rows = (CARD_EDGES, height - 2) if is_framed else (0, height)
        inner = max(min(width // 2 - 6, _WIDEST_FORM), _NARROWEST_FORM)
        across = width - inner - 2 * edges
        options = self._options.lines(inner, rows, active=active)
        picture = self._preview.draw(across, rows) if self._preview else []
        if not is_framed:
            return beside([fill(line, inner) for line in options], picture, 0)
        options = [*blank(when=len(options) < rows), *options]
        return beside(
            card(exactly(rows, options), inner + edges, "Options"),
            card(exactly(rows, picture), across + edges, "The start"),
            0,
        )

    def _advice(self, width: int) -> list[Line]:
        advice = self.message if self.message.text else Span(self.form.field.help, "soft")
        rows = 1 if width >= _WIDTH_FOR_A_PICTURE else _ADVICE_LINES
        return exactly(rows, centred([advice], width))

    def _buttons(self, width: int) -> Line:
        again = button("New deal", self._deal_again, key="n") if self._dealt else []
        return centre(row(button("  Start  ", self.start, main=True), again, between=2), width)


def _notes(setup: Setup, game: AnyGame) -> dict[str, str]:
    """What to say beneath each field about its value."""
    notes = dict(game.option_notes())
    if setup.level == LEVEL_ALIASES.get(game.expert_alias):
        notes[LEVEL.key] = f'Also called "{game.expert_alias}".'
    return notes


class ComputerSetupScreen(SetupScreen):
    vs = "computer"
    caption = "Play the computer"

    def main_keys(self, kind: type[AnyGame]) -> tuple[str, ...]:
        return (LEVEL.key,) if kind.solved else (FIRST.key, LEVEL.key)

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        level = replace(LEVEL, default=default_level(kind.name))
        first = replace(FIRST, default=kind.usual_starter)
        may_tell_who_wins = kind.solved and self.navigator.has_help
        if not may_tell_who_wins:
            starters = {key: words for key, words in (FIRST.choices or {}).items() if key != "auto"}
            first = replace(FIRST, choices=starters, help="")
        # In a game that is not solved, the level sets a depth.
        depth = [DEPTH] if kind.solved and issubclass(kind, Searchable) else []
        return [first, level, *depth, CONTEST]


class TwoPlayerSetupScreen(SetupScreen):
    vs = "human"
    caption = "Two players"

    def main_keys(self, kind: type[AnyGame]) -> tuple[str, ...]:
        return tuple(name.key for name in NAMES)

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        first, second = (self.values.get(each.key, "").strip() or each.blank for each in NAMES)
        starters = {"human": first, "computer": second, "random": "random"}
        return [*NAMES, replace(FIRST, choices=starters, help=""), CONTEST]


class _SetupCanvas(Canvas):
    """The setup's canvas, which also passes clicks and hovers on to the picture of the start."""

    def __init__(self, screen: SetupScreen) -> None:
        super().__init__(screen, screen.paint)
        self._screen = screen

    def pick(self, target: object) -> None:
        super().pick(target)
        self._screen.click_picture(target)

    def hovered(self, target: object) -> None:
        super().hovered(target)
        self._screen.hover_picture(target)
