"""What the teacher can turn on and off, whatever the activity."""

from typing import NamedTuple


class Switches(NamedTuple):
    helps: bool = True
    is_paused: bool = False
    door_is_open: bool = True
    hides_names: bool = False
    address: str = ""
    """The address to show in the join command, if the teacher has chosen one."""
