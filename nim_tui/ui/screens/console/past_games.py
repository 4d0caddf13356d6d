"""The class's past games as a list, and one of them shown again move by move."""

from collections.abc import Sequence
from functools import partial

from nim_tui import games
from nim_tui.classroom.past_games import PastGames
from nim_tui.classroom.pupil import THE_CLASS, Pupil
from nim_tui.classroom.record.rows import Result
from nim_tui.classroom.replay import Replay
from nim_tui.game import GameError
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import Line, Span, centre, fill, row, spread
from nim_tui.ui.kit.picker import Entry, LazyEntries, Picker
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH
from nim_tui.ui.screens.console.base import ConsolePage
from nim_tui.ui.screens.console.live_board import LiveBoard
from nim_tui.ui.screens.console.teacher import Teacher
from nim_tui.ui.screens.list_screen import ListScreen

_MARK_SECONDS = 0.6
_LONGEST_POSITION = 20
_VERBS = {"win": "beat", "loss": "lost to", "draw": "drew with"}


def _when(result: Result) -> str:
    return result.time[:16].replace("T", " ")


class PastGamesScreen(ListScreen):
    widest = 110

    def __init__(self, navigator: Teacher, pupil: Pupil | None = None) -> None:
        super().__init__(navigator)
        self._teacher, self._pupil = navigator, pupil
        self._games = PastGames(navigator.classroom, pupil)
        self.picker = Picker(LazyEntries(len(self._games), self._entry))
        if not self._games:
            self.introduction = "No game has been finished yet."

    def _entry(self, index: int) -> Entry:
        try:
            result = self._games.result(index)
            players = self._games.players(result)
        except GameError as error:
            return Entry("This game cannot be read", partial(self.say, str(error)))
        name = self._teacher.classroom.shown_name
        own, other = players[result.seat % 2], players[1 - result.seat % 2]
        who = name(own) if own else THE_CLASS
        if other:
            who += f" {_VERBS.get(result.result, 'v')} {name(other)}"
        title = games.load(result.game).title if result.game in games.GAMES else result.game
        start = result.position if len(result.position) <= _LONGEST_POSITION else ""
        note = f"{result.result}, {f'{title} {start}'.strip()}"
        return Entry(f"{_when(result)}  {who}", partial(self._show, result), note)

    def _show(self, result: Result) -> None:
        self.navigator.open_screen(ReplayScreen(self._teacher, self._games.replay(result)))

    def heading(self) -> Heading:
        whose = self._teacher.classroom.shown_name(self._pupil) if self._pupil else ""
        return Heading("Past games", whose, "the latest first")


class ReplayScreen(ConsolePage):
    def __init__(self, navigator: Teacher, replay: Replay) -> None:
        super().__init__(navigator)
        self._replay, self._board = replay, LiveBoard(self, _MARK_SECONDS)
        self.follow()

    def follow(self) -> None:
        replay = self._replay
        self._board.follow(replay.playthrough, replay.chair(), replay.result.seat)

    def _step(self, by: int) -> None:
        self._replay.go_to(self._replay.moves_shown + by)
        self.follow()

    def use_key(self, key: Key) -> bool:
        leaps = {"home": -self._replay.length, "end": self._replay.length}
        step = sum(STEPS[key.meaning]) if key.meaning in STEPS else leaps.get(key.name, 0)
        self._step(step)
        return bool(step)

    def scroll_by(self, lines: int) -> None:
        self._step(lines)

    def commands(self) -> list[Command]:
        return [
            Command("←→", "step"),
            Command("enter", "next move", partial(self._step, 1), 2),
            Command("escape", "back", self.navigator.back, 1),
            *super().commands(),
        ]

    def heading(self) -> Heading:
        game, result = self._replay.playthrough.game, self._replay.result
        facts = ", ".join([f"{result.activity}, {_when(result)}", *self.switch_words])
        return Heading(f"Replay: {game.title}", game.rule, facts)

    def paint(self, width: int, height: int) -> Sequence[Line]:
        shown, length = self._replay.moves_shown, self._replay.length
        place = f"Move {shown} of {length}" if shown else "The start"
        buttons = row(
            button("‹", partial(self._step, -1)),
            button("Next move", partial(self._step, 1), main=True) if shown < length else [],
            button("Back", self.navigator.back, key="esc") if width >= MEDIUM_WIDTH else [],
        )
        foot = spread([Span(f" {place}", "accent bold")], buttons, width - 1)
        missed = self._replay.missed_move(self._board.ply)
        advice = [Span(f"It was safe to {missed}.", "marked bold")] if missed else []
        return [*self._board.lines(width, height - 2), fill(centre(advice, width), width), foot]
