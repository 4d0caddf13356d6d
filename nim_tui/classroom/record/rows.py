"""A row of each table in a class's store.

A pupil is known by their number, and a lesson by its key. Each game, lesson and run of puzzles is
a piece of work, and has a number that its rows share.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from nim_tui.play.record import Record
from nim_tui.store.rows import as_data, from_data

UNFINISHED = "unfinished"
LESSON_MARKS = BEGUN, DONE, MASTERED = ("begun", "done", "mastered")
"""How far a pupil has come with a lesson, from the least to the best."""


class ClassRow(NamedTuple):
    made_at: float
    held_at: float
    """When the class was last opened, or 0 if nobody has named or joined it."""
    port: int
    web_port: int = 0
    """The port for browsers, or 0 if the class had none."""

    @property
    def ports(self) -> tuple[int, int]:
        return self.port, self.web_port


class Switches(NamedTuple):
    """What the teacher can turn on and off, whatever the activity."""

    helps: bool = True
    is_paused: bool = False
    door_is_open: bool = True
    hides_names: bool = False
    approves_names: bool = False
    address: str = ""
    """The address to show in the join command, if the teacher has chosen one."""


class FileRow(NamedTuple):
    """The results file, as the class last left it."""

    path: bytes
    """A relative path starts at the data folder, so that the folder can be moved."""
    named_after: str = ""
    """The class's name when the file was named after it. Empty if the teacher named the file."""
    last_line: int = 0
    size: int = 0
    digest: str = ""


class PupilRow(NamedTuple):
    number: int
    name: str
    is_attending: bool
    is_removed: bool = False
    merged_into: int | None = None
    """The pupil whom this one's results count for, since they are the same person."""


class ArrivalRow(NamedTuple):
    """A pupil was let in on this day, from this address and with this key. Either may be empty."""

    pupil: int
    day: str
    address: str
    key: str
    is_trusted: bool = True
    """False once the teacher has given the pupil's place to someone else."""


class LessonRow(NamedTuple):
    pupil: int
    lesson: str
    mark: str


class GameRow(NamedTuple):
    """From `game` on, the columns are those of a game in the player's store."""

    work: int
    counted_from: int
    """The first ply that counts. The moves before it are in a result that was cut short."""
    game: str
    opponent: str
    over: int
    winner: int | None
    series_open: int
    helped: int
    chances: int
    found: int
    detail: str

    @classmethod
    def of(cls, work: int, record: Record, counted_from: int = 0) -> GameRow:
        return cls._make([work, counted_from, *as_data(record)])

    @property
    def record(self) -> Record:
        return from_data(self[2:])


class HelpRow(NamedTuple):
    work: int
    number: int
    pupil: int
    kind: str
    start: str
    """The game's rules and start, by which a later try of the same is known."""
    position: str
    named: str
    """The moves that the help gave away in that position, with spaces between them."""


class Result(NamedTuple):
    """One pupil's part in one piece of work. docs/record.md says what `time` to `helped` hold."""

    work: int
    pupil: int
    time: str
    name: str
    activity: str
    round: int | None
    game: str
    position: str
    opponent: str
    result: str
    moves: int
    chances: int | None
    safe_moves: int | None
    helped: bool
    hints: int | None = None
    """None in a result from format 1, which did not count them."""
    lesson: str = ""
    ended_by: str = ""
    """How a game ended, if not by its last move: such as "forfeit" or "teacher"."""
    rules: str = ""
    level: str = ""
    move_list: str = ""
    seat: int = 0
    saved_as: int | None = None
    """In free play: the game's id among the pupil's own saves."""
    line: int | None = None
    """The result's place in the results file. None while the work can still be finished."""


def lesson_mark(result: Result) -> str:
    """A lesson is mastered when it is finished with no help, and at most one wrong answer."""
    if result.result == UNFINISHED:
        return BEGUN
    wrong = (result.chances or 0) - (result.safe_moves or 0)
    return MASTERED if wrong <= 1 and not result.helped else DONE


class ActivityRow(NamedTuple):
    kind: str
    start: int | None = None
    """The game that holds the start which everybody plays."""
    round: int = 1
    game: int | None = None
    """The game that the class votes on."""
    seed: int = 0
    puzzles: str = ""
    """The game that the puzzles are drawn from."""


class AttemptRow(NamedTuple):
    pupil: int
    deal: int
    """1 for the challenge's own start, and one more for each larger deal."""
    number: int
    game: int | None


class PairingRow(NamedTuple):
    number: int
    round: int
    first: int
    second: int | None
    """None for the computer."""
    game: int
    games_over: int
    winner_1: int | None = None
    """The seat that won the first game."""
    winner_2: int | None = None


class VoterRow(NamedTuple):
    pupil: int
    ballot: str
    """The pupil's move in the vote that is open. The rest is the tally of their earlier ones."""
    moves: int
    chances: int
    found: int


class CountRow(NamedTuple):
    place: int
    move: str
    votes: int


class SetLessonRow(NamedTuple):
    place: int
    lesson: str


class StudyRow(NamedTuple):
    pupil: int
    work: int
    seed: int
    steps: int
    progress: str
    """What the study first read of the pupil's progress, as JSON. A replay must read the same."""
    lesson: str = ""
    edition: int = 0
    puzzles: str = ""
    day: str = ""
    is_practice: bool = False


class StepRow(NamedTuple):
    pupil: int
    number: int
    step: str
    answer: str = ""


class RoomRow(NamedTuple):
    game: int
    first: int
    second: int
    coaching: bool
    listed: bool


class PlayingAloneRow(NamedTuple):
    """In free play: this pupil is at the latest game in their own store."""

    pupil: int


Row = tuple[Any, ...]


class TableOf(NamedTuple):
    name: str
    key_columns: int
    """How many columns, from the first, tell its rows apart. With none it holds one row."""


ACTIVITY_TABLES: dict[type[Row], TableOf] = {
    ActivityRow: TableOf("activity", 0),
    AttemptRow: TableOf("attempts", 1),
    PairingRow: TableOf("pairings", 1),
    VoterRow: TableOf("voters", 1),
    CountRow: TableOf("counts", 1),
    SetLessonRow: TableOf("set_lessons", 1),
    StudyRow: TableOf("studies", 1),
    StepRow: TableOf("steps", 2),
    RoomRow: TableOf("rooms", 1),
    PlayingAloneRow: TableOf("playing_alone", 1),
}
"""These are emptied whenever another activity begins."""

TABLES: dict[type[Row], TableOf] = {
    ClassRow: TableOf("class", 0),
    Switches: TableOf("switches", 0),
    FileRow: TableOf("results_file", 0),
    PupilRow: TableOf("pupils", 1),
    ArrivalRow: TableOf("arrivals", 4),
    LessonRow: TableOf("lessons", 2),
    GameRow: TableOf("games", 1),
    HelpRow: TableOf("helps", 2),
    Result: TableOf("results", 2),
    **ACTIVITY_TABLES,
}
