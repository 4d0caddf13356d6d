"""The help that one chair can have: hints, the coach, why a move was a slip, skip and claim."""

from typing import Protocol

from nim_tui import strategy
from nim_tui.game import EVERY_TERM, Analysis, Coached, Explanation, GameError, Vocabulary
from nim_tui.store.settings import HELP_IS_OFF, Aids
from nim_tui.table.finale import turning_point
from nim_tui.table.help import Help
from nim_tui.table.seating import Name, Seats
from nim_tui.table.slip import Slip, latest_slip, slip_at
from nim_tui.table.table import Table


class Advised(Protocol):
    """The chair, as its advice sees it."""

    aids: Aids
    seats: Seats

    @property
    def has_turn(self) -> bool: ...
    @property
    def offers_skip(self) -> bool: ...
    @property
    def offers_claim(self) -> bool: ...
    @property
    def offers_swap(self) -> bool: ...
    def count_as_help(self, help: Help) -> None: ...
    def name_of(self, seat: int) -> Name: ...
    def require_turn(self) -> None: ...


class Advice:
    """Asking for help that is switched off raises GameError with the reason."""

    def __init__(self, table: Table, chair: Advised) -> None:
        self._table, self._chair = table, chair
        self._hinted_revision, self._hint_step = -1, 0

    @property
    def _analysis(self) -> Analysis | None:
        return self._table.analyses.analysis(self._table.playthrough.ply)

    # The offers that give away who will win

    @property
    def _has_all_help(self) -> bool:
        return self._chair.aids.verdicts and self._chair.aids.hints

    @property
    def _may_know_the_end(self) -> bool:
        return self._has_all_help and self._chair.has_turn

    @property
    def can_skip(self) -> bool:
        table = self._table
        if not (self._chair.offers_skip and self._may_know_the_end) or table.setup.engine:
            return False
        return strategy.offers_skip(table.game, table.setup.level, table.limits, self._analysis)

    def skip(self) -> None:
        self._require_help()
        if not (self._chair.offers_skip and self._may_know_the_end):
            raise GameError(
                "A skip needs your turn against the expert, with verdicts and hints on."
            )
        if not self.can_skip:
            raise GameError("You can skip only once the expert has proved that it wins.")
        self._table.skip()

    @property
    def can_claim(self) -> bool:
        chair, playthrough = self._chair, self._table.playthrough
        if not (chair.offers_claim and chair.aids.verdicts and chair.has_turn):
            return False
        played = playthrough.positions[playthrough.opening : playthrough.ply + 1]
        return strategy.offers_claim(playthrough.game, played)

    def claim(self) -> None:
        """Play a routine win out. That is the player's own win, and does not count as help."""
        self._require_help()
        if not self.can_claim:
            raise GameError(
                "In Nim, with verdicts on, you can claim a win once you have left equal pairs of"
                " piles, or only single matches, twice running."
            )
        self._table.skip()

    @property
    def lost_from_start(self) -> bool:
        may_swap = self._chair.offers_swap and self._may_know_the_end
        if not may_swap or self._table.has_moved(self._chair.seats):
            return False
        analysis = self._analysis
        return analysis is not None and analysis.result == "loss"

    def swap_sides(self) -> None:
        self._require_help()
        if not self.lost_from_start:
            raise GameError("You can take the other side only in a game lost from the start.")
        self._table.swap_sides()

    # A win that was thrown away

    def _slip_since(self, first: int) -> Slip | None:
        """This player's latest slip from that ply on, if they may be told of it."""
        may_know = self._table.seating.against_computer and self._has_all_help
        return latest_slip(self._table, self._chair.seats, first) if may_know else None

    @property
    def has_slipped(self) -> bool:
        """Whether this player's last move threw a win away."""
        return not self._table.skipping and bool(self._slip_since(self._table.playthrough.ply - 2))

    @property
    def turning_point(self) -> int | None:
        """Once this player has lost: the ply of the move that cost them the game."""
        chair = self._chair
        return turning_point(self._table, chair.seats) if chair.aids.verdicts else None

    @property
    def has_ever_slipped(self) -> bool:
        return self._slip_since(0) is not None

    def why(self) -> Slip:
        """The latest move with which this player threw a win away. Asking counts as help."""
        self._require_help()
        slip = self._slip_since(0)
        if slip is None:
            raise GameError(
                "Why explains a move that threw a win away, against the computer,"
                " with verdicts and hints on."
            )
        self._chair.count_as_help(Help("why", slip.ply, (slip.better,)))
        return slip

    def note_review(self) -> None:
        """The player has opened the review, which names the move that any slip of theirs missed."""
        if slip := latest_slip(self._table, self._chair.seats, 0):
            self._chair.count_as_help(Help("review", slip.ply, (slip.better,)))

    # Hints and the coach

    @property
    def has_hints(self) -> bool:
        return self._chair.aids.hints and self._table.coaching

    @property
    def has_coach(self) -> bool:
        return self.has_hints and isinstance(self._table.game, Coached)

    def consult_coach(self, vocabulary: Vocabulary = EVERY_TERM) -> Explanation | None:
        """The coach's view of the position, or None when the game is over. It counts as help."""
        self._require_hints()
        game, playthrough = self._table.game, self._table.playthrough
        if not isinstance(game, Coached):
            lacks = "coach" if game.solved else "formula to teach"
            raise GameError(f"{game.title} has no {lacks}. Ask for a hint instead.")
        if self._chair.seats:
            shown = self.safe_moves if self._chair.has_turn else ()
            self._chair.count_as_help(Help("coach", playthrough.ply, shown))
        return None if playthrough.outcome else game.explain_to(playthrough.position, vocabulary)

    @property
    def safe_moves(self) -> tuple[str, ...]:
        """Every safe move, for the coach to show. Empty where there is no coach."""
        analysis = self._analysis
        return analysis.safe if analysis and self.has_coach else ()

    def hint(self, vocabulary: Vocabulary = EVERY_TERM) -> tuple[str, str | None] | None:
        """A hint's words, and the move if they name it. None while the search is still running.

        Asking again in the same position gives the second step.
        """
        self._require_hints()
        self._chair.require_turn()
        table, playthrough = self._table, self._table.playthrough
        analysis = self._analysis
        if analysis is None:
            return None
        if self._hinted_revision != table.revision:
            self._hinted_revision, self._hint_step = table.revision, 0
        self._hint_step += 1
        if analysis.result == "loss" and slip_at(table, playthrough.ply - 2):
            whose = self._chair.name_of(table.seat_to_move()).possessive.lower()
            words, move = f"No move is safe now: {whose} last move threw the win away.", None
        else:
            position, step = playthrough.position, self._hint_step
            words, move = strategy.hint(table.game, position, analysis, step, vocabulary)
        self._chair.count_as_help(Help("hint", playthrough.ply, (move,) if move else ()))
        return words, move

    @property
    def hint_can_name_a_move(self) -> bool:
        analysis = self._analysis
        return self.has_hints and analysis is not None and bool(analysis.safe)

    def _require_help(self) -> None:
        if self._chair.aids.are_withheld:
            raise GameError(HELP_IS_OFF)

    def _require_hints(self) -> None:
        self._require_help()
        if not self._table.coaching:
            raise GameError("Hints and the coach are off at this table.")
        if not self._chair.aids.hints:
            raise GameError("Hints and the coach are switched off in the settings.")
