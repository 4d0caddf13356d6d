"""The codes of tables and seats, and the count of wrong ones that keeps guessing slow."""

import secrets
from collections import deque
from weakref import WeakKeyDictionary

from nim_tui.hosting import limits
from nim_tui.hosting.player import Player
from nim_tui.hosting.refusal import Refused
from nim_tui.hosting.token_bucket import TokenBucket
from nim_tui.text import plain_width, quote

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""I and O are left out, since they pass for digits."""
TABLE_LETTERS, SEAT_LETTERS = 4, 6
_REMEMBERED = 10


def letters(number: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(number))


def split(code: str) -> tuple[str, str]:
    """The table's letters, and the seat's if it is a rejoin code."""
    typed = "".join(char for char in plain_width(code).upper() if char.isalnum())
    return typed[:TABLE_LETTERS], typed[TABLE_LETTERS:]


class TooManyCodes(Refused):
    def __init__(self, cause: str, *, ends_the_visit: bool) -> None:
        super().__init__("Too many wrong codes. Wait a minute, then try again.", cause)
        self.ends_the_visit = ends_the_visit


class _Address:
    def __init__(self) -> None:
        self.allowance = TokenBucket(limits.WRONG_CODES_AN_ADDRESS, limits.WRONG_CODES_A_SECOND)
        self.recent: deque[tuple[str, str]] = deque(maxlen=_REMEMBERED)


class WrongCodes:
    """Counts wrong codes against the address, since a new key or connection costs nothing.

    A class shares an address, so its allowance is large, and one visit can use only a part.
    """

    def __init__(self) -> None:
        self._addresses: dict[str, _Address] = {}
        self._visits: WeakKeyDictionary[Player, TokenBucket] = WeakKeyDictionary()

    def require_a_try(self, player: Player, code: str) -> None:
        """Raise TooManyCodes if no try is left. Call it before saying whether a guess is right."""
        address, visit = self._addresses.get(player.address), self._visits.get(player)
        # A right rejoin code always gets in, so refusing a wrong one would not slow a guesser.
        _, seat_letters = split(code)
        for allowance, whose in ((visit, "visit"), (address and address.allowance, "address")):
            if allowance and allowance.left < 1:
                cause = f"too many wrong codes from this {whose}"
                raise TooManyCodes(cause, ends_the_visit=bool(seat_letters))

    def count(self, player: Player, code: str) -> Refused:
        """Count a wrong code. A recent one is free: a whole class may have misread it alike."""
        self._addresses = {
            name: address
            for name, address in self._addresses.items()
            if address.allowance.left < limits.WRONG_CODES_AN_ADDRESS
        }
        address = self._addresses.setdefault(player.address, _Address())
        if split(code) not in address.recent:
            address.recent.append(split(code))
            address.allowance.spend(1)
            fresh = TokenBucket(limits.WRONG_CODES_A_VISIT, limits.WRONG_CODES_A_SECOND)
            self._visits.setdefault(player, fresh).spend(1)
        return Refused(_wrong_code_message(code), "a wrong code")


def _wrong_code_message(code: str) -> str:
    """The message depends only on the code's form, so that it gives no table away."""
    table_letters, seat_letters = split(code)
    if seat_letters:
        way_on = "Check it, or join with its first four letters and ask for the seat."
        return f"No seat has the rejoin code {quote(code)}. {way_on}"
    could_be_one = len(table_letters) == TABLE_LETTERS and table_letters.isalpha()
    reason = "It may have closed." if could_be_one else "A code is four letters."
    return f"No table has the code {quote(code)}. {reason}"
