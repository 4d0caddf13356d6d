"""Bao's board: four rows of pits, an arrow for the direction, and sowing stone by stone."""

from collections.abc import Sequence
from functools import partial

from textual.reactive import reactive

from nim_tui.game import IllegalMove, other
from nim_tui.games.bao import Bao
from nim_tui.games.bao.position import INNER_ROW, OUTER_ROW, BaoPosition, Step
from nim_tui.games.bao.rules import DIRECTIONS
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards.base import Board
from nim_tui.ui.boards.pits.laps import Arrival, arrivals, way_along
from nim_tui.ui.boards.pits.layout import SMALLEST_HEIGHT, PitsScene, Side
from nim_tui.ui.boards.pits.rows import EITHER_WAY, Pit, PitView
from nim_tui.ui.boards.pits.small import small_pits
from nim_tui.ui.boards.prompt import BoardPrompt
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import STEPS, Command, Key
from nim_tui.ui.kit.lines import Line, Span, row, width_of
from nim_tui.ui.kit.motion import Frames

_STONE_SECONDS = 0.14
_QUICKEST_FRAME = 0.03
_SOWING_SECONDS = 4.0

_WHICH_PIT = BoardPrompt(
    "Which pit?", ["Type its number, use the arrows or click it"], "Tap one in your outer row"
)
_WHICH_WAY = BoardPrompt("Which way?", ["Type 1 or 2, or press ← or →"], "")
_SOW = BoardPrompt("", ["Enter sows, Esc puts them back"], "")


