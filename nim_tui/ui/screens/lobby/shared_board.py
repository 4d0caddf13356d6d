"""The board at a table that visitors share."""

from functools import partial

from nim_tui.hosting import claims
from nim_tui.hosting.room_chair import RoomChair
from nim_tui.names import look_alike
from nim_tui.table import Change
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import button
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, cells, wrap
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.screens.game.actions import BoardAction
from nim_tui.ui.screens.game.hosted_board import HostedBoardScreen
from nim_tui.ui.screens.game.offers import with_buttons
from nim_tui.ui.screens.game.open_question import TableQuestion
from nim_tui.ui.screens.lobby.visitor import Visitor

_END_THE_WAIT = "End the wait"


class SharedBoardScreen(HostedBoardScreen):
    chair: RoomChair

    def __init__(self, navigator: Visitor, chair: RoomChair) -> None:
        self.visitor = navigator
        self._seats = chair.seats
        super().__init__(navigator, chair)

    # Following the table

    def state_of_play(self) -> object:
        chair = self.chair
        return super().state_of_play(), chair.asker, chair.is_asking, chair.claimant, chair.seats

    def hear(self, change: Change) -> None:
        if self.chair.seats != self._seats:
            self._seats = self.chair.seats
            self.board.facing = self.chair.facing if self._seats else self.board.facing
        super().hear(change)

    def asked(self) -> TableQuestion | None:
        chair = self.chair
        if claimant := chair.claimant:
            words = "Someone has typed your rejoin code. Give them your seat?"
            return TableQuestion(words, claimant, chair.answer_claimant)
        if question := super().asked():
            return question
        if asker := chair.asker:
            owner = chair.words.seat_name(1 - chair.seats[0])
            words = f"{asker.player.name} asks to play on in {owner.possessive} seat. Give it?"
            if look_alike(asker.player.name, owner.text):
                words = f"A new visitor named {owner.text} asks for the seat. Give it?"
            return TableQuestion(words, asker, lambda yes: chair.room.answer_asker(asker, yes=yes))
        return None

    # What the player can do

    def go_back(self) -> None:
        if self.chair.seats:
            super().go_back()
        else:
            self.visitor.show_lobby()

    @property
    def _link(self) -> str:
        """The link that brings a friend to this table, while its player waits for one."""
        chair = self.chair
        is_wanted = chair.seats and chair.room.waiting and not chair.room.closed
        return chair.room.ways_in.link_to(chair.code) if is_wanted else ""

    def _seat_actions(self) -> list[BoardAction]:
        """The actions on the seats that are possible now. Each is also shown as a button."""
        chair, seek = self.chair, partial(self.visitor.seek_a_seat, self.chair)
        actions = [
            BoardAction("Take the free seat", seek, "p", chair.sees_a_free_seat),
            BoardAction("Ask for the seat", seek, "p", chair.can_ask_for_seat),
            BoardAction("Take it back", chair.take_the_seat_back, "p", bool(chair.lost_seat)),
            BoardAction(_END_THE_WAIT, self._end_the_wait, "x", chair.can_end_the_wait),
        ]
        if self.appearance.terminal.browser and self._link:
            copy = partial(self.app.copy_to_clipboard, self._link)
            actions.append(BoardAction("Copy the link", copy, "p"))
        return [action for action in actions if action.possible]

    def actions(self) -> list[BoardAction]:
        own = self._seat_actions()
        if self.chair.rejoin_code:
            own.append(
                BoardAction("Show my rejoin code", self._show_code, "p", label="rejoin code")
            )
        return [*own, *super().actions()]

    def _show_code(self) -> None:
        words = f"If you lose the connection, join with {self.chair.rejoin_code}. It works once."
        self.dialogs.ask("Your rejoin code", [], f"{words} Let nobody else see it.", "Close")

    def commands(self) -> list[Command]:
        own = [Command(each.key, "", each.run, shown=False) for each in self._seat_actions()]
        return [*own, *super().commands()]

    def _end_the_wait(self) -> None:
        end = Entry("Yes, close the table", self.chair.end_the_wait, key="y")
        self.dialogs.ask(f"{_END_THE_WAIT}?", [end], "The game stays in your past games.")

    # Drawing

    def heading(self) -> Heading:
        """Add the table's code. A rejoin code is kept out of sight, as others may see a screen."""
        heading, chair = super().heading(), self.chair
        if not chair.code:
            return heading
        where = f"table {chair.code}" if chair.seats else f"watching {chair.code}"
        both = f"{heading.aside}, {where}" if heading.aside else where
        return heading._replace(aside=both if cells(both) < self.navigator.size.width else where)

    def standing_notice(self, width: int) -> list[Line]:
        words, link = self._words_on_the_seats(), self._link
        buttons = [button(each.title, each.run, key=each.key) for each in self._seat_actions()]
        if link and self.appearance.terminal.browser:
            words = f"Code: {self.chair.code}. Send a friend this link: {link}"
            return with_buttons(words, buttons, width)
        lines = with_buttons(words, buttons, width) if buttons else wrap(words, width, "marked")
        if link:
            return [*lines, *wrap(f"Or opens: {link}", width, "marked")]
        return lines

    def _words_on_the_seats(self) -> str:
        chair, room = self.chair, self.chair.room
        if chair.is_claiming:
            return "Someone is still in that seat. They are being asked, which takes a few seconds."
        if chair.lost_seat:
            return claims.LOST
        if chair.sees_a_free_seat:
            if room.seats[0].surely_belongs_to(chair.player):
                return "Another window with your key has taken your seat."
            return f"{room.names[0]} is waiting for an opponent."
        if (seat := room.seat_to_give) and (chair.is_asking or chair.was_refused):
            opponent = room.names[1 - seat.number]
            if chair.is_asking:
                return f"You asked for the empty seat. Waiting for {opponent}."
            return f"{opponent} said no. Join with the rejoin code, or connect again to ask again."
        has_a_twin = room.waiting and any(
            room.seats[0].surely_belongs_to(each.player) for each in room.watchers
        )
        if has_a_twin and not room.closed:
            return f"{chair.words.notice()}. Or your other window takes the free seat."
        return chair.words.notice()
