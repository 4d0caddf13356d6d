"""The moment at the end of a game: the result in large letters, under a row of matches."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import enlarged, picture
from nim_tui.ui.kit.cards import badge
from nim_tui.ui.kit.lettering import large
from nim_tui.ui.kit.lines import Line, Span, blank, centre, centred, fill, stack, width_of

LAST_FRAME = 13
FRAME_SECONDS = 0.11

_FLAMES = (
    "..e.. .ee.. .efe. efffe efgfe .fgf.",
    "..... ..e.. .eee. effe. efgfe .fgf.",
    "..e.. ..ee. .efe. .effe efgfe .fgf.",
)
_NO_FLAME = "..... ..... ..... ..... ..... ....."
_SMOKE = "..... ...-. ..-.. ...-. ..-.. ....."
_MATCH = ".hhH. .hhH. ..w.. ..w.. ..w.. ..w.."
_SPENT_MATCH = ".---. .---. ..W.. ..w.. ..w.. ..w.."
_CROWN = """
..........g..........
g........fff........g
ff.......fff.......ff
fff.....fffff.....fff
ffff...fffffff...ffff
fffff.fffffffff.fffff
fffffffffffffffffffff
.fffrrfffbbbfffrrfff.
.fffrrfffbbbfffrrfff.
.eeeeeeeeeeeeeeeeeee.
"""
_CAP = """
..........bbbbb..........
.....bbbbbbbbbbbbbbb.....
bbbbbbbbbbbbffffffffffbbb
.....bbbbbbbbbbbbbbb.f...
......BBBBbbbbbBBBB..f...
......BBBBBBBBBBBBB..f...
......BBBBBBBBBBBBB.fff..
......BBBBBBBBBBBBB.fff..
.......BBBBBBBBBBB..f.f..
.........BBBBBBB.........
"""
_SPARKS = ("*", "+", "·", "·")
_SPARK_INKS = ("flame bold", "ember", "seat0", "seat1")
_CELLS_FOR_A_SPARK = 16
_SPARK_TRAILS = ("*", "+*", "·+*", " ·+*", "  ·+", " * ·", " *")
SPARK_FRAMES = len(_SPARK_TRAILS) - 1


class Fanfare(Enum):
    DARK = auto()
    """The matches go out."""
    CALM = auto()
    """The matches stay unlit."""
    LIT = auto()
    SPARKLING = auto()
    CROWNED = auto()
    CAPPED = auto()
    """A graduate's cap."""


_HEADWEAR = {Fanfare.CROWNED: _CROWN, Fanfare.CAPPED: _CAP}


