"""The board for counting up. It chooses a move as the board of matches does, by its amount."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from textual.reactive import reactive

from nim_tui.game import Limits
from nim_tui.games.nim.counting_up import Race
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards.base import Played
from nim_tui.ui.boards.coached import PictureArea
from nim_tui.ui.boards.number_line.rows import BARE, Hop, Tick, draw_row, fit_line
from nim_tui.ui.boards.piles.board import MatchesBoard
from nim_tui.ui.boards.piles.choosing import PileChooser
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.prompt import CONFIRM_OR_CANCEL
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.cards import meter
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, blank, centre, centre_block, indent, middle
from nim_tui.ui.kit.motion import Frames

_SPARE_FOR_HUGE_FIGURES = 8
_LEAST_COACHED_ROWS = 3


class LineChooser(PileChooser):
    confirming = CONFIRM_OR_CANCEL

    @property
    def _is_marked_from_the_left(self) -> bool:
        """Only a click on the marked total itself confirms it."""
        return False


class LineBoard(MatchesBoard):
    key_help = (
        ("← →", "Add less or more. WASD and hjkl work as arrows."),
        ("digits", "The amount to add, then Enter."),
        ("mouse", "Click the number to count up to. Click it again to go there."),
    )
    coach_regroups = False

    game: reactive[Race]

    @cached_property
    def chooser(self) -> PileChooser:
        return LineChooser(self)

    @classmethod
    def in_small(
        cls, playthrough: Playthrough, width: int, height: int, appearance: Appearance
    ) -> Sequence[Line]:
        game = playthrough.game
        assert isinstance(game, Race)
        total = game.total(playthrough.position)
        words = [Span(str(total), "text bold"), Span(f" of {game.target}", "soft")]
        return [centre(words, width - 2), meter(total, game.target, width - 2)]

    def picture_key(self) -> str:
        return "The green numbers with a diamond are the totals to aim for."

    def afterglow(self, move: str) -> Frames:
        """There are no matches to burn."""
        yield from ()

    @property
    def smallest_height(self) -> int:
        return 1 + BARE

    def wanted_height(self, width: int, height: int) -> int:
        return height if self.coach else super().wanted_height(width, height)

    # Drawing

    @property
    def _total(self) -> int:
        return self.game.total(self.position)

    def _hops(self) -> list[Hop]:
        """The moves so far, and then the marked one."""
        marked = [Played(self.position, self.chooser.move)] if self.chooser.marked else []
        hops = []
        for position, move in (*self.history, *marked):
            start = self.game.total(position)
            hops.append(Hop(start, start + int(move), self.colours[position.to_move - 1]))
        return hops

    def _aims(self, shown: range) -> set[int]:
        """The totals that the coach lights. With no repeats, some are safe only from here."""
        if not self.coach or self.over:
            return set()
        game, total = self.game, self._total
        always = takewhile(lambda aim: aim < shown.stop, game.aims(total))
        return {
            *always,
            *(total + int(move) for move in game.analyse(self.position, Limits()).safe),
        }

    def _ticks(self, shown: range) -> dict[int, Tick]:
        """How each number looks. Each later rule has the last word."""
        game, total, mover = self.game, self._total, self.mover_ink
        ticks = {number: Tick(number, "soft") for number in shown}
        ticks[game.target] = Tick(game.target, "text bold")
        for amount in game.amounts(self.position, 0) if self.active else ():
            is_hovered = self.hover == Spot(0, game.target - total - amount)
            ink = f"{mover if is_hovered else 'text'} on field bold"
            ticks[total + amount] = Tick(total + amount, ink)
        aims, marked = self._aims(shown), total + self.chooser.marked
        ticks |= {aim: Tick(aim, "good reverse bold", Span("◆", "good")) for aim in aims}
        ticks[marked] = Tick(
            marked, f"{mover} reverse bold", Span("◆" if marked in aims else "○", mover)
        )
        ticks[total] = Tick(total, "accent reverse bold", Span("●", "accent"))
        return ticks

    def _line(self, width: int, height: int) -> list[Line]:
        """A line that is too long shows the rows from the total on, but always the marked one."""
        target, hops, total = self.game.target, self._hops(), self._total
        fit = fit_line(target, not self.appearance.terminal.ascii, width, height)
        last = max(
            fit.row_of(total) + fit.rows_in_view - 1, fit.row_of(total + self.chooser.marked)
        )
        last = min(last, fit.row_of(target))
        rows = [fit.numbers_in(row, target) for row in range(last + 1)[-fit.rows_in_view :]]
        ticks = self._ticks(range(rows[0].start, rows[-1].stop))
        lines: list[Line] = []
        for numbers in rows:
            touching = (
                hop for hop in hops if hop.end >= numbers.start and hop.start < numbers.stop
            )
            lines += draw_row(tuple(ticks[each] for each in numbers), tuple(touching), target, fit)
        return indent(lines, (width - (fit.per_row + 1) * fit.pitch) // 2)

    def _sum(self, width: int, height: int) -> list[Line]:
        """The total, as large as there is room for, and how the marked move would change it."""
        total, amount = self._total, self.chooser.marked
        before, after = f"{total} + {amount} = " if amount else "Total ", f" of {self.game.target}"
        figures = large(str(total + amount), 2 if height >= _SPARE_FOR_HUGE_FIGURES else 1)
        if len(figures) > height or self.appearance.terminal.ascii:
            figures = [str(total + amount)]
        level, side = len(figures) // 2, max(len(before), len(after))
        lines = [
            [
                Span((before if y == level else "").rjust(side), "text bold"),
                Span(text, f"{self.mover_ink if amount else 'accent'} bold"),
                Span((after if y == level else "").ljust(side), "soft"),
            ]
            for y, text in enumerate(figures)
        ]
        return [*centre_block(lines, width), *blank(when=height > len(figures) + 1)]

    def _picture(self, width: int, height: int) -> list[Line]:
        line = self._line(width, height - 1)
        return [*self._sum(width, height - len(line)), *line][-height:]

    def _draw_piles(self, width: int, height: int) -> list[Line]:
        return middle(self._picture(width, height), height)

    def coach_picture(self, room: PictureArea) -> list[Line]:
        return self._picture(room.width, room.lines_for(1 + _LEAST_COACHED_ROWS * BARE))
