"""Looking back over a game: the verdict on every move, and where it turned."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from nim_tui import strategy
from nim_tui.game import Coached, Estimated, Limits, Outcome, Vocabulary, other
from nim_tui.play.analyses import Analyses
from nim_tui.play.playthrough import Playthrough
from nim_tui.play.record import Record
from nim_tui.play.search_pool import SearchPool, SearchStopped
from nim_tui.play.search_queue import Purpose
from nim_tui.strategy import Kind
from nim_tui.table import Seating, remarks
from nim_tui.table.seating import Name

_SWINGS_MARKED = 3
_BLUNDER = 2
"""A move that loses by force is a blunder, and so is a swing this many times a big one."""


class Review:
    def __init__(
        self,
        record: Record,
        outcome: Outcome | None = None,
        caption: str = "",
        played: Playthrough | None = None,
        seat_name: Callable[[int], Name] | None = None,
    ) -> None:
        """`outcome` is a result that the moves do not show, such as a file gives.

        `played` is the record's game, if that is at hand. `seat_name` replaces the record's names.
        """
        self.record = record
        self.playthrough = played.copy() if played else record.replay()
        self.analyses = Analyses(self.playthrough)
        self.last = self.playthrough.ply
        self.outcome = self.playthrough.outcome or outcome
        self.caption = caption
        self._seating = seating = Seating.of(record)
        self._seat_name = seat_name or seating.name
        self.facing = seating.facing()
        self.own_players = seating.own_players()
        """The players who were people. It is their mistakes that are looked for."""
        self.was_hurried = False
        """Whether a busy server cut any of the review's searches short."""
        self.searched = 0
        """How many positions are known, counting from the start."""
        self._losing_moves: set[int] = set()
        self._swings: dict[int, int] = {}
        """The biggest swings so far, by the index of the move."""
        self._catch_up()

    def name(self, player: int) -> Name:
        return self._seat_name(self.seat_of(player))

    def seat_of(self, player: int) -> int:
        return self._seating.seat_of(player)

    @property
    def is_complete(self) -> bool:
        return self.searched > self.last

    async def search(self, pool: SearchPool, progress: Callable[[], None]) -> None:
        """Look at each position that no formula answers."""
        while not self.is_complete:
            position = self.playthrough.positions[self.searched]
            analyse = partial(strategy.analyse, self.playthrough.game, position)
            try:
                async with pool.queue.turn(Purpose.REVIEW, strategy.GLANCE_SECONDS) as turn:
                    found = await pool.run(analyse, Limits(seconds=turn.seconds))
                self.was_hurried |= turn.was_hurried
            except SearchStopped:
                found = analyse(Limits(depth=1))
            self.analyses.learn(self.searched, position, found)
            self._catch_up()
            progress()

    def _catch_up(self) -> None:
        """Each move is weighed once, when the positions on both sides of it are known."""
        while not self.is_complete and self.analyses.analysis(self.searched):
            self._weigh(self.searched - 1)
            self.searched += 1

    def _weigh(self, index: int) -> None:
        playthrough, game = self.playthrough, self.playthrough.game
        # Nobody is blamed for a position that was given, but a given game may have turned there.
        chosen = range(playthrough.opening if game.solved else 0, playthrough.unskipped)
        verdict = self.analyses.verdict(index) if index in chosen else None
        if verdict is None:
            return
        if not isinstance(game, Estimated):
            if verdict.kind is Kind.THREW and playthrough.mover(index) in self.own_players:
                self._losing_moves.add(index)
        elif verdict.kind in (Kind.THREW, Kind.BAD):
            self._losing_moves.add(index)
        elif verdict.swing >= game.big_swing:
            swings = [*self._swings.items(), (index, verdict.swing)]
            self._swings = dict(sorted(swings, key=lambda each: -each[1])[:_SWINGS_MARKED])

    def remark(self, index: int) -> remarks.Remark:
        name, verdict = self.name(self.playthrough.mover(index)), self.analyses.verdict(index)
        return remarks.remark(self.playthrough, index, name, verdict, tell=True)

    def working(self, index: int, vocabulary: Vocabulary) -> str:
        """How that move is found if it was safe, or else the safe move that it missed, if any."""
        playthrough, verdict = self.playthrough, self.analyses.verdict(index)
        game = playthrough.game
        if not isinstance(game, Coached) or verdict is None:
            return ""
        safe = playthrough.moves[index] if verdict.kind is Kind.SAFE else verdict.better
        if safe is None or verdict.kind not in (Kind.SAFE, Kind.THREW):
            return ""
        return game.working_for(playthrough.positions[index], safe, vocabulary)

    def ending(self) -> tuple[str, str] | None:
        """The result in words, as `remarks.ending` gives it, if the game has one."""
        if self.outcome is None:
            return None
        winner = self.name(self.outcome.winner or 1)
        return remarks.ending(self.outcome, winner, self.playthrough.turns)

    def marks(self) -> list[int]:
        """The moves to look at: those that threw a win away, and the biggest swings."""
        return sorted({*self._losing_moves, *self._swings})

    def is_marked(self, index: int) -> bool:
        return index in self._losing_moves or index in self._swings

    def mark(self, index: int) -> str:
        """As chess players write them: ?? for a blunder, ? for a lesser mistake, or nothing."""
        game, swing = self.playthrough.game, self._swings.get(index)
        if not self.is_marked(index):
            return ""
        if isinstance(game, Estimated) and (not swing or swing >= _BLUNDER * game.big_swing):
            return "??"
        return "?"

    @property
    def has_marks(self) -> bool:
        return bool(self._losing_moves or self._swings)

    def summary(self, width: int | None = None) -> str:
        """The game in a sentence or two. Marked moves are left out if that makes it fit `width`."""
        playthrough, marks = self.playthrough, self.marks()
        if not playthrough.game.solved:
            return self._swings_summary(width)
        start = self.analyses.analysis(playthrough.opening)
        starter = playthrough.to_move(playthrough.opening)
        loser = other(starter) if start and start.result == "win" else starter
        alone, words = len(self.own_players) == 1, []
        if loser in self.own_players:
            whose = "" if alone else f" for {self.name(loser)}"
            words.append(f"The game was lost from the start{whose}.")
        if marks:
            name = self.name(playthrough.mover(marks[0]))
            words.append(
                f"{name} first threw a win away on move {playthrough.move_number(marks[0])}."
            )
        else:
            who = f"{self.name(self.own_players[0])} never" if alone else "Nobody"
            words.append(f"{who} threw a win away.")
        return " ".join(words)

    def _swings_summary(self, width: int | None) -> str:
        playthrough, marks = self.playthrough, self.marks()
        words, labels = "No big swings, by the search's estimate.", []
        for at in marks:
            label = playthrough.game.move_label(playthrough.positions[at], playthrough.moves[at])
            labels.append(f"{label}{self.mark(at)} on move {playthrough.move_number(at)}")
            rest = f" and {len(marks) - len(labels)} more" if len(labels) < len(marks) else ""
            longer = f"The biggest swings, by estimate: {', '.join(labels)}{rest}."
            if width is not None and len(longer) > width and len(labels) > 1:
                break
            words = longer
        return words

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
