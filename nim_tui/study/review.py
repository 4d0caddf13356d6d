"""Looking back over a game: the verdict on every move, and where it turned."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from nim_tui import strategy
from nim_tui.game import Coached, Estimated, Limits, Outcome, other
from nim_tui.play.analyses import Analyses
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool, SearchStopped
from nim_tui.strategy import Kind
from nim_tui.table import Seating, remarks
from nim_tui.table.seating import Name

_SWINGS_MARKED = 3


class Review:
    def __init__(self, record: Record, outcome: Outcome | None = None, caption: str = "") -> None:
        """`outcome` is a result that the moves do not show, such as a file gives."""
        self.record = record
        self.playthrough = record.replay()
        self.analyses = Analyses(self.playthrough)
        self.last = self.playthrough.ply
        self.outcome = self.playthrough.outcome or outcome
        self.caption = caption
        self._seating = seating = Seating.of(record)
        self.facing = seating.facing()
        self.own_players = seating.own_players()
        """Those who were people. It is their mistakes that are looked for."""

    def name(self, player: int) -> Name:
        return self._seating.name(self.seat_of(player))

    def seat_of(self, player: int) -> int:
        return self._seating.seat_of(player)

    def unsearched(self) -> list[int]:
        return [ply for ply in range(self.last + 1) if self.analyses.analysis(ply) is None]

    async def search(self, pool: SearchPool, progress: Callable[[], None]) -> None:
        """Look at each position that no formula answers."""
        game = self.playthrough.game
        for ply in self.unsearched():
            position = self.playthrough.positions[ply]
            try:
                found = await pool.run(strategy.analyse, game, position, strategy.glance(Limits()))
            except SearchStopped:
                found = strategy.analyse(game, position, Limits(depth=1))
            self.analyses.learn(ply, position, found)
            progress()

    def remark(self, index: int) -> remarks.Remark:
        name, verdict = self.name(self.playthrough.mover(index)), self.analyses.verdict(index)
        return remarks.remark(self.playthrough, index, name, verdict, tell=True)

    def working(self, index: int) -> str:
        """Of that move if it was safe, or of the safe move that it missed; otherwise nothing."""
        playthrough, verdict = self.playthrough, self.analyses.verdict(index)
        game = playthrough.game
        if not isinstance(game, Coached) or verdict is None:
            return ""
        safe = playthrough.moves[index] if verdict.kind is Kind.SAFE else verdict.better
        if safe is None or verdict.kind not in (Kind.SAFE, Kind.THREW):
            return ""
        return game.working(playthrough.positions[index], safe)

    def ending(self) -> tuple[str, str] | None:
        """The result in words, as `remarks.ending` gives it, if the game has one."""
        if self.outcome is None:
            return None
        winner = self.name(self.outcome.winner or 1)
        return remarks.ending(self.outcome, winner, self.playthrough.turns)

    def marks(self) -> list[int]:
        """The moves to look at: those that threw a win away, and the biggest swings."""
        playthrough, game = self.playthrough, self.playthrough.game
        # Nobody is blamed for a position that was given, but a given game may have turned there.
        chosen = range(playthrough.opening if game.solved else 0, playthrough.unskipped)
        verdicts = {index: verdict for index in chosen if (verdict := self.analyses.verdict(index))}
        if not isinstance(game, Estimated):
            return [
                index
                for index, verdict in verdicts.items()
                if verdict.kind is Kind.THREW and playthrough.mover(index) in self.own_players
            ]
        swings = [index for index, verdict in verdicts.items() if verdict.swing >= game.big_swing]
        swings.sort(key=lambda index: -verdicts[index].swing)
        lost = [index for index, each in verdicts.items() if each.kind in (Kind.THREW, Kind.BAD)]
        return sorted({*swings[:_SWINGS_MARKED], *lost})

    def summary(self) -> str:
        playthrough, marks = self.playthrough, self.marks()
        if not playthrough.game.solved:
            if not marks:
                return "No big swings, by the search's estimate."
            labels = (
                playthrough.game.move_label(playthrough.positions[at], playthrough.moves[at])
                for at in marks
            )
            return f"The biggest swings, by estimate: {', '.join(labels)}."
        start = self.analyses.analysis(playthrough.opening)
        starter = playthrough.to_move(playthrough.opening)
        loser = other(starter) if start and start.result == "win" else starter
        alone, words = len(self.own_players) == 1, []
        if loser in self.own_players:
            whose = "" if alone else f" for {self.name(loser)}"
            words.append(f"The game was lost from the start{whose}.")
        if marks:
            name = self.name(playthrough.mover(marks[0]))
            words.append(f"{name} first threw a win away on move {marks[0] + 1}.")
        else:
            words.append("You never threw a win away." if alone else "Nobody threw a win away.")
        return " ".join(words)

    def branch(self, ply: int, seat_computer: bool = False) -> Record:
        """A new game that goes on from this point. It counts as helped.

        With `seat_computer`, the computer takes the side that is not to move.
        """
        record = self.record
        moves = record.moves[:ply]
        setup = replace(record.setup, best_of=1, opening=record.setup.opening[:ply])
        lead = record.lead
        if seat_computer:
            setup, lead = replace(setup, vs="computer"), self.playthrough.to_move(ply) - 1
        return Record(setup, record.options, moves, ply, lead, helped=True)
