"""An attribute of a board that its picture depends on."""

from __future__ import annotations

from typing import Generic, Protocol, TypeVar

T = TypeVar("T")


class _Drawing(Protocol):
    def has_changed(self, name: str) -> None: ...


class Drawn(Generic[T]):
    """Tells the board when it is given another value. Textual's reactives cost far more."""

    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, _: type, name: str) -> None:
        self._name = name

    def __get__(self, board: _Drawing | None, _: type | None = None) -> T:
        if board is None:  # Textual looks through each class.
            return self._default
        value: T = board.__dict__.get(self._name, self._default)
        return value

    def __set__(self, board: _Drawing, value: T) -> None:
        if value != board.__dict__.get(self._name, self._default):
            board.__dict__[self._name] = value
            board.has_changed(self._name)
