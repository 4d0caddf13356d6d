"""The courses, in order. Lessons are numbered through all of them."""

from typing import NamedTuple

from nim_tui import games
from nim_tui.game import GameError, Puzzled, whole_number
from nim_tui.study.disguise import DISGUISE_LESSONS
from nim_tui.study.exercise import Lesson
from nim_tui.study.lessons import NIM_LESSONS
from nim_tui.study.topic import EVERY_GAME, PUZZLES, Topic
from nim_tui.text import quote


class Course(NamedTuple):
    title: str
    introduction: str
    lessons: tuple[Lesson, ...]
    first: int
    """The number of the course's first lesson."""
    is_about_relatives: bool = False

    def numbered(self) -> list[tuple[int, Lesson]]:
        return list(enumerate(self.lessons, self.first))

    def stops(self) -> list[tuple[str, Topic]]:
        """The course's lessons and then its puzzles, each with a title."""
        stops = [
            (f"Extra: {lesson.title}" if lesson.is_extra else lesson.title, Topic(number))
            for number, lesson in self.numbered()
        ]
        if not self.is_about_relatives:
            return [*stops, ("Puzzles", PUZZLES)]
        kinds = (kind for kind in games.having(Puzzled) if kind.name != games.DEFAULT)
        drawn_from = {kind.name: kind.noun or kind.title for kind in kinds}
        for name, words in (drawn_from | {EVERY_GAME: "every game"}).items():
            stops.append((f"Puzzles: {words}", Topic(puzzles=True, game=name)))
        return stops


COURSES = (
    Course("Nim", "Twelve minutes from a playground game to beating the expert.", NIM_LESSONS, 1),
    Course(
        "Nim in disguise",
        "Other rules, other games, and why every one of them is Nim.",
        DISGUISE_LESSONS,
        len(NIM_LESSONS) + 1,
        is_about_relatives=True,
    ),
)
LESSONS = tuple(lesson for course in COURSES for lesson in course.lessons)


def number_of(key: str) -> int:
    """The number of the lesson with this key. Raises ValueError if there is none."""
    return [lesson.key for lesson in LESSONS].index(key) + 1


def lesson_typed(text: str | None) -> Topic:
    """The lesson of this number. With no text, the list of lessons."""
    if text is None:
        return Topic()
    number = whole_number(text.strip())
    if number is None or not 1 <= number <= len(LESSONS):
        raise GameError(f"{quote(text)} is not a lesson. Choose one from 1 to {len(LESSONS)}.")
    return Topic(number)
