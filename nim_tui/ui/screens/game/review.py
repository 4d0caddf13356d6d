"""Stepping through a game with its verdicts."""

import asyncio
from functools import partial

from nim_tui.game import Coached, GameError
from nim_tui.hosting.doing import Doing
from nim_tui.play.playthrough import ENDINGS
from nim_tui.strategy import Kind
from nim_tui.study.review import Review
from nim_tui.ui.boards.move_list import ListedMove, MoveList
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.cards import meter
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, at_least, flow, row, spread, width_of, wrap
from nim_tui.ui.kit.palette import SEATS
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.kit.touch import ForMouse
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.game.actions import as_entries, common_actions
from nim_tui.ui.screens.game.animated_page import AnimatedPage
from nim_tui.ui.screens.game.remark_line import listed_move, remark_line

_WIDTH_FOR_LONG_BUTTON = 51
_LONGEST_PROGRESS_BAR = 40
_ANY_WIDTH = 1000


class ReviewScreen(AnimatedPage):
    """A review, whose board shows the position before a move, with that move marked."""

    doing = Doing.REVIEW

    def __init__(self, navigator: Navigator, review: Review, ply: int | None = None) -> None:
        super().__init__(navigator, review.playthrough)
        self.review, self._vocabulary = review, self.vocabulary()
        self.board.names = (review.name(1).text, review.name(2).text)
        self.board.facing = review.facing
        self.board.colours = (self._ink(1), self._ink(2))
        self.board.moves = self._moves = MoveList(self._listed_move, self.board.refresh, self.go_to)
        self._search: asyncio.Task[None] | None = None
        self._searched = review.searched
        self.go_to(next(iter(review.marks()), 0) if ply is None else ply)

    def _ink(self, player: int) -> str:
        return SEATS[self.review.seat_of(player)]

    def _listed_move(self, index: int) -> ListedMove:
        review, mover = self.review, self.playthrough.mover(index)
        name, ink = review.name(mover).text, self._ink(mover)
        return listed_move(self.playthrough, index, name, ink, review.remark(index))

    def shown(self) -> None:
        self._moves.renew(self.review.last, min(self.ply, self.review.last - 1))

    def on_mount(self) -> None:
        if not self.review.is_complete:
            search = self.review.search(self.navigator.pool, self._show_progress)
            self._search = asyncio.create_task(search)

    def leave(self) -> None:
        super().leave()
        if self._search:
            self._search.cancel()

    def _show_progress(self) -> None:
        """A newly searched position settles the verdict on the move that led to it."""
        before, self._searched = self._searched, self.review.searched
        self._moves.revise(range(before - 1, self._searched))
        self.update()

    def go_to(self, ply: int) -> None:
        playthrough, ply = self.review.playthrough, max(0, min(ply, self.review.last))
        self.jump(playthrough, ply)
        if ply < self.review.last and playthrough.moves[ply] not in ENDINGS:
            self.board.select(playthrough.moves[ply])

    def step(self, by: int) -> None:
        self.go_to(self.ply + by)

    def next_mark(self) -> None:
        marks = self.review.marks()
        if not marks:
            raise GameError("No move is marked.")
        self.go_to(next((mark for mark in marks if mark > self.ply), marks[0]))

    def play_on(self) -> None:
        review, ply = self.review, self.ply
        if review.playthrough.outcome_at(ply):
            raise GameError("The game is over here. Step back to play on.")

        def start(*, seat_computer: bool = False) -> None:
            record = review.branch(ply, seat_computer)
            self.navigator.play(record.setup, record)

        if len(review.own_players) == 1:  # The other side goes on as it was.
            start()
        else:
            ways = [
                Entry("Against the computer", partial(start, seat_computer=True)),
                Entry("Two players", start),
            ]
            self.dialogs.ask("Play on from here", ways)

    @property
    def _has_coach(self) -> bool:
        return isinstance(self.playthrough.game, Coached)

    def toggle_coach(self) -> None:
        self.show_coach(is_on=self._has_coach and not self.board.coach)

    def show_actions(self) -> None:
        self.dialogs.ask("Review", self.more_entries())

    def more_entries(self) -> list[Entry]:
        return as_entries(common_actions(self, lambda: self.review.record))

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
        show_help = partial(self.navigator.show_instructions, self.playthrough.game)
        return [
            Command("←→", "step", rank=3),
            Command("n", "next mark", self.next_mark, 3, shown=self.review.has_marks),
            Command("enter", "play on", self.play_on, 6),
            Command("c", "coach", self.toggle_coach, 4, shown=self._has_coach),
            Command("g", "more", self.show_actions, 4, on_touch=False),
            Command("?", "help", show_help, 5),
            *super().commands(),
        ]

    def heading(self) -> Heading:
        review, game = self.review, self.review.playthrough.game
        title, players = f"{game.title} review", f"{review.name(1)} vs {review.name(2)}"
        return Heading(title, game.rule, "" if self.is_short_of_lines(title, players) else players)

    def status(self, width: int) -> list[Line]:
        review, ply = self.review, self.ply
        if self.message.text:
            overview = flow([self.message], width)
        elif not review.is_complete:
            overview = [self._progress(width)]
        else:
            overview = wrap(review.summary(width), width, "marked")
        if ply < review.last:
            number, final = map(review.playthrough.move_number, (ply, review.last - 1))
            now, place = flow(self._remark(ply), width), f"Move {number} of {final}"
        else:
            now, place = self._ending(width), "The end" if review.outcome else "The last position"
        label = "Play on from here" if width >= _WIDTH_FOR_LONG_BUTTON else "Play on"
        buttons = row(
            button("‹", partial(self.step, -1)),
            button("›", partial(self.step, 1)),
            button(label, self.play_on, main=True),
        )
        where = [Span(place, "accent bold")]
        if review.was_hurried:
            where.append(Span("  A busy server hurried the search.", "soft"))
        last = spread(where, buttons, width)
        if self._has_coach:
            now += at_least(0 if self.is_short else 1, wrap(self._working(), width, "text bold"))
        return [*overview, self._timeline(width), *now, last]

    def _working(self) -> str:
        """The working behind this move. For a safe move it is left to the coach, if that is on."""
        review, ply = self.review, self.ply
        if ply == review.last or (self.board.coach and review.remark(ply).safe):
            return ""
        return review.working(ply, self._vocabulary)

    def _remark(self, index: int) -> Line:
        line = remark_line(self.review.remark(index), _ANY_WIDTH)
        verdict = self.review.analyses.verdict(index)
        # The remark on a win that was thrown away has named the better move already.
        is_marked = self.review.is_marked(index)
        if is_marked and verdict and verdict.better and verdict.kind is not Kind.THREW:
            game, position = self.playthrough.game, self.playthrough.positions[index]
            better = game.move_words(position, verdict.better)
            return [*line, Span(f"; the search would {better}", "soft")]
        return line

    def _ending(self, width: int) -> list[Line]:
        ending = self.review.ending()
        if ending is None:
            return [[Span("The game is unfinished.", "soft")]]
        headline, rest = ending
        return flow([Span(headline, "text bold"), Span(rest)], width)

    def _progress(self, width: int) -> Line:
        done, total = self.review.searched, self.review.last + 1
        words = [Span(f"Searching {done} of {total} ", "soft")]
        return [*words, *meter(done, total, min(width - width_of(words), _LONGEST_PROGRESS_BAR))]

    def _timeline(self, width: int) -> Line:
        """One sign for each move, around the one on the board."""
        review, ply = self.review, self.ply
        room = max(width - len(review.marks()), width // 2)  # A mark may take two cells.
        pitch = 2 if 2 * review.last <= room else 1
        first = max(0, min(ply - room // 2, review.last - room // pitch))
        line = []
        for index in range(first, min(first + room // pitch, review.last)):
            verdict = review.analyses.verdict(index)
            sign, ink = "·", "soft"
            if review.is_marked(index):
                sign, ink = review.mark(index), "accent bold"
            elif verdict and verdict.kind is not Kind.OPEN:
                sign, ink = ("×", "bad") if verdict.bad else ("●", "good")
            click = ForMouse(partial(self.go_to, index))
            line += [Span(sign, f"{ink} reverse" if index == ply else ink, click)]
            line += [Span(" " * (pitch - 1), "text", click)]
        return line
