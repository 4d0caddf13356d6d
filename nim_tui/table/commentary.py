"""The words for what happens at a table. The full screen and plain mode both say these."""

from collections.abc import Callable

from nim_tui.game import Searchable
from nim_tui.store.settings import Aids
from nim_tui.table import remarks
from nim_tui.table.remarks import Remark
from nim_tui.table.seating import Name, Seats
from nim_tui.table.table import Table

LOST_FROM_START = "This game is lost from the start."
SKIP = "Skip to the end"
CLAIM = "Claim the win"
ROUTINE = "The rest is routine."
TAKE_BACK = "Take it back"
WHY = "Show me why"
POINTER = "There is a trick to this game. Learn teaches it step by step."


class Commentary:
    """The words for a reader who holds these seats. A chair has them as its `words`."""

    def __init__(
        self, table: Table, seats: Seats, aids: Aids, seat_name: Callable[[int], Name]
    ) -> None:
        self._table, self._seats, self._aids = table, seats, aids
        self.seat_name = seat_name

    def player_name(self, player: int) -> Name:
        return self.seat_name(self._table.seating.seat_of(player))

    def player_names(self) -> tuple[str, str]:
        return self.player_name(1).text, self.player_name(2).text

    def seat_note(self, seat: int) -> str:
        """The side that a seat plays and how strongly, such as "Black, expert"."""
        table = self._table
        side = table.game.sides[table.seating.player_of(seat) - 1]
        strength = [] if seat in table.seating.human_seats else self._strength()
        return ", ".join([side, *strength] if side else strength)

    def _strength(self) -> list[str]:
        setup = self._table.setup
        notes = ["engine" if setup.engine else setup.level]
        if setup.depth and isinstance(self._table.game, Searchable):
            notes.append(f"depth {setup.depth}")
        return notes

    def waiting_player(self) -> Name:
        return self.seat_name(1 - self._table.seat_to_move())

    def remark(self, index: int, *, over: bool) -> Remark:
        """The remark on a move. It names the move that was safe only once the game is `over`."""
        playthrough = self._table.playthrough
        name = self.player_name(playthrough.mover(index))
        verdict = self._table.analyses.verdict(index) if self._aids.verdicts else None
        return remarks.remark(playthrough, index, name, verdict, tell=over)

    def turn(self, ply: int) -> str:
        table = self._table
        if table.skipping:
            return "Playing to the end..."
        seat = table.seat_to_move(ply)
        name, side = self.seat_name(seat), table.game.sides[table.playthrough.to_move(ply) - 1]
        if seat not in table.seating.human_seats:
            return f"{name} is thinking..."
        return f"{name.possessive} turn ({side})" if side else f"{name.possessive} turn"

    def result(self) -> tuple[str, str]:
        """The result of a game that is over, as `remarks.ending` gives it."""
        playthrough = self._table.playthrough
        assert playthrough.outcome
        winner = self.player_name(playthrough.outcome.winner or 1)
        return remarks.ending(playthrough.outcome, winner, playthrough.turns)

    def scoreline(self, ply: int) -> str:
        """Who plays whom, such as "You vs Computer (expert)" or "Ann 1-0 Bo (best of 3)"."""
        table, setup = self._table, self._table.setup
        between, notes = "vs", self._strength() if table.seating.against_computer else []
        if setup.best_of > 1:
            between = table.championship(ply).score()
            notes.append(f"best of {setup.best_of}")
        line = f"{self.seat_name(0)} {between} {self.seat_name(1)}"
        return f"{line} ({', '.join(notes)})" if notes else line

    def standing(self) -> str:
        """The championship after a game; nothing for a single game."""
        championship = self._table.championship()
        if championship.best_of == 1:
            return ""
        score = championship.score(championship.leader or 0)
        if championship.leader is None:
            state = "ends in a tie" if championship.decided else "is level"
            return f"The championship {state}, {score}."
        verb = "win" if championship.decided else "lead"
        return f"{self.seat_name(championship.leader).does(verb)} the championship {score}."

    def choice_of_side(self) -> str:
        """What the computer says when it was left to choose who starts."""
        table = self._table
        chose = table.setup.first == "auto" and table.seating.against_computer and table.game.solved
        if not chose or self._aids.are_withheld or table.has_moved(self._seats):
            return ""
        opening = table.playthrough.opening
        starts = table.seat_to_move(opening) == 1
        start = table.analyses.analysis(opening)
        if start is None or (start.result == "win") != starts:
            return ""  # The player has taken the other side.
        return f"Computer chooses to go {'first' if starts else 'second'}."

    def haste(self) -> str:
        if not self._table.hurried:
            return ""
        return "The server is busy, so the computer had less time for that move."

    def notice(self) -> str:
        """A request that waits for an answer, or else why play has stopped, or else the news."""
        table, request = self._table, self._table.request
        if request is None or not self._seats:
            return table.pause_reason or table.news
        if request.seat in self._seats:
            other = self.seat_name(1 - request.seat)
            return f"You asked to {request.proposal.value}. Waiting for {other}."
        return f"{self.seat_name(request.seat)} wants to {request.proposal.value}."
