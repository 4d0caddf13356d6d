"""A whole screen. It turns keys and clicks into its own actions, and its `Frame` draws it."""

from collections.abc import Sequence

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from nim_tui.game.errors import GameError
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.bars import Heading
from nim_tui.ui.kit.buttons import Press
from nim_tui.ui.kit.canvas import Canvas, StyledRow
from nim_tui.ui.kit.dialog import Dialogs
from nim_tui.ui.kit.frame import Frame
from nim_tui.ui.kit.keys import TABS, Command, Key
from nim_tui.ui.kit.lines import Action, Line, Span
from nim_tui.ui.kit.motion import Motion
from nim_tui.ui.kit.picker import Entry
from nim_tui.ui.kit.scheduler import Scheduler
from nim_tui.ui.kit.shell import Shell


class Page(Screen[None], inherit_bindings=False, inherit_css=False):
    """Input changes a page's plain state at once, and `update` then draws whatever differs."""

    AUTO_FOCUS = ""

    def __init__(self, shell: Shell, standing_commands: Sequence[Command] = ()) -> None:
        """Standing commands work unless the page has its own use for their keys."""
        super().__init__()
        self.dialogs = Dialogs()
        self.scheduler = Scheduler(shell.fail)
        self.frame = Frame(self, shell)
        self.flourish = Motion(self.scheduler, self.update)
        """An animation that is only for show. A key or click ends it, then does its usual job."""
        self.focused_button: Press | None = None
        """The button that Tab has reached, which Enter then presses."""
        self.message = Span("")
        """The answer to the last key or click, if it needs one."""
        self._refusal_of_a_digit: Span | None = None
        self._shell, self._standing_commands = shell, standing_commands
        self._update_due = self._only_steered = self._is_on_show = False

    # For each screen to fill in

    def heading(self) -> Heading | None:
        """The contents of the title bar, or None for a page without one."""
        return None

    def beneath_heading(self, width: int, *, crowded: bool) -> Sequence[Line]:
        """Lines to add under the heading, which is `crowded` if it takes more than one line."""
        return []

    def body(self) -> Sequence[Canvas]:
        return [Canvas(self, self.paint)]

    def paint(self, width: int, height: int) -> Sequence[Line]:
        return []

    def commands(self) -> list[Command]:
        return []

    def more_entries(self) -> list[Entry]:
        """What else can be done here. A touch screen lists it under "More"."""
        return []

    def use_key(self, key: Key) -> bool:
        """A first look at a key, before the commands. True if it was used."""
        return False

    def only_steers(self, key: Key) -> bool:
        """Whether the key is sure to leave the header and the footer as they are."""
        return False

    def use_paste(self, text: str) -> None:
        pass

    def scroll_by(self, lines: int) -> None:
        pass

    def swipe_by(self, lines: int) -> None:
        self.scroll_by(lines)

    def before_input(self, key: Key | None) -> bool:
        """Called first on any key or click. Return True to swallow it."""
        return False

    def leave(self) -> None:
        """Stop the timers and close any dialog, because the screen is closing."""
        self.scheduler.close()
        self.flourish.stop()
        self.dialogs.close()

    def reopen(self) -> None:
        """Undo `leave`, for a screen that the app has kept to show again."""
        self.scheduler.closed = False
        self._update_due = False  # One that was due when it closed has been dropped.
        self._is_on_show = False
        self.focused_button, self.message = None, Span("")

    # Input

    def press(self, key: Key) -> None:
        is_calm = not (self._update_due or self.flourish.running or self.focused_button)
        only_steers = is_calm and not self.dialogs.current and self.only_steers(key)
        self.flourish.finish()
        if self.frame.is_covered:
            if key.name == "q" and not self._shell.curtain:
                self._shell.quit()
        elif not self.before_input(key):
            self._attempt_key(key)
        self.update()
        self._only_steered = only_steers

    def _attempt_key(self, key: Key) -> None:
        """Enter often follows a number at once, and must not wipe out why that was refused."""
        refusal, self._refusal_of_a_digit = self._refusal_of_a_digit, None
        is_showing = self.message is refusal
        self.attempt(lambda: self._dispatch(key))
        if key.typed.isdecimal() and self.message.text:
            self._refusal_of_a_digit = self.message
        elif refusal and is_showing and key.meaning == "enter" and not self.message.text:
            self.message = refusal

    def _dispatch(self, key: Key) -> None:
        focus, self.focused_button = self.focused_button, None
        if focus and self._use_key_on_button(focus, key):
            return
        dialog = self.dialogs.current
        if key.name == "escape" and dialog:
            self.dialogs.close()
        elif key.name == "escape" and self._shell.notice:
            self._shell.dismiss_notice()
        elif dialog.press(key) if dialog else self.use_key(key):
            return
        elif key.name in TABS:
            self._tab_from(None, TABS[key.name])
        elif not dialog:
            for command in [*self.commands(), *self._standing_commands]:
                if command.action and command.key in (key.name, key.meaning):
                    command.action()
                    break

    def _use_key_on_button(self, focus: Press, key: Key) -> bool:
        """Handle Tab, Enter and Esc. Any other key drops the focus and does its usual job."""
        if key.name in TABS:
            self._tab_from(focus, TABS[key.name])
        elif key.meaning == "enter":
            # The button may have gone or changed its action, so press the one now drawn.
            for button in self._drawn_buttons():
                if button == focus:
                    button()
                    break
        return key.name in (*TABS, "escape") or key.meaning == "enter"

    def _tab_from(self, focus: Press | None, step: int) -> None:
        """Move the focus by `step` through the buttons, and after the last back to the page."""
        stops = [None, *self._drawn_buttons()]
        at = stops.index(focus) if focus in stops else 0
        self.focused_button = stops[(at + step) % len(stops)]

    def _drawn_buttons(self) -> list[Press]:
        if self._update_due:
            self._redraw()
        return self.frame.buttons()

    def paste(self, text: str) -> None:
        dialog = self.dialogs.current
        if not self.frame.is_covered:
            self.attempt(lambda: dialog.paste(text) if dialog else self.use_paste(text))

    def click(self, canvas: Canvas, x: int, y: int) -> None:
        if self.frame.is_covered or self.scheduler.closed or not self.is_active:
            return
        if self._update_due:
            self._redraw()
        target, self.focused_button = canvas.target_at(x, y), None
        self.flourish.finish()
        if self.dialogs.floating and canvas is not self.frame.overlay:
            self.attempt(self.dialogs.close)
        elif not self.before_input(None):
            self.attempt(lambda: canvas.pick(target))
        self.update()

    def wheel(self, lines: int) -> None:
        if not (self.dialogs.current or self.frame.is_covered):
            self.scroll_by(lines)
            self.update()

    def swipe(self, canvas: Canvas, lines: int) -> None:
        dialog = self.dialogs.floating
        if dialog and canvas is self.frame.overlay:
            dialog.swipe(lines)
        elif not (dialog or self.frame.is_covered):
            self.swipe_by(lines)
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

    # Drawing

    @property
    def appearance(self) -> Appearance:
        return self._shell.appearance

    def is_dimmed(self, canvas: Canvas) -> bool:
        return self.frame.is_dimmed(canvas)

    def update(self) -> None:
        self._only_steered = False
        if not self._update_due:
            self._update_due = True
            self.scheduler.soon(self._redraw)

    def on_screen_resume(self) -> None:
        self._is_on_show = False  # Textual is about to paint all of it.
        self.update()

    on_resize = on_screen_resume

    def _redraw(self) -> None:
        self._update_due, notice = False, self._shell.notice
        self._shell.collect_notices()
        if self.is_running and self.is_attached and self.is_active:
            self.frame.bars_are_current = self._only_steered and notice == self._shell.notice
            self.frame.redraw(self.mount, directly=self._is_on_show)
            self.frame.bars_are_current, self._is_on_show = False, True

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Compose):
            async with self._shell.turn_to_open():
                await super().on_event(event)
        else:
            await super().on_event(event)

    def compose(self) -> ComposeResult:
        yield from self.frame.around(self.body())

    def render_lines(self, crop: Region) -> list[Strip]:
        """The canvases cover the page, so it keeps no lines of its own."""
        return [StyledRow([Segment(" " * crop.width)], crop.width)] * crop.height
