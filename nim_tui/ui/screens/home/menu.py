"""The main menu."""

from collections.abc import Sequence
from functools import partial

from textual.reactive import var

from nim_tui import games
from nim_tui.game import GameError
from nim_tui.hosting.doing import Doing
from nim_tui.study.days import daily_note
from nim_tui.study.topic import PUZZLES, Topic
from nim_tui.text import count
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    at_least,
    beside,
    blank,
    centre,
    centre_block,
    centred,
    clip,
    flow,
    indent,
    middle,
    row,
    stack,
)
from nim_tui.ui.kit.logo import FLAMES, logo
from nim_tui.ui.kit.motion import Frames
from nim_tui.ui.kit.picker import Entry, Picker, RowPainter
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH
from nim_tui.ui.screens.base import AppScreen, Navigator

_SAVED = "Every game is saved as you play."
_NOT_SAVED = "Your latest games will not be kept once you leave."
_ENTRY_WIDTH = 26
# The lines that must be left over from the entries, for each size of title.
_LINES_FOR_LETTERS, _LINES_FOR_LOGO, _LINES_FOR_LARGE_LOGO = 5, 10, 22
_WIDTH_FOR_LARGE_LOGO = 70
_LINES_FOR_PAUSES = 3
_MARGIN_OF_AN_AIRY_MENU = 6
_FEWEST_OTHER_LINES = 3
_FLICKERS, _FLICKER_SECONDS = 11, 0.13


class MenuScreen(AppScreen):
    """The menu imports each screen only when it is opened, which keeps the launch short."""

    doing = Doing.MENU
    choice = var(0, init=False)

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        every_game = f"{games.in_brief()}."
        entries = [
            Entry("Play the computer", self._play_the_computer, every_game),
            Entry("Two players", self._play_a_friend, "Take turns at this screen."),
            *navigator.menu_entries(),
        ]
        if saved := navigator.store.peek_unfinished():
            record = saved.record
            title = games.load(record.setup.game).title
            stage = "the next game" if record.over else f"after {count(record.ply, 'move')}"
            entries.append(Entry("Continue", self._continue, f"{title}, {stage}."))
        if navigator.has_help:
            lessons = "Twelve minutes of lessons, and you will beat the expert."
            puzzles = partial(navigator.study, PUZZLES)
            entries += [
                Entry("Learn", navigator.show_lessons, lessons),
                Entry("Daily", self._show_daily, daily_note(navigator.store)),
                Entry("Puzzles", puzzles, "Find the winning move, in harder and harder piles."),
                Entry("Past games", self._show_history, "Review, go on with or delete one."),
                Entry("Stats", self._show_stats, "Your wins, streaks and safe moves."),
            ]
        entries += [
            Entry("Settings", navigator.show_settings, "The theme, verdicts and hints."),
            Entry(
                "Instructions", navigator.show_instructions, "The rules and the keys of each game."
            ),
            Entry("Exit", navigator.quit, _SAVED if navigator.store.is_all_on_disk else _NOT_SAVED),
        ]
        self.picker = Picker(entries, holder=self)
        self._flame = 0

    def watch_choice(self) -> None:
        self.update()

    def on_mount(self) -> None:
        if self.navigator.animated:
            self.flourish.start(self._flicker())

    def _flicker(self) -> Frames:
        for frame in range(_FLICKERS):
            self._flame = frame % FLAMES
            yield _FLICKER_SECONDS
        self._flame = 0

    def _play_the_computer(self) -> None:
        from nim_tui.ui.screens.home.setup import ComputerSetupScreen

        self.navigator.go(ComputerSetupScreen(self.navigator))

    def _play_a_friend(self) -> None:
        from nim_tui.ui.screens.home.setup import TwoPlayerSetupScreen

        self.navigator.go(TwoPlayerSetupScreen(self.navigator))

    def _show_daily(self) -> None:
        self.navigator.study(Topic.daily())

    def _show_history(self) -> None:
        from nim_tui.ui.screens.home.history import HistoryScreen

        self.navigator.go(HistoryScreen(self.navigator))

    def _show_stats(self) -> None:
        from nim_tui.ui.screens.home.stats import StatsScreen

        self.navigator.go(StatsScreen(self.navigator))

    def _continue(self) -> None:
        saved = self.navigator.store.unfinished()
        if saved is None:
            raise GameError("There is no unfinished game that can be opened.")
        self.navigator.resume(saved)

    def use_key(self, key: Key) -> bool:
        return self.picker.press(key) or key.name == "m"

    def scroll_by(self, lines: int) -> None:
        self.picker.move(lines)

    def swipe_by(self, lines: int) -> None:
        self.picker.swipe(lines)

    def commands(self) -> list[Command]:
        return [
            Command("↑↓", "choose"),
            Command("enter", "open", self.picker.current.action),
            Command("?", "help", self.navigator.show_instructions, 6, on_touch=False),
            Command("q", "quit", self.navigator.quit, 1, on_touch=False),
        ]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        bare_row = partial(self.picker.plain_row, noted=False)
        if self.frame.is_a_phone_on_its_side:
            entries = self._in_two_columns(width, bare_row)
        else:
            entries = self.picker.lines(_ENTRY_WIDTH, height - _FEWEST_OTHER_LINES, bare_row)
            entries = indent(entries, (width - _ENTRY_WIDTH) // 2)
        note = self.message if self.message.text else Span(self.picker.current.note, "soft")
        notes = _note_lines(note, width)
        spare = height - len(entries) - len(notes)
        pause = blank(when=spare >= _LINES_FOR_PAUSES)
        title, ends_in_air = self._title(width, spare)
        has_room_for_air = spare - len(title) >= len(entries) + _MARGIN_OF_AN_AIRY_MENU
        if has_room_for_air and not self.appearance.touch:
            entries, pause = stack([entry] for entry in entries), blank(2)
        top = [*pause, *title] if ends_in_air else [*title, *pause]
        return middle([*top, *entries, *pause, *notes], height)

    def _in_two_columns(self, width: int, paint_row: RowPainter) -> list[Line]:
        rows = self.picker.lines(_ENTRY_WIDTH, len(self.picker.entries), paint_row)
        half = (len(rows) + 1) // 2
        return centre_block(beside(rows[:half], rows[half:], 4), width)

    def _title(self, width: int, spare: int) -> tuple[list[Line], bool]:
        """The largest title that fits, and whether it ends in half a line of empty space."""
        if spare >= _LINES_FOR_LOGO:
            is_large = spare >= _LINES_FOR_LARGE_LOGO and width >= _WIDTH_FOR_LARGE_LOGO
            picture = logo(2 if is_large else 1, self._flame, self.appearance)
            return centre_block(picture, width), False
        lettered = spare >= _LINES_FOR_LETTERS and not self.appearance.terminal.ascii
        rows = large("NIM") if lettered else ["N I M"]
        return centre_block([[Span(each, "accent bold")] for each in rows], width), lettered


def _note_lines(note: Span, width: int) -> list[Line]:
    """A note, padded or cut to a fixed number of lines, so that the menu stays still."""
    rows = 1 if width >= MEDIUM_WIDTH else 2
    lines = flow([note], width - 2)
    if len(lines) <= rows:
        return at_least(rows, centred([note], width))
    last = clip(row(*lines[rows - 1 :]), width - 2)
    return [centre(line, width) for line in (*lines[: rows - 1], last)]
