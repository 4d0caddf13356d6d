"""Stepping through a game with its verdicts."""

from __future__ import annotations

import asyncio
from functools import partial

from nim_tui.game import GameError
from nim_tui.play.playthrough import ENDINGS
from nim_tui.strategy import Kind
from nim_tui.study.review import Review
from nim_tui.ui.app import NimApp
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, button, flow, row, spread, width_of, wrap
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.actions import board_entries
from nim_tui.ui.screens.animated_page import AnimatedPage, remark_line


class ReviewScreen(AnimatedPage):
    """The board shows the position before a move, with that move marked."""

    def __init__(self, nim: NimApp, review: Review) -> None:
        super().__init__(nim, review.playthrough)
        self.review = review
        self.board.names = (review.name(1), review.name(2))
        self.board.facing = review.record.lead + 1 if review.record.setup.vs == "computer" else 1
        self._search: asyncio.Task[None] | None = None
        self._take_stock()
        self.go_to(self._marks[0] if self._marks else 0)

    def on_mount(self) -> None:
        if self._unsearched:
            self._search = asyncio.create_task(self.review.search(self.nim.pool, self._take_stock))

    def leave(self) -> None:
        super().leave()
        if self._search:
            self._search.cancel()

    def _take_stock(self) -> None:
        review = self.review
        self._unsearched = len(review.unsearched())
        self._marks, self._summary = review.marks(), review.summary()
        self.update()

    def go_to(self, ply: int) -> None:
        playthrough, ply = self.review.playthrough, max(0, min(ply, self.review.last))
        self.jump(playthrough, ply)
        if ply < self.review.last and playthrough.moves[ply] not in ENDINGS:
            self.board.select(playthrough.moves[ply])

    def step(self, by: int) -> None:
        self.go_to(self.board.ply + by)

    def next_mark(self) -> None:
        if not self._marks:
            raise GameError("No move is marked.")
        self.go_to(next((mark for mark in self._marks if mark > self.board.ply), self._marks[0]))

    def play_on(self) -> None:
        review, ply = self.review, self.board.ply
        if review.playthrough.outcome_at(ply):
            raise GameError("The game is over here. Step back to play on.")

        def start(against_computer: bool) -> None:
            record = review.branch(ply, against_computer)
            self.nim.play(record.setup, record)

        if review.record.setup.vs == "computer":
            start(False)
        else:
            ways = (("Against the computer", True), ("Two players", False))
            self.ask(
                "Play on from here", [Entry(label, partial(start, way)) for label, way in ways]
            )

    def toggle_coach(self) -> None:
        self.board.coach = self.review.playthrough.game.solved and not self.board.coach

    def scroll_by(self, lines: int) -> None:
        self.step(lines)

    def use_key(self, key: Key) -> bool:
        whole = self.review.last
        steps = {"left": -1, "right": 1, "up": -1, "down": 1, "u": -1, "r": 1}
        steps |= {"pageup": -10, "pagedown": 10, "home": -whole, "end": whole}
        if key.meaning in steps:
            self.step(steps[key.meaning])
        return key.meaning in steps

    def commands(self) -> list[Command]:
        game, record = self.review.playthrough.game, self.review.record
        return [
            Command("←→", "step", rank=3),
            Command("n", "next mark", self.next_mark, 3 * bool(self._marks)),
            Command("enter", "play on", self.play_on, 6),
            Command("c", "coach", self.toggle_coach, 4 * game.solved),
            Command(
                "g", "more", lambda: self.ask("Review", board_entries(self, lambda: record)), 4
            ),
            Command("?", "help", partial(self.nim.show_instructions, game), 5),
            Command("escape", "back", self.nim.back, 1),
        ]

    def heading(self) -> tuple[str, str, str]:
        review, game = self.review, self.review.playthrough.game
        title, players = f"{game.title} review", f"{review.name(1)} vs {review.name(2)}"
        return title, game.rule, "" if self.is_short_of_lines(title, players) else players

    def status(self, width: int) -> list[Line]:
        review, ply = self.review, self.board.ply
        if self.message.text:
            overview = flow([self.message], width)
        elif self._unsearched:
            overview = [self._progress(width)]
        else:
            overview = wrap(self._summary, width, "marked")
        if ply < review.last:
            remark = review.remark(ply)
            line = remark_line(remark, 1000)
            better = review.analyses.verdict(ply)
            if ply in self._marks and better and better.better and better.kind is not Kind.THREW:
                words = review.playthrough.game.move_words(
                    review.playthrough.positions[ply], better.better
                )
                line = [*line, Span(f"; the search would {words}", "soft")]
            now = flow(line, width)
            place = f"Move {ply + 1} of {review.last}"
        else:
            now, place = self._ending(width), "The end" if review.outcome else "The last position"
        steppers = row(
            *(button(sign, partial(self.step, by)) for sign, by in (("‹", -1), ("›", 1)))
        )
        buttons = row(
            steppers, button("Play on" + " from here" * (width > 50), self.play_on, main=True)
        )
        last = spread([Span(place, "accent bold")], buttons, width)
        return [*overview, self._timeline(width), *now, last]

    def _ending(self, width: int) -> list[Line]:
        ending = self.review.ending()
        if ending is None:
            return [[Span("The game is unfinished.", "soft")]]
        headline, rest = ending
        return flow([Span(headline, "text bold"), Span(rest)], width)

    def _progress(self, width: int) -> Line:
        total = self.review.last + 1
        words = [Span(f"Searching {total - self._unsearched} of {total} ", "soft")]
        length = min(width - width_of(words), 40)
        done = length * (total - self._unsearched) // total
        return [*words, Span("█" * done, "accent"), Span("░" * (length - done), "faint")]

    def _timeline(self, width: int) -> Line:
        """One sign for each move, around the one on the board."""
        review, ply = self.review, self.board.ply
        pitch = 2 if 2 * review.last <= width else 1
        first = max(0, min(ply - width // 2, review.last - width // pitch))
        line = []
        for index in range(first, min(first + width // pitch, review.last)):
            verdict = review.analyses.verdict(index)
            sign, ink = "·", "soft"
            if index in self._marks:
                sign, ink = "!", "accent bold"
            elif verdict and verdict.kind is not Kind.OPEN:
                sign, ink = ("×", "bad") if verdict.bad else ("●", "good")
            click = partial(self.go_to, index)
            line += [Span(sign, ink + " reverse" * (index == ply), click)]
            line += [Span(" " * (pitch - 1), "text", click)]
        return line
