"""One table: who sits where, whose turn it is, and when the computer must think."""

from __future__ import annotations

from collections.abc import Callable, Container, Coroutine, Iterable
from dataclasses import replace
from enum import Enum
from functools import partial
from random import Random
from typing import NamedTuple

from nim_tui import strategy
from nim_tui.game import AnyGame, GameError, Limits
from nim_tui.play.analyses import Analyses
from nim_tui.play.championship import Championship
from nim_tui.play.playthrough import ENDINGS, SETTLED, Playthrough
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool, SearchStopped
from nim_tui.play.search_queue import Purpose
from nim_tui.play.setup import Setup
from nim_tui.store import Saved, Slot, Store
from nim_tui.strategy import Kind, Reply
from nim_tui.table.deal import deal
from nim_tui.table.request import Request
from nim_tui.table.seating import Seating, Seats
from nim_tui.table.thinking import Thinking

_QUICK_LOOK = Limits(depth=1)
"""A search short enough to run in this process, for when a child process has died."""


class Change(Enum):
    MOVED = "one move or more was played"
    JUMPED = "an undo, a redo or a new game"
    NEWS = "the position is the same, but something else is not"


ChangeListener = Callable[[Change], None]


class Tally(NamedTuple):
    """One seat's own moves. Chances are counted only in a solved game."""

    moves: int = 0
    chances: int = 0
    """Turns on which there was a safe move."""
    found: int = 0

    def after(self, kind: Kind | None) -> Tally:
        """The tally after one more move, given the verdict on that move if there is one."""
        return Tally(
            self.moves + 1,
            self.chances + 1 if kind in (Kind.SAFE, Kind.THREW) else self.chances,
            self.found + 1 if kind is Kind.SAFE else self.found,
        )


