"""The lessons and the puzzles as lines of text."""

from nim_tui.game import GameError
from nim_tui.plain.console import Console
from nim_tui.plain.topics import read_topic
from nim_tui.store import Store
from nim_tui.study import course
from nim_tui.study.drill import Phrase, QuestionDrill, State
from nim_tui.study.graduation import GRADUATED
from nim_tui.study.lessons import STEP_NAMES
from nim_tui.study.move_drill import CLAIM, NO_SAFE_MOVE, MoveDrill
from nim_tui.study.picture import COLUMNS, TIED, Picture
from nim_tui.study.practice import Practice
from nim_tui.study.progress import Progress
from nim_tui.study.questions import Part
from nim_tui.study.syllabus import COURSES, lesson_typed
from nim_tui.study.topic import PUZZLES, Topic
from nim_tui.text import listing, quote

_ALIASES = {"?": "help", "h": "help", "i": "hint", "": "board", "n": NO_SAFE_MOVE}
_LESSONS = Topic()


def study(console: Console, store: Store, start: Topic) -> None:
    """Run lessons and puzzles until the learner asks for the menu."""
    progress = Progress(store)
    topic: Topic | None = start
    while topic:
        if topic == _LESSONS:
            topic = _choose(console, progress)
        else:
            topic = PlainPractice(console, course.begin(topic, progress)).work()


def _choose(console: Console, progress: Progress) -> Topic | None:
    number = progress.next_lesson()

    def understand(line: str) -> Topic | None:
        if line.lower() == "menu":
            return None
        if not line:
            return Topic(number) if number else PUZZLES
        if line.lower() in ("help", "?"):
            return _LESSONS
        return read_topic(line) or lesson_typed(line)

    for each in COURSES:
        console.say(f"Learn {each.title}. {each.introduction}")
        for at, lesson in each.numbered():
            extra = ", an extra" if lesson.is_extra else ""
            done = ", done" if progress.is_done(lesson) else ""
            console.say(f"Lesson {at}: {lesson.title}{extra}{done}.")
    console.say("Puzzles of another game: puzzles kayles, or puzzles all.")
    first = f"lesson {number}" if number else "the puzzles"
    console.say(
        f"Type a lesson's number, puzzles, daily, menu or quit. Enter alone starts {first}."
    )
    return console.ask(understand)


def _joined(phrases: list[Phrase]) -> str:
    return " ".join(phrase.text for phrase in phrases if phrase.text)


class PlainPractice:
    """A lesson or the puzzles. A wrong answer is explained and asked again; a right one goes on."""

    def __init__(self, console: Console, practice: Practice) -> None:
        self._console, self._say, self._practice = console, console.say, practice
        self._is_open = True
        self._next: Topic | None = None
        self._way_told = ""

    def work(self) -> Topic | None:
        """Ask until the learner leaves. Returns what to study next, or None for the menu."""
        self._introduce()
        while self._is_open:
            self._console.ask(self._obey)
        return self._next

    def _obey(self, line: str) -> None:
        practice, word = self._practice, _ALIASES.get(line.lower(), line.lower())
        if (topic := read_topic(line)) or word == "menu":
            self._leave(topic)
        elif word == "help":
            self._help()
        elif practice.sequel:
            if word not in ("board", "next"):
                raise GameError(f"{quote(line)} is not a command here. {self._way_on()}")
            self._leave(practice.sequel)
        elif word == "board":
            self._ask()
        elif word == "hint":
            self._say(practice.hint()[0])
        elif word == "coach":
            practice.consult_coach()
            self._say_position(COLUMNS if practice.drill.vocabulary.columns else TIED)
        elif word == "rules":
            self._say(*practice.drill.game.instructions()[0].paragraphs)
        else:
            self._answer(NO_SAFE_MOVE if word == "no safe move" else word)

    def _leave(self, topic: Topic | None) -> None:
        self._is_open, self._next = False, topic

    def _introduce(self) -> None:
        practice = self._practice
        if score := practice.score:
            solved = f"You solved {sum(score.marks)} of {len(score.marks)}."
            self._say(f"{solved} {score.words} A line to share:", score.line_to_share)
            self._leave(None)
        else:
            self._say(f"{practice.title}. {practice.place}.")
            self._ask()

    def _ask(self) -> None:
        """Say the position and then the task, which a listener needs to hear last."""
        self._say_position(self._practice.drill.picture)
        drill = self._practice.drill
        self._say(_joined(drill.task()))
        if isinstance(drill, MoveDrill) and drill.can_claim:
            self._say(f"Type {CLAIM}, or play on.")
        if self._way_told != self._way_to_answer():
            help_line = "" if self._way_told else " Type help for the commands."
            self._way_told = self._way_to_answer()
            self._say(self._way_with_an_example() + help_line)

    def _say_position(self, picture: Picture) -> None:
        drill = self._practice.drill
        self._say(*picture.words(drill.game, drill.playthrough.position))

    def _way_to_answer(self) -> str:
        drill = self._practice.drill
        if isinstance(drill, QuestionDrill):
            if words := drill.exercise.answer_words:
                return f"Type {listing(words, 'or')}."
            if drill.exercise.points_at is Part.COLUMN:
                return "To choose a column, type the size of its bundles."
            return "Type the numbers." if drill.exercise.several else "Type a number."
        assert isinstance(drill, MoveDrill)
        none = f" Type {NO_SAFE_MOVE} if no move is safe." if drill.exercise.may_be_lost else ""
        return drill.way_to_answer() + none

    def _way_with_an_example(self) -> str:
        game, playthrough = self._practice.drill.game, self._practice.drill.playthrough
        return self._way_to_answer().replace(game.notation, game.how_to_type(playthrough.position))

    def _answer(self, text: str) -> None:
        practice, drill = self._practice, self._practice.drill
        practice.answer(text)
        self._say(_joined(drill.feedback))
        if drill.state is State.WRONG:
            if isinstance(drill, MoveDrill) and drill.can_show_reply:
                drill.show_reply()
                self._say(_joined(drill.feedback))
            self._after_a_miss()
        elif drill.state is State.DONE:
            self._say(f"You have graduated! {GRADUATED}." if practice.has_graduated else "")
            self._say(practice.closing())
            if practice.sequel:
                self._say(self._way_on())
            else:
                practice.advance()
                self._introduce()
        elif drill.has_moved_on:
            self._ask()

    def _after_a_miss(self) -> None:
        """Ask again, with any advice; or else give the answer, and go on."""
        practice, drill = self._practice, self._practice.drill
        way_on = practice.retry_words
        practice.retry()
        if drill.state is State.ASKING:
            self._say(f"{way_on}.")
            self._ask()
            self._say(_joined(drill.feedback))
            return
        self._say("The piles were:", *drill.game.position_words(drill.playthrough.position))
        self._say(_joined(drill.feedback))
        practice.retry()
        self._introduce()

    def _way_on(self) -> str:
        onward = self._practice.onward_words.lower()
        return f"Press Enter for the {onward}, or type learn for the list, menu or quit."

    def _help(self) -> None:
        practice = self._practice
        steps = enumerate(STEP_NAMES[: practice.steps_shown], 1)
        self._say(
            self._way_with_an_example(),
            " ".join(f"Step {number}: {name.lower()}." for number, name in steps),
            "board, or Enter alone: hear the piles and the task again. rules: how to play.",
            "hint: a little help." if practice.has_hints else "",
            "coach: the coach's picture, in words." if practice.has_coach else "",
            "learn: the list of lessons. menu: choose a game. quit: leave.",
        )
