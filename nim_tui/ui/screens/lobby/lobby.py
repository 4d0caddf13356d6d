"""The lobby of a host: the listed tables, and the ways to open or join one."""

from collections.abc import Sequence
from functools import partial
from random import uniform

from nim_tui.hosting.doing import Doing
from nim_tui.hosting.room import Room, Stage
from nim_tui.text import count
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, Span, cells, clip, fill, width_of
from nim_tui.ui.kit.picker import Entry, LazyEntries, Picker
from nim_tui.ui.kit.sizes import LARGE_WIDTH
from nim_tui.ui.screens.list_screen import ListScreen
from nim_tui.ui.screens.lobby.opening import OpeningScreen
from nim_tui.ui.screens.lobby.visitor import Visitor

_REPAINTS_A_SECOND = 25
"""The average rate for all lobby screens together, however often the tables change."""
_MEASURED_ROWS = 30
_STAGES = {
    Stage.WAITING: Span(" is waiting", "good bold"),
    Stage.UNDER_WAY: Span(", under way", "accent"),
    Stage.OVER: Span(", over", "soft"),
}
_MARGINS, _BETWEEN = 4, 2
_LEAST_FOR_PLAYERS, _LEAST_FOR_RULES = 21, 12


class LobbyScreen(ListScreen):
    doing = Doing.LOBBY
    widest = LARGE_WIDTH
    note_lines = 2

    def __init__(self, navigator: Visitor) -> None:
        super().__init__(navigator)
        self.visitor = navigator
        self._rooms: list[Room | None] = []
        self._stale = False
        self.picker = Picker([])
        self._list()
        navigator.lobby.listeners.add(self._hear)

    def leave(self) -> None:
        super().leave()
        self.visitor.lobby.listeners.discard(self._hear)

    def _hear(self) -> None:
        if not self._stale:
            self._stale = True
            others = len(self.visitor.lobby.listeners) - 1
            self.scheduler.soon(self._list, uniform(0, 2 * others / _REPAINTS_A_SECOND))

    def _list(self) -> None:
        """List the tables afresh. The cursor stays on its table while others come and go."""
        visitor, picker = self.visitor, self.picker
        self._actions = [
            Entry("Open a table", self._open, "for any game"),
            Entry("Join by code", self._ask_code, "four letters"),
        ]
        if visitor.may_rename:
            self._actions.append(Entry("Change your name", self._ask_name, visitor.player.name))
        rooms, chosen = visitor.lobby.listed(), self._chosen
        self._rooms = [*[None] * len(self._actions), *rooms]
        picker.entries = LazyEntries(len(self._rooms), self._entry)
        if chosen:
            picker.index = self._rooms.index(chosen) if chosen in rooms else 0
        measured = [_columns(room) for room in rooms[:_MEASURED_ROWS]]
        self._wanted = [max(map(width_of, column)) for column in zip(*measured, strict=True)]
        self.introduction = "Play someone else who is on this server."
        if not rooms:
            self.introduction += " No table is listed yet."
        if visitor.lobby.holds_seat_for(visitor.player):
            self.introduction = "A seat is held for you. Sitting at another table gives it up."
        self._stale = False
        self.update()

    @property
    def _chosen(self) -> Room | None:
        return self._rooms[self.picker.index] if self._rooms else None

    def _entry(self, index: int) -> Entry:
        room, visitor = self._rooms[index], self.visitor
        if room is None:
            return self._actions[index]
        own = room.own_seat(visitor.player)
        if own and (room.waiting or own.chair is None):
            return Entry("go back", partial(visitor.enter, room))
        if room.waiting:
            return Entry("join", partial(visitor.enter, room))
        return Entry("watch", partial(visitor.watch_table, room))

    def _open(self) -> None:
        self.navigator.go(OpeningScreen(self.visitor))

    def _ask_code(self) -> None:
        words = "A table's four letters, or a rejoin code."
        self.dialogs.prompt("Join by code", self.visitor.join, words)

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.visitor.rename(name)
            self._list()

        self.dialogs.prompt("Your name", rename, "Other players will see it.")

    def commands(self) -> list[Command]:
        choose, enter, back = super().commands()
        room = self._chosen
        if room is None:
            return [choose, enter, back]
        enter = enter._replace(label=self.picker.current.label)
        watch = partial(self.visitor.watch_table, room)
        return [choose, enter, Command("v", "watch", watch, 4, enter.label != "watch"), back]

    # Drawing

    def heading(self) -> Heading:
        return Heading("Lobby", aside=count(len(self._rooms) - len(self._actions), "listed table"))

    def list_width(self) -> int:
        wanted = sum(self._wanted) + 2 * _BETWEEN + _MARGINS + 6  # With a frame and a scroll bar.
        return min(max(wanted, 62), self.widest)

    def note(self) -> Sequence[Span]:
        """The chosen table in full, since its row may have been cut short."""
        if (room := self._chosen) is None:
            return []
        game, rules, players = ("".join(span.text for span in each) for each in _columns(room))
        return [Span(f"{game}, {rules}. {players}.", "soft")]

    def paint_row(self, index: int, width: int, chosen: bool) -> Line:
        room = self._rooms[index]
        if room is None:
            return self.picker.plain_row(index, width, chosen)
        game, rules, (names, stage) = _columns(room)
        for_game, for_rules, for_players = self._widths(width - _MARGINS)
        line = [Span(" › " if chosen else "   "), *fill(game, for_game), Span(" " * _BETWEEN)]
        if for_rules:
            line += [*fill(rules, for_rules), Span(" " * _BETWEEN)]
        line = fill([*line, *clip([names], for_players - cells(stage.text)), stage], width)
        return [Span(span.text, "accent reverse bold") for span in line] if chosen else line

    def _widths(self, room: int) -> tuple[int, int, int]:
        """The widths of the three columns. Long names give way first, and then the rules."""
        game, rules, players = self._wanted
        least = min(players, _LEAST_FOR_PLAYERS)
        game = min(game, room - _BETWEEN - least)
        rest = room - game - _BETWEEN
        rules = min(rules, rest - _BETWEEN - least)
        if rules < min(_LEAST_FOR_RULES, self._wanted[1]):
            return game, 0, rest
        return game, rules, rest - rules - _BETWEEN


def _columns(room: Room) -> tuple[Line, Line, Line]:
    """The game and its position, its rules, and who is there."""
    position = [Span(f" {room.position}")] if room.position else []
    names = room.names[0] if room.waiting else " vs ".join(room.names)
    return (
        [Span(room.title, "text bold"), *position],
        [Span(room.rules, "soft")],
        [Span(names), _STAGES[room.stage]],
    )
