"""What the record says of one game: its moves, the help that was had, and each pupil's result."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.record import marks
from nim_tui.classroom.record.recorder import ClassRecorder
from nim_tui.classroom.record.rows import UNFINISHED, GameRow, HelpRow, Result
from nim_tui.classroom.start import start_in_words
from nim_tui.play.playthrough import AGREED_DRAW, RESIGNS, SETTLED, without_endings
from nim_tui.store.rows import opponent
from nim_tui.table import Table, Tally
from nim_tui.table.help import Help

FREE_PLAY = "free"
_ENDED_BY = {
    AGREED_DRAW: "agreement",
    **dict.fromkeys(RESIGNS.values(), "resignation"),
    **dict.fromkeys(SETTLED.values(), marks.SETTLED),
}


class Side(NamedTuple):
    pupil: Pupil
    seat: int | None
    """None for a pupil who plays both sides."""
    opponent: Pupil | None = None
    tally: Tally | None = None
    """In a vote: the pupil's own votes, in place of the seat's moves."""


class Scoresheet:
    def __init__(
        self, recorder: ClassRecorder, table: Table, activity: str, round: int | None = None
    ) -> None:
        self.table, self.playthrough = table, table.playthrough
        self.work = recorder.new_work()
        self.counted_from = 0
        self.is_closed = False
        """Whether the game has ended or been cut short. Whatever follows changes no result."""
        self._recorder, self._activity, self._round = recorder, activity, round
        self._helps: list[HelpRow] = []

    def go_on_from(self, row: GameRow) -> None:
        """Continue the scoresheet of a stored game."""
        self.work, self.counted_from, self.is_closed = row.work, row.counted_from, bool(row.over)
        self._helps = list(self._recorder.database.read(HelpRow, "WHERE work = ?", row.work))

    @cached_property
    def _start_in_words(self) -> str:
        return start_in_words(self.table.playthrough)

    @cached_property
    def _start(self) -> str:
        """The start, if a move that is named from it would help at the next try. Else empty."""
        game = self.table.game
        return f"{game.name} {self._start_in_words}, {game.rule}" if game.solved else ""

    # Help

    def note_help(self, pupil: Pupil, help: Help) -> None:
        if self.is_closed and not help.named:
            return
        position, named = self._position_at(help.ply), " ".join(help.named)
        row = HelpRow(self.work, 0, pupil.number, help.kind, self._start, position, named)
        # The coach is consulted whenever a position is drawn, but each hint is asked for.
        if help.kind == "hint" or all(row != each._replace(number=0) for each in self._helps):
            self._helps.append(row := row._replace(number=len(self._helps) + 1))
            self._recorder.keep(row)
        if named:
            pupil.told.add(self._start)

    def _position_at(self, ply: int) -> str:
        return self.table.game.position_brief(self.table.playthrough.positions[ply])

    def _helps_of(self, pupil: Pupil) -> list[HelpRow]:
        return [each for each in self._helps if each.pupil == pupil.number]

    def was_told_before(self, pupil: Pupil) -> bool:
        return bool(self._start) and self._start in pupil.told

    def was_helped(self, pupil: Pupil) -> bool:
        if self._activity == FREE_PLAY:
            return self.table.helped
        return bool(self._helps_of(pupil)) or self.was_told_before(pupil)

    def was_given(self, pupil: Pupil, ply: int, move: str) -> bool:
        """Whether help has named this move to the pupil, in the position at that ply."""
        naming = (each for each in self._helps_of(pupil) if move in each.named.split())
        return any(each.position == self._position_at(ply) for each in naming)

    # Results

    def keep(self, sides: Iterable[Side], *, is_begun: bool = False) -> None:
        """Store the game, and each side's result once it is begun. Its first ending is final."""
        if self.is_closed:
            return
        recorder, record = self._recorder, self.table.record()
        is_begun = is_begun or record.over or self._has_a_pupils_move
        self.is_closed = record.over
        with recorder.together():
            recorder.keep(GameRow.of(self.work, record, self.counted_from))
            for side in sides:
                pupil = side.pupil
                has_a_result = (self.work, pupil.number) in recorder.open_results
                if (is_begun or has_a_result or self._helps_of(pupil)) and not pupil.is_removed:
                    result = self._result_of(side)
                    pupil.has_work |= result.moves > 0
                    recorder.keep_result(result, closes=record.over)

    def cut_short(self) -> None:
        self.is_closed = True
        self._recorder.close_results(lambda result: result.work == self.work)

    @property
    def _has_a_pupils_move(self) -> bool:
        table = self.table
        plies = range(max(self.counted_from, table.playthrough.opening), table.playthrough.ply)
        return any(table.seat_to_move(ply) in table.seating.human_seats for ply in plies)

    def _result_of(self, side: Side) -> Result:
        table, pupil, tally = self.table, side.pupil, side.tally or self._tally_of(side)
        playthrough, against_computer = table.playthrough, table.seating.against_computer
        is_judged = table.game.solved and side.seat is not None
        computer = "Computer" if against_computer else ""
        return Result(
            work=self.work,
            pupil=pupil.number,
            time="",
            name=pupil.name,
            activity=self._activity,
            round=self._round,
            game=table.game.name,
            position=self._start_in_words,
            opponent=side.opponent.name if side.opponent else computer,
            result=self._result_word(side.seat),
            moves=tally.moves,
            chances=tally.chances if is_judged else None,
            safe_moves=tally.found if is_judged else None,
            helped=self.was_helped(pupil),
            hints=sum(1 for each in self._helps_of(pupil) if each.kind == "hint"),
            ended_by=self._ended_by(side),
            rules=table.game.rule,
            level=opponent(table.setup) if against_computer else "",
            move_list=" ".join(
                without_endings(playthrough.moves[playthrough.opening : playthrough.ply])
            ),
            seat=side.seat or 0,
            saved_as=table.saved_id(pupil.store),
        )

    def _tally_of(self, side: Side) -> Tally:
        table, first = self.table, self.counted_from
        if side.seat is None:
            return Tally(table.tally(0, first).moves + table.tally(1, first).moves)
        moves = enumerate(table.playthrough.moves) if self._helps else ()
        given = {ply for ply, move in moves if self.was_given(side.pupil, ply, move)}
        return table.tally(side.seat, first, given)

    def _result_word(self, seat: int | None) -> str:
        if not self.table.playthrough.outcome:
            return UNFINISHED
        if seat is None:
            return "done"
        return {seat: "win", 1 - seat: "loss", None: "draw"}[self.table.championship().winners[-1]]

    def _ended_by(self, side: Side) -> str:
        playthrough = self.table.playthrough
        if not playthrough.outcome:
            return ""
        if side.opponent and side.opponent.is_removed:
            return marks.FORFEIT
        if playthrough.unskipped < playthrough.ply:
            return "claim or skip"
        return _ENDED_BY.get(playthrough.moves[playthrough.ply - 1], "")
