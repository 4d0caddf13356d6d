"""Draws a terminal's screen as a picture, cell by cell."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.style import Style

from tests.support.xterm import SIXTEEN, shown_colours

CELL = (12, 24)
_FONTS = {False: "DejaVuSansMono.ttf", True: "DejaVuSansMono-Bold.ttf"}
_NAMES = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")
_NAMED = dict(zip([*_NAMES, *(f"bright{name}" for name in _NAMES)], SIXTEEN, strict=True))
"""pyte's names for the terminal's own sixteen colours."""
_CORNERS = ((0, 0), (4, 0), (0, 4), (4, 4))
_SHADES = {"░": 0.25, "▒": 0.5}
# A terminal draws these itself, so that they join up: rectangles in eighths of a cell.
_BLOCKS = {
    "▏": [(0, 0, 1, 8)],
    "▕": [(7, 0, 8, 8)],
    **{char: [(0, 8 - eighths, 8, 8)] for eighths, char in enumerate("▁▂▃▄▅▆▇", 1)},
    "┃": [(3, 0, 5.5, 8)],
    "━": [(0, 3.5, 8, 4.75)],
    "╋": [(3, 0, 5.5, 8), (0, 3.5, 8, 4.75)],
    "╻": [(3, 4, 5.5, 8)],
    "╹": [(3, 0, 5.5, 4)],
    **{
        char: [(x, y, x + 4, y + 4) for bit, (x, y) in enumerate(_CORNERS) if number >> bit & 1]
        for number, char in enumerate(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")
    },
}


@cache
def font(bold):
    try:
        return ImageFont.truetype(_FONTS[bold], 20)
    except OSError:
        raise SystemExit("Install DejaVu Sans Mono (Debian: fonts-dejavu-core).") from None


@cache
def _cell(char, front, back, bold, underline):
    image = Image.new("RGB", CELL, back)
    if char in _SHADES:
        return Image.blend(image, Image.new("RGB", CELL, front), _SHADES[char])
    pen = ImageDraw.Draw(image)
    width, height = CELL
    for left, top, right, bottom in _BLOCKS.get(char, ()):
        box = (
            left * width // 8,
            top * height // 8,
            right * width // 8 - 1,
            bottom * height // 8 - 1,
        )
        pen.rectangle(box, front)
    if char not in _BLOCKS:
        pen.text((0, 0), char, front, font(bold and char.isascii()))
    if underline:
        pen.line((0, height - 2, width, height - 2), front)
    return image


def render(screen, ink="d0d0d0", paper="101010"):
    """A pyte screen. `ink` and `paper` are the terminal's own default colours."""
    image = Image.new("RGB", (screen.columns * CELL[0], screen.lines * CELL[1]))
    for y in range(screen.lines):
        for x in range(screen.columns):
            char = screen.buffer[y][x]
            front, back = (
                "#" + (default if colour == "default" else _NAMED.get(colour, colour))
                for colour, default in ((char.fg, ink), (char.bg, paper))
            )
            if char.reverse:
                front, back = back, front
            cell = _cell(char.data, front, back, char.bold, char.underscore)
            image.paste(cell, (x * CELL[0], y * CELL[1]))
    return image


def render_strips(strips, ink, paper):
    """The lines of a headless app, as an xterm with this ink and paper would colour them."""
    image = Image.new("RGB", (strips[0].cell_length * CELL[0], len(strips) * CELL[1]))
    for y, strip in enumerate(strips):
        x = 0
        for text, style, _ in strip:
            style = style or Style()
            front, back = (f"#{each}" for each in shown_colours(style, ink, paper))
            for char in text:
                cell = _cell(char, front, back, bool(style.bold), bool(style.underline))
                if style.dim:
                    cell = Image.blend(cell, _cell(" ", front, f"#{paper}", False, False), 0.4)
                image.paste(cell, (x * CELL[0], y * CELL[1]))
                x += cell_len(char)
    return image
