"""The part of a store that a learner's progress is kept in."""

from typing import Protocol, TypeVar

from nim_tui.play.record import Record

T = TypeVar("T")


class Notes(Protocol):
    def get(self, key: str, default: T) -> T: ...

    def put(self, key: str, value: object) -> None: ...

    def add_game(self, record: Record) -> None: ...
