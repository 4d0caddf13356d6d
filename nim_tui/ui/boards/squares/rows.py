"""Drawing the 64 squares at each size. Every mark has a shape as well as a colour."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from nim_tui.ui.boards.squares.pieces import (
    FEWEST_PICTURE_ROWS,
    FIGURES,
    PICTURE_ROWS,
    SLIT,
    picture,
)
from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import halves
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, aimed, blank, gap, width_of


class SquareView(NamedTuple):
    """Everything that decides how one square looks."""

    number: int
    piece: str = ""
    """The piece's FEN letter, or nothing for an empty square."""
    cursor: str = ""
    """The colour of the player whose cursor is on the square, if any."""
    picked: bool = False
    target: bool = False
    last: bool = False
    check: bool = False
    hovered: bool = False

    @property
    def shade(self) -> str:
        if self.picked or self.check:
            return "picked" if self.picked else "check"
        if self.cursor:
            return f"{self.cursor}_square"
        if self.hovered or self.last:
            return "hovered" if self.hovered else "last"
        return "dark" if self.is_dark else "light"

    @property
    def is_dark(self) -> bool:
        return (self.number + self.number // 8) % 2 == 0

    @property
    def sides(self) -> tuple[str, str]:
        """The ink of the piece on the square, and that of the other side."""
        return ("white", "black") if self.piece.isupper() else ("black", "white")

    def brackets(self, *, uncoloured: bool) -> str:
        """The two characters around the piece. The last move needs them only without colour."""
        if self.cursor:
            return "[]"
        if self.picked:
            return "()"
        if self.target and self.piece:
            return "><"
        if self.check:
            return "!!"
        if self.hovered and uncoloured:
            return "::"
        return "''" if self.last and uncoloured else "  "


class Border(NamedTuple):
    """What a click landed on: a line that is half of one square and half of another."""

    above: SquareView
    below: SquareView


class SquareScale(NamedTuple):
    across: int
    down: int
    shares_lines: bool = False
    """Whether ranks share a line of half blocks, so that a figure is in its square's middle."""

    def is_ruled(self, appearance: Appearance) -> bool:
        """Whether the squares have lines around them in place of a colour."""
        return self.shares_lines and not _has_half_blocks(appearance)

    @property
    def lines_above(self) -> int:
        """Two-row squares fill an ordinary window, so a line keeps them off the players' plates."""
        return 1 if self.down == 2 else 0

    @property
    def height(self) -> int:
        """The height of the board, including the file letters."""
        return self.lines_above + 8 * self.down + 1

    @property
    def width(self) -> int:
        return 8 * self.across + 2


SMALLEST_SCALE = SquareScale(3, 1)
_LARGE_SCALES = (SquareScale(14, 7), SquareScale(10, 5), SquareScale(7, 3))
_COLUMNS_FOR_WINGS = 5


def scales(appearance: Appearance) -> tuple[SquareScale, ...]:
    """The sizes that a square can have, largest first."""
    if _has_pictures(appearance):
        return (*_LARGE_SCALES, SquareScale(7, 2), SquareScale(5, 2), SMALLEST_SCALE)
    return (*_LARGE_SCALES, SquareScale(5, 2, shares_lines=True), SMALLEST_SCALE)


def draw_squares(
    ranks: Sequence[tuple[SquareView, ...]], scale: SquareScale, appearance: Appearance
) -> list[Line]:
    lines = blank(scale.lines_above, when=not scale.shares_lines)
    for at, rank in enumerate(ranks):
        if scale.shares_lines:
            lines.append(_edge(ranks[at - 1] if at else None, rank, scale, appearance))
        lines += _rank(rank, scale, appearance)
    if scale.shares_lines:
        lines.append(_edge(ranks[-1], None, scale, appearance))
    files = "".join("abcdefgh"[square.number % 8].center(scale.across) for square in ranks[0])
    return [*lines, [gap(2), Span(files, "soft")]]


def _has_pictures(appearance: Appearance) -> bool:
    return appearance.blocky and not appearance.letters


def _has_half_blocks(appearance: Appearance) -> bool:
    return appearance.terminal.colour and not appearance.terminal.ascii


@lru_cache(128)
def _edge(
    above: tuple[SquareView, ...] | None,
    below: tuple[SquareView, ...] | None,
    scale: SquareScale,
    appearance: Appearance,
) -> Line:
    """The line that two ranks share."""
    if scale.is_ruled(appearance):
        return [gap(2), Span("+" + "+".join(["-" * (scale.across - 1)] * 8) + "+", "faint")]
    line = [gap(2)]
    for file in range(8):
        top, bottom = (rank[file] if rank else None for rank in (above, below))
        if top and bottom:
            char, ink = halves(top.shade, bottom.shade)
            line.append(Span(char * scale.across, ink, Border(top, bottom)))
        elif top:
            line.append(Span("▄" * scale.across, f"{top.shade} reverse", top.number))
        elif bottom:
            line.append(Span("▄" * scale.across, bottom.shade, bottom.number))
    return line


@lru_cache(128)
def _rank(rank: tuple[SquareView, ...], scale: SquareScale, appearance: Appearance) -> list[Line]:
    rows = 1 if scale.shares_lines else scale.down
    ruled = scale.is_ruled(appearance)
    rule = Span("|" if ruled else "", "faint")
    across = scale.across - len(rule.text)
    lines: list[Line] = []
    for y in range(rows):
        line = [Span(f"{rank[0].number // 8 + 1} " if y == rows // 2 else "  ", "soft")]
        for square in rank:
            spans = _square(square, across, rows, y, appearance, ruled)
            line += [rule, *aimed(spans, square.number)]
        lines.append([*line, rule])
    return lines


def _square(
    square: SquareView, across: int, rows: int, y: int, appearance: Appearance, ruled: bool
) -> list[Span]:
    """Line `y` of a square. A `ruled` square has lines around it in place of a colour."""
    if rows >= FEWEST_PICTURE_ROWS and _has_pictures(appearance):
        return _pictured(square, across, rows, y)
    shade = "paper" if ruled else square.shade
    uncoloured = ruled or not appearance.terminal.colour
    dotted = uncoloured and square.is_dark
    ground = Span("·" if dotted and rows > 1 else " ", f"black on {shade}")
    mark = f"{'text' if ruled else 'black'} on {shade} bold"
    left, right = (Span(char, mark) for char in square.brackets(uncoloured=uncoloured))

    if rows >= PICTURE_ROWS and square.piece and not appearance.terminal.ascii:
        badge = _large_letter(square, y - (rows - PICTURE_ROWS) // 2, appearance)
        return _on_ground([left, badge, right] if badge else [], ground, across)
    if square.piece and abs(y - rows // 2) == 1 and _has_half_blocks(appearance):
        # The piece's badge takes half of the line above and of the line below.
        rim = Span(("▄" if y < rows // 2 else "▀") * 3, f"{square.sides[0]} on {shade}")
        return _on_ground([rim], ground, across)
    if y != rows // 2:
        if square.cursor and uncoloured:
            return [left, *_on_ground([], ground, across - 2), right]
        return _on_ground([], ground, across)

    if square.piece:
        figure = _figure(square, shade, appearance)
    elif square.target:
        figure = Span("•", mark)
    else:
        figure = Span("·", "soft") if dotted else Span(" ", ground.ink)
    wing_ink = figure.ink if square.piece else ground.ink
    wing = Span(" " if across >= _COLUMNS_FOR_WINGS else "", wing_ink)
    return _on_ground([left, wing, figure, wing, right], ground, across)


def _on_ground(spans: list[Span], ground: Span, across: int) -> list[Span]:
    """Centre the spans in a square, and pad them with the one character of `ground`."""
    spare = across - width_of(spans)
    before, after = spare // 2, spare - spare // 2
    return [Span(ground.text * before, ground.ink), *spans, Span(ground.text * after, ground.ink)]


def _figure(square: SquareView, shade: str, appearance: Appearance) -> Span:
    side, other_side = square.sides
    if not appearance.terminal.colour:
        return Span(square.piece, "text bold reverse" if square.piece.isupper() else "text bold")
    text = square.piece if appearance.letters else FIGURES[square.piece.lower()]
    if appearance.letters or not appearance.painted:
        # A badge reads on any square, whatever the terminal's palette.
        return Span(text, f"{other_side} on {side} bold")
    return Span(text, f"{side} on {shade} bold")


def _large_letter(square: SquareView, y: int, appearance: Appearance) -> Span | None:
    """A piece's letter on a badge, which takes the lines 0 to 3."""
    if not 0 <= y <= 3:
        return None
    (side, other_side), letter = square.sides, large(square.piece)
    is_white, bare = square.piece.isupper(), not appearance.terminal.colour
    if y == 0:
        top = " " if bare and not is_white else "▄"
        return Span(top * (len(letter[0]) + 2), f"{side} on {square.shade}")
    ink = "text reverse" if bare and is_white else f"{other_side} on {side}"
    return Span(f" {letter[y - 1]} ", ink)


def _pictured(square: SquareView, across: int, rows: int, y: int) -> list[Span]:
    """One line of a square that is large enough for a drawing of its piece."""
    shade = square.shade
    if square.piece:
        art, ink = picture(square.piece.lower(), rows), square.sides[0]
    else:
        dot = ["██"] if rows % 2 else ["▗▄▖", "▝▀▘"]
        art, ink = dot if square.target else [], "target"
    at = y - (rows - len(art)) // 2
    text = (art[at] if 0 <= at < len(art) else "").center(across)
    if square.cursor:
        edges, edge_ink = "▌▐", f"{square.cursor} on {shade}"
    elif square.target and square.piece:
        edges, edge_ink = "▌▐", f"target on {shade}"
    elif square.check and y == (rows // 2 if rows >= PICTURE_ROWS else 0):
        edges, edge_ink = "!!", f"white on {shade} bold"
    else:
        return _inked(text, ink, shade)
    return [Span(edges[0], edge_ink), *_inked(text[1:-1], ink, shade), Span(edges[1], edge_ink)]


def _inked(text: str, ink: str, shade: str) -> list[Span]:
    """One line of a picture, in `ink` on a square of `shade`."""
    parts = filter(None, text.partition(SLIT))
    return [
        Span(each, f"{shade} on {ink}" if each == SLIT else f"{ink} on {shade}") for each in parts
    ]
