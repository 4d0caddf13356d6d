"""The score of several games between the same two seats."""

from typing import NamedTuple


class Championship(NamedTuple):
    """The games played so far: for each, the seat that won it (0 or 1), or None for a draw."""

    best_of: int
    winners: tuple[int | None, ...] = ()

    def points(self, seat: int) -> float:
        return self.winners.count(seat) + self.winners.count(None) / 2

    def score(self, seat: int = 0) -> str:
        """The score, such as "2–1", with this seat's points first."""
        return f"{self.points(seat):g}–{self.points(1 - seat):g}"

    @property
    def decided(self) -> bool:
        left = self.best_of - len(self.winners)
        return left <= 0 or abs(self.points(0) - self.points(1)) > left

    @property
    def leader(self) -> int | None:
        if self.points(0) == self.points(1):
            return None
        return 0 if self.points(0) > self.points(1) else 1
