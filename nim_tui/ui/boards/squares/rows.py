"""Drawing the 64 squares at each size. Every mark has a shape as well as a colour."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from nim_tui.ui.boards.squares.pieces import FIGURES, picture
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import large
from nim_tui.ui.kit.lines import Line, Span, gap


class Square(NamedTuple):
    """Everything that decides how one square looks."""

    number: int
    piece: str = ""
    """Its FEN letter."""
    cursor: bool = False
    picked: bool = False
    target: bool = False
    last: bool = False
    check: bool = False

    @property
    def shade(self) -> str:
        for mark in ("picked", "check", "cursor", "last"):
            if getattr(self, mark):
                return mark
        return "light" if (self.number + self.number // 8) % 2 else "dark"

    @property
    def brackets(self) -> str:
        if self.cursor:
            return "[]"
        if self.picked or (self.target and self.piece):
            return "()" if self.picked else "><"
        return "!!" if self.check else "  "


class Border(NamedTuple):
    """What a click landed on: a line that is half of one square and half of another."""

    above: Square
    below: Square


class Scale(NamedTuple):
    across: int
    down: int

    @property
    def height(self) -> int:
        """Of the board with its file letters. Two-row squares share a line of half blocks."""
        return 8 * self.down + 1 + (self.down == 2)

    @property
    def width(self) -> int:
        return 8 * self.across + 2


SCALES = (Scale(14, 7), Scale(10, 5), Scale(7, 3), Scale(5, 2), Scale(3, 1))


def draw_squares(
    ranks: Sequence[tuple[Square, ...]], scale: Scale, appearance: Appearance
) -> list[Line]:
    lines: list[Line] = []
    for at, rank in enumerate(ranks):
        if scale.down == 2:
            lines.append(_edge(ranks[at - 1] if at else None, rank, scale, appearance))
        lines += _rank(rank, scale, appearance)
    if scale.down == 2:
        lines.append(_edge(ranks[-1], None, scale, appearance))
    files = "".join("abcdefgh"[square.number % 8].center(scale.across) for square in ranks[0])
    return [*lines, [gap(2), Span(files, "soft")]]


def _blocky(appearance: Appearance) -> bool:
    return appearance.terminal.colour and not appearance.terminal.ascii


@lru_cache(128)
def _edge(
    above: tuple[Square, ...] | None,
    below: tuple[Square, ...] | None,
    scale: Scale,
    appearance: Appearance,
) -> Line:
    """The line between two ranks, which lets a piece stand in the middle of a two-row square."""
    if not _blocky(appearance):
        return [gap(2), Span("+" + "+".join(["-" * (scale.across - 1)] * 8) + "+", "faint")]
    line = [gap(2)]
    for file in range(8):
        top, bottom = (rank[file] if rank else None for rank in (above, below))
        if top:
            ink = f"{top.shade} on {bottom.shade}" if bottom else top.shade
            line.append(
                Span("▀" * scale.across, ink, Border(top, bottom) if bottom else top.number)
            )
        elif bottom:
            line.append(Span("▄" * scale.across, bottom.shade, bottom.number))
    return line


@lru_cache(128)
def _rank(rank: tuple[Square, ...], scale: Scale, appearance: Appearance) -> list[Line]:
    rows = 1 if scale.down == 2 else scale.down
    ruled = scale.down == 2 and not _blocky(appearance)
    lines: list[Line] = []
    for y in range(rows):
        line = [Span(f"{rank[0].number // 8 + 1} " if y == rows // 2 else "  ", "soft")]
        for square in rank:
            spans = _square(square, scale.across - ruled, rows, y, appearance, ruled)
            line += [Span("|" * ruled, "faint"), *(s._replace(target=square.number) for s in spans)]
        lines.append([*line, Span("|" * ruled, "faint")])
    return lines


def _large_letter(
    square: Square,
    across: int,
    y: int,
    appearance: Appearance,
    ground: Span,
    marks: tuple[Span, Span],
) -> list[Span]:
    """A piece's letter on a badge, on the lines 0 to 3."""
    side, other = ("white", "black") if square.piece.isupper() else ("black", "white")
    bare = not appearance.terminal.colour
    if not 0 <= y <= 3:
        return [ground._replace(text=ground.text * across)]
    letter = large(square.piece)
    width = len(letter[0]) + 2
    if y == 0:
        badge = Span(
            (" " if bare and side == "black" else "▄") * width, f"{side} on {square.shade}"
        )
    else:
        ink = "text reverse" if bare and side == "white" else f"{other} on {side}"
        badge = Span(f" {letter[y - 1]} ", ink)
    spare = across - width - 2
    before, after = (
        ground._replace(text=ground.text * n) for n in (spare // 2, spare - spare // 2)
    )
    return [before, marks[0], badge, marks[1], after]


def _square(
    square: Square, across: int, rows: int, y: int, appearance: Appearance, ruled: bool
) -> list[Span]:
    shade = "paper" if ruled else square.shade
    plain, side = f"black on {shade}", "white" if square.piece.isupper() else "black"
    mark = f"{'text' if ruled else 'black'} on {shade} bold"
    uncoloured = ruled or not appearance.terminal.colour
    dark = uncoloured and (square.number + square.number // 8) % 2 == 0
    left, right = square.brackets[0], square.brackets[1]
    if left == " " and square.last and uncoloured:
        left = right = "'"

    if rows >= 5 and appearance.blocky and not appearance.letters:
        art = picture(square.piece.lower()) if square.piece else ["", "", "██" * square.target]
        at = y - (rows - 5) // 2
        text = art[at] if 0 <= at < len(art) else ""
        if square.cursor:
            left, right, mark = "▌", "▐", f"flame on {shade}"
        elif square.target and square.piece:
            left, right, mark = "▌", "▐", f"picked on {shade}"
        elif y != rows // 2 or not square.check:
            left = right = " "
        body = Span(text.center(across - 2), f"{side if square.piece else 'picked'} on {shade}")
        return [Span(left, mark), body, Span(right, mark)]

    ground = "·" if dark and not ruled and rows > 1 else " "
    if rows >= 5 and square.piece and not appearance.terminal.ascii:
        return _large_letter(
            square,
            across,
            y - (rows - 5) // 2,
            appearance,
            Span(ground, plain),
            (Span(left, mark), Span(right, mark)),
        )
    if y != rows // 2 and square.cursor and uncoloured:
        return [Span(left, mark), Span(ground * (across - 2), plain), Span(right, mark)]
    if y != rows // 2:
        return [Span(ground * across, plain)]
    if not square.piece:
        figure = Span(
            "•" if square.target else "·" if dark else " ", mark if square.target else plain
        )
        figure = figure._replace(ink="soft") if dark and not square.target else figure
    elif not appearance.terminal.colour:
        figure = Span(square.piece, "text bold reverse" if side == "white" else "text bold")
    else:
        text = square.piece if appearance.letters else FIGURES[square.piece.lower()]
        figure = Span(text, f"{side} on {shade} bold")
        if appearance.letters or not appearance.painted:
            # A badge reads on any square, whatever the terminal's palette.
            figure = Span(text, f"{'black' if side == 'white' else 'white'} on {side} bold")
    wing = Span(" " * (across >= 5), figure.ink if square.piece else plain)
    spare = across - 3 - 2 * len(wing.text)
    before, after = Span(ground * (spare // 2), plain), Span(ground * (spare - spare // 2), plain)
    return [before, Span(left, mark), wing, figure, wing, Span(right, mark), after]
