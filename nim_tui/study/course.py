"""Starting the lesson or the puzzles that a topic names."""

from random import Random

from nim_tui.study.daily import Daily
from nim_tui.study.graduation import Graduation
from nim_tui.study.lessons import GRADUATION
from nim_tui.study.practice import LessonPractice, Practice
from nim_tui.study.progress import Progress
from nim_tui.study.puzzles import Puzzles
from nim_tui.study.syllabus import LESSONS
from nim_tui.study.topic import Topic


def begin(topic: Topic, progress: Progress, rng: Random | None = None) -> Practice:
    """The topic must name a lesson or puzzles. Each client shows the list of lessons itself."""
    rng = rng or Random()
    if topic.day:
        return Daily(topic, progress)
    if topic.lesson is None:
        return Puzzles(progress, rng, topic.game)
    if LESSONS[topic.lesson - 1] is GRADUATION:
        return Graduation(progress, rng)
    return LessonPractice(topic.lesson, progress)
