"""The errors whose messages a player is meant to read."""


class GameError(ValueError):
    """Something that a player asked for cannot be done. The message is meant for them."""


class IllegalMove(GameError):
    pass


class OptionError(GameError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key
