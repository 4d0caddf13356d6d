"""Looking back over a game: the verdict on every move, and where it turned."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace

from nim_tui import strategy
from nim_tui.game import AnyGame, GameError, Limits, Outcome
from nim_tui.play.analyses import Analyses
from nim_tui.play.playthrough import Record
from nim_tui.play.search_pool import SearchPool, SearchStopped
from nim_tui.play.setup import Setup, default_level
from nim_tui.strategy import Kind
from nim_tui.table import commentary
from nim_tui.text import shorten

_SWINGS_MARKED = 3
_GAMES_TRIED = 50


class Review:
    def __init__(self, record: Record, outcome: Outcome | None = None, caption: str = "") -> None:
        """`outcome` is a result that the moves do not show, such as a file gives."""
        self.record = record
        self.playthrough = record.replay()
        self.analyses = Analyses(self.playthrough)
        self.last = self.playthrough.ply
        self.outcome = self.playthrough.outcome or outcome
        self.caption = caption
        against_computer = record.setup.vs == "computer"
        self._seat_names = ("You", "Computer") if against_computer else record.setup.names
        self._own = {record.lead + 1} if against_computer else {1, 2}
        """The players whose mistakes are looked for."""

    def name(self, player: int) -> str:
        return self._seat_names[self.record.lead if player == 1 else 1 - self.record.lead]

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

    def remark(self, index: int) -> commentary.Remark:
        name = self.name(self.playthrough.mover(index))
        return commentary.remark(
            self.playthrough, index, name, self.analyses.verdict(index), tell=True
        )

    def ending(self) -> tuple[str, str] | None:
        """The result in words, as `commentary.ending` gives it, if the game has one."""
        if self.outcome is None:
            return None
        winner = self.name(self.outcome.winner or 1)
        return commentary.ending(self.outcome, winner, self.playthrough.turns)

    def marks(self) -> list[int]:
        """The moves to look at: those that threw a win away, and the biggest swings."""
        # Nobody is blamed for a position that was given, but a given game may have turned there.
        chosen = range(
            self.playthrough.opening if self.playthrough.game.solved else 0,
            self.playthrough.unskipped,
        )
        verdicts = {index: verdict for index in chosen if (verdict := self.analyses.verdict(index))}
        if self.playthrough.game.solved:
            return [
                index
                for index, verdict in verdicts.items()
                if verdict.kind is Kind.THREW and self.playthrough.mover(index) in self._own
            ]
        big = self.playthrough.game.big_swing
        swings = [index for index, verdict in verdicts.items() if verdict.swing >= big]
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
        loser = 3 - starter if start and start.result == "win" else starter
        words = []
        if loser in self._own:
            whose = "" if len(self._own) == 1 else f" for {self.name(loser)}"
            words.append(f"The game was lost from the start{whose}.")
        if marks:
            name = self.name(playthrough.mover(marks[0]))
            words.append(f"{name} first threw a win away on move {marks[0] + 1}.")
        else:
            words.append(f"{'You never' if len(self._own) == 1 else 'Nobody'} threw a win away.")
        return " ".join(words)

    def branch(self, ply: int, against_computer: bool = False) -> Record:
        """A new game that goes on from this point. It counts as helped.

        With `against_computer`, the computer takes the side that is not to move.
        """
        record = self.record
        moves = record.moves[:ply]
        setup = replace(record.setup, best_of=1, opening=record.setup.opening[:ply])
        lead = record.lead
        if against_computer:
            setup, lead = replace(setup, vs="computer"), self.playthrough.to_move(ply) - 1
        return Record(setup, record.options, moves, ply, lead, helped=True)


class GameFile:
    """The games of a file. GameError if it cannot be read, or plainly holds no game of ours."""

    def __init__(self, kind: type[AnyGame], path: str) -> None:
        self.kind = kind
        self.name = shorten(os.path.basename(path), 40)
        self._transcripts = kind.read_file(path)
        errors = []
        for index in range(min(len(self), _GAMES_TRIED)):
            try:
                self._transcripts[index]
                return
            except GameError as error:
                errors.append(error)
        if len(errors) == len(self):
            raise errors[0]

    def __len__(self) -> int:
        return len(self._transcripts)

    def title(self, index: int) -> str:
        try:
            transcript = self._transcripts[index]
        except GameError as error:
            return str(error)
        outcome = transcript.outcome
        result = {1: "1-0", 2: "0-1", None: "draw"}[outcome.winner] if outcome else "unfinished"
        parts = (" - ".join(self._names(transcript.names)), result, transcript.caption)
        return ", ".join(part for part in parts if part)

    def review(self, index: int) -> Review:
        transcript, game = self._transcripts[index], self.kind.name
        options, names = dict(transcript.options), self._names(transcript.names)
        setup = Setup(game, options, vs="human", level=default_level(game), names=names)
        record = Record(setup, options, transcript.moves, len(transcript.moves), lead=0)
        return Review(record, transcript.outcome, transcript.caption)

    def _names(self, names: tuple[str, str]) -> tuple[str, str]:
        first, second = (
            shorten(name, 24) if name.strip(" ?") else side
            for name, side in zip(names, self.kind.sides, strict=True)
        )
        return first, second
