"""Who plays whom in a later round of a tournament."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from nim_tui.classroom.matching import Matching


class Entrant(NamedTuple):
    number: int
    points: float
    has_met: Collection[int]
    """The numbers of the entrants whom this one has played."""
    computer_rounds: int


def pair_up(entrants: Sequence[Entrant]) -> list[tuple[int, ...]]:
    """Pairs of numbers, the leaders first. An odd one out is alone, and plays the computer.

    In order of weight: the computer goes to one who has had it least, there are as few repeats as
    can be, and equal scores meet.
    """
    ranked = sorted(entrants, key=lambda entrant: -entrant.points)
    places = range(len(ranked))
    computer = len(ranked)
    least = min((entrant.computer_rounds for entrant in ranked), default=0)

    def may_meet(one: int, other: int) -> bool:
        higher, lower = sorted((one, other))
        if lower == computer:
            return ranked[higher].computer_rounds == least
        return ranked[lower].number not in ranked[higher].has_met

    matching, everyone = Matching(may_meet), list(places)
    if len(ranked) % 2:
        matching.pair(max(place for place in places if may_meet(place, computer)), computer)
        everyone.append(computer)
    left: list[int] = []
    for _, equals in groupby(places, key=lambda place: ranked[place].points):
        left = matching.extend([*left, *(each for each in equals if each not in matching.partner)])
    left = matching.extend(everyone)
    for one, other in zip(left[::2], left[1::2], strict=True):
        matching.pair(one, other)
    pairs = sorted(pair for pair in matching.partner.items() if pair[0] < pair[1])
    return [tuple(ranked[place].number for place in pair if place != computer) for pair in pairs]
