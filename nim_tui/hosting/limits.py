"""What one server allows. docs/ssh.md lists each limit with its message."""

from __future__ import annotations

import time
from dataclasses import dataclass

LARGEST_WINDOW = (300, 100)
LONGEST_COMMAND = 2000
THINKING_SECONDS = 2.0
WATCHERS = 50
"""At one table. Every move is painted once for each of them."""
WAITING_KEYS = 256
KEYS_A_SECOND = 200
SCREENS_AT_ONCE, SCREENS_A_SECOND = 60, 4
"""A new screen costs as much as many keys, and leaves garbage."""
BYTES_AT_ONCE, BYTES_A_SECOND = 2_000_000, 32_000
"""Of everything that a connection sends, keys or not."""
UNSENT_BYTES = 65_536
WRONG_CODES, WRONG_CODES_A_SECOND = 10, 1 / 6


@dataclass(frozen=True)
class ServerLimits:
    players: int = 500
    idle_seconds: float = 1800
    logins: int = 100
    login_seconds: float = 120
    """Long enough for a person to accept the host key and type a passphrase."""
    hold_seconds: float = 300


class TokenBucket:
    """So much at once, and then so much a second."""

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


def duration(seconds: float) -> str:
    number, unit = (seconds / 60, "minute") if seconds >= 60 else (seconds, "second")
    return f"{number:g} {unit}{'s' * (number != 1)}"
