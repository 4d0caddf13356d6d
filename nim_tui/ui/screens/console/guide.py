"""The console's keys, and what its colours mean."""

from nim_tui.classroom.report import STUCK_SECONDS, STUCK_TRIES
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, Span, beside, fill, wrap
from nim_tui.ui.screens.text_screen import TextScreen

_KEYS = (
    ("c", "Choose an activity: a challenge, a tournament, a vote, a lesson or free play."),
    ("n", "Start the next round. In a vote: close it, break a tie, or play again."),
    ("arrows", "Go from pupil to pupil. Enter or a click shows one board large."),
    ("e", "Rename or remove that pupil, free their name, or settle their game."),
    ("p", "Pause every screen, and go on."),
    ("i", "Help on or off for all: verdicts, hints, the coach, reviews and strategy."),
    ("x", "Hide the names on this screen."),
    ("t", "Put those who are stuck or have dropped first. Again: back in order."),
    ("o", "Close the door to new names. Whoever has dropped can still come back."),
    ("b", "The command to join with, large. Choose or type its address there."),
    ("v", "In a vote: the pupils in place of the board."),
    ("g", "All of these as a list, with the results file and the settings."),
    ("q", "End the class. It can be brought back with nim-tui class --resume."),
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
