"""A limit on a rate."""

import time


class TokenBucket:
    """An allowance that holds up to `most`, and refills by `each_second` every second."""

    def __init__(self, most: float, each_second: float) -> None:
        self._most, self._each_second = most, each_second
        self._left, self._counted_at = most, time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._each_second
        self._left, self._counted_at = min(self._left + earned, self._most), now
        return self._left

    def spend(self, amount: float) -> None:
        self._left = self.left - amount
