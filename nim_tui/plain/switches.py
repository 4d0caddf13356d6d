"""`verdicts off`, `hints on`: the same switches as on the settings screen."""

from nim_tui.game import GameError
from nim_tui.store.settings import HINTS, VERDICTS, Settings

HELP = "verdicts off, hints off: switch them off for a fair contest, or on again."

_SWITCHES = {switch.key: switch for switch in (VERDICTS, HINTS)}


def is_switch(line: str) -> bool:
    return line.partition(" ")[0] in _SWITCHES


def flip(settings: Settings, line: str) -> str:
    key, _, value = line.partition(" ")
    if not value:
        raise GameError(
            f"{key.capitalize()} are {settings.values[key]}. Type {key} on, or {key} off."
        )
    settings.choose(key, _SWITCHES[key].read({key: value}))
    return f"{key.capitalize()} are {settings.values[key]}."
