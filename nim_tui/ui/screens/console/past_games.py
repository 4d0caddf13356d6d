"""The class's past games as a list, and one of them shown again move by move."""

from collections.abc import Sequence
from functools import partial

from nim_tui import games
from nim_tui.classroom.past_games import PastGames
from nim_tui.classroom.pupil import THE_CLASS, Pupil
from nim_tui.classroom.record.rows import Result
from nim_tui.game import GameError
from nim_tui.strategy import Kind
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
        who = (name(own) if own else THE_CLASS) + (f" v {name(other)}" if other else "")
        title = games.load(result.game).title if result.game in games.GAMES else result.game
        start = result.position if len(result.position) <= _LONGEST_POSITION else ""
        note = f"{result.result}, {f'{title} {start}'.strip()}"
        return Entry(f"{_when(result)}  {who}", partial(self._show, result), note)

    def _show(self, result: Result) -> None:
        self.navigator.open_screen(ReplayScreen(self._teacher, self._games, result))

    def heading(self) -> Heading:
        whose = self._teacher.classroom.shown_name(self._pupil) if self._pupil else ""
        return Heading("Past games", whose, "the latest first")


class ReplayScreen(ConsolePage):
    def __init__(self, navigator: Teacher, past_games: PastGames, result: Result) -> None:
        table, self._players = past_games.table(result), past_games.players(result)
        super().__init__(navigator)
        self._games, self._result, self._table = past_games, result, table
        self._playthrough, self._board = table.playthrough, LiveBoard(self, _MARK_SECONDS)
        self._last, self._playthrough.ply = self._playthrough.ply, self._playthrough.opening
        self.follow()

    def follow(self) -> None:
        chair = self._games.chair(self._table, self._players, self._result.activity)
        self._board.follow(self._playthrough, chair, self._result.seat)

    def _step(self, by: int) -> None:
        playthrough = self._playthrough
        playthrough.ply = max(playthrough.opening, min(playthrough.ply + by, self._last))
        self.follow()

    def use_key(self, key: Key) -> bool:
        leaps = {"home": -self._last, "end": self._last}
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
        game, result = self._playthrough.game, self._result
        facts = ", ".join([f"{result.activity}, {_when(result)}", *self.switch_words])
        return Heading(f"Replay: {game.title}", game.rule, facts)

    def _better_move(self) -> Line:
        """Just after a move that threw a win away: the one that was safe."""
        playthrough, index = self._playthrough, self._board.ply - 1
        is_judged = self.classroom.helps and index >= playthrough.opening
        verdict = self._table.analyses.verdict(index) if is_judged else None
        if not (verdict and verdict.kind is Kind.THREW and verdict.better):
            return []
        better = playthrough.game.move_words(playthrough.positions[index], verdict.better)
        return [Span(f"It was safe to {better}.", "marked bold")]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        first, ply = self._playthrough.opening, self._playthrough.ply
        place = f"Move {ply - first} of {self._last - first}" if ply > first else "The start"
        buttons = row(
            button("‹", partial(self._step, -1)),
            button("Next move", partial(self._step, 1), main=True) if ply < self._last else [],
            button("Back", self.navigator.back, key="esc") if width >= MEDIUM_WIDTH else [],
        )
        foot = spread([Span(f" {place}", "accent bold")], buttons, width - 1)
        better = fill(centre(self._better_move(), width), width)
        return [*self._board.lines(width, height - 2), better, foot]
