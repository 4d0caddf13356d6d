"""The player's switches, remembered in the store."""

from dataclasses import dataclass

from nim_tui.game import Field
from nim_tui.store.store import Store

_ON_OFF = {"on": "on", "off": "off"}

THEME = Field(
    "theme",
    "Theme",
    "dark",
    "The terminal theme uses your terminal's own colours.",
    choices={"dark": "dark", "light": "light", "terminal": "terminal"},
)
VERDICTS = Field(
    "verdicts", "Verdicts", "on", "Says after each move whether it was safe.", choices=_ON_OFF
)
HINTS = Field("hints", "Hints, coach", "on", "Switch both off for a fair contest.", choices=_ON_OFF)
ANIMATION = Field(
    "animation", "Animation", "on", "Shows each move being made, with a pause.", choices=_ON_OFF
)
PIECES = Field(
    "pieces",
    "Chess pieces",
    "figures",
    "Letters work in every font.",
    choices={"figures": "figures", "letters": "letters"},
)
SWITCHES = (THEME, VERDICTS, HINTS, ANIMATION, PIECES)
HELP_IS_OFF = "The teacher has turned help off."


@dataclass
class Aids:
    """The switches that a table obeys. The coach goes with the hints."""

    verdicts: bool = True
    hints: bool = True
    are_withheld: bool = False
    """Whether a teacher has turned help off, over these switches and in reviews and lessons too."""


class Settings:
    def __init__(self, store: Store, theme: str = THEME.default) -> None:
        """`theme` is the one to use until the player chooses."""
        self._store = store
        self.values = {switch.key: switch.default for switch in SWITCHES} | {THEME.key: theme}
        for switch in SWITCHES:
            stored = store.get(switch.key, "")
            if stored in (switch.choices or ()):
                self.values[switch.key] = stored
        self.aids = Aids(self.is_on(VERDICTS), self.is_on(HINTS))

    def is_on(self, switch: Field) -> bool:
        return self.values[switch.key] == "on"

    def choose(self, key: str, value: str) -> None:
        self.values[key] = value
        self._store.put(key, value)
        self.allow_help(not self.aids.are_withheld)

    def allow_help(self, allowed: bool) -> None:
        self.aids.are_withheld = not allowed
        self.aids.verdicts = allowed and self.is_on(VERDICTS)
        self.aids.hints = allowed and self.is_on(HINTS)

    @property
    def switches(self) -> list[Field]:
        """The switches that the player may change now."""
        withheld = (VERDICTS, HINTS) if self.aids.are_withheld else ()
        return [switch for switch in SWITCHES if switch not in withheld]
