"""Where the activity of a class in format 1 stood, as rows."""

import json
from collections.abc import Iterator
from itertools import count
from typing import Any

from nim_tui.classroom.migration.format_1 import LESSON_KEYS, Entries, OldClass, under
from nim_tui.classroom.record.rows import (
    ActivityRow,
    AttemptRow,
    CountRow,
    GameRow,
    HelpRow,
    PairingRow,
    PlayingAloneRow,
    RoomRow,
    Row,
    SetLessonRow,
    StepRow,
    StudyRow,
    VoterRow,
)
from nim_tui.games import DEFAULT
from nim_tui.store.rows import from_data


def activity_rows(old: OldClass, first_work: int) -> list[Row]:
    number, kind = old.entries["activity"]
    reader = _Reader(under(str(int(number)), old.entries), count(first_work))
    reading = {
        "waiting": lambda row: row,
        "challenge": reader.challenge,
        "tournament": reader.tournament,
        "vote": reader.vote,
        "lesson": reader.lesson,
        "free": reader.free_play,
    }
    return [reading[kind](ActivityRow(kind)), *reader.rows]


class _Reader:
    """Each method fills in the activity's own row, and adds the others to `rows`."""

    def __init__(self, entries: Entries, works: Iterator[int]) -> None:
        self.rows: list[Row] = []
        self._entries, self._works = entries, works

    def _game(self, record: Any, helped: Any = ()) -> int:
        """Add a game, and return its number. Format 1 noted who had help, but not which help."""
        work = next(self._works)
        self.rows.append(GameRow.of(work, from_data(record)))
        for number, pupil in enumerate(helped, 1):
            self.rows.append(HelpRow(work, number, int(pupil), "unknown", "", "", ""))
        return work

    def challenge(self, row: ActivityRow) -> ActivityRow:
        for pupil, attempt in under("attempt", self._entries).items():
            game = self._game(**attempt["game"]) if attempt["game"] else None
            self.rows.append(AttemptRow(int(pupil), 1, int(attempt["number"]), game))
        return row._replace(start=self._game(self._entries["start"]))

    def tournament(self, row: ActivityRow) -> ActivityRow:
        for number, pairing in under("pairing", self._entries).items():
            first, second = [*map(int, pairing["pupils"]), None][:2]
            winners = [None if seat is None else int(seat) for seat in pairing["winners"]]
            round, game = int(pairing["round"]), self._game(**pairing["game"])
            values = [int(number), round, first, second, game, len(winners), *winners, None, None]
            self.rows.append(PairingRow._make(values[: len(PairingRow._fields)]))
        start = self._game(self._entries["start"])
        return row._replace(start=start, round=int(self._entries["round"]))

    def vote(self, row: ActivityRow) -> ActivityRow:
        vote, ballots = self._entries["vote"], self._entries["ballots"]
        for pupil in {*vote["tallies"], *ballots}:
            moves, chances, found = map(int, vote["tallies"].get(pupil, (0, 0, 0)))
            self.rows.append(
                VoterRow(int(pupil), str(ballots.get(pupil, "")), moves, chances, found)
            )
        # A count whose move has been played is over. One at the present ply is a tie.
        if vote["count"] and vote["count"][0] == from_data(vote["game"]["record"]).ply:
            for place, (move, votes) in enumerate(vote["count"][1]):
                self.rows.append(CountRow(place, str(move), int(votes)))
        start, game = self._game(self._entries["start"]), self._game(**vote["game"])
        return row._replace(start=start, round=int(vote["round"]), game=game)

    def lesson(self, row: ActivityRow) -> ActivityRow:
        number, is_puzzles, game = self._entries["topic"]
        if not is_puzzles:
            self.rows.append(SetLessonRow(0, LESSON_KEYS[number]))
        self._studies()
        return row._replace(
            seed=int(self._entries["seed"]), puzzles=str(game) if is_puzzles else DEFAULT
        )

    def free_play(self, row: ActivityRow) -> ActivityRow:
        self._studies()
        own = under("own", self._entries)
        self.rows += [PlayingAloneRow(int(pupil)) for pupil in own if own[pupil]]
        for room in filter(None, under("room", self._entries).values()):
            first, second = map(int, room["pupils"])
            game = self._game(room["record"])
            self.rows.append(
                RoomRow(game, first, second, bool(room["coaching"]), bool(room["listed"]))
            )
        return row

    def _studies(self) -> None:
        entries = under("study", self._entries)
        for pupil, study in entries.items():
            if study and "/" not in pupil:
                self._study(int(pupil), study, under(pupil, entries))

    def _study(self, pupil: int, study: Any, steps: Entries) -> None:
        number, is_puzzles, game = study["topic"]
        progress, taken = json.dumps(study["first_found"]), int(study["steps"])
        row = StudyRow(pupil, next(self._works), int(study["seed"]), taken, progress)
        if is_puzzles:
            self.rows.append(row._replace(puzzles=str(game)))
        else:
            self.rows.append(row._replace(lesson=LESSON_KEYS[number], edition=1))
        for step in range(1, taken + 1):
            self.rows.append(StepRow(pupil, step, *map(str, steps[str(step)])))
