"""The board for Chomp."""

from collections.abc import Sequence

from nim_tui.game import Limits
from nim_tui.play.playthrough import Playthrough
from nim_tui.ui.boards.bar.squares import Look, Square, column_numbers, draw_row, fit
from nim_tui.ui.boards.coached import PictureArea
from nim_tui.ui.boards.two_part import Selection, TwoPartBoard
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import picture
from nim_tui.ui.kit.lines import Line, centre_block, middle

_POISON = Square(1, 1)


def _squares(rows: Sequence[int]) -> set[Square]:
    return {Square(row, at + 1) for row, length in enumerate(rows, 1) for at in range(length)}


class BarBoard(TwoPartBoard):
    key_help = (
        ("arrows", "Move the bite's corner. WASD and hjkl work as arrows."),
        ("digits", "The row, then the square: 3, Enter, 4, Enter."),
        ("mouse", "Click a square to mark its bite. Click it again to eat that."),
    )
    thing = "square"

    @classmethod
    def in_small(
        cls, playthrough: Playthrough, width: int, height: int, appearance: Appearance
    ) -> Sequence[Line]:
        """Each square is a pixel, two wide if there is room, and they alternate in shade."""
        start, left = playthrough.game.start.sizes, _squares(playthrough.position.sizes)
        across = 2 if 2 * start[0] <= width else 1
        down = 2 if len(start) <= height else 1

        def pixel(square: Square) -> str:
            if square not in left:
                return "."
            return "p" if square == _POISON else "cC"[sum(square) % 2]

        rows = [
            "".join(pixel(Square(row, column)) * across for column in range(1, start[0] + 1))
            for row in range(1, len(start) + 1)
            for _ in range(down)
        ]
        return picture(rows, appearance) if len(rows) <= 2 * height else []

    # Choosing a move

    @property
    def largest_first(self) -> int:
        return len(self.game.start.sizes)

    def steer(self, across: int, down: int) -> None:
        """The first arrow marks the smallest bite, and the next ones move its corner."""
        (row, column, *_), rows = self.selection, self.game.firsts(self.position)
        if row is not None and column is not None:
            row, column = min(max(row + down, rows[0]), rows[-1]), column + across
        row = row or rows[-1]
        columns = self.game.seconds(self.position, row)
        column = columns[-1] if column is None else min(max(column, columns[0]), columns[-1])
        self.selection = Selection(row, column)

    def pick_place(self, target: object) -> None:
        assert isinstance(target, Square)
        self.mark_or_play(*target)

    # Drawing

    def picture_key(self) -> str:
        return "A green square with a diamond is a safe bite for whoever is to move."

    def _looks(self) -> dict[Square, Look]:
        """How each square looks, but for those that went before the last move."""
        game, position, hover = self.game, self.position, self.hover
        before = self.history[-1].position if self.last_move else position
        there = _squares(position.sizes)
        looks = dict.fromkeys(_squares(before.sizes), Look.CRUMBS) | dict.fromkeys(
            there, Look.WHOLE
        )
        if self.active and isinstance(hover, Square) and hover in there and hover != _POISON:
            eaten = there - _squares(game.play(position, game.spell(*hover)).sizes)
            looks |= dict.fromkeys(eaten, Look.HOVERED)
        if self.marked:
            looks |= dict.fromkeys(there - _squares(self.position_after.sizes), Look.MARKED)
        if self.coach and self.coach_parts.parities and not self.over:
            safe = game.analyse(position, Limits()).safe
            looks |= {Square(*game.parts(move)): Look.SAFE for move in safe}
        if self.marked:
            looks[Square(*game.parts(self.marked))] = Look.CORNER
        return looks | {_POISON: Look.POISON}

    def _bar(self, width: int, height: int) -> list[Line]:
        start, looks, (first, second, *_) = self.game.start.sizes, self._looks(), self.selection
        size = fit(len(start), start[0], width, height)
        lines = [column_numbers(start[0], second, size, self.mover_ink)]
        for row, length in enumerate(start, 1):
            own = tuple(looks.get(Square(row, at + 1), Look.GONE) for at in range(length))
            lines += draw_row(row, own, row == first, size, self.mover_ink, self.appearance)
        return centre_block(lines[-height:], width)

    def draw_picture(self, width: int, height: int) -> Sequence[Line]:
        return middle(self._bar(width, height), height)

    def coach_picture(self, room: PictureArea) -> list[Line]:
        rows = len(self.game.start.sizes)
        return self._bar(
            room.width, room.lines_for(1 + (2 * rows if self.appearance.touch else rows))
        )

    @property
    def smallest_height(self) -> int:
        return 1 + len(self.game.start.sizes)

    def least_height(self, width: int, height: int) -> int:
        return min(self.smallest_height + (1 if self.coach else 0), height)

    def needed_height(self, width: int, height: int) -> int:
        with_square_squares = 1 + 2 * len(self.game.start.sizes)
        return with_square_squares if with_square_squares <= height and not self.over else 0

    def wanted_height(self, width: int, height: int) -> int:
        return height if self.coach else max(1 + 3 * len(self.game.start.sizes), height * 3 // 4)
