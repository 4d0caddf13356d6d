"""The canvases of one page: a header and a footer around its own, and a dialog over them."""

from collections.abc import Callable, Sequence
from typing import Protocol

from textual.geometry import Region, Size

from nim_tui.terminal.private import write_rows
from nim_tui.ui.kit import bars
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import Press
from nim_tui.ui.kit.canvas import Canvas, CanvasOwner, StyledRow
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.kit.keys import Command
from nim_tui.ui.kit.lines import Line, centre, exactly, middle, wrap
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.kit.shell import Shell
from nim_tui.ui.kit.sizes import PHONE_WIDTH, SIDEWAYS_HEIGHT, SIDEWAYS_WIDTH, SMALLEST
from nim_tui.ui.kit.tap_bar import tap_bar
from nim_tui.ui.kit.touch import LEAST_ROWS, rows_for_fingers

_TOO_SMALL = "This window is too small. Make it at least {}x{}.".format(*SMALLEST)


class Framed(CanvasOwner, Protocol):
    dialogs: Dialogs

    def heading(self) -> Heading | None: ...

    def beneath_heading(self, width: int, *, crowded: bool) -> Sequence[Line]: ...

    def commands(self) -> list[Command]: ...

    def more_entries(self) -> list[Entry]: ...


class Frame:
    def __init__(self, page: Framed, shell: Shell) -> None:
        self.overlay: Canvas | None = None
        """The canvas over the page. It is made when first needed, since most pages need none."""
        self._page, self._shell = page, shell
        self.canvases: list[Canvas] = []
        self.bars_are_current = False
        """While this is True, the header and the footer are not worked out again."""
        self._header: Canvas | None = None
        self._footer: Canvas | None = None
        self._body: Sequence[Canvas] = ()
        self._arranged_for: Size | None = None

    @property
    def is_a_phone_on_its_side(self) -> bool:
        width, height = self._shell.size
        return self._shell.appearance.touch and width >= SIDEWAYS_WIDTH and height < SIDEWAYS_HEIGHT

    @property
    def is_split(self) -> bool:
        """Whether the page's first canvas has the full height, and all else stands beside it."""
        return len(self._body) > 1 and self.is_a_phone_on_its_side

    @property
    def bar_width(self) -> int:
        width = self._shell.size.width
        return min(width - PHONE_WIDTH, PHONE_WIDTH) if self.is_split else width

    @property
    def cramped(self) -> bool:
        width, height = self._shell.size
        return width < SMALLEST[0] or height < SMALLEST[1]

    @property
    def is_covered(self) -> bool:
        """Whether the whole page is out of sight, and so takes no input."""
        return self.cramped or self._shell.curtain is not None

    @property
    def body_height(self) -> int:
        width, height = self._shell.size
        if self.bars_are_current:
            drawn = (bar.outer_size.height for bar in (self._header, self._footer) if bar)
            return height - sum(drawn)
        above, below = self._paint_header(width, 0), self._notice(width)
        if self._shell.appearance.touch:
            return height - rows_for_fingers([*above, *below]) - LEAST_ROWS
        return height - len(above) - len(below) - 1  # The keys always take one line.

    def around(self, body: Sequence[Canvas]) -> list[Canvas]:
        page = self._page
        has_a_header = page.heading() or self._shell.name_tag(SMALLEST[0])
        self._header = Canvas(page, self._paint_header, snug=True) if has_a_header else None
        self._footer = Canvas(page, self._paint_footer, snug=True)
        self.canvases = [*([self._header] if self._header else []), *body, self._footer]
        self._body, self._arranged_for = body, None
        self._arrange()
        return list(self.canvases)

    def _arrange(self) -> None:
        """Follow a phone as it is turned."""
        size, is_for_touch = self._shell.size, self._shell.appearance.touch
        if is_for_touch and len(self._body) > 1 and size != self._arranged_for:
            (stage, words), self._arranged_for = self._body, size
            stage.set_class(self.is_split, "beside")
            stage.styles.width = size.width - self.bar_width if self.is_split else None
            words.set_snug(not self.is_split)

    def is_dimmed(self, canvas: Canvas) -> bool:
        """A dialog dims all that is behind it, except the footer, which has the dialog's keys."""
        is_behind = canvas is not self.overlay and canvas is not self._footer
        return is_behind and self._page.dialogs.floating is not None

    def buttons(self) -> list[Press]:
        """The buttons that can be pressed now, in reading order."""
        has_a_dialog = self._page.dialogs.floating is not None
        canvases = [each for each in self.canvases if (each is self.overlay) == has_a_dialog]
        return [button for canvas in canvases for button in canvas.buttons()]

    def redraw(self, mount: Callable[[Canvas], object], *, directly: bool) -> None:
        """Redraw the canvases. With `directly`, changed rows go straight to the terminal.

        The terminal must be showing this page already. A key then costs half the work that it
        would through Textual's queues, timer and compositor.
        """
        if self.canvases:
            self._arrange()
            self._place_overlay(mount)
        skipped = (self._header, self._footer) if self.bars_are_current else ()
        # Only the overlay is ever hidden, and `display` is slow to read.
        hidden = self.overlay if self.overlay and not self.overlay.display else None
        shown = [each for each in self.canvases if each.is_mounted and each is not hidden]
        changes = {each: each.redraw() for each in shown if each not in skipped}
        directly = directly and self.overlay not in changes and None not in changes.values()
        pieces: list[tuple[int, int, StyledRow]] = []
        for canvas, rows in changes.items():
            if rows and directly:
                left, top = canvas.region.offset
                pieces += [(left, top + y, row) for y, row in rows.items()]
            elif rows:
                canvas.refresh(*(Region(0, y, row.cell_length, 1) for y, row in rows.items()))
        if pieces:
            write_rows(shown[0].app, pieces)

    def _place_overlay(self, mount: Callable[[Canvas], object]) -> None:
        wanted = self.is_covered or self._page.dialogs.floating is not None
        if wanted and self.overlay is None:
            self.overlay = Canvas(self._page, self._paint_overlay, snug=True, panel=True)
            self.overlay.add_class("overlay")
            self.canvases.append(self.overlay)
            mount(self.overlay)
        if self.overlay:
            self.overlay.set_class(self.is_covered, "whole")
            if self.overlay.display != wanted:
                self.overlay.display = wanted

    def _paint_overlay(self, width: int, _: int) -> Sequence[Line]:
        height, dialog = self._shell.size.height, self._page.dialogs.current
        if self.cramped:
            words = [centre(line, width) for line in wrap(_TOO_SMALL, width)]
            return exactly(height, middle(words, height))
        if curtain := self._shell.curtain:
            return exactly(height, curtain(width, height))
        return dialog.lines(width, height - 2, touch=self._shell.appearance.touch) if dialog else []

    def _paint_header(self, width: int, _: int) -> Sequence[Line]:
        heading, ascii = self._page.heading(), self._shell.appearance.terminal.ascii
        tag = self._shell.name_tag(width)
        if heading is None:
            return tag
        lines = bars.header(heading, width, ascii=ascii)
        # However long the heading, what the page adds starts within the first three lines.
        added = self._page.beneath_heading(width, crowded=len(lines) > 1)
        return [*tag, *lines[:2], *added, *lines[2:]]

    def _paint_footer(self, width: int, _: int) -> Sequence[Line]:
        dialogs = self._page.dialogs
        if self._shell.appearance.touch:
            return [*self._notice(width), *self._tap_bar(width)]
        if dialogs.current:
            commands = [Command("enter", "confirm"), Command("escape", "cancel", dialogs.close)]
        else:
            commands = self._page.commands()
        return [*self._notice(width), bars.footer(commands, width)]

    def _tap_bar(self, width: int) -> list[Line]:
        page, dialogs = self._page, self._page.dialogs
        if dialogs.current:  # One that floats has a button of its own to close it.
            cancel = Command("escape", "cancel", dialogs.close, shown=dialogs.inline is not None)
            return tap_bar([cancel], [], dialogs, width)
        return tap_bar(page.commands(), page.more_entries(), dialogs, width)

    def _notice(self, width: int) -> list[Line]:
        shell = self._shell
        return bars.notice(shell.notice, width, shell.dismiss_notice, touch=shell.appearance.touch)
