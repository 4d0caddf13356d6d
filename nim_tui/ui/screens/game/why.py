"""Why a move threw the win away: what it left, and what the safe move would have left."""

from nim_tui.game import Coached
from nim_tui.hosting.doing import Doing
from nim_tui.table import Chair
from nim_tui.table.commentary import TAKE_BACK
from nim_tui.ui.boards.base import CoachParts
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button, button_rows
from nim_tui.ui.kit.keys import Command, Key
from nim_tui.ui.kit.lines import Line, Span, at_least, flow, row, width_of
from nim_tui.ui.screens.base import Navigator
from nim_tui.ui.screens.game.animated_page import AnimatedPage


class WhyScreen(AnimatedPage):
    doing = Doing.TABLE
    usual_status_lines = 6

    def __init__(self, navigator: Navigator, chair: Chair) -> None:
        """Raises GameError if the player has thrown no win away."""
        self._chair, self._slip = chair, chair.advice.why()
        super().__init__(navigator, chair.playthrough)
        self.board.coach = isinstance(chair.game, Coached)
        self.board.coach_parts = CoachParts(digits=False, words=False)
        self.board.facing = chair.facing
        self.board.names = chair.words.player_names()
        self._show_move(safe=False)

    def _show_move(self, *, safe: bool) -> None:
        slip = self._slip
        # A move that ended the game left no position to show.
        self._shows_safe_move = safe or slip.ended_the_game
        if self._shows_safe_move:
            self.jump(slip.playthrough, slip.ply)
            self.board.select(slip.better)
        else:
            self.jump(slip.playthrough, slip.ply + 1)

    def _turn_over(self) -> None:
        self._show_move(safe=not self._shows_safe_move)

    def _take_back(self) -> None:
        self._chair.take_back(self._slip)
        self.navigator.back()

    def use_key(self, key: Key) -> bool:
        if key.meaning in ("left", "right"):
            self._show_move(safe=key.meaning == "right")
        return key.meaning in ("left", "right")

    def commands(self) -> list[Command]:
        return [
            Command("enter", "compare", self._turn_over, 2),
            Command("u", "take it back", self._take_back, 3, shown=self._chair.can_undo),
            Command("y", "back", self.navigator.back, shown=False),
            *super().commands(),
        ]

    def heading(self) -> Heading:
        return Heading("Why", "the safe move" if self._shows_safe_move else "what you left")

    def status(self, width: int) -> list[Line]:
        slip, safe = self._slip, self._shows_safe_move
        mistake = row([Span(slip.deed(), "bad bold")], [Span(slip.flaw(brief=self.is_short))])
        remedy, working = [Span(slip.remedy(), "good bold")], [Span(slip.working(), "marked")]
        key = [Span(self.board.picture_key(), "soft")]
        if safe and not slip.ended_the_game:
            parts = [row(remedy, [Span(slip.merit())]), working]
        else:
            parts = [mistake, remedy] if self.is_short else [mistake, remedy, working]
        if not self.is_short:
            parts.insert(0, key)
        lines = [line for part in parts if width_of(part) for line in flow(part, width)]
        buttons = [button(TAKE_BACK, self._take_back, key="u")] if self._chair.can_undo else []
        if not slip.ended_the_game:
            other = "See your move" if safe else "See the safe move"
            buttons.append(button(other, self._turn_over, main=True))
        kept = 0 if self.is_short else self.usual_status_lines - 1
        return [*at_least(kept, lines), *button_rows(buttons, width)]
