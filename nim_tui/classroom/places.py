"""Where an activity can put a pupil. Their screen stays for as long as their place is equal."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from nim_tui.classroom.class_chair import ClassChair
from nim_tui.classroom.class_game import ClassGame
from nim_tui.classroom.pupil import Pupil
from nim_tui.classroom.start import Start
from nim_tui.store import Saved
from nim_tui.study.practice import Practice
from nim_tui.study.topic import Topic
from nim_tui.table import Aids


class Waiting(NamedTuple):
    headline: str
    words: str


class AtGame(NamedTuple):
    game: ClassGame
    chair_for: Callable[[ClassGame, Pupil, Aids], ClassChair]


class ChoosingSides(NamedTuple):
    start: Start
    caption: str
    choose: Callable[[Pupil, bool], None]
    """A function to call with the pupil, and with whether they move first."""


class Studying(NamedTuple):
    practice: Practice
    topic: Topic


class Chaperone(Protocol):
    """An activity whose pupils go where they like. `FreePlay` says what each member does."""

    def left_off_at(self, pupil: Pupil) -> Studying | Saved | None: ...
    def study(self, pupil: Pupil, topic: Topic) -> Practice: ...
    def stop_studying(self, pupil: Pupil) -> None: ...
    def note_screen(self, pupil: Pupil) -> None: ...


class Roaming(NamedTuple):
    """The pupil has the menu."""

    chaperone: Chaperone


Place = Waiting | AtGame | ChoosingSides | Studying | Roaming