class PitsBoard(Board):
    lingers = True
    key_help = (
        ("← →", "Choose a pit of your outer row and select it; then point the arrow."),
        ("digits", "The pit, then 1 for clockwise or 2 for anticlockwise: 3, Enter, 2, Enter."),
        ("mouse", "Click a pit, then a direction."),
    )

    position: reactive[BaoPosition]
    columns = reactive((0, 0))
    """Where each player left the cursor."""
    is_selected = reactive(False)
    """Whether the pit under the cursor is the one to sow from."""
    direction = reactive(0)
    """1 for clockwise or 2 for anticlockwise, and 0 until the player has said which."""
    step: reactive[Step | None] = reactive(None)

    _enter_selects = True
    """False for a player who types or clicks pits. For them, a lone Enter is one too many."""

    @classmethod
    def in_small(
        cls, playthrough: Playthrough, width: int, height: int, appearance: Appearance
    ) -> Sequence[Line]:
        return small_pits(playthrough.position, width)

    @property
    def _player(self) -> int:
        """The player whose cursor shows: the mover, or the viewer while waiting for a move."""
        return self.position.to_move if self.has_turn or self.is_selected else self.facing

    @property
    def _outer(self) -> int:
        return OUTER_ROW[self._player]

    @property
    def column(self) -> int:
        return self.columns[self._player - 1]

    def _point_at(self, column: int) -> None:
        first, second = self.columns
        self.columns = (column, second) if self._player == 1 else (first, column)

    def _towards(self, way: int) -> int:
        return 1 if way_along(1, self._outer) == way else 2

    def clear(self) -> bool:
        had, self.is_selected, self.direction, self.step = self.is_selected, False, 0, None
        return had

    def reset_cursor(self) -> None:
        self.columns, self._enter_selects = (0, 0), True

    def select(self, move: str) -> None:
        self.is_selected, self.direction = True, int(move[1])
        self._point_at(int(move[0]) - 1)

    def press(self, key: Key) -> bool:
        if key.typed.isdecimal():
            self._type(int(key.typed))
        elif key.meaning in STEPS:
            self._steer(STEPS[key.meaning][0])
        elif key.meaning == "enter":
            self._confirm(doubled=key.follows == "enter")
        elif key.name == "backspace":
            self.is_selected, self.direction = bool(self.direction), 0
        else:
            return False
        return True

    def _type(self, digit: int) -> None:
        if self.direction or not self.is_selected:
            self._enter_selects = False
            self._lift(digit - 1)
        elif str(digit) in DIRECTIONS:
            self.direction = digit
        else:  # It may be a slip or another pit, so nothing is kept that the next key could play.
            self.is_selected = self._enter_selects = False
            raise IllegalMove(f"{digit} is not a direction. Choose the pit again, then 1 or 2.")

    def _steer(self, across: int) -> None:
        if not self.is_selected:
            self._point_at((self.column + across) % 8)
            self._enter_selects = True
        elif across:
            self.direction = self._towards(across)
        elif self.direction:
            self.direction = 3 - self.direction

    def _confirm(self, *, doubled: bool = False) -> None:
        """`doubled` means that this Enter closely follows another, such as the last move's."""
        if self.direction:
            self._sow(self.direction)
        elif self.is_selected:
            return  # "Which way?" stays until it is answered.
        elif self._enter_selects and not doubled:
            self._lift(self.column)
        else:
            self.owner.say("Choose a pit first: type its number, or use the arrows.")

    def reminders(self) -> list[Command]:
        aim, act = ("direction", "sow") if self.is_selected else ("pit", "select")
        return [Command("←→", aim, rank=4), Command("enter", act, self._confirm, shown=False)]

    def briefing(self) -> list[str]:
        return [
            "Stones are sown one by one round your own two rows, and capture from the inner row "
            "opposite.",
            "Choose a pit, then a direction.",
            self.appearance.worded("Press ? for the rules.", "Help has the rules."),
        ]

    def pick_place(self, target: object) -> None:
        assert isinstance(target, Pit)
        if target.row != self._outer:
            self.owner.say("Sow from a pit of your outer row.")
        elif self.direction and target.column == self.column:
            self._sow(self.direction)
        else:
            self._enter_selects = False
            self._lift(target.column)

    def _lift(self, column: int) -> None:
        self.is_selected, self.direction = False, 0
        if 0 <= column < 8:
            self._point_at(column)
        if not self.has_turn:
            raise IllegalMove("It is not your turn.")
        self.game.read_move(self.position, f"{column + 1}1")
        self.is_selected = True

    def _sow(self, direction: int) -> None:
        self.chosen(f"{self.column + 1}{direction}")

    def controls(self, width: int) -> Line:
        if not self.is_selected:
            return _WHICH_PIT.line(width, self.appearance)

        def buttons(named: bool) -> Line:
            parts = []
            for way, shape in ((-1, "← {}"), (1, "{} →")):
                direction = self._towards(way)
                name = DIRECTIONS[str(direction)] if named else "sow"
                words = self.appearance.worded(f"{direction} {name}", name)
                sow, chosen = partial(self._sow, direction), direction == self.direction
                parts.append(button(shape.format(words), sow, main=chosen, ink=self.mover_ink))
            return row(*parts)

        ways = buttons(named=width_of(buttons(True)) <= width)
        return (_SOW if self.direction else _WHICH_WAY).line(width, self.appearance, ways)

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
        return SMALLEST_HEIGHT

    def least_height(self, width: int, height: int) -> int:
        return len([line for line in self.draw_position(width, height) if width_of(line)])

    def draw_position(self, width: int, height: int) -> Sequence[Line]:
        counts = self.step.rows if self.step else self.position.rows
        reached = self._first_laps()
        pits = [
            [
                self._view(Pit(at, column), stones, reached.get((at, column), ()))
                for column, stones in enumerate(stones_in_row)
            ]
            for at, stones_in_row in enumerate(counts)
        ]
        far, near = (
            Side(self.names[player - 1], self.colours[player - 1], sum(map(sum, rows)))
            for player, rows in ((2, counts[:2]), (1, counts[2:]))
        )
        sides = None if self.preview else (far, near)
        return PitsScene(pits, sides, self._hand(), self.appearance).draw(width, height)

    def _first_laps(self) -> dict[tuple[int, int], tuple[Arrival, ...]]:
        """Where the selected pit's stones would go: both ways, until a direction is chosen."""
        if self.step or not self.is_selected:
            return {}
        return arrivals(self.position, self.column, [self.direction] if self.direction else [1, 2])

    def _hand(self) -> Line:
        if not self.step:
            return []
        if self.step.kind == "capture":
            return [Span(f"Capture! {self.step.hand}", "bad bold")]
        return [Span(f"In hand: {self.step.hand}", "text bold")]

    def _view(self, pit: Pit, stones: int, reached: tuple[Arrival, ...]) -> PitView:
        owner = 1 if pit.row >= 2 else 2
        aims = self.position.to_move if self.has_turn else self.facing
        return PitView(
            pit,
            stones,
            self.colours[owner - 1],
            self._light(pit),
            self._arrow(pit, owner),
            is_goal=pit.row == INNER_ROW[other(aims)] and not (self.preview or self.over),
            hovered=self.active and pit == self.hover and pit.row == self._outer,
            reached=reached,
        )

    def _light(self, pit: Pit) -> str:
        """The ink in which a pit stands out, if it does."""
        if self.step:
            if pit != self.step.pit:
                return ""
            return "bad" if self.step.kind == "capture" else self.mover_ink
        has_cursor = pit == (self._outer, self.column) and (self.active or self.is_selected)
        return self.colours[self._player - 1] if has_cursor else ""

    def _arrow(self, pit: Pit, owner: int) -> int:
        """The arrow of the selected pit, of the last move's pit, or of all that are being sown."""
        if owner == self.position.to_move:
            if not (self.step or (self.is_selected and pit == (self._outer, self.column))):
                return 0
            return way_along(self.direction, pit.row) if self.direction else EITHER_WAY
        last = self.last_move
        if last and pit == (OUTER_ROW[owner], int(last[0]) - 1):
            return way_along(int(last[1]), pit.row)
        return 0
