"""A lesson or a puzzle, played on the real board."""

from functools import partial
from itertools import chain

from nim_tui.hosting.doing import Doing
from nim_tui.study.drill import Drill, Phrase, QuestionDrill, State, Tone
from nim_tui.study.graduation import GRADUATED
from nim_tui.study.lessons import STEP_NAMES
from nim_tui.study.move_drill import CLAIM, NO_SAFE_MOVE, MoveDrill
from nim_tui.study.picture import COLUMNS
from nim_tui.study.practice import Practice
from nim_tui.study.topic import Topic
from nim_tui.table import commentary
from nim_tui.ui.boards import board_for
from nim_tui.ui.boards.base import CoachParts
from nim_tui.ui.kit.banner import FRAME_SECONDS, SPARK_FRAMES, Banner, Fanfare, spark
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button, button_rows
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import (
    Action,
    Line,
    Span,
    at_least,
    blank,
    first_to_fit,
    flow,
    row,
    spread,
    width_of,
)
from nim_tui.ui.kit.motion import Frames
from nim_tui.ui.kit.palette import SEATS
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH
from nim_tui.ui.screens.base import AppScreen, Navigator
from nim_tui.ui.screens.game.animated_page import AnimatedPage
from nim_tui.ui.screens.learn.answer_line import AnswerLine
from nim_tui.ui.screens.learn.picture_answer import PictureAnswer
from nim_tui.ui.screens.learn.score import ScoreScreen

_INKS = {
    Tone.PLAIN: "text",
    Tone.STRONG: "marked bold",
    Tone.GOOD: "good bold",
    Tone.BAD: "bad bold",
}


