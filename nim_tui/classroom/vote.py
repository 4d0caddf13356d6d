"""The class plays the computer together, by voting on each move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from nim_tui import strategy
from nim_tui.classroom.activity import ClassroomView
from nim_tui.classroom.class_chair import ClassChair, TeacherChair
from nim_tui.classroom.class_game import ClassGame
from nim_tui.classroom.game_activity import GameActivity, stored_start
from nim_tui.classroom.overview import Choice, Poll, PolledMove, Step
from nim_tui.classroom.places import AtGame, Place
from nim_tui.classroom.pupil import THE_CLASS, Pupil
from nim_tui.classroom.record.rows import ActivityRow, CountRow, VoterRow
from nim_tui.classroom.report import Mood, Report
from nim_tui.classroom.scoresheet import Side
from nim_tui.classroom.start import Start
from nim_tui.game import GameError, IllegalMove, Limits
from nim_tui.strategy import Kind
from nim_tui.table import Aids, Tally
from nim_tui.table.help import Help
from nim_tui.table.seating import Name
from nim_tui.text import sentence

_MOST_KEYS = 9


class Vote(GameActivity):
    """A vote is open, then closed for discussion, and then the teacher has its move played."""

    name, title = "vote", "Vote"
    mood_words: ClassVar = {Mood.DONE: "voted", Mood.BUSY: "thinking"}

    def __init__(
        self, classroom: ClassroomView, start: Start, *, class_starts: bool = True
    ) -> None:
        super().__init__(classroom, start)
        self._lay(class_starts=class_starts)

    def _lay(self, *, class_starts: bool) -> None:
        self.game = self.new_game(
            self.start.for_one(str(self.round), starts=class_starts), self.round
        )
        self.count: list[tuple[str, int]] = []
        """While a vote is closed: each move with its number of votes, the leading ones first."""
        self._ballots: dict[Pupil, str] = {}
        """The move that each pupil has chosen in the vote that is open."""
        self._tallies: dict[Pupil, Tally] = {}
        """How each pupil's earlier votes have gone in this game."""

    @classmethod
    def restored(cls, classroom: ClassroomView, row: ActivityRow) -> Vote:
        vote, database = cls(classroom, stored_start(classroom, row)), classroom.recorder.database
        vote.round, vote.game = row.round, vote.stored_game(row.game, row.round)
        vote.count = [(vote._checked(each.move), each.votes) for each in database.read(CountRow)]
        for number, ballot, moves, chances, found in database.read(VoterRow):
            pupil = classroom.pupils.get(number)
            if pupil and moves:
                vote._tallies[pupil] = Tally(moves, chances, found)
            if pupil and ballot:
                vote._ballots[pupil] = vote._checked(ballot)
        return vote

    def _checked(self, move: str) -> str:
        return self.start.game.read_move(self.game.table.playthrough.position, move)

    def own_row(self) -> ActivityRow:
        return super().own_row()._replace(game=self.game.sheet.work)

    def begin(self) -> None:
        self.game.open(self._hear)

    def close(self) -> None:
        self.game.close()

    def play_again(self, *, class_starts: bool) -> None:
        recorder = self.classroom.recorder
        with recorder.together():
            self.game.close()
            self.round += 1
            self._lay(class_starts=class_starts)
            recorder.forget_all(VoterRow)
            recorder.keep(*self.own_rows())
            self.begin()
        self.classroom.refresh_screens(*self.classroom.pupils.values())

    def _hear(self, game: ClassGame, has_ended: bool) -> None:
        self.keep_work()
        self.classroom.note(*self.classroom.pupils.values())

    # The record, in which only those who have voted have a result

    def keep_work(self) -> None:
        self._keep_voters(self.classroom.pupils.values())

    def note_help_for(self, pupil: Pupil, game: ClassGame, help: Help) -> None:
        with self.classroom.recorder.together():
            game.sheet.note_help(pupil, help)
            self._keep_voters([pupil])

    def _keep_voters(self, pupils: Iterable[Pupil]) -> None:
        voters = (each for each in pupils if each in self._tallies or each in self._ballots)
        sides = (Side(pupil, 0, tally=self._tally_with_ballot(pupil)) for pupil in voters)
        self.game.sheet.keep(sides, is_begun=True)

    def _tally_with_ballot(self, pupil: Pupil) -> Tally:
        tally, move = self._tallies.get(pupil, Tally()), self._ballots.get(pupil)
        if move is None:
            return tally
        was_given = self.game.sheet.was_given(pupil, self.game.table.playthrough.ply, move)
        return tally.after(None if was_given else self.verdict_on(move))

    def _voter_row(self, pupil: Pupil) -> VoterRow:
        return VoterRow(
            pupil.number, self._ballots.get(pupil, ""), *self._tallies.get(pupil, Tally())
        )

    # Voting

    @property
    def is_open(self) -> bool:
        is_the_turn_of_the_class = not self.game.is_over and self.game.table.seat_to_move() == 0
        return is_the_turn_of_the_class and not self.count

    @property
    def leaders(self) -> list[str]:
        return [move for move, votes in self.count if votes == self.count[0][1]]

    @property
    def is_tied(self) -> bool:
        return len(self.leaders) > 1

    @property
    def turnout(self) -> tuple[int, int]:
        """How many have voted, and how many could have."""
        awaited = [pupil for pupil in self.classroom.present if pupil not in self._ballots]
        return len(self._ballots), len(self._ballots) + len(awaited)

    def ballot_of(self, pupil: Pupil) -> str:
        """The pupil's move in words. Empty if they have not voted."""
        move, playthrough = self._ballots.get(pupil), self.game.table.playthrough
        return playthrough.game.move_words(playthrough.position, move) if move else ""

    def cast(self, pupil: Pupil, text: str) -> None:
        if not (self.is_open and self.is_current):
            raise IllegalMove("The vote has closed.")
        self._ballots[pupil] = self._checked(text)
        with self.classroom.recorder.together():
            self.classroom.recorder.keep(self._voter_row(pupil))
            self._keep_voters([pupil])
            self._close_if_all_have_voted()
        self.classroom.note(pupil)

    def depart(self, pupil: Pupil) -> None:
        self._close_if_all_have_voted()

    def remove(self, pupil: Pupil) -> None:
        self._ballots.pop(pupil, None)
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
        self.count = Counter(self._ballots.values()).most_common()
        self._tallies |= {pupil: self._tally_with_ballot(pupil) for pupil in self._ballots}
        voters, self._ballots = list(self._ballots), {}
        counts = (CountRow(place, *each) for place, each in enumerate(self.count))
        self.classroom.recorder.keep(*counts, *map(self._voter_row, voters))
        self.game.table.announce("")

    def play(self, move: str) -> None:
        """End the discussion of a vote, and play a move that leads it."""
        if move not in self.leaders:
            raise GameError("That move does not lead a vote.")
        with self.classroom.recorder.together():
            self.count = []
            self.classroom.recorder.forget_all(CountRow)
            self.game.table.play(move)

    def verdict_on(self, move: str) -> Kind | None:
        """The verdict on a move in the present position. None in a game that is not solved."""
        table, game = self.game.table, self.start.game
        if not game.solved:
            return None
        after = strategy.analyse(game, game.play(table.playthrough.position, move), Limits())
        return strategy.judge(
            game, move, table.analyses.analysis(table.playthrough.ply), after
        ).kind

    # A pupil's screen

    def place_of(self, pupil: Pupil) -> Place:
        return AtGame(self.game, self.chair_for)

    def chair_for(self, game: ClassGame, pupil: Pupil, aids: Aids) -> VoteChair:
        return VoteChair(self, pupil, aids)

    def caption(self, pupil: Pupil) -> str:
        return "Class vote"

    def notice(self, pupil: Pupil) -> str:
        return "The vote has closed. Eyes on the board, please." if self.count else ""

    # For the console

    def next_step(self) -> Step:
        if self.game.is_over:
            return Step("Play again", self._ask_who_starts)
        if self.is_tied:
            return Step("Break the tie", self._ask_which_move)
        if self.count:
            return Step("Play the move", partial(self.play, self.leaders[0]))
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
        elif self.count:
            stage = "The vote has closed"
        else:
            stage = "The game is over" if self.game.is_over else "The computer is thinking"
        chair = TeacherChair(self.game.table, (THE_CLASS, None), verdicts=self.classroom.helps)
        return Poll(chair, stage, turnout, self.is_tied, self._polled_moves())

    def _polled_moves(self) -> list[PolledMove]:
        position, leaders, moves = self.game.table.playthrough.position, self.leaders, []
        for move, votes in self.count:
            kind = self.verdict_on(move) if self.classroom.helps else None
            moves.append(
                PolledMove(
                    sentence(self.start.game.move_words(position, move)),
                    votes,
                    is_safe=None if kind is None else kind is Kind.SAFE,
                    play=partial(self.play, move) if move in leaders else None,
                )
            )
        return moves

    def report(self, pupil: Pupil) -> Report:
        report = Report("waiting", plays_as=THE_CLASS).at(self.game.table, 0, self.game.moved_at)
        idle = report._replace(since=None, is_due=False)
        if not self.is_open:
            return idle
        if pupil in self._ballots:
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
