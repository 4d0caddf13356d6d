"""A lesson or a puzzle, played on the real board."""

from __future__ import annotations

from functools import partial
from random import Random

from nim_tui import strategy
from nim_tui.game import Limits
from nim_tui.hosting.doing import Doing
from nim_tui.study.drill import Drill, State
from nim_tui.study.lessons import LESSONS, Exercise, puzzle
from nim_tui.study.progress import Progress
from nim_tui.ui.boards.base import Headline
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    at_least,
    button,
    flow,
    spread,
    width_of,
)
from nim_tui.ui.screens.animated_page import STATUS_LINES, AnimatedPage
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.remark_line import verdict_ink


class DrillScreen(AnimatedPage):
    def __init__(self, nim: Navigator, exercise: Exercise) -> None:
        super().__init__(nim, Drill(exercise).playthrough)
        self.progress = Progress(nim.store)
        self.pose(exercise)

    def answered(self) -> None:
        """The learner has moved."""

    def go_on(self) -> None:
        """The exercise is solved, and the learner is ready for what follows."""

    def praise(self) -> tuple[str, str]:
        """What to say of a solved exercise, and the name of the button that goes on."""
        return "", "Next"

    def pose(self, exercise: Exercise) -> None:
        self.drill = Drill(exercise)
        self.helped = False
        self._hints = 0
        self.board.coach = exercise.coach
        self.jump(self.drill.playthrough, 0)

    def shown(self) -> None:
        self.board.active = self.board.has_turn = self.drill.state is State.ASKING
        self.board.headline = (
            Headline("You win", won=True) if self.drill.state is State.DONE else None
        )
        self._hints = 0

    def is_announced(self, index: int) -> bool:
        return self.drill.playthrough.to_move(index) == 2

    def before_input(self, key: Key | None) -> bool:
        unread = self.animating and self.drill.state is not State.ASKING
        return super().before_input(key) or (unread and (key is None or key.meaning == "enter"))

    def make_move(self, move: str) -> None:
        if self.drill.state is State.ASKING:
            self.drill.answer(move)
            self.answered()
            self.catch_up()

    def _retry(self) -> None:
        if self.drill.state is State.WRONG:
            self.drill.retry()
            self.jump(self.drill.playthrough, self.drill.playthrough.ply)

    def _hint(self) -> None:
        if self.drill.state is State.ASKING:
            game, position = self.drill.game, self.drill.playthrough.position
            self.helped, self._hints = True, self._hints + 1
            words, move = strategy.hint(
                game, position, game.analyse(position, Limits()), self._hints
            )
            nudge = self.drill.exercise.nudge
            if move:
                self.board.select(move)
            # The first lessons come before bundles, and so before the coach's words.
            self.say(nudge or words)

    def _toggle_coach(self) -> None:
        if self.drill.state is State.ASKING:
            self.helped = True
        self.board.coach = not self.board.coach

    def use_key(self, key: Key) -> bool:
        if key.name == "escape" and self.board.clear():
            return True
        return self.board.active and self.board.press(key)

    def commands(self) -> list[Command]:
        asking, solved = self.drill.state is State.ASKING, self.drill.state is State.DONE
        return [
            *(self.board.reminders() if asking else ()),
            Command("enter", "go on", self.go_on if solved else self._retry, shown=False),
            Command("u", "try again", self._retry, shown=False),
            Command("/", "type", self.type_move, shown=False),
            Command("i", "hint", self._hint, 3, shown=asking),
            Command("c", "coach", self._toggle_coach, 3),
            Command("?", "help", partial(self.nim.show_instructions, self.drill.game), 5),
            Command("escape", "lessons", self.nim.show_lessons, 1),
            Command("m", "menu", self.nim.show_menu, 6),
        ]

    def status(self, width: int) -> list[Line]:
        drill, board = self.drill, self.board
        moral, onward = self.praise()
        words, last = [Span(drill.exercise.prompt)], [Span("Your turn", "accent bold")]
        if self.ply < drill.playthrough.ply:
            words, last = [self._verdict()], [Span("Computer is thinking...", "soft")]
        elif drill.state is State.ASKING:
            last = spread(last, board.controls(width - width_of(last) - 1), width)
            if drill.feedback:
                words = [self._verdict(), Span(drill.feedback)]
        elif drill.state is State.WRONG:
            words = [self._verdict(), Span(drill.feedback)]
            last = spread([], button("Try again", self._retry, main=True), width)
        else:
            words = [self._verdict(), Span(f"{drill.feedback} "), Span(moral, "text bold")]
            last = spread([], button(onward, self.go_on, main=True), width)
        lines = flow([self.message] if self.message.text else words, width)
        return [*at_least(STATUS_LINES - 1, lines), last]

    def _verdict(self) -> Span:
        safe = self.drill.state is not State.WRONG
        return Span("Safe move. " if safe else "Bad move. ", verdict_ink(safe=safe))


class LessonScreen(DrillScreen):
    doing = Doing.LESSON

    def __init__(self, nim: Navigator, index: int) -> None:
        self._index, self._step = index, 0
        self.lesson = LESSONS[index]
        super().__init__(nim, self.lesson.exercises[0])

    @property
    def _is_last_step(self) -> bool:
        return self._step == len(self.lesson.exercises) - 1

    def heading(self) -> Heading:
        steps = len(self.lesson.exercises)
        place = f"Lesson {self._index + 1}"
        if steps > 1:
            place += f", step {self._step + 1} of {steps}"
        return Heading(self.lesson.title, self.drill.game.rule, place)

    def answered(self) -> None:
        if self.drill.state is State.DONE and self._is_last_step:
            self.progress.finish(self.lesson)

    def praise(self) -> tuple[str, str]:
        if not self._is_last_step:
            return "", "Next"
        return self.lesson.moral, "Next lesson" if self._index + 1 < len(LESSONS) else "Puzzles"

    def go_on(self) -> None:
        if not self._is_last_step:
            self._step += 1
            self.pose(self.lesson.exercises[self._step])
        elif self._index + 1 < len(LESSONS):
            self.nim.go(LessonScreen(self.nim, self._index + 1))
        else:
            self.nim.go(PuzzleScreen(self.nim))


class PuzzleScreen(DrillScreen):
    """A puzzle adds to the streak only if it is solved at the first try, without help."""

    doing = Doing.PUZZLES

    def __init__(self, nim: Navigator) -> None:
        self.streak, self._best, self._rng = 0, Progress(nim.store).best_streak(), Random()
        super().__init__(nim, puzzle(0, self._rng))

    def heading(self) -> Heading:
        return Heading("Puzzles", self.drill.game.rule, f"Streak {self.streak}, best {self._best}")

    def answered(self) -> None:
        if self.drill.state is State.WRONG:
            self.streak, self.helped = 0, True
        elif not self.helped:
            self.streak += 1
            if self.streak > self._best:
                self._best = self.streak
                self.progress.set_best_streak(self._best)

    def praise(self) -> tuple[str, str]:
        return "Solve one unaided to add to your streak." if self.helped else "", "Next puzzle"

    def go_on(self) -> None:
        self.pose(puzzle(self.streak, self._rng))
