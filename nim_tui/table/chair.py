"""One client's place at a table: what it may do, and what it is allowed to know."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from nim_tui import strategy
from nim_tui.game import Explanation, GameError, IllegalMove
from nim_tui.play.playthrough import AGREED_DRAW, ENDINGS, RESIGNS
from nim_tui.strategy import Kind, Verdict
from nim_tui.table.table import Request, Table


@dataclass
class Aids:
    """The player's switches. The coach goes with the hints."""

    verdicts: bool = True
    hints: bool = True


class Chair:
    """Holds one seat, both (two players at one keyboard), or none (a watcher).

    Whatever cannot be done raises GameError with the reason, and changes nothing.
    """

    def __init__(self, table: Table, aids: Aids, seats: tuple[int, ...] | None = None) -> None:
        self.table = table
        self.aids = aids
        self.seats = table.human_seats if seats is None else seats
        self._hinted = (-1, 0)

    def leave(self) -> None:
        """Get up. At a table of one's own, that ends the computer's thinking."""
        self.table.close()

    def name(self, seat: int) -> str:
        return "You" if self.seats == (seat,) else self.table.setup.seat_names[seat]

    @property
    def shared(self) -> bool:
        """Someone at another keyboard has a say."""
        return not self.table.against_computer and len(self.seats) < 2

    @property
    def has_turn(self) -> bool:
        table = self.table
        stopped = table.paused or table.skipping or table.playthrough.outcome
        return not stopped and table.seat_to_move() in self.seats

    def play(self, move: str, revision: int | None = None) -> None:
        """`revision` is the table's when the player chose the move."""
        self._require_turn()
        if revision not in (None, self.table.revision):
            raise IllegalMove("The position has changed. Choose your move again.")
        self.table.play(move)

    # Undo and redo

    def _stops(self) -> list[int]:
        """The plies that undo and redo visit: this chair's turns, and the end."""
        table, playthrough = self.table, self.table.playthrough
        last = (
            len(playthrough.moves)
            if playthrough.skipped_from is None
            else playthrough.skipped_from + 1
        )
        turns = range(playthrough.opening, min(last, len(playthrough.moves)))
        own = [
            ply
            for ply in turns
            if table.seat_to_move(ply) in self.seats or playthrough.moves[ply] in ENDINGS
        ]
        return [*own, len(playthrough.moves)] if self.seats and not table.paused else []

    @property
    def can_undo(self) -> bool:
        return any(ply < self.table.playthrough.ply for ply in self._stops())

    @property
    def can_redo(self) -> bool:
        table = self.table
        return (
            bool(self.seats)
            and not table.paused
            and table.playthrough.ply < len(table.playthrough.moves)
        )

    def undo(self) -> None:
        self._require_seat()
        playthrough = self.table.playthrough
        earlier = [ply for ply in self._stops() if ply < playthrough.ply]
        if not earlier:
            raise GameError("There is no move to undo.")
        self._agree("take back a move", lambda: self.table.go_to(earlier[-1]))

    def redo(self) -> None:
        self._require_seat()
        later = [ply for ply in self._stops() if ply > self.table.playthrough.ply]
        if not later:
            raise GameError("There is no move to redo.")
        self._agree("redo a move", lambda: self.table.go_to(later[0]))

    # Ending a game, and the next one

    def resign(self) -> None:
        self._require_seat()
        table = self.table
        seat = table.seat_to_move() if len(self.seats) == 2 else self.seats[0]
        table.end(RESIGNS[table.player_of(seat)])

    @property
    def can_agree_draw(self) -> bool:
        return self.table.game.agreed_draws and not self.table.against_computer

    def offer_draw(self) -> None:
        self._require_seat()
        if not self.can_agree_draw:
            raise GameError("A draw can be agreed only between two players of chess.")
        if self.table.playthrough.outcome:
            raise IllegalMove("The game is over.")
        self._agree("call it a draw", lambda: self.table.end(AGREED_DRAW))

    def play_again(self) -> None:
        self._require_seat()
        if not self.table.playthrough.outcome:
            raise GameError("The game is not over yet.")
        wish = "play again" if self.table.championship().decided else "start the next game"
        self._agree(wish, self.table.next_game)

    @property
    def asked(self) -> Request | None:
        """The other player's request, while it waits for this chair's answer."""
        request = self.table.request
        return request if request and self.seats and request.seat not in self.seats else None

    def answer(self, yes: bool) -> None:
        request, table = self.asked, self.table
        if request is None:
            raise GameError("Nobody has asked you anything.")
        table.request = None
        if yes:
            request.grant()
        else:
            table.news = f"{table.setup.seat_names[self.seats[0]]} does not want to {request.wish}."
            table.tell()

    def _agree(self, wish: str, grant: Callable[[], None]) -> None:
        if not self.shared:
            grant()
        elif self.asked and self.asked.wish == wish:
            self.answer(yes=True)
        else:
            self.table.request = Request(wish, self.seats[0], grant)
            self.table.tell()

    # Verdicts, and the offers that would give them away

    def verdict(self, index: int) -> Verdict | None:
        return self.table.analyses.verdict(index) if self.aids.verdicts else None

    @property
    def _may_know_the_end(self) -> bool:
        aided = self.aids.verdicts and self.aids.hints
        return aided and self.table.against_computer and self.has_turn

    @property
    def can_skip(self) -> bool:
        table = self.table
        return (
            self._may_know_the_end
            and not table.setup.engine
            and strategy.offers_skip(
                table.game,
                table.setup.level,
                table.limits,
                table.analyses.analysis(table.playthrough.ply),
            )
        )

    def skip(self) -> None:
        if not self._may_know_the_end:
            raise GameError(
                "A skip needs your turn against the expert, with verdicts and hints on."
            )
        if not self.can_skip:
            raise GameError("You can skip only once the expert has proved that it wins.")
        self.table.skip()

    @property
    def before_first_move(self) -> bool:
        table, playthrough = self.table, self.table.playthrough
        return all(
            table.seat_to_move(ply) not in self.seats
            for ply in range(playthrough.opening, playthrough.ply)
        )

    @property
    def lost_from_start(self) -> bool:
        if not (self._may_know_the_end and self.table.game.solved and self.before_first_move):
            return False
        analysis = self.table.analyses.analysis(self.table.playthrough.ply)
        return analysis is not None and analysis.result == "loss"

    def swap_sides(self) -> None:
        if not self.lost_from_start:
            raise GameError("You can take the other side only in a game lost from the start.")
        self.table.swap_sides()

    # The coach

    @property
    def coached(self) -> bool:
        return self.aids.hints and self.table.coaching

    def _require_coaching(self) -> None:
        if not self.table.coaching:
            raise GameError("Hints and the coach are off at this table.")
        if not self.aids.hints:
            raise GameError("Hints and the coach are switched off in the settings.")

    def consult_coach(self) -> Explanation | None:
        """The coach's view of the position, or None when the game is over. It counts as help."""
        self._require_coaching()
        table = self.table
        if not table.game.solved:
            raise GameError(f"{table.game.title} has no formula to teach. Ask for a hint instead.")
        if self.seats:
            table.mark_helped()
        return None if table.playthrough.outcome else table.game.explain(table.playthrough.position)

    def hint(self) -> tuple[str, str | None] | None:
        """Words, and the move if they name it. None while the search for it is still running.

        Asking again in the same position gives the second step.
        """
        self._require_coaching()
        self._require_turn()
        table, playthrough = self.table, self.table.playthrough
        analysis = table.analyses.analysis(playthrough.ply)
        if analysis is None:
            return None
        step = self._hinted[1] + 1 if self._hinted[0] == table.revision else 1
        self._hinted = (table.revision, step)
        table.mark_helped()
        words, move = strategy.hint(table.game, playthrough.position, analysis, step)
        last = (
            table.analyses.verdict(playthrough.ply - 2)
            if playthrough.ply - 2 >= playthrough.opening
            else None
        )
        if analysis.result == "loss" and last and last.kind is Kind.THREW and last.better:
            better = table.game.move_words(playthrough.positions[playthrough.ply - 2], last.better)
            words = f"No move is safe now. Last turn, it was safe to {better}."
        return words, move

    def _require_seat(self) -> None:
        if not self.seats:
            raise GameError("You are watching this game.")
        if self.table.paused:
            raise GameError(self.table.banner or "The other player is not at the table.")

    def _require_turn(self) -> None:
        self._require_seat()
        if self.table.playthrough.outcome:
            raise IllegalMove("The game is over.")
        if not self.has_turn:
            raise IllegalMove("It is not your turn.")
