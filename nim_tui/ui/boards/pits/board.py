"""Bao's board: four rows of pits, an arrow for the direction, and sowing stone by stone."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from textual.reactive import var

from nim_tui.games.bao import Bao
from nim_tui.games.bao.position import OUTER_ROW, BaoPosition, Step
from nim_tui.games.bao.rules import DIRECTIONS
from nim_tui.play.playthrough import Playthrough
from nim_tui.text import count
from nim_tui.ui.boards.base import Board
from nim_tui.ui.boards.pits.rows import Pit, PitView, draw_pit
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    beside,
    blank,
    centre_block,
    fill,
    first_to_fit,
    gap,
    row,
    spread,
    width_of,
)
from nim_tui.ui.kit.motion import Frames

_SIZES = ((15, 9), (13, 8), (11, 5), (7, 4), (7, 3), (5, 3), (5, 1))
"""The columns and rows of one pit, largest first."""
_PANEL = 18
_ROWS_FOR_LARGE_TOTALS = 8
_STONE_SECONDS = 0.14
_QUICKEST_FRAME = 0.03
_SOWING_SECONDS = 4.0


class PitsBoard(Board):
    lingers = True
    key_help = (
        ("← →", "Choose a pit of your outer row and select it; then point the arrow."),
        ("digits", "The column, then 1 for clockwise or 2 for anticlockwise."),
        ("mouse", "Click a pit, then a direction, or the pit again to follow its arrow."),
    )

    position: var[BaoPosition]
    column = var(0, init=False)
    direction = var(0, init=False)
    """1 or 2 once a pit is selected."""
    step: var[Step | None] = var(None, init=False)

    watch_column = watch_direction = watch_step = Board.repaint

    @property
    def _outer(self) -> int:
        return OUTER_ROW[self.position.to_move]

    def _way(self, direction: int, row: int) -> int:
        """Which way along the screen stones go in this row: -1 for left."""
        return (1 if direction == 1 else -1) * (1 if row in (0, 2) else -1)

    def _towards(self, way: int) -> int:
        return 1 if self._way(1, self._outer) == way else 2

    def show(self, playthrough: Playthrough, ply: int) -> None:
        super().show(playthrough, ply)
        counts = self.position.rows[self._outer]
        self.column = min(range(8), key=lambda at: (counts[at] < 2, abs(at - self.column)))

    def clear(self) -> bool:
        had, self.direction, self.step = bool(self.direction), 0, None
        self._typed_column = False
        return had

    def select(self, move: str) -> None:
        self.column, self.direction = int(move[0]) - 1, int(move[1])

    def press(self, key: Key) -> bool:
        typed_column, self._typed_column = self._typed_column, False
        if key.typed.isdecimal():
            if typed_column and key.typed in "12":
                self.direction = int(key.typed)
            else:
                self._lift(int(key.typed) - 1)
                self._typed_column = True
        elif key.meaning in STEPS:
            across, _ = STEPS[key.meaning]
            if self.direction:
                self.direction = self._towards(across) if across else 3 - self.direction
            else:
                self.column = (self.column + across) % 8
        elif key.meaning == "enter":
            self.pick_place(Pit(self._outer, self.column))
        else:
            return False
        return True

    def reminders(self) -> list[Command]:
        aim, act = ("direction", "sow") if self.direction else ("pit", "select")
        select = partial(self.pick_place, Pit(self._outer, self.column))
        return [Command("←→", aim, rank=4), Command("enter", act, select)]

    def briefing(self) -> list[str]:
        return [
            "Stones are sown one by one round your own two rows, and capture from the inner row "
            "opposite.",
            "Choose a pit, then a direction.",
            "Press ? for the rules.",
        ]

    def pick_place(self, target: object) -> None:
        if not isinstance(target, Pit) or not self.active:
            return
        if target.row != self._outer:
            self.owner.say("Sow from a pit of your outer row.")
        elif self.direction and target.column == self.column:
            self._sow(self.direction)
        else:
            self._lift(target.column)

    def _lift(self, column: int) -> None:
        self.direction = 0
        self.column = column if 0 <= column < 8 else self.column
        self.select(self.game.read_move(self.position, f"{column + 1}1"))

    def _sow(self, direction: int) -> None:
        self.chosen(f"{self.column + 1}{direction}")

    def controls(self, width: int) -> Line:
        if not self.direction:
            ways = ("Choose a pit of your outer row", "Choose a pit")
            return first_to_fit(width - 1, *([Span(words, "soft")] for words in ways))

        def buttons(named: bool) -> Line:
            parts = []
            for way, shape in ((-1, "← {}"), (1, "{} →")):
                direction = self._towards(way)
                label = shape.format(DIRECTIONS[str(direction)] if named else "sow")
                chosen = direction == self.direction
                parts.append(button(label, partial(self._sow, direction), main=chosen))
            return row(*parts)

        return buttons(named=width_of(buttons(True)) <= width)

    def lead_in(self, move: str) -> Frames:
        """Each stone is a little quicker than the last, and a very long sowing skips frames."""
        self.select(move)
        steps = list(Bao.sowing(self.position, move))
        weights = [(1 if each.kind == "drop" else 2.5) * 0.97**at for at, each in enumerate(steps)]
        times = [max(weight * _STONE_SECONDS, _QUICKEST_FRAME) for weight in weights]
        haste, owed = min(_SOWING_SECONDS / sum(times), 1), 0.0
        for step, seconds in zip(steps, times, strict=True):
            owed += seconds * haste
            if owed >= _QUICKEST_FRAME or step.kind == "capture":
                self.step = step
                yield owed
                owed = 0

    # Drawing

    @property
    def smallest_height(self) -> int:
        return 5

    def least_height(self, width: int, height: int) -> int:
        return len([line for line in self.draw_position(width, height) if width_of(line)])

    def draw_position(self, width: int, height: int) -> Sequence[Line]:
        for across, down in _SIZES:
            rows = 4 * down + 1
            rims = 2 if self._is_carved(down) else 0
            span = 8 * across + rims
            if span > width or rows > height:
                continue
            if self.preview:
                return centre_block(self._pits(across, down), width, height)
            if span + _PANEL + 4 <= width and down > 1:
                lines = beside(self._pits(across, down), self._panel(down), 2)
                return centre_block(lines, width, height + 1)
            if rows + 2 <= height:
                lines = [self._side(2, span), *self._pits(across, down), self._side(1, span)]
                return centre_block(lines, width, height)
        return centre_block(self._pits(5, 1), width, height) if height >= 5 else []

    def _is_carved(self, down: int) -> bool:
        return self.appearance.blocky and down > 1

    @property
    def _counts(self) -> Sequence[Sequence[int]]:
        return self.step.rows if self.step else self.position.rows

    def _label(self, player: int) -> Span:
        name = self.names[player - 1]
        if player == self.position.to_move and not self.over:
            return Span(f"› {name}", "accent bold")
        return Span(name)

    def _stones(self, player: int) -> int:
        return sum(map(sum, self._counts[2:] if player == 1 else self._counts[:2]))

    def _total(self, player: int) -> Span:
        return Span(count(self._stones(player), "stone"), "soft")

    def _hand(self) -> Span:
        if not self.step:
            return Span("In hand: 0", "soft")
        return Span(f"In hand: {self.step.hand}", "bad bold" if self._captures else "text bold")

    @property
    def _captures(self) -> bool:
        return self.step is not None and self.step.kind == "capture"

    def _side(self, player: int, width: int) -> Line:
        hand = [self._hand()] if player == self.position.to_move and self.step else []
        return spread(row([self._label(player)], [self._total(player)]), hand, width)

    def _panel(self, down: int) -> list[Line]:
        lines = blank(4 * down + 1)
        big = down >= _ROWS_FOR_LARGE_TOTALS and not self.appearance.terminal.ascii
        for player, centre_line in ((2, down), (1, 3 * down + 1)):
            figures = ["", *large(str(self._stones(player)))] if big else []
            block = [
                [span] for span in (self._label(player), *map(Span, figures), self._total(player))
            ]
            top = centre_line - len(block) // 2
            lines[top : top + len(block)] = block
        lines[2 * down] = [self._hand()]
        if self._captures:
            lines[2 * down + 1] = [Span("Capture!", "bad bold")]
        return [fill(line, _PANEL) for line in lines]

    def _pits(self, across: int, down: int) -> list[Line]:
        appearance = self.appearance
        carved = self._is_carved(down)
        lines: list[Line] = []
        for at, counts in enumerate(self._counts):
            if at == 2:
                ink = "white on board bold" if carved else "soft"
                lines.append([Span("".join(str(n).center(across) for n in range(1, 9)), ink)])
            views = (
                PitView(Pit(at, column), stones, *self._state(Pit(at, column)))
                for column, stones in enumerate(counts)
            )
            pits = [draw_pit(view, across, down, appearance) for view in views]
            lines += [[span for pit in pits for span in pit[y]] for y in range(down)]
        rim = [gap(1, "text on board")] if carved else []
        return [[*rim, *line, *rim] for line in lines]

    def _state(self, pit: Pit) -> tuple[str, int]:
        """How a pit stands out, and the way that its arrow points, if it has one."""
        own = (pit.row >= 2) == (self.position.to_move == 1)
        way = self._way(self.direction, pit.row) if own and self.direction else 0
        if self.step:
            here = pit == self.step.pit
            return ("bad" if self.step.kind == "capture" else "marked") if here else "", way
        if pit == (self._outer, self.column) and (self.active or self.direction):
            return "marked" if self.direction else "accent", way
        return "", way
