"""The words of plain mode that ask for a lesson or for puzzles."""

from nim_tui.study.topic import Topic


def read_topic(line: str) -> Topic | None:
    """What a line such as "learn 3", "puzzles kayles" or "daily" asks for. None for any other."""
    word, _, rest = line.lower().partition(" ")
    if word in ("learn", "lesson", "lessons"):
        from nim_tui.study.syllabus import lesson_typed  # Late, to keep the launch short.

        return lesson_typed(rest or None)
    if word == "daily":
        # The date may stand alone, or after "date" or "--date" as on the command line.
        day = rest.removeprefix("--").removeprefix("date").lstrip(" =")
        return Topic.daily(day or None)
    return Topic.puzzles_typed(rest) if word in ("puzzle", "puzzles") else None
