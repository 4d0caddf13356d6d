"""The errors whose messages a player is meant to read."""

from nim_tui.text import quote


class GameError(ValueError):
    """Something that a player asked for cannot be done. The message is meant for them."""


class IllegalMove(GameError):
    def in_a_list(self, number: str, text: str) -> "IllegalMove":
        """This error with the move's number in front, and its text if that is not yet named."""
        named = "" if quote(text) in str(self) else f", {quote(text)}"
        return IllegalMove(f"Move {number}{named}: {self}")


class OptionError(GameError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key