class DrillScreen(AnimatedPage):
    doing = Doing.LESSON
    usual_status_lines = 6

    def __init__(self, navigator: Navigator, practice: Practice) -> None:
        self.practice = practice
        super().__init__(navigator, self.drill.playthrough)
        self._is_celebrated, self._spark_frame = False, SPARK_FRAMES
        self._pose()

    @property
    def drill(self) -> Drill:
        return self.practice.drill

    @property
    def _asking(self) -> bool:
        return self.drill.state is State.ASKING

    def _pose(self) -> None:
        drill = self.drill
        self._coach_is_on = False
        self._answer_line: AnswerLine | PictureAnswer | None = None
        if isinstance(drill, QuestionDrill):
            kind = PictureAnswer if drill.exercise.points_at else AnswerLine
            self._answer_line = kind(drill.exercise, self.make_move)
            self.hold_clicks()
        self.jump(drill.playthrough, drill.playthrough.ply)

    def note_help(self) -> None:
        self._pose()

    def shown(self) -> None:
        board, drill = self.board, self.drill
        board.active = board.has_turn = self._asking and isinstance(drill, MoveDrill)
        self._celebrate()
        picture = COLUMNS if self._coach_is_on and self._asking else drill.picture
        self.turn_coach(is_on=picture.tied)
        board.coach_parts = CoachParts(
            picture.parities,
            picture.digits,
            words=False,
            known=picture.known,
            asked=picture.asked,
            values=picture.values,
            repeat=picture.repeat,
            vocabulary=drill.vocabulary,
        )
        board.pointer = drill.pile_spoken_of
        if move := drill.marked_move:
            board.select(move)
        self._show_choice()
        self._advice = ""
        self.hold_result(held=not self._asking)

    def _show_choice(self) -> None:
        answer = self._answer_line
        self.board.choice = (
            answer.choice if isinstance(answer, PictureAnswer) and self._asking else None
        )

    def _celebrate(self) -> None:
        """A game that is won gets a banner, and any other step a spark."""
        is_solved = self.drill.state is State.DONE and self.ply == self.drill.playthrough.ply
        if is_solved == self._is_celebrated:
            return
        self._is_celebrated, self._spark_frame = is_solved, SPARK_FRAMES
        banner = _banner(self.practice) if is_solved and self.board.over else None
        self.show_banner(banner)
        if is_solved and not banner and self.navigator.animated:
            self.flourish.start(self._sparking())

    def _sparking(self) -> Frames:
        for frame in range(SPARK_FRAMES):
            self._spark_frame = frame
            yield FRAME_SECONDS
        self._spark_frame = SPARK_FRAMES

    def is_announced(self, index: int) -> bool:
        return self.drill.playthrough.to_move(index) == 2

    # What the learner can do

    def make_move(self, move: str) -> None:
        marked = self.drill.marked_move
        self.practice.answer(move)
        self._show_answer()
        if self.drill.marked_move != marked and self.navigator.animated:
            # Only an answer that unties or ties changes the mark. It is the size of the bundle.
            tying = self.board.tie(int(move))
            self.flourish.start(chain(tying, self._sparking()) if self._is_celebrated else tying)

    def _show_answer(self) -> None:
        """Go by the drill's ply, not the picture's: a class's drill outlives its screens."""
        playthrough = self.drill.playthrough
        if playthrough is self.playthrough and self.ply < playthrough.ply:
            self.catch_up()
        else:
            self.jump(playthrough, playthrough.ply)

    def _show_reply(self) -> None:
        if isinstance(self.drill, MoveDrill):
            self.practice.show_reply()
            self._show_answer()

    def _retry(self) -> None:
        if self.drill.state not in (State.ASKING, State.DONE):
            self.practice.retry()
            self._pose_or_leave()

    def _go_on(self) -> None:
        sequel = self.practice.sequel
        if sequel and sequel.puzzles:
            self.navigator.study(sequel)
            return
        if sequel:
            self.practice = self.navigator.practice_of(sequel)
        else:
            self.practice.advance()
        self._pose_or_leave()

    def _pose_or_leave(self) -> None:
        if score := self.practice.score:
            self.navigator.go(ScoreScreen(self.navigator, score))
        elif type(self.board) is board_for(self.drill.game):
            self._pose()
        else:
            self.navigator.go(type(self)(self.navigator, self.practice))

    def _hint(self) -> None:
        if self._asking:
            self._advice, move = self.practice.hint()
            if move:
                self.board.select(move)

    def _toggle_coach(self) -> None:
        self.practice.consult_coach()
        if self._asking:
            self._coach_is_on = not self._coach_is_on
            self.shown()

    def use_key(self, key: Key) -> bool:
        if self._answer_line and self._answer_line.is_begun_by(key):
            self._retry()  # After a wrong answer, the next one need not wait for Enter.
        if not self._asking:
            return False
        answering = self._answer_line or self.board
        try:
            return answering.clear() if key.name == "escape" else answering.press(key)
        finally:
            self._show_choice()

    def commands(self) -> list[Command]:
        navigator, practice, asking = self.navigator, self.practice, self._asking
        if not asking:
            solved = self.drill.state is State.DONE
            words = practice.onward_words if solved else practice.retry_words
            commands = [Command("enter", words.lower(), self._go_on if solved else self._retry, 2)]
        elif self._answer_line:
            commands = [Command("enter", "answer", self._answer_line.confirm, 4)]
        else:
            commands = self.board.reminders()
            commands.append(Command("/", "type", self.type_move, 7, shown=False, on_touch=True))
            commands.append(Command("e", "claim", self._claim, shown=False))
            if self._may_be_lost:
                commands.append(Command("x", "none", self._say_none, shown=False))
        may_help = asking and navigator.has_help
        show_help = partial(navigator.show_instructions, self.drill.game, strategy=False)
        return [
            *commands,
            Command("u", "try again", self._retry, shown=False),
            Command("r", "reply", self._show_reply, shown=False),
            Command("i", "hint", self._hint, 3, shown=may_help and practice.has_hints),
            Command("c", "coach", self._toggle_coach, 3, shown=may_help and practice.has_coach),
            Command("?", "help", show_help),
            Command("escape", *self._way_back(), 1, shown=navigator.has_menu),
            Command("m", "menu", navigator.show_menu, 6, shown=navigator.has_menu),
        ]

    def _way_back(self) -> tuple[str, Action]:
        return "lessons", self.navigator.show_lessons

    @property
    def _may_be_lost(self) -> bool:
        return isinstance(self.drill, MoveDrill) and self.drill.exercise.may_be_lost

    def _claim(self) -> None:
        self.make_move(CLAIM)

    def _say_none(self) -> None:
        self.make_move(NO_SAFE_MOVE)

    # Drawing

    def heading(self) -> Heading:
        practice, is_narrow = self.practice, self.frame.bar_width < MEDIUM_WIDTH
        return Heading(practice.title, "" if is_narrow else self.drill.game.rule, practice.place)

    def status(self, width: int) -> list[Line]:
        drill = self.drill
        last: list[Line]
        if self.ply < drill.playthrough.ply and isinstance(drill, MoveDrill):
            parts, last = [_spans(drill.verdict)], [[Span("Computer is thinking...", "soft")]]
        elif self._asking:
            parts, last = self._asking_words(), self._controls(width)
        else:
            parts, last = self._answered_words(), self._buttons(width)
        aside = self.message if self.message.text else Span(self._advice, "marked")
        if self.is_short:
            return [*flow([aside] if aside.text else row(*parts), width), *last]
        if aside.text:
            parts.append([aside])
        words = [line for part in parts if part for line in flow(part, width)]
        above = [*self._steps(width), *words]
        above = [*blank(when=len(above) + len(last) < self.usual_status_lines), *above]
        return [*at_least(self.usual_status_lines - len(last), above), *last]

    def _asking_words(self) -> list[Line]:
        """The task and the feedback on the last answer, which comes first if the task is new."""
        feedback, task = _spans(self.drill.feedback), _spans(self.drill.task())
        return [feedback, task] if self.drill.has_moved_on else [task, feedback]

    def _answered_words(self) -> list[Line]:
        """The feedback on an answer, with what is to be remembered on a line of its own."""
        phrases = list(self.drill.feedback)
        if self.drill.state is State.DONE:
            phrases.append(Phrase(self.practice.closing(), Tone.STRONG))
        strong = [phrase for phrase in phrases if phrase.tone is Tone.STRONG]
        return [_spans([phrase for phrase in phrases if phrase not in strong]), _spans(strong)]

    def _steps(self, width: int) -> list[Line]:
        names, current = STEP_NAMES[: self.practice.steps_shown], self.drill.exercise.step
        if not current and len(names) < len(STEP_NAMES):
            return []
        steps = [
            [Span(f"{number} {name}", "accent bold" if current == number else "soft")]
            for number, name in enumerate(names, 1)
        ]
        line = first_to_fit(width, row([Span("Steps:", "soft")], row(*steps, between=2)))
        return [line] if line else []

    def _controls(self, width: int) -> list[Line]:
        if self._answer_line:
            return [self._answer_line.line(width, self.appearance)]
        turn = [badge("Your turn", SEATS[0])]
        lines: list[Line] = [row(turn, self.board.controls(width - width_of(turn) - 1))]
        if self._may_be_lost:
            return [*button_rows([button("No safe move", self._say_none, key="x")], width), *lines]
        if isinstance(self.drill, MoveDrill) and self.drill.can_claim:
            return [*button_rows([button(commentary.CLAIM, self._claim, key="e")], width), *lines]
        return lines

    def _buttons(self, width: int) -> list[Line]:
        drill, practice = self.drill, self.practice
        if drill.state is State.DONE:
            onward = button(practice.onward_words, self._go_on, main=True)
            word = "Graduated" if practice.has_graduated else "Solved"
            return [spread(spark(word, self._spark_frame), onward, width)]
        buttons = [button(practice.retry_words, self._retry, main=True)]
        if isinstance(drill, MoveDrill) and drill.can_show_reply:
            buttons.insert(0, button("See the reply", self._show_reply, key="r"))
        return button_rows(buttons, width)


