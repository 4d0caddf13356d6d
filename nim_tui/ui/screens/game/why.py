"""Why a move threw the win away: what it left, and what the safe move would have left."""

from nim_tui.game import Coached
from nim_tui.hosting.doing import Doing
from nim_tui.study.losing import is_taught, topic_for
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
        self._mover = chair.words.player_name(chair.playthrough.mover(self._slip.ply))
        super().__init__(navigator, chair.playthrough)
        self.board.coach = isinstance(chair.game, Coached)
        self._vocabulary = vocabulary = self.vocabulary()
        self._offers_learn = navigator.has_menu and is_taught(chair.game) and not vocabulary.columns
        self.board.coach_parts = CoachParts(digits=False, words=False, vocabulary=vocabulary)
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
        """Where l is offered as the key for Learn, it is not the right arrow too."""
        if key.meaning not in ("left", "right") or (key.name == "l" and self._offers_learn):
            return False
        self._show_move(safe=key.meaning == "right")
        return True

    def _learn(self) -> None:
        self.navigator.study(topic_for(self._chair.game))

    def commands(self) -> list[Command]:
        learn = [Command("l", "learn", self._learn, 3, on_touch=False)]
        return [
            Command("enter", "compare", self._turn_over, 2),
            Command(
                "u", "take it back", self._take_back, 3, shown=self._chair.can_undo, on_touch=False
            ),
            *(learn if self._offers_learn else []),
            Command("y", "back", self.navigator.back, shown=False),
            *super().commands(),
        ]

    def heading(self) -> Heading:
        left = f"what {self._mover.text.lower()} left"
        return Heading("Why", "the winning move" if self._shows_safe_move else left)

    def _words(self) -> list[Line]:
        """What there is to say of the position in the picture, and of no other."""
        slip, vocabulary = self._slip, self._vocabulary
        flaw = slip.flaw(vocabulary, brief=self.is_short)
        mistake = row([Span(slip.deed(self._mover), "bad bold")], [Span(flaw)])
        if not self._shows_safe_move:
            return [mistake]
        remedy = [Span(slip.remedy(), "good bold")]
        working = [Span(slip.working(vocabulary), "marked")]
        if slip.ended_the_game:
            return [mistake, remedy] if self.is_short else [mistake, remedy, working]
        merit = [] if self.is_short else [Span(slip.merit(vocabulary))]
        return [row(remedy, merit), working]

    def status(self, width: int) -> list[Line]:
        key = [] if self.is_short else [Span(self.board.picture_key(), "soft")]
        parts = [key, *self._words()]
        lines = [line for part in parts if width_of(part) for line in flow(part, width)]
        buttons = [button(TAKE_BACK, self._take_back, key="u")] if self._chair.can_undo else []
        if self._offers_learn:
            buttons.insert(0, button("Learn the trick", self._learn, key="l"))
        if not self._slip.ended_the_game:
            own = f"See {self._mover.possessive.lower()} move"
            other = own if self._shows_safe_move else "See how to win"
            buttons.append(button(other, self._turn_over, main=True))
        kept = 0 if self.is_short else self.usual_status_lines - 1
        return [*at_least(kept, lines), *button_rows(buttons, width)]
