"""What can be done at a board besides moving. One list serves the keys and the "more" dialog."""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from nim_tui.game import FileFormat, other
from nim_tui.play.record import Record
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Action
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.game.animated_page import AnimatedPage

_USUAL_RANK = 3


class BoardAction(NamedTuple):
    title: str
    """The action's name in the dialog."""
    run: Action
    key: str = ""
    possible: bool = True
    """Whether the dialog offers it."""
    label: str = ""
    """The action's name in the footer. Without it, the key works only in the dialog."""
    shown: bool | None = None
    """Whether the footer lists it. With None, it is listed while it is possible."""
    rank: int = _USUAL_RANK
    """A touch screen leaves an action of a higher rank under "More"."""


def as_commands(actions: Sequence[BoardAction]) -> list[Command]:
    """A command for each labelled action, even an impossible one, so its key can say why not."""
    commands = []
    for action in actions:
        if action.label:
            shown = action.possible if action.shown is None else action.shown
            command = Command(action.key, action.label, action.run, action.rank, shown)
            commands.append(command._replace(on_touch=shown and action.rank <= _USUAL_RANK))
    return commands


def as_entries(actions: Sequence[BoardAction]) -> list[Entry]:
    return [Entry(each.title, each.run, key=each.key) for each in actions if each.possible]


def common_actions(page: AnimatedPage, record: Callable[[], Record]) -> list[BoardAction]:
    """The actions that a game and its review both offer."""
    board, game = page.board, page.playthrough.game

    def turn() -> None:
        board.facing = other(board.facing)

    actions = [BoardAction("Turn the board", turn, "t", possible=board.turns_round)]
    if isinstance(game, FileFormat) and page.navigator.has_files:
        actions.append(_save_action(page, game, record))
    return [*actions, BoardAction("Settings", page.navigator.show_settings)]


def _save_action(
    page: AnimatedPage, game: FileFormat[Any], record: Callable[[], Record]
) -> BoardAction:
    title = f"Save as {game.file_format}"

    def write(path: str) -> None:
        from nim_tui.store.export import save_game

        page.say(save_game(record(), path))

    def ask_where() -> None:
        name = f"{game.name}-{time.strftime('%Y-%m-%d')}{game.file_suffix}"
        page.dialogs.prompt(title, write, "If the file exists, this game is added.", name)

    return BoardAction(title, ask_where, "p")
