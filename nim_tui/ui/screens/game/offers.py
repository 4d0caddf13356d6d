"""The buttons that a board offers unasked. Its keys keep working, and Enter presses no offer."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from nim_tui.game import Dealt
from nim_tui.play.playthrough import Playthrough
from nim_tui.store.setups import last_setup, remember_setup
from nim_tui.table import Chair
from nim_tui.table.commentary import CLAIM, LOST_FROM_START, POINTER, ROUTINE, SKIP, TAKE_BACK, WHY
from nim_tui.ui.kit.buttons import button, button_rows
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, Span, cells, row, spread, width_of, wrap
from nim_tui.ui.screens.base import Navigator

_WILL_WIN = "The computer will win."


class Offers:
    def __init__(self, navigator: Navigator, chair: Chair, review: Callable[[int], None]) -> None:
        """`review` opens the review at a ply."""
        self._navigator, self._chair, self._review = navigator, chair, review
        self._declined_in: Playthrough | None = None
        """The game in which the player has said no to a skip, a claim and the other side."""
        self._declined_at = -1
        """The revision at which the player last said no, which hides the offer to take back."""
        self._pointed_at = -1
        """The revision at which the player was pointed to Learn."""

    def note_result(self) -> None:
        """Called when a game is seen to end. Decides whether to point the player to Learn."""
        from nim_tui.study.losing import time_to_point

        if self._navigator.has_menu and time_to_point(self._navigator.store, self._chair):
            self._pointed_at = self._chair.revision

    def decline(self) -> None:
        advice = self._chair.advice
        if advice.has_slipped or advice.can_skip or advice.can_claim or advice.lost_from_start:
            self._declined_in, self._declined_at = self._chair.playthrough, self._chair.revision

    def show_why(self) -> None:
        from nim_tui.ui.screens.game.why import WhyScreen

        self._navigator.open_screen(WhyScreen(self._navigator, self._chair))

    @property
    def has_why(self) -> bool:
        """Whether "Show me why" is offered: just after a slip, and again once the game is lost."""
        chair = self._chair
        is_lost = chair.playthrough.outcome is not None and chair.has_won is False
        return chair.advice.has_slipped or (is_lost and chair.advice.has_ever_slipped)

    def _larger_deal(self) -> dict[str, str]:
        """The change of options that a winner is invited to."""
        chair, game = self._chair, self._chair.game
        if self._navigator.has_menu and isinstance(game, Dealt) and chair.has_beaten_the_computer:
            return game.larger_deal(chair.setup.options)
        return {}

    def _play_larger(self) -> None:
        setup = self._chair.setup.for_another_like(self._chair.game)
        larger, store = self._larger_deal(), self._navigator.store
        if larger:
            remember_setup(store, setup.game, last_setup(store, setup.game) | larger)
            options = {**setup.options, **larger}
            self._navigator.play(replace(setup, options=options, opening=(), seed=None))

    @property
    def _points_to_learn(self) -> bool:
        return self._pointed_at == self._chair.revision

    def _learn(self) -> None:
        from nim_tui.study.losing import topic_for

        self._navigator.study(topic_for(self._chair.game))

    def commands(self) -> list[Command]:
        """The keys of those offers that have no key among the board's own actions."""
        commands = [
            Command("b", "bigger", self._play_larger, shown=False),
            Command("t", "turn", self._review_the_turn, shown=False),
        ]
        if self._points_to_learn:
            commands.append(Command("l", "learn", self._learn, shown=False))
        return commands

    def lines(self, width: int) -> list[Line]:
        if isinstance(game := self._chair.game, Dealt) and self._larger_deal():
            bigger = button(game.larger_deal_words, self._play_larger, key="b")
            return with_buttons("Ready for more?", [bigger], width)
        lines = self._ways_out(width)
        if self._points_to_learn:
            learn = button("Learn", self._learn, key="l")
            lines += with_buttons(POINTER, [learn], width)
        return lines

    def _ways_out(self, width: int) -> list[Line]:
        """The offers to take back, see why, skip to the end, claim the win or change sides."""
        chair = self._chair
        play_on = button("Play on", self.decline, key="esc") if chair.has_turn else []
        skip = button(SKIP, chair.advice.skip, key="e") if chair.advice.can_skip else []
        if chair.advice.has_slipped and self._declined_at != chair.revision:
            reason = _WILL_WIN if skip else f"{chair.name_of(chair.seats[0])} had a safe move."
            take_back = button(TAKE_BACK, chair.undo, key="u") if chair.can_undo else []
            buttons = [take_back, button(WHY, self.show_why, key="y"), skip]
            # The verdict has given the reason and Esc declines, so neither is worth another line.
            for offered in ([*buttons, play_on], buttons):
                lines = with_buttons(reason, offered, width)
                if len(lines) == 1:
                    return lines
            return button_rows(buttons, width)
        if chair.playthrough.outcome:
            return self._where_it_turned(width)
        if self._declined_in is chair.playthrough:
            return []
        if chair.advice.can_claim:
            claim = button(CLAIM, chair.advice.claim, key="e")
            return with_buttons(ROUTINE, [claim, play_on], width)
        if chair.advice.lost_from_start:
            reason = f"{chair.words.choice_of_side()} {LOST_FROM_START}".strip()
            swap = button("Take the other side", chair.advice.swap_sides, key="o")
            return with_buttons(reason, [swap, skip, play_on], width)
        return with_buttons(_WILL_WIN, [skip, play_on], width) if skip else []

    def _where_it_turned(self, width: int) -> list[Line]:
        chair, ply = self._chair, self._chair.advice.turning_point
        if ply is None:
            return []
        if self.has_why:
            show = button(WHY, self.show_why, key="y")
        else:
            show = button("See that move", self._review_the_turn, key="t")
        deed = chair.words.remark(ply, over=True).deed
        turned = f"It turned on move {chair.playthrough.move_number(ply)}"
        wordings = (f"{turned}: {deed}", f"{turned}.")
        fitting = (words for words in wordings if cells(words) + width_of(show) < width)
        return with_buttons(next(fitting, wordings[-1]), [show], width)

    def _review_the_turn(self) -> None:
        if (ply := self._chair.advice.turning_point) is not None:
            self._review(ply)


def with_buttons(text: str, buttons: Sequence[Line], width: int) -> list[Line]:
    """Words with their buttons beside them, or beneath them if one line is too short."""
    together = row(*buttons)
    if cells(text) + width_of(together) < width:
        return [spread([Span(text, "marked")], together, width)]
    return [*wrap(text, width, "marked"), *button_rows(buttons, width)]
