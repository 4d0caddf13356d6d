"""The console's keys, and what its colours mean."""

from nim_tui.classroom.report import STUCK_SECONDS, STUCK_TRIES
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, Span, beside, fill, wrap
from nim_tui.ui.screens.text_screen import TextScreen

_KEYS = (
    ("c", "Choose an activity: a challenge, a tournament, a vote, a lesson or free play."),
    ("r", "Let in those who wait: Enter lets one in, a lets all in, x turns one away."),
    ("n", "Start the next round. In a vote: close it, play its move, or play again."),
    ("arrows", "Go from pupil to pupil. Enter or a click shows one board large."),
    ("e", "That pupil: their games, rename, merge, disconnect, remove, or settle their game."),
    ("f", "Who has finished which lessons, over the whole term."),
    ("y", "Show a past game again, move by move."),
    ("p", "Pause every screen, and go on."),
    ("i", "Help on or off for all: verdicts, hints, the coach, reviews and strategy."),
    ("x", "Hide the names on this screen."),
    ("t", "Put those who are stuck or have dropped first. Again: back in order."),
    ("o", "Close the door to new names. Whoever has dropped can still come back."),
    ("u", "Have each new name wait for you, before it reaches this screen."),
    ("b", "How to join, large. Choose or type the address there."),
    ("v", "In a vote or a run of lessons: change to the pupils' tiles, and back."),
    ("g", "All of these as a list, with the workbook, the class's name and the settings."),
    ("q", "End the class. Its last words give the command that brings it back."),
)
_STUCK = (
    f"A pupil counts as stuck after {STUCK_SECONDS} seconds on their own turn, or after"
    f" {STUCK_TRIES} lost tries, or {STUCK_TRIES} wrong answers to one step. With help on,"
    " a tile also says when its pupil has just slipped: thrown a win away."
)


class GuideScreen(TextScreen):
    def heading(self) -> Heading:
        return Heading("The console")

    def commands(self) -> list[Command]:
        return [*super().commands(), Command("?", "back", self.navigator.back, shown=False)]

    def text(self, width: int) -> list[Line]:
        lines: list[Line] = [[Span("The keys", "accent bold")]]
        for key, words in _KEYS:
            lines += beside([fill([Span(key, "text bold")], 6)], wrap(words, width - 8), 2)
        return [*lines, [], [Span("Who is stuck", "accent bold")], *wrap(_STUCK, width)]
