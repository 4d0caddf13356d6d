"""Every pupil, in places that stay put until the teacher moves them, and the cursor among them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.pupil import Pupil, by_name
from nim_tui.classroom.report import Mood
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.keys import STEPS, Key
from nim_tui.ui.kit.lines import Line, Span, at_least, gap
from nim_tui.ui.kit.scroll import BAR_WIDTH, Scroll
from nim_tui.ui.screens.console import tiles
from nim_tui.ui.screens.console.lesson_grid import LessonGrid
from nim_tui.ui.screens.console.tiles import TILE_HEIGHT, Names, Sitter, Tile

LIT_SECONDS = 1.0
_TILE_WIDTH, _TABLE_TILE_WIDTH = 25, 29
_ROW_WIDTH, _TABLE_ROW_WIDTH, _NAME_WIDTH = 50, 60, 17
_LINES_FOR_AIRY_NAMES = 12

Group = tuple[Pupil, ...]


@dataclass(frozen=True)
class _Click:
    """A click on a pupil. It compares equal across paints, so an unchanged tile stays cached."""

    choose: Callable[[Pupil], None]
    pupil: Pupil

    def __call__(self) -> None:
        self.choose(self.pupil)


class Roster:
    def __init__(
        self, classroom: Classroom, choose: Callable[[Pupil], None], *, lists_everyone: bool = False
    ) -> None:
        """With `lists_everyone` it has the whole class by name, whatever the activity."""
        self._classroom, self._choose, self._lists_everyone = classroom, choose, lists_everyone
        self.names = Names()
        self._places: list[Group] = []
        """The pupils in each place. A place that has emptied stays as a gap."""
        self._arranged_for: object = None
        self.cursor: Pupil | None = None
        self.has_lit_tiles = False
        self._columns, self._scroll = 1, Scroll(self._follow_the_view)
        self.follow()

    @property
    def pupils(self) -> list[Pupil]:
        return [pupil for place in self._places for pupil in place]

    def _groups(self) -> list[Group]:
        classroom = self._classroom
        if not (self._lists_everyone or classroom.activity.is_waiting):
            return classroom.activity.groups()
        return [(pupil,) for pupil in by_name(classroom.pupils.values())]

    def follow(self) -> None:
        names = tuple(map(self._classroom.shown_name, self._classroom.pupils.values()))
        self.names = self.names.changed_to(names)
        activity, at = self._classroom.activity, self._place_of_cursor
        arrangement = activity, activity.seating_number
        if arrangement != self._arranged_for:
            self._arranged_for, self._places = arrangement, []
        known = {pupil: index for index, place in enumerate(self._places) for pupil in place}
        places: list[Group] = [()] * len(self._places)
        for group in self._groups():
            if earlier := [known[pupil] for pupil in group if pupil in known]:
                places[min(earlier)] = group
            else:
                places.append(group)
        while places and not places[-1]:
            places.pop()
        self._places = places
        if self.cursor not in self.pupils:
            self.cursor = self._nearest(at)

    @property
    def _place_of_cursor(self) -> int:
        return next((at for at, place in enumerate(self._places) if self.cursor in place), 0)

    def _nearest(self, index: int, side: int = 0) -> Pupil | None:
        taken = [at for at, place in enumerate(self._places) if place]
        if not taken:
            return None
        place = self._places[min(taken, key=lambda at: abs(at - index))]
        return place[min(side, len(place) - 1)]

    def put_the_stuck_first(self) -> None:
        """Sort by need once, so that nothing moves afterwards. If sorted already, undo it."""

        def need(group: Group) -> int:
            moods = {self._classroom.mood(pupil) for pupil in group}
            return 0 if Mood.STUCK in moods else 1 if Mood.DROPPED in moods else 2

        in_order = self._groups()
        by_need = sorted(in_order, key=need)
        self._places = in_order if by_need == self._places else by_need
        self.cursor = self._nearest(0)

    # The cursor

    def step(self, by: int) -> None:
        """Move the cursor to the next pupil or the previous one, wrapping round at the ends."""
        if self.cursor in (pupils := self.pupils):
            self.cursor = pupils[(pupils.index(self.cursor) + by) % len(pupils)]

    def move_down(self, rows: int) -> None:
        if self.cursor is None:
            return
        at, step = self._place_of_cursor, self._columns if rows > 0 else -self._columns
        side, target = self._places[at].index(self.cursor), at + rows * self._columns
        while 0 <= target < len(self._places) and not self._places[target]:
            target += step
        last_row = (len(self._places) - 1) // self._columns
        if abs(rows) > 1 or 0 <= target // self._columns <= last_row:
            self.cursor = self._nearest(target, side)

    def press(self, key: Key) -> bool:
        page, whole = max(self._scroll.room, 2), len(self._places) + 1
        leaps = {"pageup": -page, "pagedown": page, "home": -whole, "end": whole}
        across, down = STEPS.get(key.meaning, (0, leaps.get(key.name, 0)))
        if across:
            self.step(across)
        elif down:
            self.move_down(down)
        return bool(across or down)

    def _follow_the_view(self) -> None:
        row, shown = self._place_of_cursor // self._columns, self._scroll.shown
        if row not in shown:
            self.cursor = self._nearest(max(shown.start, min(row, shown.stop - 1)) * self._columns)

    # Drawing

    def _tile(self, group: Group, *, animated: bool) -> Tile:
        classroom = self._classroom
        is_a_table = classroom.activity.seats_pairs and not self._lists_everyone
        report, silence = classroom.report(group[0]), classroom.silence(group[0])
        sitters = [
            Sitter(
                classroom.shown_name(pupil),
                self.names,
                classroom.mood(pupil),
                _Click(self._choose, pupil),
                has_cursor=pupil is self.cursor,
                is_to_move=is_a_table and classroom.report(pupil).is_due,
            )
            for pupil in group
        ]
        state = report.state
        if is_a_table and report.playthrough and not report.opponent:
            sitters.append(Sitter("Computer", self.names, Mood.WAITING))
        elif report.opponent and not is_a_table:
            state = f"{state} vs {classroom.shown_at_a_table(report.opponent)}"
        has_moved = report.playthrough is not None and report.playthrough.ply > 0
        is_lit = animated and has_moved and silence is not None and silence < LIT_SECONDS
        self.has_lit_tiles = self.has_lit_tiles or is_lit
        return Tile(
            tuple(sitters),
            state,
            tiles.clock(silence),
            report.playthrough,
            report.playthrough and report.playthrough.position,
            report.headline,
            has_slipped=classroom.helps and not is_a_table and report.has_slipped,
            is_lit=is_lit,
        )

    def lines(
        self, width: int, height: int, appearance: Appearance, *, animated: bool
    ) -> list[Line]:
        """Draw the pupils as tiles if all of them fit, and otherwise as a list."""
        activity, self.has_lit_tiles = self._classroom.activity, False
        names = 2 if activity.seats_pairs else 1
        columns = (width + 1) // ((_TABLE_TILE_WIDTH if names > 1 else _TILE_WIDTH) + 1)
        is_waiting = activity.is_waiting
        has_tiles = not is_waiting and len(self._places) <= columns * (height // TILE_HEIGHT)
        if not has_tiles:
            least = _NAME_WIDTH if is_waiting else _TABLE_ROW_WIDTH if names > 1 else _ROW_WIDTH
            columns = (width - BAR_WIDTH + 2) // (least + 2)
        self._columns = columns = max(columns, 1)
        between, rows_each = (1, TILE_HEIGHT) if has_tiles else (2, 1)
        total = ceil(len(self._places) / columns)
        if is_waiting and height >= _LINES_FOR_AIRY_NAMES and 2 * total <= height:
            rows_each = 2
        each = (width - (0 if has_tiles else BAR_WIDTH) + between) // columns - between

        def draw(group: Group) -> Sequence[Line]:
            if not group:
                return [[gap(each)]] * rows_each
            tile = self._tile(group, animated=animated)
            if has_tiles:
                return tiles.draw_tile(tile, each, appearance)
            if is_waiting:
                return at_least(rows_each, [tiles.draw_name(tile, each, appearance)])
            return [tiles.draw_row(tile, each, names, appearance)]

        return self._rows_in_view(draw, width, height // rows_each, between)

    def grid_lines(self, grid: LessonGrid, width: int, height: int) -> list[Line]:
        """Draw a row of the grid for each pupil, two lines apart if all still fit."""
        self.has_lit_tiles, room, between = False, max(height - 2, 1), 2
        pupils, across = len(self._places), width - BAR_WIDTH + between
        columns, rows_each = ceil(2 * pupils / max(room - 1, 1)), 2
        if room < _LINES_FOR_AIRY_NAMES or columns * (grid.full_width + between) > across:
            columns, rows_each = min(ceil(pupils / room), across // (grid.least_width + between)), 1
        self._columns = columns = max(columns, 1)
        each = across // columns - between

        def draw(group: Group) -> Sequence[Line]:
            if not group:
                return [[gap(each)]] * rows_each
            tile, now = self._tile(group, animated=False), self._classroom.report(group[0]).lesson
            return [grid.row(tile, group[0].lessons, now, each), [gap(each)]][:rows_each]

        head = _joined([grid.head(each)] * columns, gap(between))
        rows = self._rows_in_view(draw, width, room // rows_each, between)
        return [head, *at_least(room, rows), grid.key(width)]

    def _rows_in_view(
        self, draw: Callable[[Group], Sequence[Line]], width: int, rows: int, between: int
    ) -> list[Line]:
        columns = self._columns
        total, keep = ceil(len(self._places) / columns), self._place_of_cursor // columns
        lines: list[Line] = []
        for row in self._scroll.fit(total, rows, keep):
            drawn = [draw(group) for group in self._places[row * columns : (row + 1) * columns]]
            lines += [_joined(parts, gap(between)) for parts in zip(*drawn, strict=True)]
        return self._scroll.beside(lines, width)


def _joined(parts: Sequence[Line], between: Span) -> Line:
    return [span for part in parts for span in (between, *part)][1:]
