"""How a newcomer reaches a host."""

from typing import NamedTuple


class WaysIn(NamedTuple):
    """Each is empty if the host does not offer it."""

    command: str = ""
    """What to type in a terminal."""
    url: str = ""
    """What to open in a browser."""

    def link_to(self, code: str) -> str:
        return f"{self.url.rstrip('/')}/{code}" if self.url else ""

    def invitation_to(self, code: str) -> str:
        """What a friend does to join the table with this code, other than follow its link."""
        if self.command:
            return f"A friend types: {self.command} join {code}"
        return "A friend opens the Lobby, and joins by this code."
