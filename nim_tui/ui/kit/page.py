"""What every screen has: a title bar, a footer of keys, dialogs, and one way to take input."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from contextvars import copy_context
from typing import TYPE_CHECKING

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from nim_tui.game import GameError
from nim_tui.ui.kit.canvas import Canvas, Row
from nim_tui.ui.kit.dialog import Choice, Dialog, Prompt
from nim_tui.ui.kit.keys import Command, Key, footer
from nim_tui.ui.kit.lines import (
    Action,
    Line,
    Span,
    centre,
    fill,
    gap,
    middle,
    spread,
    width_of,
    wrap,
)
from nim_tui.ui.kit.picker import Entry

if TYPE_CHECKING:
    from nim_tui.ui.app import NimApp

SMALLEST = (40, 16)


class Page(Screen[None], inherit_bindings=False):
    """Input changes a page's plain state at once, and `update` then draws whatever differs."""

    AUTO_FOCUS = ""

    has_header = True

    def __init__(self, nim: NimApp) -> None:
        super().__init__()
        self.nim = nim
        self.dialog: Dialog | None = None
        self.message = Span("")
        """The answer to the last key or click, if it needs one."""
        self._canvases: list[Canvas] = []
        self._overlay: Canvas | None = None
        self._update_due = False
        self._left = False
        # A shared table calls from other players' tasks, where Textual would see their app.
        self._own_context = copy_context()

    # For each screen to fill in

    def heading(self) -> tuple[str, str, str]:
        """The title, what follows it, and the words at the right."""
        return "", "", ""

    def body(self) -> Sequence[Canvas]:
        return [Canvas(self, self.paint, "body")]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        return []

    def commands(self) -> list[Command]:
        return [Command("escape", "menu", self.nim.show_menu, 1)]

    def use_key(self, key: Key) -> bool:
        """A first look at a key, before the commands. True if it was used."""
        return False

    def use_paste(self, text: str) -> None:
        pass

    def scroll_by(self, lines: int) -> None:
        pass

    def has_turn(self) -> bool:
        """Whether the position on this page's board is the player's to move in."""
        return False

    def before_input(self, key: Key | None) -> bool:
        """Called on any key or click. True swallows it."""
        return False

    def leave(self) -> None:
        """The screen is closing for good."""
        self._left = True

    # Input

    def press(self, key: Key) -> None:
        if self._cramped:
            if key.name == "q":
                self.nim.exit()
        elif not self.before_input(key):
            self.attempt(lambda: self._dispatch(key))
        self.update()

    def _dispatch(self, key: Key) -> None:
        if self.dialog:
            if key.name == "escape":
                self.close_dialog()
            else:
                self.dialog.press(key)
        elif key.name == "escape" and self.nim.notice:
            self.nim.dismiss_notice()
        elif not self.use_key(key):
            for command in [*self.commands(), *self._standing_commands()]:
                if command.action and command.key in (key.name, key.meaning):
                    command.action()
                    break

    def _standing_commands(self) -> list[Command]:
        return [
            Command("?", "help", self.nim.show_instructions),
            Command("m", "menu", self.nim.show_menu),
            Command("q", "quit", self.nim.exit),
        ]

    def paste(self, text: str) -> None:
        self.attempt(lambda: self.dialog.paste(text) if self.dialog else self.use_paste(text))

    def click(self, canvas: Canvas, x: int, y: int) -> None:
        if self._cramped or self._left or self.nim.screen is not self:
            return
        if self._update_due:
            self._redraw()
        target = canvas.target_at(x, y)
        if self.dialog and canvas is not self._overlay and self.floats(self.dialog):
            self.attempt(self.close_dialog)
        elif not self.before_input(None):
            self.attempt(lambda: canvas.pick(target))
        self.update()

    def wheel(self, lines: int) -> None:
        if not self.dialog:
            self.scroll_by(lines)
            self.update()

    def attempt(self, action: Action) -> None:
        """Do what the player asked for, or tell them why not."""
        self.message = Span("")
        try:
            action()
        except GameError as error:
            self.message = Span(str(error), "bad bold")
        self.update()

    def say(self, text: str) -> None:
        self.message = Span(text, "marked")

    # Dialogs

    def ask(self, title: str, entries: Sequence[Entry], text: str = "") -> None:
        self.dialog = Choice(self.close_dialog, title, entries, text)

    def prompt(
        self, title: str, submit: Callable[[str], object], text: str = "", typed: str = ""
    ) -> Prompt:
        self.dialog = Prompt(self.close_dialog, title, submit, text, typed)
        return self.dialog

    def close_dialog(self) -> None:
        self.dialog = None

    def floats(self, dialog: Dialog) -> bool:
        """False for a dialog that the screen draws in a place of its own."""
        return True

    # Drawing

    def compose(self) -> ComposeResult:
        header = [Canvas(self, self._paint_header, "snug")] if self.has_header else []
        self._canvases = [*header, *self.body(), Canvas(self, self._paint_footer, "snug")]
        yield from self._canvases

    def render_lines(self, crop: Region) -> list[Strip]:
        """The canvases cover the page, so it keeps no lines of its own."""
        return [Row([Segment(" " * crop.width)], crop.width)] * crop.height

    def soon(self, callback: Action, delay: float = 0) -> asyncio.Handle:
        """Call back in this player's own context, unless the screen has closed by then."""

        def call() -> None:
            try:
                if not self._left:
                    callback()
            except Exception as error:
                self.nim.fail(error)

        loop = asyncio.get_running_loop()
        if delay:
            return loop.call_later(delay, call, context=self._own_context)
        return loop.call_soon(call, context=self._own_context)

    def update(self) -> None:
        if not self._update_due:
            self._update_due = True
            self.soon(self._redraw)

    def _redraw(self) -> None:
        self._update_due = False
        self.nim.collect_notices()
        if self._canvases and self.is_running and self.is_attached:
            self._place_overlay()
            for canvas in self._canvases:
                if canvas.is_mounted and canvas.display:
                    canvas.redraw()

    def on_screen_resume(self) -> None:
        self.update()

    def on_resize(self, event: events.Resize) -> None:
        self.update()

    @property
    def body_height(self) -> int:
        width, height = self.nim.size
        return height - len(self._paint_header(width, 0)) - len(self._paint_footer(width, 0))

    @property
    def _cramped(self) -> bool:
        width, height = self.nim.size
        return width < SMALLEST[0] or height < SMALLEST[1]

    def _place_overlay(self) -> None:
        wanted = self._cramped or (self.dialog is not None and self.floats(self.dialog))
        if wanted and self._overlay is None:
            self._overlay = Canvas(self, self._paint_overlay, "snug overlay panel")
            self._canvases.append(self._overlay)
            self.mount(self._overlay)
        if self._overlay:
            self._overlay.set_class(self._cramped, "whole")
            if self._overlay.display != wanted:
                self._overlay.display = wanted

    def _paint_overlay(self, width: int, _: int) -> Sequence[Line]:
        height = self.nim.size.height
        if self._cramped:
            words = "This window is too small. Make it at least {}x{}.".format(*SMALLEST)
            lines = middle([centre(line, width) for line in wrap(words, width)], height)
            return [*lines, *[[]] * height][:height]
        return self.dialog.lines(width, height - 2) if self.dialog else []

    def _paint_header(self, width: int, _: int) -> Sequence[Line]:
        title, subtitle, aside = self.heading()
        left = [Span(f" {title}", "accent on bar bold")]
        if subtitle:
            dot = "-" if self.nim.terminal.ascii else "·"
            left.append(Span(f" {dot} {subtitle}", "text on bar"))
        right = [Span(f"{aside} ", "soft on bar")]
        if width_of(left) + width_of(right) < width:
            return [spread(left, right, width, "text on bar")]
        # Neither the rule in force nor the score is cut short: a narrow window gets more lines.
        rows = [(left, right[:0])]
        asides = [[*line, gap(1, "text on bar")] for line in wrap(aside, width - 1, "soft on bar")]
        if width_of(left) > width:
            rules = [
                [gap(1, "text on bar"), *line] for line in wrap(subtitle, width - 1, "text on bar")
            ]
            shared = len(asides) == 1 and width_of(left[:1]) + width_of(right) < width
            rows = [(left[:1], asides.pop() if shared else []), *((line, []) for line in rules)]
        rows += [([], line) for line in asides]
        return [[*fill(start, width - width_of(end), "text on bar"), *end] for start, end in rows]

    def _paint_footer(self, width: int, _: int) -> Sequence[Line]:
        notice = wrap(self.nim.notice and f"{self.nim.notice} (esc)", width - 2, "bad reverse")
        lines = [fill([gap(1, "bad reverse"), *line], width, "bad reverse") for line in notice]
        closing = [
            [span._replace(target=self.nim.dismiss_notice) for span in each] for each in lines
        ]
        commands = [Command("enter", "confirm"), Command("escape", "cancel", self.close_dialog)]
        return [*closing, footer(commands if self.dialog else self.commands(), width)]
