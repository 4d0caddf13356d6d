"""Choosing what the class does next."""

from collections.abc import Callable, Sequence
from functools import partial

from nim_tui.classroom.free_play import FreePlay
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.cards import CARD_EDGES, card
from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import (
    Action,
    Line,
    Span,
    aimed,
    beside,
    centre_block,
    centred,
    exactly,
    fill,
    middle,
    wrap,
)
from nim_tui.ui.kit.picker import Entry, Picker
from nim_tui.ui.kit.sizes import LARGE_WIDTH
from nim_tui.ui.screens.base import AppScreen
from nim_tui.ui.screens.console import choosing
from nim_tui.ui.screens.console.teacher import Teacher
from nim_tui.ui.screens.list_screen import ListScreen

_CARD_HEIGHT, _TITLE_WIDTH = 6, 58


class ActivityScreen(ListScreen):
    widest, note_lines = 60, 4

    def __init__(self, navigator: Teacher) -> None:
        super().__init__(navigator)
        self._classroom = navigator.classroom

        def opening(screen: Callable[[Teacher], AppScreen]) -> Action:
            return lambda: navigator.open_screen(screen(navigator))

        self._entries = [
            Entry(
                "Challenge",
                opening(choosing.ChallengeSetupScreen),
                "All play one start against the computer until they win, and then larger ones.",
                "1",
            ),
            Entry(
                "Tournament",
                opening(choosing.TournamentSetupScreen),
                "Pairs play the start once from each side. You start each new round.",
                "2",
            ),
            Entry(
                "Vote",
                opening(choosing.VoteSetupScreen),
                "The class plays the computer together, and votes on every move.",
                "3",
            ),
            Entry(
                "Lesson",
                opening(choosing.LessonsScreen),
                "One lesson, or a run of them at each pupil's own pace. Puzzles follow.",
                "4",
            ),
            Entry(
                "Free play",
                lambda: navigator.set_activity(FreePlay(navigator.classroom)),
                "Pupils get the menu, and a lobby to play each other in.",
                "5",
            ),
        ]
        self.picker = Picker(self._entries)

    def heading(self) -> Heading:
        return Heading("Choose an activity")

    def use_key(self, key: Key) -> bool:
        keys = [entry.key for entry in self._entries]
        if key.name in keys:
            self.picker.click(keys.index(key.name))
        return key.name in keys or super().use_key(key)

    @property
    def _warning(self) -> Span:
        return Span(" ".join(self._classroom.activity.ending_warnings()), "marked")

    def note(self) -> Sequence[Span]:
        return [Span(f"{self.picker.current.note} ", "soft"), self._warning]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        has_room = width > LARGE_WIDTH and height > len(self._entries) * _CARD_HEIGHT + 2
        if not has_room or self.appearance.terminal.ascii:
            return super().paint(width, height)
        cards = [line for index in range(len(self._entries)) for line in self._card(index)]
        warning = exactly(2, centred([self._warning], width))
        return middle([*centre_block(cards, width), [], *warning], height)

    def _card(self, index: int) -> list[Line]:
        entry, is_chosen = self._entries[index], index == self.picker.index
        ink = "accent" if is_chosen else "soft"
        letters = [fill([Span(row, ink)], _TITLE_WIDTH) for row in large(entry.label)]
        room = LARGE_WIDTH - CARD_EDGES - _TITLE_WIDTH
        words = wrap(entry.note, room, "text" if is_chosen else "soft")
        title = f"{'› ' if is_chosen else ''}{entry.key}  {entry.label}"
        frame_ink = "accent" if is_chosen else "faint"
        lines = card([[], *beside(letters, words, 0)], LARGE_WIDTH, title, frame_ink)
        click = partial(self.picker.click, index)
        return [aimed(line, click) for line in lines]
