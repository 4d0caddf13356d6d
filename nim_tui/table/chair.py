"""One client's place at a table: what it may do, and what it is allowed to know."""

from collections.abc import Callable

from nim_tui import games
from nim_tui.game import AgreedDraws, AnyGame, Claimable, GameError, IllegalMove
from nim_tui.play.championship import Championship
from nim_tui.play.playthrough import AGREED_DRAW, ENDINGS, RESIGNS, Playthrough
from nim_tui.play.record import Record
from nim_tui.play.setup import Setup
from nim_tui.store.settings import Aids
from nim_tui.table.advice import Advice
from nim_tui.table.commentary import Commentary
from nim_tui.table.finale import Finale, finale
from nim_tui.table.help import Help
from nim_tui.table.request import Proposal, Request
from nim_tui.table.seating import Name, Seats
from nim_tui.table.slip import Slip
from nim_tui.table.table import ChangeListener, Table


class Chair:
    """Holds one seat, both (two players at one keyboard), or none (a watcher).

    Whatever cannot be done raises GameError with the reason, and changes nothing.
    """

    def __init__(self, table: Table, aids: Aids, seats: Seats | None = None) -> None:
        """Without `seats` it holds all but the computer's, and leaving it closes the table."""
        self.aids = aids
        self.seats = table.seating.human_seats if seats is None else seats
        self._table = table
        self._owns_table = seats is None
        self._listeners: list[ChangeListener] = []
        self.advice = Advice(table, self)
        self.on_help: Callable[[Help], None] | None = None
        """A function that hears of each piece of help, such as a class's record."""

    def begin(self) -> None:
        """Start play at a table of one's own."""
        self._table.open()

    def listen(self, listener: ChangeListener) -> None:
        """Hear of every change at the table, until `leave`."""
        self._listeners.append(listener)
        self._table.add_listener(listener)

    def leave(self) -> None:
        """Get up. At a table of one's own, that ends the computer's thinking."""
        while self._listeners:
            self._table.remove_listener(self._listeners.pop())
        if self._owns_table:
            self._table.close()

    def take_seats(self, seats: Seats) -> None:
        """Change the seats held, as a host does to move visitors between watching and playing."""
        self.seats = seats

    async def settled(self) -> None:
        """Wait until the computer has moved and the verdicts are in."""
        await self._table.settled()

    # What can be seen

    @property
    def words(self) -> Commentary:
        return Commentary(self._table, self.seats, self.aids, self.name_of)

    def name_of(self, seat: int) -> Name:
        return self._table.seating.name(seat, self.seats)

    @property
    def game(self) -> AnyGame:
        return self._table.game

    @property
    def setup(self) -> Setup:
        return self._table.setup

    @property
    def playthrough(self) -> Playthrough:
        """The game in play, to be read only. Each new game has a new playthrough."""
        return self._table.playthrough

    @property
    def revision(self) -> int:
        """A number that changes whenever the position does."""
        return self._table.revision

    @property
    def news(self) -> str:
        return self._table.news

    @property
    def paused(self) -> bool:
        return self._table.paused

    @property
    def pause_reason(self) -> str:
        return self._table.pause_reason

    @property
    def facing(self) -> int:
        """The player whose side of the board is nearest."""
        return self._table.seating.facing(self.seats)

    @property
    def plays_the_computer(self) -> bool:
        return self._table.seating.against_computer

    def seat_of(self, player: int) -> int:
        return self._table.seating.seat_of(player)

    def championship(self, ply: int | None = None) -> Championship:
        return self._table.championship(ply)

    def finale(self) -> Finale:
        """How a game that is over ended for this chair."""
        return finale(self._table, self.seats, self.aids, self.name_of(0))

    def record(self) -> Record:
        return self._table.record()

    @property
    def has_won(self) -> bool | None:
        """Whether this chair won the finished game. None for a draw, or if it took no one side."""
        winner = self.championship().winners[-1]
        return None if winner is None or len(self.seats) != 1 else winner in self.seats

    @property
    def has_beaten_the_computer(self) -> bool:
        """Whether this chair has just won a single game or a championship against the computer."""
        if not (self.playthrough.outcome and self._table.seating.against_computer):
            return False
        championship = self.championship()
        return championship.decided and championship.leader in self.seats

    def moves_at(self, ply: int) -> bool:
        """Whether it was or is this chair's move at that ply, in a game that is being played."""
        table = self._table
        return table.seat_to_move(ply) in self.seats and not (table.paused or table.skipping)

    def is_announced(self, index: int) -> bool:
        """Whether a move comes so quickly that it should be shown marked before it is made."""
        return self._table.seat_to_move(index) not in self._table.seating.human_seats

    # Moving

    @property
    def can_act(self) -> bool:
        return bool(self.seats) and not self.paused

    @property
    def has_turn(self) -> bool:
        return not self.playthrough.outcome and self.moves_at(self.playthrough.ply)

    def play(self, move: str, revision: int | None = None) -> None:
        """Play a move. It is refused if the position has changed since `revision`."""
        self.require_turn()
        if revision not in (None, self.revision):
            raise IllegalMove("The position has changed. Choose your move again.")
        self._table.play(move)

    def _stops(self) -> list[int]:
        """The plies that undo and redo visit: this chair's turns, and the end."""
        if not self.can_act:
            return []
        moves, skipped_from = self.playthrough.moves, self.playthrough.skipped_from
        last = len(moves) if skipped_from is None else min(skipped_from + 1, len(moves))
        own = [
            ply
            for ply in range(self.playthrough.opening, last)
            if self._table.seat_to_move(ply) in self.seats or moves[ply] in ENDINGS
        ]
        return [*own, len(moves)]

    @property
    def can_undo(self) -> bool:
        return any(ply < self.playthrough.ply for ply in self._stops())

    @property
    def can_redo(self) -> bool:
        return self.can_act and self.playthrough.ply < len(self.playthrough.moves)

    def undo(self) -> None:
        self._require_seat()
        earlier = [ply for ply in self._stops() if ply < self.playthrough.ply]
        if not earlier:
            raise GameError("There is no move to undo.")
        self._propose(Proposal.UNDO, lambda: self._table.go_to(earlier[-1]))

    def redo(self) -> None:
        self._require_seat()
        later = [ply for ply in self._stops() if ply > self.playthrough.ply]
        if not later:
            raise GameError("There is no move to redo.")
        self._propose(Proposal.REDO, lambda: self._table.go_to(later[0]))

    def take_back(self, slip: Slip) -> None:
        self._require_seat()
        self._table.go_to(slip.ply)

    # Ending a game, and the next one

    @property
    def can_resign(self) -> bool:
        return self.can_act and not self.playthrough.outcome

    @property
    def resigns_for_good(self) -> bool:
        """Whether a resignation could not simply be undone."""
        return self.needs_consent

    def resign(self) -> None:
        self._require_seat()
        table = self._table
        seat = table.seat_to_move() if len(self.seats) == 2 else self.seats[0]
        table.end(RESIGNS[table.seating.player_of(seat)])

    @property
    def can_agree_draw(self) -> bool:
        return isinstance(self.game, AgreedDraws) and not self._table.seating.against_computer

    def offer_draw(self) -> None:
        self._require_seat()
        if not self.can_agree_draw:
            allowed = games.in_words(games.having(AgreedDraws), "or")
            raise GameError(f"A draw can be agreed only between two players of {allowed}.")
        if self.playthrough.outcome:
            raise IllegalMove("The game is over.")
        self._propose(Proposal.DRAW, lambda: self._table.end(AGREED_DRAW))

    def play_again(self) -> None:
        self._require_seat()
        if not self.playthrough.outcome:
            raise GameError("The game is not over yet.")
        proposal = Proposal.REMATCH if self.championship().decided else Proposal.NEXT_GAME
        self._propose(proposal, self._table.next_game)

    # Consent

    @property
    def needs_consent(self) -> bool:
        """Whether an undo, a draw or a new game waits for an answer from another chair."""
        return len(self.seats) < len(self._table.seating.human_seats)

    @property
    def pending(self) -> Request | None:
        """The request that waits for an answer, from either seat."""
        return self._table.request

    @property
    def asked(self) -> Request | None:
        """The other player's request, while it waits for this chair's answer."""
        request = self.pending
        return request if request and self.seats and request.seat not in self.seats else None

    def answer(self, yes: bool) -> None:
        if self.asked is None:
            raise GameError("Nobody has asked you anything.")
        self._table.answer(yes=yes)

    def _propose(self, proposal: Proposal, grant: Callable[[], None]) -> None:
        if not self.needs_consent:
            grant()
        elif self.asked and self.asked.proposal is proposal and proposal.is_the_same_for_both:
            self.answer(yes=True)
        else:
            self._table.ask(Request(proposal, self.seats[0], grant))

    # What its advice depends on

    @property
    def offers_skip(self) -> bool:
        """Whether a skip can ever come up at this table."""
        return self._table.seating.against_computer

    @property
    def offers_claim(self) -> bool:
        """Whether a claim can ever come up at this table."""
        return isinstance(self.game, Claimable)

    @property
    def offers_swap(self) -> bool:
        """Whether taking the other side can ever come up at this table."""
        return self._table.seating.against_computer and self.game.solved

    def count_as_help(self, help: Help) -> None:
        self._table.mark_helped()
        if self.on_help:
            self.on_help(help)

    def _require_seat(self) -> None:
        if not self.seats:
            raise GameError("You are watching this game.")
        if self.paused:
            raise GameError(self.pause_reason)

    def require_turn(self) -> None:
        self._require_seat()
        if self.playthrough.outcome:
            raise IllegalMove("The game is over.")
        if not self.has_turn:
            raise IllegalMove("It is not your turn.")
