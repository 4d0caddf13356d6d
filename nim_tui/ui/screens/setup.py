"""The setup screen: a form that is ready to go, and a live picture of what it will deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from nim_tui import games
from nim_tui.game import Field, GameError, OptionError
from nim_tui.play.playthrough import Playthrough
from nim_tui.play.setup import DEPTH, FIRST, LEVEL, Setup, default_level
from nim_tui.table import deal
from nim_tui.ui.app import NimApp
from nim_tui.ui.boards import Board, board_for
from nim_tui.ui.kit.canvas import Canvas
from nim_tui.ui.kit.form import Form
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, button, centre, indent, row, wrap
from nim_tui.ui.kit.page import Page

GAME = Field("game", "Game", "nim", choices=games.TITLES)
GAMES = Field(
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
_SHARED = ("game", "name1", "name2")


class SetupScreen(Page):
    """The last setup of each game is remembered, and so is the last game."""

    def __init__(self, nim: NimApp, vs: str) -> None:
        super().__init__(nim)
        self.vs = vs
        self.values: dict[str, str] = nim.store.get("setup", {})
        if self.values.get("game") not in games.TITLES:
            self.values["game"] = GAME.default
        self._drafts: dict[str, dict[str, str]] = {}
        self._game = ""
        self._seed = Random().getrandbits(32)
        self._setup: Setup | None = None
        self._preview: Board | None = None
        self._picture = _Picture(self)
        self.form = Form([GAME], self.values, self._changed)
        self._changed("game")

    def fields(self) -> list[Field]:
        kind = games.load(self.values["game"])
        fields = [replace(GAME, help=kind.pitch), *kind.fields]
        if kind.file_suffix and self.nim.has_files:
            label = f"{kind.file_suffix[1:].upper()} file"
            fields.append(Field("file", label, "", "Go on from where its game ends.", blank="none"))
        if self.vs == "human":
            names = [self.values.get(each.key, "").strip() or each.blank for each in NAMES]
            starters = {"human": names[0], "computer": names[1], "random": "random"}
            return [*fields, *NAMES, replace(FIRST, choices=starters, help=""), GAMES]
        starters = {key: words for key, words in (FIRST.choices or {}).items() if key != "auto"}
        first = FIRST if kind.solved else replace(FIRST, choices=starters, help="")
        depth = [DEPTH] if kind.solved and kind.searchable else []
        return [*fields, first, replace(LEVEL, default=default_level(kind.name)), *depth, GAMES]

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
        store.put(f"setup.{self._game}", self._own_values(leave_out="file"))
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
            values.update(self.nim.store.get(f"setup.{self._game}", {}) if draft is None else draft)
            values["game"] = self._game
        self.form.fields = fields = self.fields()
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
            self._show(playthrough)

    def _show(self, playthrough: Playthrough) -> None:
        self._preview = board_for(playthrough.game)(self, playthrough, lambda move: None)
        self._preview.preview = True

    def click_picture(self, target: object) -> None:
        if self._preview:
            for key, value in self._preview.options_after_click(target).items():
                self.form.choose(key, value)
                self.form.focus(key)

    @property
    def _dealt(self) -> bool:
        return self._preview is not None and self._preview.playthrough.game.dealt

    def use_key(self, key: Key) -> bool:
        return self.form.press(key)

    def use_paste(self, text: str) -> None:
        self.form.paste(text)

    def commands(self) -> list[Command]:
        typing = self.form.takes_text
        return [
            Command("↑↓", "option", rank=3),
            Command("type", "a value", rank=4) if typing else Command("←→", "change", rank=4),
            Command("enter", "start", self.start, 1),
            Command("n", "new deal", self._deal_again, 6 * (self._dealt and not typing)),
            Command("?", "help", self._help, 6 * (not typing)),
            Command("escape", "menu", self.nim.show_menu, 2),
        ]

    def _help(self) -> None:
        self.nim.show_instructions(self._preview.playthrough.game if self._preview else None)

    def heading(self) -> tuple[str, str, str]:
        return "Play the computer" if self.vs == "computer" else "Two players", "", ""

    def body(self) -> Sequence[Canvas]:
        return [
            Canvas(self, self._paint_form, "snug"),
            self._picture,
            Canvas(self, self._paint_buttons, "snug"),
        ]

    def _paint_form(self, width: int, _: int) -> Sequence[Line]:
        inner, height = min(width - 2, 76), self.nim.size.height
        if width < 60:
            inner = width
        pause: list[Line] = [[]] * (height >= 24)
        lines = self.form.lines(inner, airy=height >= 40)
        advice = self.message if self.message.text else Span(self.form.field.help, "soft")
        words = [*wrap(advice.text, inner - 2, advice.ink), [], []][: 1 + (width < 78)]
        lines = [*pause, *lines, *pause[: height < 40], *indent(words, 2)]
        # Where a long error leaves too little room, the field in hand stays in view.
        room = height - 4
        at = next((y for y, line in enumerate(lines) if line and line[0].text[:1] == "›"), 0)
        top = max(min(at + 6, len(lines)) - room, 0)
        return indent(lines[top : top + room], (width - inner) // 2)

    def paint_picture(self, width: int, height: int) -> Sequence[Line]:
        return self._preview.draw(width, height) if self._preview else []

    def _paint_buttons(self, width: int, _: int) -> Sequence[Line]:
        again = button("New deal", self._deal_again) if self._dealt else []
        line = row(button("Start", self.start, main=True), again, between=2)
        return [centre(line, width), *[[]] * (self.nim.size.height >= 30)]


class _Picture(Canvas):
    def __init__(self, screen: SetupScreen) -> None:
        super().__init__(screen, screen.paint_picture, "body")
        self._click = screen.click_picture

    def pick(self, target: object) -> None:
        self._click(target)
