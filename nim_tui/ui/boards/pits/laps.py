"""What the first lap of a move that is being chosen would do to each pit."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from nim_tui.games.bao.position import BaoPosition, first_lap

LEFT, RIGHT = -1, 1


class Arrival(NamedTuple):
    """How one lap reaches one pit."""

    way: int
    """LEFT or RIGHT, on the screen."""
    stones: int
    is_last: bool


def way_along(direction: int, row: int) -> int:
    """Whether stones go LEFT or RIGHT in this row. Direction 1 is clockwise."""
    return RIGHT if (direction == 1) == (row in (0, 2)) else LEFT


def arrivals(
    position: BaoPosition, column: int, directions: Iterable[int]
) -> dict[tuple[int, int], tuple[Arrival, ...]]:
    """The pits that a first lap from this column reaches, in any of these directions."""
    found: dict[tuple[int, int], tuple[Arrival, ...]] = defaultdict(tuple)
    for direction in directions:
        lap = first_lap(position, f"{column + 1}{direction}")
        for pit, stones in Counter(lap).items():
            found[pit] += (Arrival(way_along(direction, pit[0]), stones, pit == lap[-1]),)
    return found


def tag(reached: tuple[Arrival, ...]) -> str:
    """Up to six characters for a pit that is reached, such as "+1►" or "◄last"."""
    told = [each for each in reached if each.is_last] or reached
    # A lap of over 16 stones gives some pits more, and which ones depends on its direction.
    words = "last" if told[0].is_last else f"+{min(each.stones for each in told)}"
    ways = {each.way for each in told}
    return f"{'◄' if LEFT in ways else ''}{words}{'►' if RIGHT in ways else ''}"


def brackets(reached: tuple[Arrival, ...]) -> tuple[str, str]:
    """The two characters around the number of a pit that is reached, and has no room for a tag."""
    signs = {
        each.way: "*" if each.is_last else "←" if each.way == LEFT else "→" for each in reached
    }
    other_side = "*" if reached[0].is_last else "+"
    return signs.get(LEFT, other_side), signs.get(RIGHT, other_side)
