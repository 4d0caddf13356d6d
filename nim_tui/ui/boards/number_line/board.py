"""The board for counting up. It chooses a move as the board of matches does, by its amount."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil

from textual.reactive import reactive

from nim_tui.game import Limits
from nim_tui.games.nim.counting_up import Race
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards.coached import PictureArea
from nim_tui.ui.boards.number_line.rows import BARE, WITH_HOPS, Hop, Tick, draw_row, fit_line
from nim_tui.ui.boards.piles.board import MatchesBoard
from nim_tui.ui.boards.piles.choosing import PileChooser
from nim_tui.ui.boards.piles.labels import Spot
from nim_tui.ui.boards.prompt import BoardPrompt
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.cards import meter
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, blank, centre, centre_block, indent, middle
from nim_tui.ui.kit.motion import Frames

_SPARE_FOR_HUGE_FIGURES = 14


class LineChooser(PileChooser):
    confirming = BoardPrompt("", ["Enter confirms, Esc cancels"], "")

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
        rows = fit_line(self.game.target, width, 10**4).rows_in_view
        return max(super().wanted_height(width, height), min(1 + rows * WITH_HOPS, height))

    # Drawing

    def _hops(self) -> list[Hop]:
        """The moves so far, and then the marked one."""
        made = (
            [*self.history, (self.position, self.chooser.move)]
            if self.chooser.marked
            else self.history
        )
        return [
            Hop(
                start := self.game.total(position),
                start + int(move),
                self.colours[position.to_move - 1],
            )
            for position, move in made
        ]

    def _aims(self, shown: range) -> set[int]:
        """The totals that the coach lights. With no repeats, some are safe only from here."""
        if not self.coach or self.over:
            return set()
        game, total = self.game, self.game.total(self.position)
        safe = {total + int(move) for move in game.analyse(self.position, Limits()).safe}
        return safe | {
            each for each in shown if each >= total and game.is_lost_pile(game.target - each)
        }

    def _ticks(self, shown: range) -> list[Tick]:
        game, total, mover = self.game, self.game.total(self.position), self.mover_ink
        aims, marked, hover = self._aims(shown), total + self.chooser.marked, self.hover
        in_reach = (
            {total + each for each in game.amounts(self.position, 0)} if self.active else set()
        )
        hovered = (
            game.target - hover.match
            if isinstance(hover, Spot) and hover.match is not None
            else None
        )
        ticks = []
        for number in shown:
            tick = Tick(number, "", "faint", "text bold" if number == game.target else "soft")
            if number in in_reach:
                tick = tick._replace(ink=f"{mover if number == hovered else 'text'} on field bold")
            if number in aims:
                tick = Tick(number, "◆", "good", "good reverse bold")
            if number == marked and number != total:
                tick = Tick(number, "◆" if number in aims else "○", mover, f"{mover} reverse bold")
            if number == total:
                tick = Tick(number, "●", "accent", "accent reverse bold")
            ticks.append(tick)
        return ticks

    def _line(self, width: int, height: int) -> list[Line]:
        target, hops = self.game.target, self._hops()
        fit = fit_line(target, width, height)
        # A line that is too long shows the rows from the total on, but always the marked number.
        total = self.game.total(self.position)
        own, marked = (
            max(each - 1, 0) // fit.per_row for each in (total, total + self.chooser.marked)
        )
        top = min(
            max(own, marked + 1 - fit.rows_in_view), ceil(target / fit.per_row) - fit.rows_in_view
        )
        lines: list[Line] = []
        every = self._ticks(
            range(top * fit.per_row, min((top + fit.rows_in_view) * fit.per_row, target) + 1)
        )
        for row in range(fit.rows_in_view):
            start = row * fit.per_row + 1
            ticks = tuple(every[0 if top + row == 0 else start : start + fit.per_row])
            first, last = ticks[0].number, ticks[-1].number
            touching = tuple(hop for hop in hops if hop.end >= first and hop.start <= last)
            lines += draw_row(ticks, touching, target, fit)
        return indent(lines, (width - (fit.per_row + 1) * fit.pitch) // 2)

    def _sum(self, width: int, height: int) -> list[Line]:
        """The total, as large as there is room for, and how the marked move would change it."""
        total, amount = self.game.total(self.position), self.chooser.marked
        before = f"{total} + {amount} =  " if amount else "Total  "
        after, ink = f"  of {self.game.target}", self.mover_ink if amount else "accent"
        scale = 2 if height >= _SPARE_FOR_HUGE_FIGURES else 1
        figures = large(str(total + amount), scale)
        if len(figures) >= height or self.appearance.terminal.ascii:
            figures, before, after = [str(total + amount)], before[:-1], after[1:]
        side = max(len(before), len(after))
        lines: list[Line] = [
            [Span(" " * side), Span(row, f"{ink} bold"), Span(" " * side)] for row in figures
        ]
        level = len(figures) // 2
        lines[level] = [Span(before.rjust(side), "text bold"), lines[level][1], Span(after, "soft")]
        return centre_block([*lines, *blank(when=height > len(figures) + 1)], width)

    def _draw_piles(self, width: int, height: int) -> list[Line]:
        line = self._line(width, height - 1)
        return middle([*self._sum(width, height - len(line)), *line][-height:], height)

    def coach_picture(self, room: PictureArea) -> list[Line]:
        height = room.lines_for(self.smallest_height)
        line = self._line(room.width, height - 1)
        return [*self._sum(room.width, height - len(line)), *line][-height:]