class Table:
    """Players act on a table through a Chair, and only the table's own methods change it.

    Every change is saved before any listener hears of it.
    """

    def __init__(
        self,
        setup: Setup,
        pool: SearchPool,
        stores: Iterable[Store] = (),
        record: Record | None = None,
        *,
        coaching: bool = True,
        varies: bool = False,
    ) -> None:
        """A new deal, or the game in `record`. Nothing is saved or played until `open`.

        With `varies`, a computer that is losing does not always make the same move.
        """
        self._varies = varies
        self.setup = setup
        self.revision = 0
        self.request: Request | None = None
        self.news = ""
        """Something that happened besides a move. It stands until a human moves."""
        self.pause_reason = ""
        """Why the host has stopped play, if it has."""
        self.coaching = coaching
        """Whether hints and the coach are allowed here."""
        self.hurried = False
        """Whether the last move is the computer's, made in less time than it wanted."""

        self._thinking = Thinking(pool)
        self._listeners: list[ChangeListener] = []
        self._rng = Random(None if record else setup.seed)
        self._slots: dict[Store, Slot] = {store: store.slot() for store in stores}
        self.earlier = record.earlier if record else ()
        if record:
            self._lay(record.replay(), record.lead)
            self.helped = record.helped
        else:
            self._lay(*deal(setup, self._rng))

    @classmethod
    def resume(cls, saved: Saved, store: Store, pool: SearchPool) -> Table:
        table = cls(saved.record.setup, pool, record=saved.record)
        table._slots[store] = store.reopen(saved)
        return table

    def open(self) -> None:
        self._changed(Change.JUMPED)

    def close(self) -> None:
        self._thinking.stop()
        self._listeners.clear()

    def add_listener(self, listener: ChangeListener) -> None:
        self._listeners.append(listener)

    def remove_listener(self, listener: ChangeListener) -> None:
        if listener in self._listeners:
            self._listeners.remove(listener)

    # What a host can do

    def name_seats(self, first: str, second: str) -> None:
        self.setup = replace(self.setup, names=(first, second))
        self._save()

    def pause(self, reason: str) -> None:
        """Stop play until `go_on`. A request that was waiting lapses."""
        self.pause_reason, self.request = reason, None
        self._tell(Change.JUMPED)

    def go_on(self) -> None:
        self.pause_reason, self.request = "", None
        self._tell(Change.JUMPED)

    def abandon(self, reason: str) -> None:
        """Stop play for good. Those who are still here can look at the position."""
        self._thinking.stop()
        self.pause(reason)

    def settle(self, winner: int | None) -> None:
        """End the game in favour of that seat, or as a draw."""
        self.end(SETTLED[None if winner is None else self.seating.player_of(winner)])

    def announce(self, news: str) -> None:
        self.news = news
        self._tell()

    def save_in(self, store: Store) -> None:
        """Keep the games of this table in one more player's store."""
        if store not in self._slots:
            self._slots[store] = store.slot()
            self._slots[store].write(self.record())

    def stop_saving_in(self, store: Store) -> None:
        self._slots.pop(store, None)

    # What can be seen

    @property
    def game(self) -> AnyGame:
        return self.playthrough.game

    @property
    def seating(self) -> Seating:
        return Seating(self.setup, self.lead)

    @property
    def paused(self) -> bool:
        return bool(self.pause_reason)

    def seat_to_move(self, ply: int | None = None) -> int:
        return self.seating.seat_of(self.playthrough.to_move(ply))

    def has_moved(self, seats: Seats) -> bool:
        played = range(self.playthrough.opening, self.playthrough.ply)
        return any(self.seat_to_move(ply) in seats for ply in played)

    def is_saved_as(self, record: Record) -> bool:
        """Whether a saved game came from this table."""
        ours, theirs = self.setup, record.setup
        return (ours.seed, ours.names, ours.vs) == (theirs.seed, theirs.names, theirs.vs)

    def saved_id(self, store: Store) -> int | None:
        """The id of this game among the saves in that store, if it is there."""
        return self._slots[store].id if store in self._slots else None

    def championship(self, ply: int | None = None) -> Championship:
        playthrough, winners = self.playthrough, self.earlier
        if outcome := playthrough.outcome_at(playthrough.ply if ply is None else ply):
            winners += (None if outcome.winner is None else self.seating.seat_of(outcome.winner),)
        return Championship(self.setup.best_of, winners)

    @property
    def limits(self) -> Limits:
        return self._thinking.capped(self.setup.limits)

    @property
    def thinking_is_capped(self) -> bool:
        """Whether the pool gives the computer less time than the setup asks for."""
        return self.limits != self.setup.limits and strategy.searches(self.game, self.limits)

    @property
    def skipping(self) -> bool:
        skipped_from = self.playthrough.skipped_from
        return skipped_from is not None and (
            self._skip_begun or self.playthrough.ply > skipped_from
        )

    def tally(self, seat: int, first: int = 0, given: Container[int] = ()) -> Tally:
        """A seat's moves from the ply `first` on. Those at the `given` plies are no chances."""
        playthrough, tally = self.playthrough, Tally()
        for ply in range(max(first, playthrough.opening), playthrough.unskipped):
            if self.seat_to_move(ply) == seat and playthrough.moves[ply] not in ENDINGS:
                is_judged = self.game.solved and ply not in given
                verdict = self.analyses.verdict(ply) if is_judged else None
                tally = tally.after(verdict.kind if verdict else None)
        return tally

    def record(self) -> Record:
        playthrough, championship = self.playthrough, self.championship()
        over = playthrough.outcome is not None
        tally = self.tally(0) if self.seating.against_computer and self.game.solved else Tally()
        return Record(
            replace(self.setup, opening=tuple(playthrough.moves[: playthrough.opening])),
            self.game.options,
            tuple(playthrough.moves),
            playthrough.ply,
            self.lead,
            self.earlier,
            playthrough.skipped_from,
            self.helped,
            over=over,
            winner=championship.winners[-1] if over else None,
            series_open=over and not championship.decided,
            chances=tally.chances,
            found=tally.found,
        )

    async def settled(self) -> None:
        """Wait until the computer has moved and the verdicts are in."""
        await self._thinking.finished()

    # What a Chair can do, once it has checked that it may

    def play(self, move: str) -> None:
        self.playthrough.play(move)
        self.playthrough.skipped_from = None
        self.news = ""
        self._changed(Change.MOVED)

    def end(self, ending: str) -> None:
        self.playthrough.end(ending)
        self.playthrough.skipped_from = None
        self.news = ""
        self._thinking.stop()
        self._changed(Change.MOVED)

    def go_to(self, ply: int) -> None:
        self._thinking.stop()
        if ply < self.playthrough.ply:
            self.helped = True
        self.playthrough.ply = ply
        self._skip_begun = False
        self.news = ""
        self._changed(Change.JUMPED)

    def skip(self) -> None:
        """Play both sides to the end, for a player who skips a lost game or claims a won one."""
        self.playthrough.skipped_from = self.playthrough.ply
        self._skip_begun = True
        self._changed(Change.NEWS)

    def swap_sides(self) -> None:
        opening = self.playthrough.moves[: self.playthrough.opening]
        self._lay(Playthrough(self.game, opening), 1 - self.lead)
        self._changed(Change.JUMPED)

    def next_game(self) -> None:
        """Deal the championship's next game, or a new start once it is decided."""
        finished, championship = self.record(), self.championship()
        goes_on = not championship.decided
        began = self.seat_to_move(self.playthrough.opening)
        previous = began if goes_on or not self.seating.against_computer else None
        self.earlier = championship.winners if goes_on else ()
        self._lay(*deal(self.setup.for_another_like(self.game), self._rng, previous))
        old_slots, self._slots = self._slots, {store: store.slot() for store in self._slots}
        self._changed(Change.JUMPED)
        # Only now that the next game is saved may the last one stop offering to go on.
        if finished.series_open:
            for slot in old_slots.values():
                slot.write(replace(finished, series_open=False))
            self._save()

    def mark_helped(self) -> None:
        if not self.helped and not self.playthrough.outcome:
            self.helped = True
            self._save()

    def ask(self, request: Request) -> None:
        self.request = request
        self._tell()

    def answer(self, *, yes: bool) -> None:
        request, self.request = self.request, None
        assert request is not None
        if yes:
            request.grant()
        else:
            name = self.setup.seat_names[1 - request.seat]
            self.announce(f"{name} does not want to {request.proposal.value}.")

    def _tell(self, change: Change = Change.NEWS) -> None:
        for listener in list(self._listeners):
            listener(change)

    # The computer

    def _lay(self, playthrough: Playthrough, lead: int) -> None:
        self._thinking.stop()
        self.playthrough, self.lead, self.analyses = playthrough, lead, Analyses(playthrough)
        self.helped = self._skip_begun = False
        self.news = ""

    def _changed(self, change: Change) -> None:
        self.hurried = False
        is_instant = not strategy.searches(self.game, self.limits)
        if is_instant and self._computer_is_to_move():
            if change is not Change.MOVED:  # A move and its instant reply are saved as one.
                self._publish(change)
            self._reply_at_once()
        else:
            self._publish(change)
        if self._computer_is_to_move():
            self._thinking.forgo_a_queued_verdict()
        if self._next_job():
            self._thinking.start(self._think)

    def _reply_at_once(self) -> None:
        try:
            while self._computer_is_to_move():
                self.playthrough.play(self._choice()(self._reply_limits()).move)
        finally:  # Not even a bug in the reply may lose the player's move.
            self._publish(Change.MOVED)

    def _publish(self, change: Change) -> None:
        self.revision += 1
        self.request = None
        self._save()
        self._tell(change)

    def _save(self) -> None:
        if self._slots:
            record = self.record()
            for slot in self._slots.values():
                slot.write(record)

    def _computer_is_to_move(self) -> bool:
        return not self.playthrough.outcome and (
            self.skipping or self.seat_to_move() not in self.seating.human_seats
        )

    def _choice(self) -> Callable[[Limits], Reply]:
        """The computer's choice of a move here, which lacks only its limits."""
        position, setup, seed = self.playthrough.position, self.setup, self._rng.getrandbits(32)
        level = "expert" if self._moves_for_a_human else setup.level
        choose = partial(strategy.reply, self.game, position, level)
        return partial(choose, seed=seed, engine=setup.engine, varies=self._varies)

    @property
    def _moves_for_a_human(self) -> bool:
        return self.seat_to_move() in self.seating.human_seats

    def _reply_limits(self) -> Limits:
        return strategy.glance(self.limits) if self._moves_for_a_human else self.limits

    def _next_job(self) -> Callable[[], Coroutine[None, None, None]] | None:
        if self._computer_is_to_move():
            return self._reply
        ply = self.playthrough.ply
        for wanted in (ply - 1, ply, ply - 2):
            if wanted >= self.playthrough.opening and self.analyses.analysis(wanted) is None:
                return lambda: self._analyse(wanted)
        return None

    async def _think(self) -> None:
        while job := self._next_job():
            await job()

    async def _reply(self) -> None:
        ply, position = self.playthrough.ply, self.playthrough.position
        level, limits = self.setup.level, self._reply_limits()
        seconds = strategy.reply_seconds(self.game, level, limits)
        try:
            reply = await self._thinking.ask(Purpose.REPLY, self._choice(), limits, seconds)
        except SearchStopped as error:
            self._note_stop(error)
            reply = strategy.reply(self.game, position, level, _QUICK_LOOK, self.setup.seed)
        except GameError as error:
            if not self.setup.engine:
                raise
            self.setup = replace(self.setup, engine="")
            self.announce(f"{error} The built-in opponent takes over.")
            return
        if reply.analysis:
            self.analyses.learn(ply, position, reply.analysis)
        self.playthrough.play(reply.move)
        self.hurried = self._thinking.was_hurried
        self._publish(Change.MOVED)

    async def _analyse(self, ply: int) -> None:
        position, limits = self.playthrough.positions[ply], strategy.glance(self.limits)
        analyse = partial(strategy.analyse, self.game, position)
        try:
            analysis = await self._thinking.ask(Purpose.VERDICT, analyse, limits, limits.seconds)
        except SearchStopped as error:
            self._note_stop(error)
            analysis = analyse(_QUICK_LOOK)
        self.analyses.learn(ply, position, analysis)
        self._tell()

    def _note_stop(self, error: SearchStopped) -> None:
        self.news = f"The search stopped ({error}), so the computer took a quick look."
