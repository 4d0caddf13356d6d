"""Holding the words beneath a board to the rows that they may have."""

from nim_tui.ui.kit.buttons import buttons_in
from nim_tui.ui.kit.lines import Line, blank, width_of
from nim_tui.ui.kit.touch import rows_for_fingers

_FEWEST_STATUS_LINES = 2


def squeezed(lines: list[Line], usual: int, most: int) -> list[Line]:
    """Fit a long status by dropping empty lines, then growing to `most`, then cutting the top."""
    kept = list(lines)
    for empty in [line for line in lines if not width_of(line)]:
        if len(kept) > min(most, usual):
            kept.remove(empty)
    return kept[-max(most, _FEWEST_STATUS_LINES) :] or blank()


def squeezed_for_touch(lines: list[Line], usual: int, most: int) -> list[Line]:
    """The same, where the limits are in rows, and a line with buttons takes two."""
    second_rows = rows_for_fingers(lines) - len(lines)
    return squeezed(lines, usual - second_rows, most - second_rows)


class SteadyStatus:
    """Keeps a touch screen's status from changing height, which would move the board mid-tap."""

    def __init__(self) -> None:
        self._scene: object = None
        self._rows = 0

    def padded(self, lines: list[Line], usual: int, most: int, scene: object) -> list[Line]:
        """The lines, under enough empty ones to be as tall as ever in this scene."""
        if scene != self._scene:
            self._scene, self._rows = scene, usual
        lines = squeezed_for_touch(lines, usual, most)
        rows = rows_for_fingers(lines)
        # The last line will have buttons once something is marked, if it has none now.
        self._rows = max(self._rows, rows if buttons_in(lines[-1:]) else rows + 1)
        return [*blank(min(self._rows, most) - rows), *lines]
