"""One table in plain mode: each line is a move or a command."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import partial

from nim_tui.game import GameError, IllegalMove, whole_number
from nim_tui.plain import reviews, switches
from nim_tui.plain.console import Console
from nim_tui.plain.loop import Loop
from nim_tui.plain.narrator import Narrator
from nim_tui.store import Store, export
from nim_tui.store.settings import Settings
from nim_tui.study.review import Review
from nim_tui.table import Chair, Table, commentary
from nim_tui.text import quote

_ALIASES = {"?": "help", "h": "help", "i": "hint", "u": "undo", "new": "menu", "": "board"}


class PlainGame:
    def __init__(
        self, console: Console, loop: Loop, store: Store, settings: Settings, table: Table
    ) -> None:
        self._console, self._loop, self._store, self._settings = console, loop, store, settings
        self._table = table
        self._chair = chair = Chair(table, settings.aids)
        self._narrator = Narrator(console, chair)
        self._seated = True
        self._next: Table | None = None
        self._commands: dict[str, Callable[[], None]] = {
            "hint": self._hint,
            "coach": self._coach,
            "undo": partial(self._act, chair.undo, "Undone."),
            "redo": partial(self._act, chair.redo),
            "skip": partial(self._act, chair.skip, "Skipping to the end."),
            "swap": partial(self._act, chair.swap_sides, "You take the other side."),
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

    def play(self) -> Table | None:
        """Until the player gets up. Returns the table to go to, or None for the menu."""
        try:
            self._act(self._table.open)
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
        elif verb.lower() == "from":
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
            await self._table.settled()

        self._loop.run(settle())
        self._narrator.after_thinking()

    def _move(self, line: str) -> None:
        try:
            self._act(partial(self._chair.play, line))
        except IllegalMove as error:
            near = get_close_matches(line[:30].lower(), [*self._commands, "quit"], 1, 0.7)
            if near and line.isalpha():
                raise GameError(
                    f"{quote(line)} is not a command. Did you mean {near[0]}?"
                ) from None
            if self._table.playthrough.outcome:
                raise GameError(f"{error} Type again, review, undo, menu or quit.") from None
            raise

    def _hint(self) -> None:
        hint = self._chair.hint()
        assert hint, "the table has settled before any line is read"
        words, move = hint
        table = self._table
        if move:
            words += f" Type {table.game.move_label(table.playthrough.position, move)} to play it."
        elif (known := table.analyses.analysis(table.playthrough.ply)) and known.safe:
            words += " Type hint again for the move."
        self._console.say(words)

    def _coach(self) -> None:
        view = self._chair.consult_coach()
        if view is None:
            raise GameError("The game is over.")
        self._console.say(*_spoken(view.table), view.facts, view.advice, view.note)

    def _draw(self) -> None:
        chair, table = self._chair, self._table
        if chair.can_agree_draw and not table.playthrough.outcome:
            name = chair.name(1 - table.seat_to_move())
            self._console.say(f"{name}, do you agree to a draw? Type yes or no.")
            if not self._console.ask(_yes_or_no):
                self._console.say(f"{name} plays on.")
                self._narrator.say_turn()
                return
        self._act(chair.offer_draw)

    def _moves(self) -> None:
        playthrough = self._table.playthrough
        if not playthrough.ply:
            self._console.say("No move has been played yet.")
        for index in range(playthrough.ply):
            remark = commentary.table_remark(self._chair, index, over=bool(playthrough.outcome))
            self._console.say(f"Move {index + 1}: {remark}")

    def _rules(self) -> None:
        for section in self._table.game.instructions():
            self._console.say(f"{section.heading}.", *section.paragraphs, *_spoken(section.table))

    def _finished(self) -> Review:
        if not self._table.playthrough.outcome:
            raise GameError("The review opens when the game is over. Type moves to hear them.")
        return Review(self._table.record())

    def _review(self) -> None:
        review = self._finished()
        reviews.tell(self._console, self._loop, review)
        if marks := review.marks():
            self._console.say(f"Type from {marks[0] + 1} to play on from before that move.")

    def _branch(self, text: str) -> None:
        review, number = self._finished(), whole_number(text)
        if not number or number > review.last:
            raise GameError(f"Type from and a move's number, 1 to {review.last}.")
        record = review.branch(number - 1)
        self._next = Table(record.setup, self._loop.pool, [self._store], record)
        self._leave()

    def _save(self, path: str) -> None:
        if not (path and self._table.game.file_suffix):
            raise GameError("Every move is saved as it is made. In chess, save FILE writes a PGN.")
        self._console.say(export.save_game(self._table.record(), path.strip("\"'")))

    def _leave(self) -> None:
        self._seated = False

    def _help(self) -> None:
        game, chair = self._table.game, self._chair
        computer = self._table.against_computer
        self._console.say(
            game.notation,
            "board: the position. moves: the moves so far. rules: how to play.",
            "hint: where to look, then the move." if game.solved else "hint: a suggestion.",
            "coach: why the position is won or lost." * game.solved,
            "undo, redo: take a move back, or play it again.",
            "skip: play out a game that the expert has proved it wins." * computer,
            "swap: take the other side of a game lost from the start." * (computer and game.solved),
            "resign: give the game up.",
            "draw: offer a draw." * chair.can_agree_draw,
            "save FILE: write the game to a PGN file." * bool(game.file_suffix),
            "review: go over a finished game. from 3: play on from before its move 3.",
            "again: the next game, once this one is over.",
            switches.HELP,
            "menu: choose another game. quit: leave. Either way the game is saved.",
        )


def _spoken(table: Iterable[str]) -> list[str]:
    """A table without its ruled lines, which a screen reader would spell out."""
    return [line for line in table if line.strip("- ")]


def _yes_or_no(line: str) -> bool:
    if line.lower() not in ("yes", "y", "no", "n"):
        raise GameError("Type yes or no.")
    return line.lower().startswith("y")
