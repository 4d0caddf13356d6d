"""One table in plain mode: each line is a move or a command."""

from collections.abc import Callable, Iterable
from functools import partial

from nim_tui import games
from nim_tui.game import Coached, FileFormat, GameError, IllegalMove
from nim_tui.plain import reviews, switches
from nim_tui.plain.console import Console
from nim_tui.plain.loop import Loop
from nim_tui.plain.narrator import Narrator
from nim_tui.plain.topics import read_topic
from nim_tui.play import flags
from nim_tui.play.record import Record
from nim_tui.store import Store, export
from nim_tui.store.settings import Settings
from nim_tui.study.losing import is_taught, time_to_point, topic_for
from nim_tui.study.review import Review
from nim_tui.study.topic import Topic
from nim_tui.study.vocabulary import vocabulary_of
from nim_tui.table import Chair
from nim_tui.table.commentary import POINTER
from nim_tui.text import quote, suggestion

_UNSAVED = "This game is not saved, and will be lost if you quit now."
_ALIASES = {"?": "help", "h": "help", "i": "hint", "u": "undo", "new": "menu", "": "board"}


class PlainGame:
    def __init__(
        self, console: Console, loop: Loop, store: Store, settings: Settings, chair: Chair
    ) -> None:
        self._console, self._loop, self._settings, self._chair = console, loop, settings, chair
        self._store = store
        self._narrator = Narrator(console, chair)
        self._seated = True
        self._next: Record | Topic | None = None
        self._commands: dict[str, Callable[[], None]] = {
            "hint": self._hint,
            "coach": self._coach,
            "why": self._why,
            "undo": partial(self._act, chair.undo, "Undone."),
            "redo": partial(self._act, chair.redo),
            "skip": partial(self._act, chair.advice.skip, "Skipping to the end."),
            "claim": partial(self._act, chair.advice.claim, "You claim the win."),
            "swap": partial(self._act, chair.advice.swap_sides, "You take the other side."),
            "resign": partial(self._act, chair.resign),
            "draw": self._draw,
            "again": partial(self._act, chair.play_again),
            "board": self._narrator.say_board,
            "moves": self._moves,
            "rules": self._rules,
            "review": self._review,
            "help": self._help,
            "menu": self._leave,
        }

    def play(self) -> Record | Topic | None:
        """Play until the player leaves. Returns what to play or study, or None for the menu."""
        try:
            self._act(self._chair.begin)
            while self._seated:
                self._console.ask(self._obey)
        finally:
            self._chair.leave()
        return self._next

    def _obey(self, line: str) -> None:
        word = _ALIASES.get(line.lower(), line.lower())
        verb, _, rest = line.partition(" ")
        if word in self._commands:
            self._commands[word]()
        elif switches.is_switch(word):
            self._console.say(switches.flip(self._settings, word))
        elif topic := read_topic(line):
            self._next = topic
            self._leave()
        elif verb.lower() == "from" and not self._chair.game.spells_a_move(line):
            self._branch(rest)
        elif verb.lower() == "save":
            self._save(rest)
        else:
            self._move(line)

    def _act(self, action: Callable[[], None], words: str = "") -> None:
        """Change the table, wait for the computer, and tell what came of it."""

        async def settle() -> None:
            action()
            self._console.say(words)
            self._narrator.before_thinking()
            await self._chair.settled()

        self._loop.run(settle())
        self._narrator.after_thinking()
        if self._chair.playthrough.outcome and time_to_point(self._store, self._chair):
            self._point_to_learn()

    def _move(self, line: str) -> None:
        try:
            self._act(partial(self._chair.play, line))
        except IllegalMove as error:
            if line.isalpha() and (guess := suggestion(line, [*self._commands, "quit"])):
                raise GameError(f"{quote(line)} is not a command.{guess}") from None
            if self._chair.playthrough.outcome:
                raise GameError(f"{error} Type again, review, undo, menu or quit.") from None
            raise

    def _hint(self) -> None:
        hint = self._chair.advice.hint(vocabulary_of(self._store))
        assert hint, "the table has settled before any line is read"
        words, move = hint
        if move:
            label = self._chair.game.move_label(self._chair.playthrough.position, move)
            words += f" Type {label} to play it."
        elif self._chair.advice.hint_can_name_a_move:
            words += " Type hint again for the move."
        self._console.say(words)

    def _coach(self) -> None:
        vocabulary = vocabulary_of(self._store)
        view = self._chair.advice.consult_coach(vocabulary)
        if view is None:
            raise GameError("The game is over.")
        self._console.say(*_spoken(view.table), view.facts, view.advice, view.note)
        game, position = self._chair.game, self._chair.playthrough.position
        assert isinstance(game, Coached)
        for move in self._chair.advice.safe_moves:
            self._console.say(game.working_for(position, move, vocabulary))

    def _why(self) -> None:
        slip = self._chair.advice.why()
        game, left = self._chair.game, slip.playthrough.positions[slip.ply + 1]
        vocabulary, say = vocabulary_of(self._store), self._console.say
        say(f"{slip.deed(self._chair.name_of(0))} That left:", *game.position_words(left))
        if isinstance(game, Coached) and not slip.ended_the_game:
            view = game.explain_to(left, vocabulary)
            say(*_spoken(view.table))
        say(slip.flaw(vocabulary))
        say("Before that move:", *game.position_words(slip.playthrough.positions[slip.ply]))
        say(slip.remedy(), slip.working(vocabulary))
        if is_taught(game) and not vocabulary.columns:
            self._point_to_learn()

    def _point_to_learn(self) -> None:
        lesson = topic_for(self._chair.game).lesson
        self._console.say(f"{POINTER} Type learn {lesson}." if lesson else f"{POINTER} Type learn.")

    def _draw(self) -> None:
        chair = self._chair
        if chair.can_agree_draw and not chair.playthrough.outcome:
            name = chair.words.waiting_player()
            self._console.say(f"{name}, do you agree to a draw? Type yes or no.")
            if not self._console.ask(_yes_or_no):
                self._console.say(f"{name} plays on.")
                self._narrator.say_turn()
                return
        self._act(chair.offer_draw)

    def _moves(self) -> None:
        playthrough = self._chair.playthrough
        if not playthrough.ply:
            self._console.say("No move has been played yet.")
        for index in range(playthrough.ply):
            remark = self._chair.words.remark(index, over=bool(playthrough.outcome))
            self._console.say(f"Move {playthrough.move_number(index)}: {remark}")

    def _rules(self) -> None:
        for section in self._chair.game.instructions():
            if self._chair.advice.has_hints or not section.about_strategy:
                lines = [f"{section.heading}.", *section.paragraphs, *_spoken(section.table)]
                self._console.say(*lines)

    def _finished(self) -> Review:
        if not self._chair.playthrough.outcome:
            raise GameError("The review opens when the game is over. Type moves to hear them.")
        return Review(self._chair.record())

    def _review(self) -> None:
        review = self._finished()
        reviews.tell(self._console, self._loop, review, vocabulary_of(self._store))
        if marks := review.marks():
            name = review.playthrough.move_name(marks[0])
            self._console.say(f"Type from {name} to play on from before that move.")

    def _branch(self, text: str) -> None:
        """Play on from before a move. Where two share a number, that alone means the first."""
        review = self._finished()
        names = [review.playthrough.move_name(ply) for ply in range(review.last)]
        typed = [word for word in text.lower().split() if word != "for"]
        for ply, name in enumerate(names):
            number, _, side = name.lower().partition(" for ")
            if typed in ([number], [number, side]):
                self._next = review.branch(ply)
                break
        else:
            span = f", {names[0]} to {names[-1]}" if names else ""
            raise GameError(f"Type from and a move's number{span}.")
        self._leave()

    def _save(self, path: str) -> None:
        if not (path and isinstance(self._chair.game, FileFormat)):
            kinds = games.having(FileFormat)
            saving = "Every move is saved as it is made." if self._store.catch_up() else _UNSAVED
            way = f"save FILE writes a {flags.file_formats(kinds)}"
            raise GameError(f"{saving} In {games.in_words(kinds)}, {way}.")
        self._console.say(export.save_game(self._chair.record(), path.strip("\"'")))

    def _leave(self) -> None:
        self._seated = False

    def _help(self) -> None:
        say, chair, game = self._console.say, self._chair, self._chair.game
        say(
            game.how_to_type(chair.playthrough.position),
            "board: the position. moves: the moves so far. rules: how to play.",
        )
        if isinstance(game, Coached):
            say("hint: where to look, then the move.", "coach: why the position is won or lost.")
        else:
            say("hint: a suggestion.")
        say("undo, redo: take a move back, or play it again.")
        if chair.offers_skip:
            say("why: explain the move with which you threw a win away.")
            say("skip: play out a game that the expert has proved it wins.")
        if chair.offers_claim:
            say("claim: play out a win that has become routine.")
        if chair.offers_swap:
            say("swap: take the other side of a game lost from the start.")
        say("resign: give the game up.")
        saving = "Either way the game is saved." if self._store.catch_up() else _UNSAVED
        if chair.can_agree_draw:
            say("draw: offer a draw.")
        if isinstance(game, FileFormat):
            say(f"save FILE: write the game to a {game.file_format} file.")
        say(
            "review: go over a finished game. from 3: play on from before its move 3.",
            "again: the next game, once this one is over.",
            switches.HELP,
            "learn: the lessons. puzzles: find safe moves. daily: the five puzzles of the day.",
            f"menu: choose another game. quit: leave. {saving}",
        )


def _spoken(table: Iterable[str]) -> list[str]:
    """A table without its ruled lines, which a screen reader would spell out."""
    return [line for line in table if line.strip("- ")]


def _yes_or_no(line: str) -> bool:
    if line.lower() not in ("yes", "y", "no", "n"):
        raise GameError("Type yes or no.")
    return line.lower().startswith("y")
