"""How the class is doing, in a few figures that can be read from the back row."""

from collections import Counter
from typing import NamedTuple

from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.report import Mood
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, beside, first_to_fit, row, side_by_side, width_of
from nim_tui.ui.screens.console.tiles import ALARMS, INKS

_BETWEEN = 5


class Figure(NamedTuple):
    number: int
    words: str
    ink: str


def figures(classroom: Classroom) -> list[Figure]:
    moods = Counter(map(classroom.mood, classroom.attending))
    # Whoever has won and gone has still won.
    reports = map(classroom.report, classroom.attending)
    moods[Mood.DONE] = sum(1 for report in reports if report.mood is Mood.DONE)
    usual = classroom.activity.mood_words
    found = [Figure(moods[mood], words, INKS[mood]) for mood, words in usual.items()]
    alarms = [Figure(moods[mood], words, INKS[mood]) for mood, words in ALARMS.items()]
    here = [Figure(len(classroom.present), "here", INKS[Mood.BUSY])]
    return [*(found or here), *(figure for figure in alarms if figure.number)]


def in_badges(found: list[Figure], width: int) -> Line:
    """The figures as badges. The last ones matter most, so a narrow window drops the first."""
    badges = [[badge(f"{each.number} {each.words}", each.ink)] for each in found]
    return first_to_fit(width, *(row(*badges[first:]) for first in range(len(badges))))


def in_large(found: list[Figure], width: int) -> list[Line]:
    """The figures in large digits. Their words are large too, from the first on, while they fit."""

    def draw(figure: Figure, *, whole: bool) -> list[Line]:
        text = f"{figure.number} {figure.words}" if whole else str(figure.number)
        letters: list[Line] = [[Span(each, figure.ink)] for each in large(text)]
        words: list[Line] = [[], [Span(figure.words, f"{figure.ink} bold")]]
        return letters if whole else beside(letters, words, 1)

    for in_full in reversed(range(len(found) + 1)):
        blocks = (draw(each, whole=at < in_full) for at, each in enumerate(found))
        lines = side_by_side(blocks, _BETWEEN)
        if max(map(width_of, lines)) <= width:
            return lines
    return [in_badges(found, width)]
