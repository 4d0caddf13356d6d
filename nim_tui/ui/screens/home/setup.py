"""The setup screen: a gallery of games, a few options, and a picture of what they will deal."""

from collections.abc import Mapping, Sequence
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
from nim_tui.ui.kit.exhibits import ExhibitTarget
from nim_tui.ui.kit.form import Form
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, blank, centre, centred, exactly, indent, row
from nim_tui.ui.kit.sizes import LARGE_HEIGHT, MEDIUM_WIDTH, SIDEWAYS_HEIGHT
from nim_tui.ui.screens.base import AppScreen, Navigator
from nim_tui.ui.screens.home.setup_games import GameChooser
from nim_tui.ui.screens.home.setup_layout import (
    WIDEST,
    advice_rows,
    card_sizes,
    options_above_picture,
    options_and_picture,
)
from nim_tui.ui.screens.home.setup_options import MORE, SetupOptions

_CONTEST = Field(
    "best_of",
    "Contest",
    "1",
    "A championship is the best of 3, 5 or 7, and ends once it is decided.",
    choices={"1": "one game", "3": "championship"},
)
_CONTEST_WITH_LENGTHS = replace(
    _CONTEST, choices={"1": "one game", "3": "best of 3", "5": "5", "7": "7"}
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
        self._games = GameChooser(lambda: self._game, self._choose_game)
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
        """The keys of the player fields that stand outside "More options", as the contest does."""
        raise NotImplementedError

    def contest_field(self) -> Field:
        """One game or a championship. The lengths are offered once a championship is chosen."""
        is_one_game = self.form.value(_CONTEST) == _CONTEST.default
        return _CONTEST if is_one_game else _CONTEST_WITH_LENGTHS

    def way_out(self) -> Command:
        return Command("escape", "menu", self.navigator.show_menu, 2)

    def _arrange_fields(self) -> None:
        kind = games.load(self._game)
        fields = [field for field in kind.worded_fields(self.values) if not field.is_fixed]
        chosen = (field for field in fields if field.choices or field.span or field.suggestions)
        rules = [field.key for field in chosen][:_MAIN_RULES]
        if issubclass(kind, FileFormat) and self.navigator.has_files:
            label = f"{kind.file_format} file"
            fields.append(Field("file", label, "", "Go on from where its game ends.", blank="none"))
        fields += self.player_fields(kind)
        main_keys = (*rules, *self.main_keys(kind), _CONTEST.key)
        self._options.arrange(
            replace(_GAME, help=kind.pitch, choices={kind.name: kind.title}),
            [field for field in fields if field.key in main_keys],
            [field for field in fields if field.key not in main_keys],
        )

    def _choose_game(self, values: Mapping[str, str]) -> None:
        """The game comes first, since choosing it brings back the options that it last had."""
        self.form.choose(_GAME.key, values[_GAME.key])
        self._change(dict(values))

    def _enter_list(self) -> None:
        self.form.focus(_GAME.key)
        self._games.enter_list()

    def _go_to_error(self) -> None:
        self.show_field(next(iter(self.form.errors)))

    def show_field(self, key: str) -> None:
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

    def click_target(self, target: object) -> None:
        if isinstance(target, ExhibitTarget):
            self.form.focus(_GAME.key)
            self._games.click(target)
        elif self._preview:
            for key, value in self._preview.options_after_click(target).items():
                self.form.choose(key, value)
                self.form.focus(self.form.field.key)  # Reload its text, which may have changed.

    def hover_target(self, target: object) -> None:
        self._games.hover(target)
        if self._preview:
            self._preview.hovered(target)

    @property
    def _dealt(self) -> bool:
        return self._preview is not None and self._preview.game.dealt

    def use_key(self, key: Key) -> bool:
        if self.form.field.key == _GAME.key and self._games.press(key):
            return True
        if self._games.is_listing:
            return False
        if self._options.press(key) or self.form.press(key):
            return True
        if key.typed.isdecimal() and any(field.key == _PILES for field in self.form.fields):
            self.form.choose(_PILES, key.typed)
            return True
        return False

    def scroll_by(self, lines: int) -> None:
        (self._games if self._games.is_listing else self._options).scroll_by(lines)

    def swipe_by(self, lines: int) -> None:
        if self._games.is_listing:
            self._games.swipe_by(lines)
        else:
            self._options.scroll_by(lines)

    def on_resize(self) -> None:
        self._options.follow_the_cursor()

    @property
    def _is_above_a_keyboard(self) -> bool:
        """Whether a phone's keyboard has left too little room for the cards and the options."""
        is_low = self.appearance.touch and self.navigator.size.height < SIDEWAYS_HEIGHT
        return is_low and self.form.takes_text and not self.frame.is_a_phone_on_its_side

    def use_paste(self, text: str) -> None:
        self.form.paste(text)

    def commands(self) -> list[Command]:
        if self._games.is_listing:
            return self._list_commands()
        typing = self.form.takes_text
        return [
            Command("↑↓", "option", rank=3),
            Command("type", "a value", rank=4) if typing else Command("←→", "change", rank=4),
            Command("enter", "open" if self.form.field is MORE else "start", self.start, 1),
            Command(
                "n",
                "new deal",
                self._deal_again,
                6,
                shown=self._dealt and not typing,
                on_touch=False,
            ),
            Command("r", "relatives", self._enter_list, shown=False),
            Command("?", "help", self._help, 6, shown=not typing, on_touch=True),
            self.way_out(),
        ]

    def _list_commands(self) -> list[Command]:
        is_in_list = self._games.is_in_list
        return [
            Command("↑↓←→", "move", rank=3) if is_in_list else Command("←→", "change", rank=3),
            Command("enter", "choose" if is_in_list else "open", self._games.confirm, 1),
            Command("?", "help", self._help_with_listed_game, 6),
            Command("escape", "back", self._games.close_list, 2),
        ]

    def _help_with_listed_game(self) -> None:
        self.navigator.show_instructions(self._games.game_in_hand())

    def _help(self) -> None:
        self.navigator.show_instructions(self._preview.game if self._preview else None)

    def heading(self) -> Heading:
        return Heading(self.caption)

    def body(self) -> Sequence[Canvas]:
        return [_SetupCanvas(self)]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        # On a touch screen `height` changes with the options, and the cards must not follow it.
        touch = self.appearance.touch
        steady_height = self.navigator.size.height * 2 // 3 if touch else height
        inner, air = min(width, WIDEST), blank(when=steady_height >= LARGE_HEIGHT)
        active = self.focused_button is None
        in_hand = active and self.form.field.key == _GAME.key
        sizes = card_sizes(steady_height, has_all_options=self._options.is_open)
        top = [*air, *self._games.gallery(inner, sizes, self.appearance, focused=in_hand), *air]
        top = [] if self._is_above_a_keyboard else top
        if self._games.is_listing:
            room = height - len(top) - advice_rows(inner) - len(air)
            between = self._games.list_lines(inner, room, self.appearance)
            foot = [*self._advice(self._games.advice, inner), *air]
        else:
            foot = [
                *self._advice(self._help_with_the_field, inner),
                *air,
                self._buttons(inner),
                *air,
            ]
            room = height - len(top) - len(foot)
            title = games.load(self._game).title
            arrange = options_above_picture if touch else options_and_picture
            between = arrange(title, self._options, self._picture, inner, room, active=active)
        return indent([*top, *exactly(room, between), *foot], (width - inner) // 2)

    @property
    def _help_with_the_field(self) -> str:
        if self.form.field is MORE:
            return self.appearance.worded("Enter shows or hides them.", "")
        return self.appearance.with_taps(self.form.field.help)

    def _picture(self, width: int, height: int) -> Sequence[Line]:
        return self._preview.draw(width, height) if self._preview else []

    def _advice(self, words: str, width: int) -> list[Line]:
        advice = self.message if self.message.text else Span(words, "soft")
        return exactly(advice_rows(width), centred([advice], width))

    def _buttons(self, width: int) -> Line:
        buttons = [button("  Start  ", self.start, main=True)]
        if self._dealt:
            buttons.append(button("New deal", self._deal_again, key="n"))
        if self._games.is_listed_game_chosen:
            buttons.append(button(self._games.list_card.short_title, self._enter_list, key="r"))
        return centre(row(*buttons, between=2 if width >= MEDIUM_WIDTH else 1), width)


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
        return [first, level, *depth, self.contest_field()]


class TwoPlayerSetupScreen(SetupScreen):
    vs = "human"
    caption = "Two players"

    def main_keys(self, kind: type[AnyGame]) -> tuple[str, ...]:
        return tuple(name.key for name in NAMES)

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        first, second = (self.values.get(each.key, "").strip() or each.blank for each in NAMES)
        starters = {"human": first, "computer": second, "random": "random"}
        return [*NAMES, replace(FIRST, choices=starters, help=""), self.contest_field()]


class _SetupCanvas(Canvas):
    """The setup's canvas, which also passes clicks and hovers on to the cards and the picture."""

    def __init__(self, screen: SetupScreen) -> None:
        super().__init__(screen, screen.paint)
        self._screen = screen

    def pick(self, target: object) -> None:
        super().pick(target)
        self._screen.click_target(target)

    def hovered(self, target: object) -> None:
        super().hovered(target)
        self._screen.hover_target(target)
