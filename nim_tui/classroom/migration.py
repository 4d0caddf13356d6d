"""Bringing a stored class up to the present format."""

from typing import Any

from nim_tui.classroom.journal import FORMAT, Entries

_LESSONS_OF_FORMAT_1 = (
    "playground",
    "one-pile",
    "equal-piles",
    "one-two-three",
    "bundles",
    "odd-columns",
    "right-pile",
    "drop-and-add",
    "difference",
    "in-your-head",
    "binary",
    "nim-sum",
    "last-loses",
    "take-limit",
    "graduation",
    "won-and-lost",
    "repeat",
    "values",
    "adding-piles",
    "splitting",
    "staircase",
)
"""Format 1 stored a lesson as its number in this list, from 1."""


def changes_to(entries: Entries) -> dict[str, object]:
    """The entries to write over those of an older format."""
    if entries["format"] == FORMAT:
        return {}
    changes: dict[str, object] = {"format": FORMAT}
    for key, value in entries.items():
        if key.endswith("/topic"):
            changes[key] = _topic_by_key(*value)
        elif key.split("/")[1:-1] == ["study"] and value:  # A pupil's study, and not its steps.
            changes[key] = {**value, "topic": _topic_by_key(*value["topic"])}
    return changes


def _topic_by_key(number: Any, is_puzzles: bool, game: str) -> dict[str, object]:
    if is_puzzles:
        return {"game": game, "day": "", "is_practice": False}
    return {"lesson": dict(enumerate(_LESSONS_OF_FORMAT_1, 1))[number], "edition": 1}
