"""What a visitor is doing. Each screen names its own, and the host is kept informed."""

from enum import Enum, auto


class Doing(Enum):
    ARRIVING = auto()
    MENU = auto()
    LOBBY = auto()
    SETUP = auto()
    TABLE = auto()
    """Playing, or watching if their chair holds no seat."""
    REVIEW = auto()
    LESSON = auto()
    PUZZLES = auto()
    BROWSING = auto()
    """A list, the stats, the settings or the instructions."""
