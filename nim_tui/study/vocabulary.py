"""The terms that a player has met. The hints and the coach use no others."""

from nim_tui.game import Vocabulary
from nim_tui.study.notes import Notes

# Each term, with the keys of the lessons that teach it or build on it.
_NIM_SUM = ("nim-sum", "adding-piles")
_BINARY = ("binary", "nim-sum")
_COLUMNS = ("odd-columns", "right-pile", "drop-and-add", "difference", *_NIM_SUM)


def done_key(lesson: str) -> str:
    """Where the store notes that the lesson with this key is finished."""
    return f"lesson.{lesson}"


def vocabulary_of(notes: Notes) -> Vocabulary:
    def has_finished_any(lessons: tuple[str, ...]) -> bool:
        return any(notes.get(done_key(lesson), False) for lesson in lessons)

    return Vocabulary(
        columns=has_finished_any(_COLUMNS),
        binary=has_finished_any(_BINARY),
        nim_sum=has_finished_any(_NIM_SUM),
    )
