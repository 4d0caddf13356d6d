"""Rows of options, for the setup screen and the settings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from nim_tui.game.options import Field, whole_number
from nim_tui.ui.kit.editor import BOX_INK, Editor
from nim_tui.ui.kit.keys import TABS, Key
from nim_tui.ui.kit.lines import Line, Span, aimed, cells, clip, fill, indent, row, width_of, wrap
from nim_tui.ui.kit.sizes import MEDIUM_WIDTH, SMALLEST

_TEXT_WIDTH = 23
_LONGEST_NUMBER = 20
_ROW_STEPS = {"up": -1, "down": 1, **TABS}


class Form:
    """Fields to edit. The screen holds their values: `values` reads and `change` sets them."""

    def __init__(
        self,
        fields: Sequence[Field],
        values: Callable[[], Mapping[str, str]],
        change: Callable[[dict[str, str]], None],
    ) -> None:
        self.fields = fields
        self.errors: dict[str, str] = {}
        self.notes: dict[str, str] = {}
        """What each field's value means, keyed by field. It is shown beneath the field."""
        self.left_out: set[str] = set()
        """The keys of the fields that are neither drawn nor stepped to."""
        self.focused_line = 0
        """The line that the focused field was on when `lines` was last called."""
        self._values, self._change = values, change
        self._key = ""
        self._editor = Editor()
        self._typing_number = False
        self.focus(fields[0].key)

    @property
    def field(self) -> Field:
        return next((each for each in self._stops if each.key == self._key), self.fields[0])

    @property
    def _stops(self) -> list[Field]:
        return [field for field in self.fields if field.key not in self.left_out]

    @property
    def takes_text(self) -> bool:
        return _is_text(self.field)

    def value(self, field: Field) -> str:
        return self._values().get(field.key, field.default)

    def focus(self, key: str) -> None:
        self._key = key
        self._editor = Editor(self.value(self.field))
        self._typing_number = False

    def choose(self, key: str, value: str) -> None:
        """Set a field's value, and empty any field that would override it."""
        self._change({key: value, **{field.key: "" for field in self._overriding(key)}})

    def value_words(self, field: Field) -> str:
        value = self.value(field)
        return (field.choices or {}).get(value, value) or field.blank

    def is_without_effect(self, field: Field) -> bool:
        return any(map(self.value, self._overriding(field.key)))

    def _overriding(self, key: str) -> list[Field]:
        """The fields that, when filled in, leave this one without effect."""
        keys = {field.overridden_by for field in self.fields if field.key == key}
        return [field for field in self.fields if field.key in keys]

    def press(self, key: Key) -> bool:
        """Tab past either end is not counted as used, so that it goes on to the buttons."""
        field = self.field
        if self.takes_text and self._editor.press(key):
            if self._editor.text != self.value(field):
                self.choose(field.key, self._editor.text)
        elif key.meaning in _ROW_STEPS:
            stops = self._stops
            laps, at = divmod(stops.index(field) + _ROW_STEPS[key.meaning], len(stops))
            self.focus(stops[at].key)
            return not (laps and key.name in TABS)
        elif key.meaning in ("left", "right"):
            self._step(field, 1 if key.meaning == "right" else -1)
        elif self._is_part_of_a_number(key):
            kept = self.value(field) if self._number_goes_on or not key.typed else ""
            self.choose(field.key, (kept + key.typed)[:_LONGEST_NUMBER] if key.typed else kept[:-1])
            self._typing_number = True
        else:
            return False
        return True

    @property
    def _number_goes_on(self) -> bool:
        """Whether the next character adds to the number. One of a single digit is replaced."""
        span = self.field.span
        return self._typing_number and span is not None and span[1] >= 10

    def _is_part_of_a_number(self, key: Key) -> bool:
        """Punctuation is kept, so that 1,3 or 2.5 is refused and does not become 13 or 25."""
        if self.field.span and (key.typed.isdecimal() or key.name in ("backspace", "delete")):
            return True
        is_a_gap = key.typed == " " and key.follows.isdecimal()
        return self._number_goes_on and (is_a_gap or key.typed in (",", ".", "-", ";", ":", "/"))

    def paste(self, text: str) -> None:
        if self.takes_text:
            self._editor.insert(text.strip())
            self.choose(self.field.key, self._editor.text)

    def _step(self, field: Field, by: int) -> None:
        self.focus(field.key)
        value = self.value(field)
        if field.choices:
            choices = list(field.choices)
            at = choices.index(value) if value in choices else 0
            self.choose(field.key, choices[(at + by) % len(choices)])
        elif field.span:
            low, high = field.span
            old = whole_number(value)
            number = (low - 1 if old is None else old) + by
            blank = number < low and field.blank
            self.choose(field.key, "" if blank else str(max(low, min(number, high))))

    def _click_choice(self, field: Field, value: str) -> None:
        self.choose(field.key, value)
        self.focus(field.key)

    def lines(
        self,
        fields: Sequence[Field],
        width: int,
        *,
        airy: bool = False,
        active: bool = True,
        aligned_with: Sequence[Field] = (),
    ) -> list[Line]:
        """Draw the fields. None of them looks focused unless the form is `active`."""
        longest = max(cells(field.label) for field in aligned_with or fields)
        label_width = len("› ") + longest + (2 if width > SMALLEST[0] else 1)
        lines: list[Line] = []
        for field in fields:
            focused, click = active and field is self.field, partial(self.focus, field.key)
            if focused:
                self.focused_line = len(lines)
            arrow, ink = ("›", "accent bold") if focused else (" ", "soft")
            line = fill([Span(f"{arrow} {field.label}", ink, click)], label_width, "text", click)
            line += self._control(field, width - label_width, focused)
            error = self.errors.get(field.key, "")
            room = width - width_of(line) - 2
            margin = label_width if width >= MEDIUM_WIDTH else 2
            if error and cells(error) + 2 <= room:
                lines.append([*line, Span(f"  ! {error}", "bad bold")])
            else:
                lines.append(clip(line, width))
                if error:
                    lines += indent(wrap(f"! {error}", width - margin, "bad bold"), margin)
            # A note stands beneath the value, unless it takes fewer lines from the margin.
            narrow, wide = (self._beneath(field, width - at) for at in (label_width, margin))
            lines += (
                indent(wide, margin) if len(wide) < len(narrow) else indent(narrow, label_width)
            )
            if airy:
                lines.append([])
        return lines

    def _beneath(self, field: Field, width: int) -> list[Line]:
        """The field's suggestions, each of which can be clicked, and its note."""
        lines: list[Line] = []
        for value, name in (field.suggestions or {}).items():
            ink = "accent on field bold" if value == self.value(field) else "soft on panel"
            chip = [Span(f" {value} {name} ", ink, partial(self._click_choice, field, value))]
            if lines and width_of(row(lines[-1], chip)) <= width:
                lines[-1] = row(lines[-1], chip)
            else:
                lines.append(clip(chip, width))
        return [*lines, *indent(wrap(self.notes.get(field.key, ""), width - 1, "marked"), 1)]

    def _control(self, field: Field, width: int, focused: bool) -> list[Span]:
        value, click = self.value(field), partial(self.focus, field.key)
        if _is_text(field):
            editor = self._editor if focused else Editor(value)
            size = min(width - 1, max(_TEXT_WIDTH, cells(value) + 3))
            box = editor.spans(size, field.blank, focused=focused)
            return aimed([Span(" ", BOX_INK), *box], click)
        chosen = "accent reverse bold" if focused else "accent on field bold"
        unused = self.is_without_effect(field)
        if field.choices and not unused:
            options = []
            for key, words in field.choices.items():
                ink = chosen if key == value else "soft on panel"
                options.append(Span(f" {words} ", ink, partial(self._click_choice, field, key)))
            if width_of(options) <= width:
                return options
        words = "as typed" if unused else self.value_words(field) or " "
        return [
            Span(" ‹ ", "accent on panel bold", partial(self._step, field, -1)),
            *clip([Span(f" {words} ", chosen, click)], width - 6),
            Span(" › ", "accent on panel bold", partial(self._step, field, 1)),
        ]


def _is_text(field: Field) -> bool:
    return field.choices is None and field.span is None
