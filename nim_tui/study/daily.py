"""The day's puzzles: one try at each of five, a line to share, and a run of days."""

from dataclasses import replace
from datetime import date

from nim_tui.study.daily_deals import puzzles_of
from nim_tui.study.days import DAILY_PUZZLES, marks_of, run_of_days, set_marks
from nim_tui.study.drill import State
from nim_tui.study.practice import OneTry, Score
from nim_tui.study.progress import Progress
from nim_tui.study.puzzles import puzzle_drill
from nim_tui.study.topic import Topic

_OPENING = "Five puzzles, and one try at each. A move is safe if you are sure to win after it."


class Daily(OneTry):
    """Each try is stored at once, so leaving and coming back goes on with the next puzzle."""

    def __init__(self, topic: Topic, progress: Progress) -> None:
        self._day, self._is_scored = date.fromisoformat(topic.day), not topic.is_practice
        self._progress, self._puzzles = progress, puzzles_of(self._day)
        self.title = f"{'Daily' if self._is_scored else 'Practice'} {self._day}"
        self._marks = marks_of(progress.notes, self._day) if self._is_scored else []
        self.advance()

    def advance(self) -> None:
        self._at = len(self._marks)
        puzzle = self._puzzles[min(self._at, DAILY_PUZZLES - 1)]
        if not self._at:
            puzzle = replace(puzzle, prompt=f"{_OPENING} {puzzle.prompt}")
        self.drill = puzzle_drill(puzzle, self._progress.vocabulary())

    @property
    def place(self) -> str:
        return f"Puzzle {min(self._at + 1, DAILY_PUZZLES)} of {DAILY_PUZZLES}"

    def note_answer(self) -> None:
        is_solved = self.drill.state is State.DONE
        if not self._is_scored:
            self._marks.append(is_solved)
            return
        # Another terminal may have had the first try meanwhile.
        self._marks = max(self._marks, marks_of(self._progress.notes, self._day), key=len)
        if len(self._marks) == self._at:
            self._marks.append(is_solved)
            set_marks(self._progress.notes, self._day, self._marks)

    def closing(self) -> str:
        return ""

    @property
    def onward_words(self) -> str:
        return "Your score" if len(self._marks) == DAILY_PUZZLES else "Next puzzle"

    @property
    def words_after_a_miss(self) -> str:
        return self.onward_words

    def go_on_after_a_miss(self) -> None:
        self.advance()

    @property
    def score(self) -> Score | None:
        if self._at < DAILY_PUZZLES:
            return None
        words = "That was practice. Only today's puzzles count."
        if self._is_scored:
            run = run_of_days(self._progress.notes, self._day)
            days = f"{run} days in a row!" if run > 1 else "That is day 1 of a run."
            words = f"{days} Five new puzzles come tomorrow."
        return Score(self._marks, words, f"nim-tui {self._day} {sum(self._marks)}/{DAILY_PUZZLES}")
