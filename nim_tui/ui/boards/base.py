"""What every board does: draw a position and a selection, and report a chosen move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self

from textual.geometry import Region
from textual.reactive import reactive

from nim_tui.game import EVERY_TERM, Vocabulary
from nim_tui.play.playthrough import ENDINGS, Playthrough
from nim_tui.ui.boards.move_list import MoveList
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.canvas import Canvas, CanvasOwner
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, at_least, beside, centred, fill
from nim_tui.ui.kit.motion import Frames
from nim_tui.ui.kit.palette import SEATS
from nim_tui.ui.kit.sizes import WIDE_WIDTH
from nim_tui.ui.kit.touch import untappable

if TYPE_CHECKING:
    from nim_tui.ui.kit.banner import Banner

_LIST_WIDTH, _WIDEST_LIST = 38, 46
_LEAST_BANNER = 4


class Played(NamedTuple):
    """A move, and the position that it was made in."""

    position: Any
    move: str


class CoachParts(NamedTuple):
    """The optional parts of the coach's picture. A lesson hides those it has not taught yet."""

    parities: bool = True
    """Whether to show which columns are odd, and which bundles have no partner."""
    digits: bool = True
    """Whether to show each pile's size in binary."""
    words: bool = True
    known: int | None = None
    """The ruler, or the staircase of lost squares, is filled in only below this size."""
    asked: int | None = None
    """The size on the ruler or the grid that a lesson's question is about."""
    values: bool = True
    """Whether the ruler gives each size's value, rather than just won or lost."""
    repeat: bool = True
    vocabulary: Vocabulary = EVERY_TERM

    @classmethod
    def for_a_reader(cls, vocabulary: Vocabulary) -> CoachParts:
        """All that the coach can show to someone who knows these terms."""
        return cls(digits=vocabulary.binary, vocabulary=vocabulary)


class PictureChoice(NamedTuple):
    """A lesson's question that is answered by choosing a column or a pile in the picture."""

    is_of_a_column: bool
    cursor: int | None
    """The size of the bundles in the column that the keys point at, or the pile's number."""
    choose: Callable[[int], None]


class BoardOwner(CanvasOwner, Protocol):
    dialogs: Dialogs

    def say(self, text: str) -> None: ...


