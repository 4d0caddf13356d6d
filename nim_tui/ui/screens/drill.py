"""A lesson or a puzzle, played on the real board."""

from __future__ import annotations

from functools import partial
from random import Random

from nim_tui import strategy
from nim_tui.game import Limits
from nim_tui.study.lessons import LESSONS, Drill, Exercise, Lesson, State, puzzle
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, button, flow, spread, width_of
from nim_tui.ui.screens.animated_page import AnimatedPage

BEST_STREAK = "puzzles.best"


def is_done(nim: NimApp, lesson: Lesson) -> bool:
    return nim.store.get(f"lesson.{lesson.key}", False)


class DrillScreen(AnimatedPage):
    def __init__(self, nim: NimApp, exercise: Exercise) -> None:
        super().__init__(nim, Drill(exercise).playthrough)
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
        self.board.active = self.drill.state is State.ASKING
        self.board.headline = Span("You win" * (self.drill.state is State.DONE), "good bold")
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
        self.helped |= self.drill.state is State.ASKING
        self.board.coach = not self.board.coach

    def _show_lessons(self) -> None:
        from nim_tui.ui.screens.learn import LearnScreen

        self.nim.go(LearnScreen(self.nim))

    def use_key(self, key: Key) -> bool:
        if key.name == "escape" and self.board.clear():
            return True
        return self.board.active and self.board.press(key)

    def commands(self) -> list[Command]:
        asking = self.drill.state is State.ASKING
        return [
            *(self.board.reminders() if asking else ()),
            Command(
                "enter", "go on", self.go_on if self.drill.state is State.DONE else self._retry, 0
            ),
            Command("u", "try again", self._retry, 0),
            Command("/", "type", self.type_move, 0),
            Command("i", "hint", self._hint, 3 * asking),
            Command("c", "coach", self._toggle_coach, 3),
            Command("?", "help", partial(self.nim.show_instructions, self.drill.game), 5),
            Command("escape", "lessons", self._show_lessons, 1),
            Command("m", "menu", self.nim.show_menu, 6),
        ]

    def status(self, width: int) -> list[Line]:
        drill, board = self.drill, self.board
        moral, onward = self.praise()
        words, last = [Span(drill.exercise.prompt)], [Span("Your turn", "accent bold")]
        if board.ply < drill.playthrough.ply:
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
        return [*lines, *[[]] * (3 - len(lines)), last]

    def _verdict(self) -> Span:
        if self.drill.state is State.WRONG:
            return Span("Bad move. ", "bad bold")
        return Span("Safe move. ", "good bold")


class LessonScreen(DrillScreen):
    def __init__(self, nim: NimApp, index: int) -> None:
        self._index, self._step = index, 0
        self.lesson = LESSONS[index]
        super().__init__(nim, self.lesson.exercises[0])

    @property
    def _is_last_step(self) -> bool:
        return self._step == len(self.lesson.exercises) - 1

    def heading(self) -> tuple[str, str, str]:
        steps = len(self.lesson.exercises)
        step = f"Lesson {self._index + 1}" + f", step {self._step + 1} of {steps}" * (steps > 1)
        return self.lesson.title, self.drill.game.rule, step

    def answered(self) -> None:
        if self.drill.state is State.DONE and self._is_last_step:
            self.nim.store.put(f"lesson.{self.lesson.key}", True)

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

    def __init__(self, nim: NimApp) -> None:
        self.streak, self._best, self._rng = 0, nim.store.get(BEST_STREAK, 0), Random()
        super().__init__(nim, puzzle(0, self._rng))

    def heading(self) -> tuple[str, str, str]:
        return "Puzzles", self.drill.game.rule, f"Streak {self.streak}, best {self._best}"

    def answered(self) -> None:
        if self.drill.state is State.WRONG:
            self.streak, self.helped = 0, True
        elif not self.helped:
            self.streak += 1
            if self.streak > self._best:
                self._best = self.streak
                self.nim.store.put(BEST_STREAK, self._best)

    def praise(self) -> tuple[str, str]:
        return "Solve one unaided to add to your streak." * self.helped, "Next puzzle"

    def go_on(self) -> None:
        self.pose(puzzle(self.streak, self._rng))
