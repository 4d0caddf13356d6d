"""A refusal that the host's log should know of."""

from nim_tui.game import GameError


class Refused(GameError):
    def __init__(self, message: str, cause: str) -> None:
        """The message may quote what the visitor typed. The cause, for the log, never does."""
        super().__init__(message)
        self.cause = cause
