"""Everyone who is here, and every table: the shared ones, and those against the computer."""

import os

from nim_tui.hosting.bookmarks import Bookmarks
from nim_tui.hosting.limits import THINKING_SECONDS, ServerLimits
from nim_tui.hosting.lobby import Lobby
from nim_tui.hosting.pace import Pace
from nim_tui.hosting.player import Player, PlayerChair
from nim_tui.hosting.refusal import Refused
from nim_tui.hosting.screen_queue import ScreenQueue
from nim_tui.play.search_pool import SearchPool
from nim_tui.table import Aids, Chair, Table
from nim_tui.text import duration

_MOST_SEARCHES = 8


class Host:
    keeps_saves = True
    """Whether each key has its saves on the server. A class keeps its pupils' saves itself."""
    takes_codes = True
    """Whether a visitor can arrive with a table's code. A pupil goes where the teacher says."""

    def __init__(self, limits: ServerLimits) -> None:
        self.limits = limits
        self.pool = SearchPool(min(os.cpu_count() or 1, _MOST_SEARCHES), THINKING_SECONDS)
        self.lobby = Lobby(self.pool, limits)
        self.players: set[Player] = set()
        self.new_screens = ScreenQueue()
        self.pace = Pace()
        self.bookmarks = Bookmarks(limits.players)

    @property
    def shown_address(self) -> str:
        """A name that the host has chosen to show for this computer, if any."""
        return ""

    def close(self) -> None:
        self.pool.close()

    def tables(self) -> list[Table]:
        shared = [room.table for room in self.lobby.rooms.values()]
        sat_at = [player.table for player in self.players if player.table]
        return list(dict.fromkeys([*shared, *sat_at]))

    def admit(self, player: Player) -> None:
        if len(self.players) >= self.limits.players:
            words = f"The server is full: it takes {self.limits.players}. Try later."
            raise Refused(words, "the server is full")
        self.players.add(player)

    def seat_alone(self, player: Player, table: Table, aids: Aids) -> Chair:
        """Seat the player at a table that no other visitor plays at."""
        if table.thinking_is_capped:
            table.announce(f"Here the computer thinks for at most {duration(THINKING_SECONDS)}.")
        return PlayerChair(table, player, aids)

    def see_off(self, player: Player, *, dropped: bool) -> None:
        """End a visit. The player's place stays taken until `forget`, while their app stops."""
        player.gone, player.dropped = True, dropped
        player.tell = None  # A seat remembers its player, and must not keep their app alive.
        for room, seat in self.lobby.own_seats(player):
            if seat.player is player and seat in room.claims.open and not dropped:
                room.claims.answer(
                    seat, yes=False
                )  # Now, so that their last line has the new code.
        stepped_away = [room for room, seat in self.lobby.own_seats(player) if seat.hold]
        player.get_up()
        for room in stepped_away:
            room.note_departure()

    def forget(self, player: Player) -> None:
        self.players.discard(player)

    def farewell(self, player: Player | None = None) -> str:
        """The words for a visitor who is here when the server stops."""
        return f"The server is shutting down. {player.fate_of_games() if player else ''}".strip()

    def way_back(self, player: Player) -> str:
        """The words for a player who leaves while a seat is held for them."""
        for room, seat in self.lobby.own_seats(player):
            if seat.hold and seat.player is player:
                code = room.code if player.key else room.rejoin_code(seat)
                held = duration(self.limits.hold_seconds)
                return f"Your seat is held for {held}: come back with the code {code}."
        return ""