class Banner(NamedTuple):
    text: str
    ink: str
    fanfare: Fanfare
    score: str = ""
    """The score, which is also in large letters where there is room."""
    earned: tuple[str, ...] = ()
    lit: tuple[bool, ...] = ()
    """Where each match stands for a puzzle: whether it lights, or is spent."""

    def lines(self, frame: int, width: int, height: int, appearance: Appearance) -> list[Line]:
        """The largest layout that fits, in the middle of the area."""
        layouts = self._layouts(frame, width, appearance)
        lines = next((each for each in layouts if len(each) <= height), [])
        above = (height - len(lines) + 1) // 2
        lines = [*blank(above), *lines, *blank(height - len(lines) - above)]
        if self.fanfare is Fanfare.SPARKLING or self.fanfare in _HEADWEAR:
            return _among_sparks(lines, frame, width)
        return [centre(line, width) for line in lines]

    def _layouts(self, frame: int, width: int, appearance: Appearance) -> Iterator[list[Line]]:
        """Every layout, from the tallest down to one line. None of their lines is indented."""
        solid = appearance.terminal.ascii
        # A score is worth more than larger letters.
        with_and_without = (True, False) if self.score else (False,)
        for is_scored in with_and_without:
            for scale, words_scale in ((2, 3), (2, 2), (1, 2), (1, 1), (0, 1)):
                emblem = self._emblem(frame, scale, width, appearance)
                captions = self._captions(width, scored=not is_scored)
                air = blank(when=scale > 0 and (solid or words_scale > 1))
                for words in self._wordings(words_scale, width, solid, is_scored):
                    parts = [*emblem, *blank(scale, when=bool(emblem)), *words]
                    yield [*parts, *air, *captions] if captions else parts
        for is_scored in with_and_without:
            yield from self._wordings(1, width, solid, is_scored)
        small = [badge(self.text, self.ink)]
        yield [small, [], *self._captions(width, scored=True)]
        yield [small]

    def _wordings(self, scale: int, width: int, solid: bool, scored: bool) -> Iterator[list[Line]]:
        """The ways to write the result in letters of this scale, with or without the score."""
        name, _, verb = self.text.rpartition(" ")
        ways = [[self.text], [name, verb]]
        if scored:
            ways = [[f"{self.text} {self.score}"], [self.text, self.score]]
        for parts in ways:
            for narrow in (False, True) if scale == 1 else (False,):
                rows = [large(part, scale, solid=solid, narrow=narrow) for part in parts]
                if all(each and len(each[0]) <= width - 2 for each in rows):
                    lettered = ([[Span(row, self.ink)] for row in each] for each in rows)
                    yield stack(lettered, 1 if solid or scale > 1 else 0)
                    break
        # A name that is too long, or that the font lacks a letter of, stands small above the verb.
        rows_of_verb = large(verb, scale, solid=solid, narrow=solid)
        if name and rows_of_verb and len(rows_of_verb[0]) <= width and scale == 1 and not scored:
            yield [[badge(name, self.ink)], *([Span(row, self.ink)] for row in rows_of_verb)]

    def _captions(self, width: int, *, scored: bool) -> list[Line]:
        parts = [*([self.score] if scored and self.score else []), *self.earned]
        together = [Span("  ·  ".join(parts), "gold bold")]
        if width_of(together) <= width - 2:
            return [together] if parts else []
        wrapped = (centred([Span(part, "gold bold")], width) for part in parts)
        return [line[1:] for lines in wrapped for line in lines]

    def _emblem(self, frame: int, scale: int, width: int, appearance: Appearance) -> list[Line]:
        if not scale:
            return []
        if self.fanfare in _HEADWEAR:
            # It comes down from above.
            rows = _HEADWEAR[self.fanfare].split()
            hidden = max(len(rows) - 2 * frame, 0)
            pixels = [*rows[hidden:], *["." * len(rows[0])] * hidden]
        else:
            most = len(self.lit) or (7 if self.fanfare is Fanfare.SPARKLING else 5)
            number = min(most, width // (7 * scale))
            matches = [self._match(at, number, frame) for at in range(number)]
            pixels = ["..".join(rows) for rows in zip(*matches, strict=True)]
        return picture(enlarged(pixels, scale), appearance) if pixels else []

    def _match(self, at: int, number: int, frame: int) -> list[str]:
        has_had_its_turn = frame * number > at * (LAST_FRAME - 3)
        burning = f"{_FLAMES[(frame + at) % len(_FLAMES)]} {_MATCH}"
        if self.lit and not self.lit[at] and has_had_its_turn:
            return f"{_SMOKE} {_SPENT_MATCH}".split()
        if self.fanfare is Fanfare.DARK:
            return (f"{_SMOKE} {_SPENT_MATCH}" if has_had_its_turn else burning).split()
        is_lit = has_had_its_turn and self.fanfare is not Fanfare.CALM
        return (burning if is_lit else f"{_NO_FLAME} {_MATCH}").split()


def _among_sparks(lines: Sequence[Line], frame: int, width: int) -> list[Line]:
    """Add sparks that rise from the foot at both sides, and stop where the last frame has them."""
    rng, height = Random(1), len(lines)
    sparks: dict[tuple[int, int], Span] = {}
    for number in range(width * height // _CELLS_FOR_A_SPARK):
        x, y, late = rng.randrange(width), rng.randrange(height), rng.randrange(LAST_FRAME // 2)
        flown = min((frame - late) / (LAST_FRAME - late), 1)
        if flown > 0:
            eased = 1 - (1 - flown) ** 2
            at = round(width / 2 + (x - width / 2) * eased), round(height + (y - height) * eased)
            sign = _SPARKS[(number + frame) % len(_SPARKS)]
            sparks[at] = Span(sign, _SPARK_INKS[number // 4 % len(_SPARK_INKS)])

    def sky(y: int, start: int, end: int) -> list[Span]:
        return [sparks.get((x, y), Span(" ")) for x in range(start, end)]

    # The middle is kept clear, as wide as the widest line, so that nothing spoils a word.
    clear = min(max(map(width_of, lines), default=0) + 4, width)
    left = (width - clear) // 2
    used = [y for y, line in enumerate(lines) if line]
    return [
        [*sky(y, 0, left), *fill(centre(line, clear), clear), *sky(y, left + clear, width)]
        if used and used[0] <= y <= used[-1]
        else sky(y, 0, width)
        for y, line in enumerate(lines)
    ]


def spark(word: str, frame: int) -> Line:
    """A badge for a small success. Sparks fly from both its ends, and one stays at each."""
    side = _SPARK_TRAILS[frame].ljust(len(_SPARK_TRAILS[-2]))
    return [Span(side[::-1], "flame bold"), badge(word, "good"), Span(side, "flame bold")]
