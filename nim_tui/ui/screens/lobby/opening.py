"""The setup screen that opens a table on a server."""

from dataclasses import replace

from nim_tui.game import AnyGame, Field
from nim_tui.play.setup import FIRST, Setup
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.screens.home.setup import SetupScreen
from nim_tui.ui.screens.lobby.visitor import Visitor

LISTED = Field(
    "listed",
    "Table",
    "listed",
    "Anyone can join or watch a listed table. A private one needs its code.",
    choices={"listed": "listed", "private": "private"},
)
COACHING = Field(
    "coaching",
    "Hints, coach",
    "off",
    "The same for both players.",
    choices={"off": "off", "on": "on"},
)


class OpeningScreen(SetupScreen):
    vs = "human"
    caption = "Open a table"

    def __init__(self, navigator: Visitor) -> None:
        self.visitor = navigator
        super().__init__(navigator)

    def player_fields(self, kind: type[AnyGame]) -> list[Field]:
        starters = {"human": "you", "computer": "your opponent", "random": "random"}
        return [replace(FIRST, choices=starters, help=""), self.contest_field(), LISTED, COACHING]

    def main_keys(self, kind: type[AnyGame]) -> tuple[str, ...]:
        return (LISTED.key,)

    def begin(self, setup: Setup) -> None:
        listed, coaching = self.form.value(LISTED) == "listed", self.form.value(COACHING) == "on"
        self.visitor.open_table(setup, listed=listed, coaching=coaching)

    def way_out(self) -> Command:
        return Command("escape", "lobby", self.visitor.show_lobby, 2)
