"""Pairs as many people as can be paired, by Edmonds' blossom method.

Trying one partner after another can take for ever once many pairs are barred. This method cannot.
"""

from collections import deque
from collections.abc import Callable, Sequence


class Matching:
    """People are numbers. One who has a partner may be given another, but is never left alone."""

    def __init__(self, may_meet: Callable[[int, int], bool]) -> None:
        self.partner: dict[int, int] = {}
        self._may_meet = may_meet

    def pair(self, one: int, other: int) -> None:
        self.partner[one], self.partner[other] = other, one

    def extend(self, people: Sequence[int]) -> list[int]:
        """Make the most pairs among these, the earliest with the earliest. Returns who is left.

        The partner of anyone among them must be among them too.
        """
        for at, one in enumerate(people):
            if one not in self.partner:
                free = (each for each in people[at + 1 :] if each not in self.partner)
                other = next((each for each in free if self._may_meet(one, each)), None)
                if other is not None:
                    self.pair(one, other)
        for one in people:
            if one not in self.partner and len(self._single(people)) > 1:
                _Search(self, self._may_meet, people).find_a_partner_for(one)
        return self._single(people)

    def _single(self, people: Sequence[int]) -> list[int]:
        return [each for each in people if each not in self.partner]


class _Search:
    """Looks for a chain from one single person to another, along which all can change partners.

    A ring of odd length, a blossom, can be left from any of its members, so it counts as one.
    """

    def __init__(
        self, matching: Matching, may_meet: Callable[[int, int], bool], people: Sequence[int]
    ) -> None:
        self._matching, self._partner = matching, matching.partner
        self._may_meet, self._people = may_meet, people
        self._base = {each: each for each in people}
        """The base of the blossom that each person is in."""
        self._asked_by: dict[int, int] = {}
        self._seekers: set[int] = set()
        """The people whom the chain so far would leave without a partner."""
        self._queue: deque[int] = deque()

    def find_a_partner_for(self, single: int) -> None:
        self._add_seeker(single)
        while self._queue:
            seeker = self._queue.popleft()
            for other in sorted(self._people, key=lambda each: abs(each - seeker)):
                is_inside = self._base[seeker] == self._base[other]
                if is_inside or self._partner.get(seeker) == other:
                    continue
                if not self._may_meet(seeker, other):
                    continue
                if other in self._seekers:
                    self._shrink_blossom(seeker, other)
                elif other not in self._asked_by:
                    self._asked_by[other] = seeker
                    if other not in self._partner:
                        self._change_partners(other)
                        return
                    self._add_seeker(self._partner[other])

    def _add_seeker(self, person: int) -> None:
        if person not in self._seekers:
            self._seekers.add(person)
            self._queue.append(person)

    def _way_back(self, person: int) -> list[int]:
        """The bases along the chain, from this person's to the one where the search began."""
        way = [self._base[person]]
        while way[-1] in self._partner:
            way.append(self._base[self._asked_by[self._partner[way[-1]]]])
        return way

    def _shrink_blossom(self, one: int, other: int) -> None:
        shared = set(self._way_back(other))
        base = next(each for each in self._way_back(one) if each in shared)
        inner: set[int] = set()
        for person, neighbour in ((one, other), (other, one)):
            while self._base[person] != base:
                partner = self._partner[person]
                inner |= {self._base[person], self._base[partner]}
                self._asked_by[person] = neighbour
                person, neighbour = self._asked_by[partner], partner
        for each in self._people:
            if self._base[each] in inner:
                self._base[each] = base
                self._add_seeker(each)

    def _change_partners(self, last: int) -> None:
        person: int | None = last
        while person is not None:
            asker = self._asked_by[person]
            left_behind = self._partner.get(asker)
            self._matching.pair(person, asker)
            person = left_behind
