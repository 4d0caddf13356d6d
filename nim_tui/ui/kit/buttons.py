"""Buttons. A page finds them among its lines, so Tab reaches every one."""

from collections.abc import Iterable, Sequence

from nim_tui.ui.kit.lines import Action, Line, Span, gap, row, width_of


class Press:
    """The target of a button's spans. Two are equal if they have the same label."""

    __slots__ = ("action", "label")

    def __init__(self, label: str, action: Action) -> None:
        self.label, self.action = label, action

    def __call__(self) -> object:
        return self.action()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Press) and other.label == self.label

    def __hash__(self) -> int:
        return hash(self.label)


def button(
    label: str, action: Action, *, main: bool = False, key: str = "", ink: str = "accent"
) -> list[Span]:
    """The main button is the one that Enter presses."""
    press = Press(label, action)
    if main:
        return [Span(f" {label} ", f"{ink} reverse bold", press)]
    hint = [Span(f"{key} ", f"{ink} bold", press)] if key else []
    return [Span("[", "soft", press), *hint, Span(label, "text", press), Span("]", "soft", press)]


def button_rows(buttons: Sequence[Line], width: int) -> list[Line]:
    """The buttons aligned to the right, on as many lines as they need."""
    rows: list[Line] = []
    for each in filter(None, buttons):
        if rows and width_of(row(rows[-1], each)) <= width:
            rows[-1] = row(rows[-1], each)
        else:
            rows.append(each)
    return [[gap(width - width_of(line)), *line] for line in rows]


def buttons_in(lines: Iterable[Line]) -> list[Press]:
    """The buttons in these lines, in reading order."""
    targets = (span.target for line in lines for span in line)
    return list(dict.fromkeys(each for each in targets if isinstance(each, Press)))


def with_focus(line: Line, focus: Press) -> Line:
    """The button that Tab has reached stands between arrows, which take the place of its ends."""
    own = [at for at, span in enumerate(line) if span.target == focus]
    if not own:
        return line
    text = "".join(line[at].text for at in own)
    focused = Span(f"›{text[1:-1]}‹", "text reverse bold", line[own[0]].target)
    return [*line[: own[0]], focused, *line[own[-1] + 1 :]]
