"""One place in a row, as it looks in each state, and a row of such places."""

from collections.abc import Mapping, Sequence

from nim_tui.ui.boards.piles.sprites import Sprite, brightened, greyed
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.lines import Line, Span, gap

BURN_STEPS = 3

Column = tuple[Line, ...]
"""One place, from the line that a match is lifted into down to its foot."""


class Places:
    def __init__(self, sprite: Sprite, ink: str, lifts: bool, appearance: Appearance) -> None:
        """`ink` is the mover's colour."""
        self._sprite, self._ink, self._lifts = sprite, ink, lifts
        self._coloured = appearance.terminal.colour
        self._air: Line = (gap(sprite.width),)
        self._ash: Line = (Span("·".rjust(sprite.width // 2 + 1).ljust(sprite.width), "faint"),)

    def in_a_row(
        self,
        columns: Sequence[Column],
        targets: Sequence[object],
        *,
        fives: bool = False,
        dividers: Mapping[int, str] | None = None,
        shares_gaps: bool = False,
    ) -> list[Line]:
        """Join the columns into lines. `dividers` maps an index to the ink of a line after it.

        A click in a gap is on the match before it, or with `shares_gaps` on the nearer one.
        """
        sprite = self._sprite
        lines: list[list[Span]] = [[] for _ in range(sprite.height + 1)]
        for at, (column, target) in enumerate(zip(columns, targets, strict=True)):
            parting = sprite.parting if fives and at % 5 == 4 else 0
            space = "" if at == len(columns) - 1 else " " * (sprite.pitch - sprite.width + parting)
            half = len(space) // 2 if shares_gaps else 0
            space, of_the_next = space[half:], gap(half, "text", targets[at + 1]) if half else None
            divider = dividers.get(at) if dividers else None
            for line, (*spans, last) in zip(lines, column, strict=True):
                if spans:
                    line += [Span(span.text, span.ink, target) for span in spans]
                if divider and space:
                    line += (Span(last.text, last.ink, target),)
                    line += (Span("┆".center(len(space)), divider, target),)
                elif " " in last.ink:  # Its background or its reverse must not reach the next one.
                    line += (Span(last.text, last.ink, target), Span(space, "text", target))
                else:
                    line.append(Span(last.text + space, last.ink, target))
                if of_the_next:
                    line.append(of_the_next)
        return list(lines if self._lifts else lines[1:])

    def standing(self) -> Column:
        return (self._air, *self._sprite.rows)

    def outline(self, ink: str) -> Column:
        return (self._air, *((Span(row, ink),) for row in self._sprite.ghost))

    def hovered(self) -> Column:
        if self._coloured:
            return (self._air, *brightened(self._sprite, self._ink, whole=False))
        return self.outline("text")

    def dead(self) -> Column:
        return (self._air, *greyed(self._sprite)) if self._coloured else self.outline("text")

    def marked(self) -> Column:
        """A marked match is lifted. With no line to lift it into, it is underlined or reversed."""
        sprite = self._sprite
        bright = brightened(sprite, self._ink, whole=True)
        if self._lifts:
            return (*bright, self._ash)
        if self._coloured and sprite.height > 1:
            return (self._air, *bright[:-1], (Span(sprite.text(-1), "lifted underline"),))
        ink = f"{self._ink} reverse bold"
        return (self._air, *((Span(sprite.text(y), ink),) for y in range(sprite.height)))

    def burning(self, step: int) -> Column:
        sprite = self._sprite
        front = step * sprite.height // BURN_STEPS
        fire = "ember" if step == BURN_STEPS - 1 else "flame"
        rows = [self._air] * front
        for y in range(front, sprite.height):
            is_alight = y <= front + sprite.height // 4
            rows.append((Span(sprite.text(y), fire),) if is_alight else sprite.rows[y])
        return (*rows, self._ash) if self._lifts else (self._air, *rows)

    def empty(self, *, has_stub: bool = False) -> Column:
        """A stub for a match that the last move took, and a speck of ash for any other."""
        sprite = self._sprite
        foot = sprite.stub if has_stub and sprite.stub else (self._ash,)
        return (*[self._air] * (sprite.height + 1 - len(foot)), *foot)

    def nothing(self) -> Column:
        return (self._air,) * (self._sprite.height + 1)
