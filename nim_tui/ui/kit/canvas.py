"""The one kind of widget: it draws its own lines, and says which of them have changed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import ClassVar, Protocol

from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.buttons import Press, buttons_in, with_focus
from nim_tui.ui.kit.lines import Line, cells, fill, gap, width_of
from nim_tui.ui.kit.touch import TouchFit, for_fingers, is_a_lower_half, rows_for_fingers

Painter = Callable[[int, int], Sequence[Line]]
_Runs = Sequence[tuple[str, str]]
_BLOCKS = frozenset("▀▄█")
_FULL_BLOCKS_OR_OTHERS = re.compile("█+|[^█]+")


class StyledRow(Strip):
    """A line as Textual takes it, with the runs of text and ink that it was made from."""

    __slots__ = ("runs",)

    runs: _Runs


class CanvasOwner(Protocol):
    """All that a canvas knows of the page that it is on."""

    @property
    def appearance(self) -> Appearance: ...

    focused_button: Press | None

    def is_dimmed(self, canvas: Canvas) -> bool: ...

    def click(self, canvas: Canvas, x: int, y: int) -> None: ...

    def wheel(self, lines: int) -> None: ...

    def swipe(self, canvas: Canvas, lines: int) -> None: ...

    def update(self) -> None:
        """Have each canvas `redraw` soon."""


class Canvas(Widget, inherit_css=False):
    """A widget that draws lines of spans. Give it a painter, or override `draw`."""

    ALLOW_SELECT = False

    follows_a_finger: ClassVar[bool] = False
    """Whether a sliding finger counts as a dragged mouse: it hovers, and clicks where it lifts."""

    def __init__(
        self,
        owner: CanvasOwner,
        painter: Painter | None = None,
        *,
        snug: bool = False,
        panel: bool = False,
    ) -> None:
        """A snug canvas is as tall as its lines, and any other takes the rest of the page.

        A panel has a background that stands out from the page.
        """
        self.owner = owner
        super().__init__(classes="snug" if snug else "body")
        self.auto_links = False
        self._painter = painter
        self._snug = snug
        self._paper = "panel" if panel else "paper"
        self._lines: list[Line] = []
        self._rows: dict[int, StyledRow] = {}
        """The styled rows, kept since Textual asks for each line of each widget at every paint."""
        self._drawn_for: tuple[Size, Appearance, bool] | None = None
        self._pointer: tuple[int, int] | None = None
        """Where the mouse is, while it is over this canvas."""
        self._touch_fit = TouchFit()
        self._finger_row: int | None = None
        self._has_slid = False
        """Whether the finger has moved since it came down, so that lifting it is no tap."""

    @property
    def appearance(self) -> Appearance:
        return self.owner.appearance

    def draw(self, width: int, height: int) -> Sequence[Line]:
        return self._painter(width, height) if self._painter else []

    def pick(self, target: object) -> None:
        if callable(target):
            target()

    def may_have_changed(self) -> bool:
        """Whether `redraw`, which asks once, must draw. A painter can read anything, so it must."""
        return True

    @property
    def _setting(self) -> tuple[Size, Appearance, bool]:
        """The size, the appearance and the dimming. If any changes, every line is made again."""
        return self.outer_size, self.appearance, self.owner.is_dimmed(self)

    def buttons(self) -> list[Press]:
        return buttons_in(self._lines)

    def _draw_with_marks(self, size: Size) -> list[Line]:
        """Draw, and highlight the target under the mouse and the button that Tab has reached."""
        if self.appearance.touch and self._snug:
            return for_fingers(self._draw_with_focus(*size), size.width)
        if self.appearance.touch:
            return self._touch_fit.rows(self._draw_with_focus, *size)
        lines = list(self.draw(*size))
        if self._pointer and not self.owner.is_dimmed(self):
            hovered = _target_at(lines, *self._pointer)
            if callable(hovered):
                lines = [_with_hover(line, hovered) for line in lines]
        return self._with_focus(lines)

    def _draw_with_focus(self, width: int, height: int) -> list[Line]:
        return self._with_focus(list(self.draw(width, height)))

    def _with_focus(self, lines: list[Line]) -> list[Line]:
        focus = self.owner.focused_button
        return [with_focus(line, focus) for line in lines] if focus else lines

    def set_snug(self, snug: bool) -> None:
        if snug != self._snug:
            self._snug, self._drawn_for = snug, None
            self.set_class(snug, "snug").set_class(not snug, "body")

    def redraw(self) -> dict[int, StyledRow] | None:
        """The rows that have changed, or None if Textual must lay out or paint the whole canvas."""
        if self._drawn_for != self._setting:
            self._drawn_for = None
            super().refresh(layout=self._snug)
            return None
        if not self.may_have_changed():
            return {}
        size = self.outer_size
        old, new = self._lines, self._draw_with_marks(size)
        self._lines = new
        if self._snug and len(new) != size.height:
            self._rows = {}
            self.refresh(layout=True)
            return None
        changed = {}
        for y, (before, after) in enumerate(zip_longest(old, new[: size.height], fillvalue=())):
            if before is not after and before != after and y < size.height:
                shown, row = self._rows.pop(y, None), self._row(y, size.width)
                if shown is None or shown.runs != row.runs:
                    changed[y] = row
        return changed

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        lines = self.draw(width, 0)
        return rows_for_fingers(lines) if self.appearance.touch else len(lines)

    def render_lines(self, crop: Region) -> list[Strip]:
        """A canvas has no border, padding or tint, so Textual's style pass is left out."""
        (start, end), width = crop.column_span, self._draw_if_stale()
        return [self._row(y, width).crop(start, end) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._row(y, self._draw_if_stale())

    def _row(self, y: int, width: int) -> StyledRow:
        if y not in self._rows:
            line = self._lines[y] if 0 <= y < len(self._lines) else ()
            runs, dimmed = tuple(_runs(line, width)), self.owner.is_dimmed(self)
            self._rows[y] = _styled(runs, width, self.appearance, self._paper, dimmed)
        return self._rows[y]

    def target_at(self, x: int, y: int) -> object:
        self._draw_if_stale()
        target = _target_at(self._lines, x, y)
        if not (self.appearance.touch and self.is_a_miss(target)):
            return target
        # A finger that lands just beside something means that.
        beside = (x - 1, x - 2, x + 1) if target is None else (x - 1, x - 2)
        near = (_target_at(self._lines, column, y) for column in beside if column >= 0)
        return next((each for each in near if not self.is_a_miss(each)), target)

    def is_a_miss(self, target: object) -> bool:
        return target is None

    def _draw_if_stale(self) -> int:
        """Draw again if the setting has changed, and return the width."""
        size = self.outer_size
        if self._drawn_for != self._setting:
            self._drawn_for = self._setting
            self._lines, self._rows = self._draw_with_marks(size), {}
        return size.width

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if event.button <= 1 and not self._has_slid:
            self.owner.click(self, event.x, event.y)
        if self.appearance.touch:  # A finger that is lifted hovers over nothing.
            self._move_pointer(None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._finger_row, self._has_slid = event.y, False

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.stop()
        if not self.appearance.touch or self.follows_a_finger:
            self._move_pointer((event.x, event.y))
        elif event.button and self._finger_row is not None:
            self._has_slid = True
            self.slide(event.x, event.y)

    def slide(self, x: int, y: int) -> None:
        """Called when a finger has slid to this cell. Unless overridden, that scrolls."""
        if lines := self.lines_slid_to(y):
            self.owner.swipe(self, lines)

    def lines_slid_to(self, y: int) -> int:
        """How many lines the finger has gone up since this was last asked."""
        assert self._finger_row is not None
        start, self._finger_row = self._finger_row, y
        top, bottom = sorted((start, y))
        lower_halves = [line for line in self._lines[top:bottom] if is_a_lower_half(line)]
        lines = bottom - top - len(lower_halves)  # A tall line takes two rows, and counts once.
        return lines if y < start else -lines

    def on_leave(self) -> None:
        self._finger_row = None
        self._move_pointer(None)

    def _move_pointer(self, pointer: tuple[int, int] | None) -> None:
        before, after = (at and _target_at(self._lines, *at) for at in (self._pointer, pointer))
        self._pointer = pointer
        if before != after:
            self.hovered(after)

    def hovered(self, target: object) -> None:
        """Called when the mouse comes onto another target, or with None when it leaves one."""
        self.owner.update()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop()
        self.owner.wheel(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self.owner.wheel(-1)


@lru_cache(128)
def _styled(runs: _Runs, width: int, appearance: Appearance, paper: str, dimmed: bool) -> StyledRow:
    """Style a row. The result is cached, since many rows of a large picture are alike."""
    spell, style = appearance.spell, appearance.style
    drawn = _seamless(runs) if appearance.blocky else runs
    row = StyledRow([Segment(spell(text), style(ink, paper, dimmed)) for text, ink in drawn], width)
    row.runs = runs
    return row


def _target_at(lines: Sequence[Line], x: int, y: int) -> object:
    for span in lines[y] if 0 <= y < len(lines) else ():
        x -= cells(span.text)
        if x < 0:
            return span.target
    return None


def _with_hover(line: Line, target: object) -> Line:
    """Highlight the spans of this target, except those of a picture, which keep their colours."""
    return [
        span._replace(ink=f"{span.ink} hover")
        if span.target == target and _BLOCKS.isdisjoint(span.text)
        else span
        for span in line
    ]


def _runs(line: Line, width: int) -> _Runs:
    """The line at exactly this width, in as few changes of ink as possible."""
    spare = width - width_of(line)
    runs: list[tuple[str, str]] = []
    run, run_ink = "", ""
    for text, ink, _ in (*line, gap(spare)) if spare >= 0 else fill(line, width):
        if ink == run_ink or not text or (run and text.isspace() and _bare(ink) and _bare(run_ink)):
            run += text
        else:
            if run:
                runs.append((run, run_ink))
            run, run_ink = text, ink
    return [*runs, (run, run_ink)] if run else runs


def _seamless(runs: _Runs) -> Iterator[tuple[str, str]]:
    """In many fonts a full block falls short of its cell, so its own colour goes behind it."""
    for text, ink in runs:
        if "█" not in text:
            yield text, ink
            continue
        for part in _FULL_BLOCKS_OR_OTHERS.findall(text):
            yield part, f"{ink} solid" if part[0] == "█" else ink


def _bare(ink: str) -> bool:
    """Whether a space in this ink looks like the paper."""
    return " " not in ink or ink.partition(" ")[2] == "bold"
