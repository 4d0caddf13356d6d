"""A record as a row of `games`, and back. Nothing that is read from a row is trusted."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from nim_tui.game import Field
from nim_tui.games import GAMES
from nim_tui.play.record import Record
from nim_tui.play.setup import BEST_OF, DEPTH, FIRST, LEVELS, VS, Setup
from nim_tui.text import harmless

T = TypeVar("T")

CONTENT = "game, opponent, over, winner, series_open, helped, chances, found, detail"
"""The columns that `encode` fills."""
COLUMNS = f"id, stamp, played_at, {CONTENT}"
"""The columns that `decode` takes."""

HUMAN, ENGINE = "human", "engine"
MOST_CHANCES = 10**6
_LAST_TIME = 32e9  # Late in the third millennium: any platform can print it as a date.


@dataclass(frozen=True)
class Saved:
    id: int
    played_at: float
    record: Record
    stamp: int = field(default=0, repr=False, compare=False)
    """A random number that changes with each write, and so shows a change made elsewhere."""


class Unreadable(NamedTuple):
    id: int
    played_at: float
    """0 if the time is unreadable too."""


def opponent(setup: Setup) -> str:
    if setup.vs == HUMAN:
        return HUMAN
    return ENGINE if setup.engine else setup.level


def encode(record: Record) -> tuple[object, ...]:
    setup = record.setup
    detail = {
        "setup": {
            "options": dict(setup.options),
            "opening": setup.opening,
            "vs": setup.vs,
            "level": setup.level,
            "first": setup.first,
            "best_of": setup.best_of,
            "names": setup.names,
            "depth": setup.depth,
            "seconds": setup.seconds,
            "engine": setup.engine,
            "seed": setup.seed,
        },
        "options": record.options,
        "moves": record.moves,
        "ply": record.ply,
        "lead": record.lead,
        "earlier": record.earlier,
        "skipped_from": record.skipped_from,
    }
    return (
        setup.game,
        opponent(setup),
        record.over,
        record.winner,
        record.series_open,
        record.helped,
        record.chances,
        record.found,
        json.dumps(detail, separators=(",", ":")),
    )


def decode(row: Sequence[Any]) -> Saved | Unreadable:
    number, stamp, played_at, *content = row
    if not is_time(played_at):
        return Unreadable(number, 0.0)
    try:
        return Saved(number, played_at, _record(content), _typed(stamp, int))
    except (ValueError, KeyError, RecursionError):
        return Unreadable(number, played_at)


def as_data(record: Record) -> list[object]:
    """The record as a list, to be kept inside some other JSON."""
    return [int(value) if isinstance(value, bool) else value for value in encode(record)]


def from_data(data: Sequence[object]) -> Record:
    """Read back what `as_data` gave. Anything else raises ValueError or KeyError."""
    return _record([value.encode() if isinstance(value, str) else value for value in data])


def is_time(value: object) -> bool:
    return type(value) is float and 0 <= value <= _LAST_TIME


def _record(content: Sequence[Any]) -> Record:
    game, against, over, winner, series_open, helped, chances, found, text = content
    detail = _typed(json.loads(_text(text)), dict)
    setup = _setup(_choice(_text(game), GAMES), _typed(detail["setup"], dict))
    moves, skipped_from = _moves(detail["moves"]), detail["skipped_from"]
    _choice(_text(against), [opponent(setup)])
    return Record(
        setup=setup,
        options=_options(detail["options"]),
        moves=moves,
        ply=_number(detail["ply"], len(setup.opening), len(moves)),
        lead=_number(detail["lead"], 0, 1),
        earlier=tuple(_seat(seat) for seat in _typed(detail["earlier"], list)),
        skipped_from=None if skipped_from is None else _number(skipped_from, 0, len(moves)),
        helped=_flag(helped),
        over=_flag(over),
        winner=_seat(winner),
        series_open=_flag(series_open),
        chances=_number(chances, 0, MOST_CHANCES),
        found=_number(found, 0, chances),
    )


def _setup(game: str, values: dict[str, Any]) -> Setup:
    one, two = (harmless(_typed(name, str)) for name in _typed(values["names"], list))
    depth, seconds, seed = values["depth"], values["seconds"], values["seed"]
    if seconds is not None and not (type(seconds) in (int, float) and 0 < seconds <= 3600):
        raise ValueError("not a time limit")
    return Setup(
        game=game,
        options=_options(values["options"]),
        opening=_moves(values["opening"]),
        vs=_choice(values["vs"], VS.choices or ()),
        level=_choice(values["level"], LEVELS),
        first=_choice(values["first"], FIRST.choices or ()),
        best_of=_within(values["best_of"], BEST_OF),
        names=(one, two),
        depth=None if depth is None else _within(depth, DEPTH),
        seconds=seconds,
        engine=_typed(values["engine"], str),
        seed=None if seed is None else _typed(seed, int),
    )


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:  # Not isinstance: true is no number.
        raise ValueError(f"not {kind.__name__}")
    return value


def _text(value: object) -> str:
    return _typed(value, bytes).decode()


def _choice(value: object, choices: Collection[str]) -> str:
    text = _typed(value, str)
    if text not in choices:
        raise ValueError("not a known word")
    return text


def _number(value: object, low: int, high: int) -> int:
    number = _typed(value, int)
    if not low <= number <= high:
        raise ValueError("out of range")
    return number


def _within(value: object, option: Field) -> int:
    assert option.span
    return _number(value, *option.span)


def _flag(value: object) -> bool:
    return bool(_number(value, 0, 1))


def _seat(value: object) -> int | None:
    return None if value is None else _number(value, 0, 1)


def _options(value: object) -> dict[str, str]:
    return {harmless(key): harmless(_typed(text, str)) for key, text in _typed(value, dict).items()}


def _moves(value: object) -> tuple[str, ...]:
    return tuple(harmless(_typed(move, str)) for move in _typed(value, list))