class PuzzleScreen(DrillScreen):
    doing = Doing.PUZZLES


class DailyScreen(PuzzleScreen):
    def _way_back(self) -> tuple[str, Action]:
        return "back", self.navigator.show_menu


def screen_for(navigator: Navigator, practice: Practice, topic: Topic) -> AppScreen:
    if score := practice.score:
        return ScoreScreen(navigator, score)
    if topic.day:
        return DailyScreen(navigator, practice)
    return (PuzzleScreen if topic.puzzles else DrillScreen)(navigator, practice)


def _banner(practice: Practice) -> Banner:
    """The banner for a game that has been won."""
    if practice.has_graduated:
        return Banner("Graduate", "gold", Fanfare.CAPPED, earned=(GRADUATED,))
    if practice.is_against_the_expert:
        return Banner("You win", "gold", Fanfare.SPARKLING)
    return Banner("You win", SEATS[0], Fanfare.LIT)


def _spans(phrases: list[Phrase]) -> Line:
    parts: list[Line] = []
    for text, tone, verdict in phrases:
        if verdict:
            parts.append([badge(verdict, "good" if tone is Tone.GOOD else "bad")])
            text = text.removeprefix(verdict).lstrip(".: ")
        parts.append([Span(text, _INKS[tone])] if text else [])
    return row(*parts)
