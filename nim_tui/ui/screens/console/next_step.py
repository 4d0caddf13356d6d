"""The step that an activity waits for the teacher to take: a round, or the close of a vote."""

from __future__ import annotations

from functools import partial

from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.tournament import Tournament
from nim_tui.classroom.vote import Vote
from nim_tui.game import GameError
from nim_tui.text import count
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.kit.picker import Entry

_MOST_KEYS = 9


def next_step(classroom: Classroom, dialogs: Dialogs) -> Entry | None:
    activity = classroom.activity
    if isinstance(activity, Tournament):
        return Entry("Next round", partial(_next_round, activity, dialogs))
    if not isinstance(activity, Vote):
        return None
    if activity.game.is_over:
        return Entry("Play again", partial(_play_again, activity, dialogs))
    if activity.is_tied:
        return Entry("Break the tie", partial(_break_the_tie, activity, dialogs))
    return Entry("Close the vote", activity.close_the_vote)


def _next_round(tournament: Tournament, dialogs: Dialogs) -> None:
    if not tournament.classroom.present:
        raise GameError("Nobody is here to pair.")
    if not tournament.unfinished:
        tournament.next_round()
        return
    tables = count(tournament.unfinished, "table is", "tables are")
    words = f"{tables} still playing. A game that is not over counts for nobody; e settles one."
    yes = Entry("Yes, start it", tournament.next_round, key="y")
    dialogs.ask(f"Start round {tournament.round + 1}?", [yes], words)


def _break_the_tie(vote: Vote, dialogs: Dialogs) -> None:
    entries = [
        Entry(
            vote.words_for(move),
            partial(vote.break_the_tie, move),
            key=str(number) if number <= _MOST_KEYS else "",
        )
        for number, move in enumerate(vote.count.leaders if vote.count else (), 1)
    ]
    dialogs.ask("Break the tie", entries)


def _play_again(vote: Vote, dialogs: Dialogs) -> None:
    entries = [
        Entry("The class starts", partial(vote.play_again, class_starts=True), key="1"),
        Entry("The computer starts", partial(vote.play_again, class_starts=False), key="2"),
    ]
    dialogs.ask("Play again", entries, "From the same start.")
