"""xterm's default palette, and how well one colour stands out on another."""

from functools import cache

from rich.color import ColorType

_NORMAL = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5"
_BRIGHT = "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
SIXTEEN = f"{_NORMAL} {_BRIGHT}".split()
ON_BLACK, ON_WHITE = ("e5e5e5", "000000"), ("000000", "ffffff")
"""Its own ink and paper."""


def shown_colours(style, ink, paper):
    """A style's front and back as xterm shows them, given its own two colours. All are in hex."""

    def shown(colour, default, brightened=False):
        if colour is None or colour.is_default:
            return default
        if colour.type is ColorType.STANDARD:
            return SIXTEEN[colour.number | 8 if brightened else colour.number]
        return colour.get_truecolor().hex[1:]

    front, back = shown(style.color, ink, style.bold), shown(style.bgcolor, paper)
    return (back, front) if style.reverse else (front, back)


@cache
def contrast(first, second):
    """The ratio of WCAG 2."""

    def luminance(colour):
        parts = (each / 255 for each in bytes.fromhex(colour))
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)
