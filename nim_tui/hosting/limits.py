"""What one host allows its players. docs/ssh.md lists each limit with its message."""

from dataclasses import dataclass

THINKING_SECONDS = 2.0
CHECK_SECONDS = 8.0
"""How long it takes to find that a link is dead, when someone else asks for its place."""
WATCHERS = 50
"""The most watchers at one table. Every move is painted once for each of them."""
ANIMATED_MOVES, ANIMATED_SECONDS = 36, 1.5
"""At a faster pace on the whole host no move is animated, since that costs several paints."""
WRONG_CODES_AN_ADDRESS, WRONG_CODES_A_VISIT = 100, 10
WRONG_CODES_A_SECOND = 1 / 6
"""How fast each allowance of wrong codes comes back."""


@dataclass(frozen=True)
class ServerLimits:
    players: int = 500
    idle_seconds: float = 1800
    logins: int = 100
    login_seconds: float = 120
    """Long enough for a person to accept the host key and type a passphrase."""
    hold_seconds: float = 300
    probe_seconds: float = 15
    """How often a link that is kept alive is asked for a sign of life."""
    unanswered_probes: int = 3
    claim_seconds: float = 8
    """How long a seat's holder has to show that they are there, when its rejoin code is used."""
    stored_players: int = 10_000