class Board(Canvas):
    """The base of all boards. A board repaints only when one of its reactives changes.

    So everything that `draw` reads must be a reactive, or follow from one.
    """

    key_help: ClassVar[tuple[tuple[str, str], ...]] = ()
    """The board's keys and clicks, each with what it does, for the instructions."""
    turns_round: ClassVar[bool] = False
    """Whether `facing` changes the picture."""
    lingers: ClassVar[bool] = False
    """Whether a move's animation is so long that players will want to skip it."""
    lists_moves: ClassVar[bool] = False
    """Whether the board draws `moves` itself, instead of having the list put beside it."""
    digits_only_steer: ClassVar[bool] = False
    """Whether digits, like the arrows, make no move and leave `reminders` unchanged."""
    changes_shape: ClassVar[bool] = False
    """Whether the coach's picture comes and goes with an animation."""
    tall: ClassVar[bool] = False
    """Whether the board can use every line, so that the panel beneath it gets no margin."""

    game: reactive[Any] = reactive(None)
    position: reactive[Any] = reactive(None, init=False)
    history: reactive[tuple[Played, ...]] = reactive((), init=False)
    last_move = reactive("")
    """The move that made this position. Empty at the start, and after a resignation or a draw."""
    over = reactive(False)
    banner: reactive[Banner | None] = reactive(None)
    """The result, once the game is over."""
    banner_frame = reactive(0)
    names = reactive(("Player 1", "Player 2"))
    colours = reactive(SEATS)
    hover: reactive[object] = reactive(None)
    facing = reactive(1, init=False)
    active = reactive(False)
    """Whether the board shows a cursor and lets the player select."""
    has_turn = reactive(False)
    """Whether the position is the player's to move in."""
    coach = reactive(False)
    coach_parts = reactive(CoachParts())
    pointer: reactive[int | None] = reactive(None)
    """The pile that a lesson's question is about."""
    choice: reactive[PictureChoice | None] = reactive(None)

    owner: BoardOwner

    def __init__(
        self,
        owner: BoardOwner,
        playthrough: Playthrough,
        chosen: Callable[[str], object] = lambda move: None,
        *,
        preview: bool = False,
    ) -> None:
        """A preview is the picture alone, as on the setup screen."""
        self._changed = False
        super().__init__(owner)
        self.chosen, self.preview = chosen, preview
        self.moves: MoveList | None = None
        """The list of moves. The page sets it if there are moves to list."""
        self.resizable = False
        """Whether a click in the picture may change the game's start."""
        self.show(playthrough, playthrough.ply)

    @classmethod
    def in_small(
        cls, playthrough: Playthrough, width: int, height: int, appearance: Appearance
    ) -> Sequence[Line]:
        """Draw the position for a tile of about 22 by 5. Given no lines, the tile uses words."""
        return []

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        """Textual calls this when a reactive changes. Only the rows that differ are painted."""
        if regions or layout or recompose:
            return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)
        self._changed = True
        self.owner.update()
        return self

    def may_have_changed(self) -> bool:
        changed, self._changed = self._changed, False
        return changed

    def show(self, playthrough: Playthrough, ply: int) -> None:
        """Show the game as it stood at that ply, with nothing selected."""
        moves = playthrough.moves[:ply]
        was_cut_short = bool(moves) and moves[-1] in ENDINGS
        played = moves[:-1] if was_cut_short else moves
        self.game, self.position = playthrough.game, playthrough.positions[ply]
        self.history = tuple(map(Played, playthrough.positions, played))
        self.last_move = moves[-1] if moves and not was_cut_short else ""
        self.over = playthrough.outcome_at(ply) is not None
        self.clear()

    @property
    def mover_ink(self) -> str:
        ink: str = self.colours[self.position.to_move - 1]
        return ink

    def hovered(self, target: object) -> None:
        self.hover = target
        self.refresh()  # `clear` may have forgotten a target that is still drawn as hovered.

    def pick(self, target: object) -> None:
        if callable(target):
            target()
        elif self.active and target is not None:
            self.pick_place(target)

    def pick_place(self, target: object) -> None:
        """Act on a click in the picture."""
        raise NotImplementedError

    def clear(self) -> bool:
        """Drop the selection and any half-shown animation. True if there was a selection."""
        raise NotImplementedError

    def reset_cursor(self) -> None:
        """Put the cursor where a new board has it."""

    def select(self, move: str) -> None:
        """Mark a legal move, as if the player had chosen it."""
        raise NotImplementedError

    def press(self, key: Key) -> bool:
        """Return True if the key was used. Raise GameError if it asks for something illegal."""
        raise NotImplementedError

    def reminders(self) -> list[Command]:
        """The board's keys, for the footer."""
        raise NotImplementedError

    def briefing(self) -> list[str]:
        """The sentences that a newcomer needs. A narrow window drops the first ones."""
        raise NotImplementedError

    def picture_key(self) -> str:
        """How to read the coach's picture."""
        return ""

    def options_after_click(self, target: object) -> dict[str, str]:
        """How a click in the setup screen's picture changes the game's options."""
        return {}

    def draw(self, width: int, height: int) -> Sequence[Line]:
        stage_width = self.stage_width(width)
        lines = self._draw_stage(stage_width, height)
        if self.appearance.touch and not self.takes_taps:
            lines = untappable(lines)
        if self.moves is None or stage_width == width:
            return lines
        stage = [fill(line, stage_width) for line in at_least(height, lines)]
        return beside(stage, self.moves.lines(width - stage_width - 1, height), 0)

    @property
    def takes_taps(self) -> bool:
        return not (self.preview or self.over)

    def stage_width(self, width: int) -> int:
        """The width left for the picture by the list of moves, which the coach's picture hides."""
        if self.moves is None or self.lists_moves or self.coach or width < WIDE_WIDTH:
            return width
        return width - min(_LIST_WIDTH + (width - WIDE_WIDTH) // 8, _WIDEST_LIST)

    def _draw_stage(self, width: int, height: int) -> Sequence[Line]:
        if self.banner:
            return self.draw_ending(self.banner, width, height)
        rule = "" if self.over else self.game.present_rule(self.position)
        if not rule:
            return self.draw_position(width, height)
        above = centred([Span(rule, "accent bold")], width)
        return [*above, *self.draw_position(width, height - len(above))]

    @property
    def is_bare(self) -> bool:
        return False

    def draw_position(self, width: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def draw_ending(self, banner: Banner, width: int, height: int) -> Sequence[Line]:
        """The banner, above the final position."""
        # A phone's board is small already, so it gives the banner only what it can spare.
        wanted = 0 if self.appearance.touch else max(height // 4, _LEAST_BANNER)
        kept = self.least_height(width, height - wanted)
        rows = min(height - max(kept, self.smallest_height), height // 2)
        if rows < 1 and self.appearance.touch:
            return self.draw_position(width, height)
        above = banner.lines(self.banner_frame, width, rows, self.appearance)
        return [*above, *self.draw_position(width, height - len(above))]

    @property
    def smallest_height(self) -> int:
        raise NotImplementedError

    def needed_height(self, width: int, height: int) -> int:
        """The lines that the board keeps before the words beneath get an empty line above them."""
        return self.least_height(width, height)

    def wanted_height(self, width: int, height: int) -> int:
        """The lines that the board keeps before the players' plates may grow."""
        return self.least_height(width, height)

    def least_height(self, width: int, height: int) -> int:
        """The lines that the board keeps even when a notice needs room."""
        return height

    def controls(self, width: int) -> Line:
        """A line that asks for a selection, or has the buttons for one."""
        return []

    def lead_in(self, move: str) -> Frames:
        """The animation of a move being made, before the new position is shown."""
        yield from ()

    def change_shape(self) -> Frames:
        """The animation that follows once the coach has been turned on or off."""
        yield from ()

    def tie(self, bundle: int) -> Frames:
        """The animation of a bundle that the marked move ties, in the coach's picture."""
        yield from ()

    def afterglow(self, move: str) -> Frames:
        """The animation that follows once the new position is shown."""
        yield from ()
