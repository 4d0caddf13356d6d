"""What the teacher can turn on and off, whatever the activity."""

from typing import NamedTuple


class Switches(NamedTuple):
    helps: bool = True
    is_paused: bool = False
    door_is_open: bool = True
    hides_names: bool = False
    address: str = ""
    """The one to show in the command to join with, if the teacher has chosen."""
