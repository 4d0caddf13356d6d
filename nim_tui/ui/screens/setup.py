"""The setup screen: a form that is ready to go, and a live picture of what it will deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from nim_tui import games
from nim_tui.game import AnyGame, Field, FileFormat, GameError, OptionError, Searchable
from nim_tui.hosting.doing import Doing
from nim_tui.play.setup import DEPTH, FIRST, LEVEL, Setup, default_level
from nim_tui.store.setups import last_setup, remember_setup
from nim_tui.table import deal
from nim_tui.ui.boards import Board, board_for
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.canvas import Canvas
from nim_tui.ui.kit.form import Form
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    blank,
    button,
    centre,
    exactly,
    indent,
    row,
    wrap,
)
from nim_tui.ui.kit.sizes import (
    HUGE_HEIGHT,
    LARGE_HEIGHT,
    MEDIUM_WIDTH,
    STANDARD_HEIGHT,
)
from nim_tui.ui.screens.base import AppScreen, Navigator

CONTEST = Field(
    "best_of",
    "Contest",
    "1",
    "A championship ends as soon as it is decided.",
    choices={"1": "one game", "3": "championship: best of 3", "5": "of 5", "7": "of 7"},
)
NAMES = tuple(
    Field(f"name{seat}", label, "", "Type a name.", blank=f"Player {seat}")
    for seat, label in ((1, "Name 1"), (2, "Name 2"))
)
_GAME = Field("game", "Game", games.DEFAULT)
_PILES = "piles"
"""The field that a digit sets, unless the field in hand has a use for it."""
_SHARED = ("game", "name1", "name2")
"""The values that are remembered once, and not for each game."""

_FORM_WIDTH = 76
_LINES_BELOW_THE_FORM = 4
_LINES_FOR_A_MARGIN = 9
_LINES_KEPT_BELOW_THE_FOCUS = 6


class SetupScreen(AppScreen):
    """The last setup of each game is remembered, and so is the last game."""

    doing = Doing.SETUP
    vs: ClassVar[str]
    """The setup's opponent."""
    caption: ClassVar[str]

    def __init__(self, nim: Navigator) -> None:
        super().__init__(nim)
        self.values: dict[str, str] = nim.store.get("setup", {})
        if self.values.get("game") not in games.GAMES:
            self.values["game"] = games.DEFAULT
        self._drafts: dict[str, dict[str, str]] = {}
        self._game = ""
        self._seed = Random().getrandbits(32)
        self._setup: Setup | None = None
        self._preview: Board | None = None
        self._picture = _Picture(self)
        self.form = Form([_GAME], self.values, self._changed)
        self._changed("game")

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        """The options that follow the game's own."""
        raise NotImplementedError

    def way_out(self) -> Command:
        return Command("escape", "menu", self.nim.show_menu, 2)

    def _fields(self) -> list[Field]:
        kind = games.load(self.values["game"])
        titles = {each.name: each.title for each in games.every()}
        fields = [replace(_GAME, help=kind.pitch, choices=titles), *kind.fields]
        if issubclass(kind, FileFormat) and self.nim.has_files:
            label = f"{kind.file_format} file"
            fields.append(Field("file", label, "", "Go on from where its game ends.", blank="none"))
        return [*fields, *self.player_fields(kind)]

    def start(self) -> None:
        if self._setup is None:
            self.form.focus(next(iter(self.form.errors)))
            return
        setup = self._setup
        if path := self.values.get("file", "").strip():
            try:
                setup = setup.from_file(path)
            except GameError as error:
                self.form.errors = {"file": str(error)}
                self.form.focus("file")
                return
        values, store = self.values, self.nim.store
        store.put("setup", {key: values[key] for key in _SHARED if key in values})
        remember_setup(store, self._game, self._own_values(leave_out="file"))
        self.begin(setup)

    def begin(self, setup: Setup) -> None:
        self.nim.play(setup)

    def _own_values(self, leave_out: str = "") -> dict[str, str]:
        return {
            key: value for key, value in self.values.items() if key not in (*_SHARED, leave_out)
        }

    def _deal_again(self) -> None:
        self._seed += 1
        self._changed("")

    def _changed(self, key: str) -> None:
        values = self.values
        if key == "game":
            self._drafts[self._game] = own = self._own_values()
            for stale in own:
                del values[stale]
            self._game = values["game"]
            draft = self._drafts.get(self._game)
            values.update(last_setup(self.nim.store, self._game) if draft is None else draft)
            values["game"] = self._game
        self.form.fields = fields = self._fields()
        for field in fields:
            if field.choices and self.form.value(field) not in field.choices:
                del values[field.key]
        asked = {field.key: self.form.value(field) for field in fields}
        self._setup, self.form.errors = None, {}
        try:
            setup = Setup.read({**asked, "vs": self.vs, "seed": str(self._seed)})
            playthrough, _ = deal(setup, Random(setup.seed))
        except OptionError as error:
            self.form.errors = {error.key if error.key in asked else "game": str(error)}
            if key == "game":
                self._preview = None
        else:
            self._setup = setup
            board = board_for(playthrough.game)
            self._preview = board(self, playthrough, lambda move: None, preview=True)

    def click_picture(self, target: object) -> None:
        if self._preview:
            for key, value in self._preview.options_after_click(target).items():
                self.form.choose(key, value)
                self.form.focus(key)

    @property
    def _dealt(self) -> bool:
        return self._preview is not None and self._preview.game.dealt

    def use_key(self, key: Key) -> bool:
        if self.form.press(key):
            return True
        if key.typed.isdecimal() and any(field.key == _PILES for field in self.form.fields):
            self.form.choose(_PILES, key.typed)
            return True
        return False

    def use_paste(self, text: str) -> None:
        self.form.paste(text)

    def commands(self) -> list[Command]:
        typing = self.form.takes_text
        return [
            Command("↑↓", "option", rank=3),
            Command("type", "a value", rank=4) if typing else Command("←→", "change", rank=4),
            Command("enter", "start", self.start, 1),
            Command("n", "new deal", self._deal_again, 6, shown=self._dealt and not typing),
            Command("?", "help", self._help, 6, shown=not typing),
            self.way_out(),
        ]

    def _help(self) -> None:
        self.nim.show_instructions(self._preview.game if self._preview else None)

    def heading(self) -> Heading:
        return Heading(self.caption)

    def body(self) -> Sequence[Canvas]:
        return [
            Canvas(self, self._paint_form, snug=True),
            self._picture,
            Canvas(self, self._paint_buttons, snug=True),
        ]

    def _paint_form(self, width: int, _: int) -> Sequence[Line]:
        height = self.nim.size.height
        inner = min(width - 2, _FORM_WIDTH) if width >= MEDIUM_WIDTH else width
        airy, pause = height >= HUGE_HEIGHT, blank(when=height >= STANDARD_HEIGHT)
        form = self.form.lines(inner, airy=airy)
        advice = self.message if self.message.text else Span(self.form.field.help, "soft")
        words = exactly(1 if inner == _FORM_WIDTH else 2, wrap(advice.text, inner - 2, advice.ink))
        lines = [*pause, *form, *([] if airy else pause), *indent(words, 2)]
        # Where a long error leaves too little room, the field in hand stays in view.
        room = height - _LINES_BELOW_THE_FORM
        needed = len(pause) + self.form.focused_line + _LINES_KEPT_BELOW_THE_FOCUS
        top = max(min(needed, len(lines)) - room, 0)
        return indent(lines[top : top + room], (width - inner) // 2)

    def paint_picture(self, width: int, height: int) -> Sequence[Line]:
        margin = blank(when=height >= _LINES_FOR_A_MARGIN)
        return [*margin, *self._preview.draw(width, height - len(margin))] if self._preview else []

    def _paint_buttons(self, width: int, _: int) -> Sequence[Line]:
        again = button("New deal", self._deal_again) if self._dealt else []
        line = row(button("Start", self.start, main=True), again, between=2)
        return [centre(line, width), *blank(when=self.nim.size.height >= LARGE_HEIGHT)]


class ComputerSetupScreen(SetupScreen):
    vs = "computer"
    caption = "Play the computer"

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        level = replace(LEVEL, default=default_level(kind.name))
        if not kind.solved:  # The computer cannot tell which side wins, and its level sets a depth.
            starters = {key: words for key, words in (FIRST.choices or {}).items() if key != "auto"}
            return [replace(FIRST, choices=starters, help=""), level, CONTEST]
        depth = [DEPTH] if issubclass(kind, Searchable) else []
        return [replace(FIRST, default=kind.usual_starter), level, *depth, CONTEST]


class TwoPlayerSetupScreen(SetupScreen):
    vs = "human"
    caption = "Two players"

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        first, second = (self.values.get(each.key, "").strip() or each.blank for each in NAMES)
        starters = {"human": first, "computer": second, "random": "random"}
        return [*NAMES, replace(FIRST, choices=starters, help=""), CONTEST]


class _Picture(Canvas):
    def __init__(self, screen: SetupScreen) -> None:
        super().__init__(screen, screen.paint_picture)
        self._click = screen.click_picture

    def pick(self, target: object) -> None:
        self._click(target)
