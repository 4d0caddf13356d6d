"""The class plays the computer together, by voting on each move."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import ClassVar, NamedTuple

from nim_tui import strategy
from nim_tui.classroom.activity import ClassroomView
from nim_tui.classroom.class_chair import ClassChair, TeacherChair
from nim_tui.classroom.class_game import ClassGame
from nim_tui.classroom.game_activity import GameActivity
from nim_tui.classroom.journal import Entries
from nim_tui.classroom.overview import Choice, Poll, PolledMove, Step
from nim_tui.classroom.places import AtGame, Place
from nim_tui.classroom.pupil import THE_CLASS, Pupil
from nim_tui.classroom.report import Mood, Report
from nim_tui.classroom.results import ResultRow
from nim_tui.classroom.start import Start
from nim_tui.game import GameError, IllegalMove, Limits
from nim_tui.strategy import Kind
from nim_tui.table import Aids, Tally
from nim_tui.table.seating import Name
from nim_tui.text import sentence

_MOST_KEYS = 9


class Count(NamedTuple):
    """The result of a vote that has closed."""

    ply: int
    votes: list[tuple[str, int]]
    """Each move with its number of votes, the leading ones first."""

    @property
    def leaders(self) -> list[str]:
        return [move for move, number in self.votes if number == self.votes[0][1]]


class Vote(GameActivity):
    name, title = "vote", "Vote"
    mood_words: ClassVar = {Mood.DONE: "voted", Mood.BUSY: "thinking"}

    def __init__(
        self, classroom: ClassroomView, start: Start, *, class_starts: bool = True
    ) -> None:
        super().__init__(classroom, start)
        self.round = 1
        self.game = self._new_game(class_starts=class_starts)
        self.count: Count | None = None
        self._ballots: dict[int, str] = {}
        """The move that each pupil has voted for, by the pupil's number."""
        self._tallies: dict[int, Tally] = {}
        """How each pupil's votes have gone in this game."""

    @classmethod
    def restored(cls, classroom: ClassroomView, entries: Entries) -> Vote:
        vote, data = cls(classroom, Start.restored(entries["start"])), entries["vote"]
        vote.round, vote.game = int(data["round"]), ClassGame.restored(data["game"], classroom.pool)
        vote._tallies = {int(each): Tally(*map(int, own)) for each, own in data["tallies"].items()}
        game, positions = vote.start.game, vote.game.table.playthrough.positions
        if data["count"]:
            ply, votes = data["count"]
            checked = [(game.read_move(positions[ply], move), int(each)) for move, each in votes]
            vote.count = Count(ply, checked)
        ballots = entries["ballots"].items()
        vote._ballots = {int(each): game.read_move(positions[-1], move) for each, move in ballots}
        return vote

    def own_entries(self) -> dict[str, object]:
        return {**super().own_entries(), **self._entries()}

    def _entries(self) -> dict[str, object]:
        data = {
            "round": self.round,
            "game": self.game.data(),
            "tallies": self._tallies,
            "count": self.count,
        }
        return {"vote": data, "ballots": self._ballots}

    def _new_game(self, *, class_starts: bool) -> ClassGame:
        pool = self.classroom.pool
        return ClassGame(self.start.for_one(pool, self.round, starts=class_starts))

    def begin(self) -> None:
        self.game.open(self._hear)

    def close(self) -> None:
        self.game.close()

    def play_again(self, *, class_starts: bool) -> None:
        self.game.close()
        self.round += 1
        self.count, self._ballots, self._tallies = None, {}, {}
        self.game = self._new_game(class_starts=class_starts)
        self.begin()
        self.classroom.refresh_screens(*self.classroom.pupils.values())

    def _hear(self, game: ClassGame, has_ended: bool) -> None:
        self.keep(self._entries(), self._rows() if has_ended else ())
        self.classroom.note(*self.classroom.pupils.values())

    def _rows(self) -> list[ResultRow]:
        """A row for all who are here, and all who voted and have gone."""
        return [
            self.game.row(pupil, self.name, self.round, self._tallies.get(number, Tally()))
            for number, pupil in self.classroom.pupils.items()
            if pupil.is_here or number in self._tallies
        ]

    # Voting

    @property
    def _is_the_turn_of_the_class(self) -> bool:
        return not self.game.is_over and self.game.table.seat_to_move() == 0

    @property
    def is_tied(self) -> bool:
        """Whether the vote has closed in a tie, which waits for the teacher."""
        return self.count is not None and self.count.ply == self.game.table.playthrough.ply

    @property
    def is_open(self) -> bool:
        return self._is_the_turn_of_the_class and not self.is_tied

    @property
    def turnout(self) -> tuple[int, int]:
        """How many have voted, and how many could have."""
        awaited = [pupil for pupil in self.classroom.present if pupil.number not in self._ballots]
        return len(self._ballots), len(self._ballots) + len(awaited)

    def ballot_of(self, pupil: Pupil) -> str:
        """The pupil's move in words. Empty if they have not voted."""
        move, playthrough = self._ballots.get(pupil.number), self.game.table.playthrough
        return playthrough.game.move_words(playthrough.position, move) if move else ""

    def cast(self, pupil: Pupil, text: str) -> None:
        if not self.is_open:
            raise IllegalMove("The vote has closed.")
        playthrough = self.game.table.playthrough
        self._ballots[pupil.number] = playthrough.game.read_move(playthrough.position, text)
        self.keep({"ballots": self._ballots})
        self.classroom.note(pupil)
        self._close_if_all_have_voted()

    def depart(self, pupil: Pupil) -> None:
        self._close_if_all_have_voted()

    def remove(self, pupil: Pupil) -> None:
        self._ballots.pop(pupil.number, None)
        self.keep({"ballots": self._ballots})
        self._close_if_all_have_voted()

    def _close_if_all_have_voted(self) -> None:
        voted, voters = self.turnout
        if self.is_open and voted and voted == voters and self.classroom.present:
            self.close_the_vote()

    def close_the_vote(self) -> None:
        if not self.is_open:
            raise GameError("No vote is open.")
        if not self._ballots:
            raise GameError("Nobody has voted yet.")
        table = self.game.table
        self.count = Count(table.playthrough.ply, Counter(self._ballots.values()).most_common())
        verdicts = {move: self.verdict_on(move) for move, _ in self.count.votes}
        for number, move in self._ballots.items():
            self._tallies[number] = self._tallies.get(number, Tally()).after(verdicts[move])
        self._ballots = {}
        if len(self.count.leaders) == 1:
            table.play(self.count.leaders[0])
        else:
            table.announce("")

    def break_the_tie(self, move: str) -> None:
        if not (self.count and self.is_tied and move in self.count.leaders):
            raise GameError("There is no tie to break.")
        self.game.table.play(move)

    @property
    def move_played(self) -> str:
        """The move that won the latest count. Empty while that is tied."""
        if self.count is None or self.is_tied:
            return ""
        return self.game.table.playthrough.moves[self.count.ply]

    def verdict_on(self, move: str) -> Kind | None:
        """The verdict on a move in the latest count. None in a game that is not solved."""
        table, game = self.game.table, self.start.game
        if not (self.count and game.solved):
            return None
        left = game.play(table.playthrough.positions[self.count.ply], move)
        after = strategy.analyse(game, left, Limits())
        return strategy.judge(game, move, table.analyses.analysis(self.count.ply), after).kind

    # A pupil's screen

    def place_of(self, pupil: Pupil) -> Place:
        return AtGame(self.game, self.chair_for)

    def chair_for(self, game: ClassGame, pupil: Pupil, aids: Aids) -> VoteChair:
        return VoteChair(self, pupil, aids)

    def caption(self, pupil: Pupil) -> str:
        return "Class vote"

    def notice(self, pupil: Pupil) -> str:
        return "The vote is tied, so the teacher chooses." if self.is_tied else ""

    # For the console

    def next_step(self) -> Step:
        if self.game.is_over:
            return Step("Play again", self._ask_who_starts)
        if self.is_tied:
            return Step("Break the tie", self._ask_which_move)
        return Step("Close the vote", self.close_the_vote)

    def _ask_who_starts(self) -> Choice:
        steps = [
            Step("The class starts", partial(self.play_again, class_starts=True), "1"),
            Step("The computer starts", partial(self.play_again, class_starts=False), "2"),
        ]
        return Choice("Play again", steps, "From the same start.")

    def _ask_which_move(self) -> Choice:
        steps = [
            Step(move.words, move.play, str(number) if number <= _MOST_KEYS else "")
            for number, move in enumerate(self._polled_moves(), 1)
            if move.play
        ]
        return Choice("Break the tie", steps)

    def poll(self) -> Poll:
        turnout = self.turnout if self.is_open else None
        if turnout:
            stage = "{} of {} have voted".format(*turnout)
        elif self.is_tied:
            stage = "A tie: the teacher chooses"
        else:
            stage = "The game is over" if self.game.is_over else "The computer is thinking"
        chair = TeacherChair(self.game.table, (THE_CLASS, None), verdicts=self.classroom.helps)
        return Poll(chair, stage, turnout, self.is_tied, self._polled_moves())

    def _polled_moves(self) -> list[PolledMove]:
        if self.count is None:
            return []
        position, moves = self.game.table.playthrough.positions[self.count.ply], []
        for move, votes in self.count.votes:
            # A tie is still to be decided, so its verdicts wait.
            kind = self.verdict_on(move) if self.classroom.helps and not self.is_tied else None
            can_be_chosen = self.is_tied and move in self.count.leaders
            moves.append(
                PolledMove(
                    sentence(self.start.game.move_words(position, move)),
                    votes,
                    was_played=move == self.move_played,
                    is_safe=None if kind is None else kind is Kind.SAFE,
                    play=partial(self.break_the_tie, move) if can_be_chosen else None,
                )
            )
        return sorted(moves, key=lambda move: not move.was_played)

    @property
    def unfinished(self) -> int:
        return 1 if self.game.is_under_way else 0

    def report(self, pupil: Pupil) -> Report:
        report = Report("waiting", plays_as=THE_CLASS).at(self.game.table, 0, self.game.moved_at)
        idle = report._replace(since=None, is_due=False)
        if not self.is_open:
            return idle
        if pupil.number in self._ballots:
            return idle._replace(state="has voted", mood=Mood.DONE, headline="Voted")
        return report._replace(state="thinking", mood=Mood.BUSY)


class VoteChair(ClassChair):
    """A chair whose moves are votes. Nothing else that it does can change the game."""

    def __init__(self, vote: Vote, pupil: Pupil, aids: Aids) -> None:
        super().__init__(vote, vote.game, pupil, aids)
        self.vote = vote

    @property
    def ballot(self) -> str:
        return self.vote.ballot_of(self.pupil)

    def name_of(self, seat: int) -> Name:
        return super().name_of(seat) if seat else Name(THE_CLASS)

    def is_announced(self, index: int) -> bool:
        return True

    @property
    def has_turn(self) -> bool:
        return self.vote.is_open

    def play(self, move: str, revision: int | None = None) -> None:
        if revision not in (None, self.revision):
            raise IllegalMove("The position has changed. Choose your move again.")
        self.vote.cast(self.pupil, move)

    @property
    def can_resign(self) -> bool:
        return False

    def resign(self) -> None:
        raise GameError("One pupil cannot resign for the class.")

    @property
    def offers_skip(self) -> bool:
        return False

    @property
    def offers_claim(self) -> bool:
        return False
