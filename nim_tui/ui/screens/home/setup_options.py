"""The options of the setup screen: the few that matter, and the rest under "More options"."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from nim_tui.game import Field
from nim_tui.ui.kit.form import Form
from nim_tui.ui.kit.keys import Key
from nim_tui.ui.kit.lines import Line, Span, aimed, blank, clip, flow, indent
from nim_tui.ui.kit.scroll import BAR_WIDTH, Scroll

MORE = Field("more", "More options", choices={"": ""})
"""The "More options" row, on which the cursor stops as on any field."""


class Spacing(Enum):
    """What has empty lines between, from the most air to the least."""

    ROWS = auto()
    GROUPS = auto()
    NONE = auto()


class SetupOptions:
    def __init__(self, form: Form) -> None:
        self.is_open = False
        self._form = form
        self._main: Sequence[Field] = ()
        self._rest: Sequence[Field] = ()
        self._scroll = Scroll()
        self._followed: object = None
        """The focused field, the errors and the height when the list last scrolled by itself."""

    def arrange(self, first: Field, main: Sequence[Field], rest: Sequence[Field]) -> None:
        """Set the form's fields. `first` takes the cursor like the rest, but is drawn elsewhere."""
        self._main, self._rest = main, rest
        self._form.fields = [first, *main, MORE, *rest] if rest else [first, *main]
        self._show_rest(self.is_open)

    def _show_rest(self, shown: bool) -> None:
        self.is_open = shown
        self._form.left_out = set() if shown else {field.key for field in self._rest}

    @property
    def _shown(self) -> Sequence[Field]:
        return [*self._main, *self._rest] if self.is_open else self._main

    @property
    def longest_label(self) -> int:
        return max(len(field.label) for field in self._shown)

    def reveal(self, key: str) -> None:
        if key in self._form.left_out:
            self._show_rest(True)

    def _toggle(self) -> None:
        self._show_rest(not self.is_open)
        self._form.focus(MORE.key)

    def press(self, key: Key) -> bool:
        if self._form.field is not MORE or key.meaning not in ("enter", "left", "right"):
            return False
        self._show_rest(not self.is_open if key.meaning == "enter" else key.meaning == "right")
        return True

    def follow_the_cursor(self) -> None:
        self._followed = None

    def scroll_by(self, lines: int) -> None:
        self._scroll.move(lines)

    def lines(self, width: int, height: int, *, active: bool, dense: bool = False) -> list[Line]:
        """Draw the options: with the most air that fits. If none does, they scroll.

        A touch screen has them `dense`, since its rows are tall already.
        """
        for spacing in [Spacing.NONE] if dense else Spacing:
            lines, _ = self._rows(width, spacing, active=active)
            if len(lines) <= height:
                return lines
        lines, focused_line = self._rows(width - BAR_WIDTH, Spacing.NONE, active=active)
        state = (self._form.field.key, tuple(self._form.errors.values()), 0 if dense else height)
        if state != self._followed:
            self._followed = state
            # Show the line beneath the field too, since it may hold the field's error.
            self._scroll.fit(len(lines), height, min(focused_line + 1, len(lines) - 1))
            self._scroll.fit(len(lines), height, focused_line)
        shown = self._scroll.fit(len(lines), height)
        return self._scroll.beside(lines[shown.start : shown.stop], width)

    def _rows(self, width: int, spacing: Spacing, *, active: bool) -> tuple[list[Line], int]:
        """All the lines of the options, and the index of the focused field's line."""
        form, airy = self._form, spacing is Spacing.ROWS
        rows = partial(form.lines, width=width, airy=airy, active=active, aligned_with=self._shown)
        lines = rows(self._main)
        focused_line = form.focused_line if form.field in self._main else 0
        if not self._rest:
            return lines[:-1] if airy else lines, focused_line
        lines += blank(when=spacing is Spacing.GROUPS)
        if form.field is MORE:
            focused_line = len(lines)
        lines += self._more(width, focused=active and form.field is MORE)
        if self.is_open:
            lines += blank(when=spacing is not Spacing.NONE)
            rest = rows(self._rest)
            if form.field in self._rest:
                focused_line = len(lines) + form.focused_line
            lines += rest[:-1] if airy else rest
        return lines, focused_line

    def _more(self, width: int, *, focused: bool) -> list[Line]:
        words = "− Fewer options" if self.is_open else f"+ {MORE.label}"
        ink = "accent reverse bold" if focused else "accent"
        lines: list[Line] = [[Span("› " if focused else "  ", "accent bold"), Span(words, ink)]]
        if not self.is_open and (changed := self._changed_words()):
            first, *more = flow([Span(changed, "marked")], width - 4)
            rest = [span for line in more for span in (*line, Span(" "))][:-1]
            lines += indent([first, clip(rest, width - 4)] if more else [first], 4)
        return [aimed(line, self._toggle) for line in lines]

    def _changed_words(self) -> str:
        """The hidden options that are not at their defaults."""
        form = self._form
        changed = (field for field in self._rest if form.value(field) != field.default)
        return ", ".join(f"{field.label}: {form.value_words(field)}" for field in changed)
