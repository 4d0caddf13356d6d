"""A miniature of Bao's board, for a tile of the teacher's console."""

from nim_tui.games.bao.position import BaoPosition
from nim_tui.ui.kit.lines import Line, Span


def small_pits(position: BaoPosition, width: int) -> list[Line]:
    """The stones in each pit. A pit of ten or more is a plus sign, if there is no room for it."""
    columns = len(position.rows[0])
    pitch = 3 if width >= 3 * columns else 2

    def pit(stones: int) -> Span:
        text = "·" if not stones else str(stones) if stones < 10 or pitch > 2 else "+"
        return Span(text.rjust(pitch), "wood bold" if stones else "faint")

    rows: list[Line] = [list(map(pit, row)) for row in position.rows]
    return [*rows[:2], [Span(" " + "─" * (pitch * columns - 1), "faint")], *rows[2:]]
