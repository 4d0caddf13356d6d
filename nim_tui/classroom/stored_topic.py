"""A topic as a class stores it. A lesson goes by its key, since its number may change."""

from typing import Any

from nim_tui.study.syllabus import LESSONS, number_of
from nim_tui.study.topic import Topic


def topic_data(topic: Topic) -> dict[str, object]:
    if topic.lesson:
        lesson = LESSONS[topic.lesson - 1]
        return {"lesson": lesson.key, "edition": lesson.edition}
    return {"game": topic.game, "day": topic.day, "is_practice": topic.is_practice}


def read_topic(data: Any) -> Topic:
    if "lesson" in data:
        return Topic(number_of(data["lesson"]))
    return Topic(puzzles=True, **data)


def has_changed(data: Any) -> bool:
    """Whether the lesson has changed since it was stored, so that its steps no longer fit it."""
    return bool(topic_data(read_topic(data)) != data)
