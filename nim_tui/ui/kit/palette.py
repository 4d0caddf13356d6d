"""The colours of each theme, by the part that they play. An ink names one or two of them."""

from functools import cache
from typing import NamedTuple

from rich.color import Color, ColorSystem, blend_rgb
from rich.style import Style


class Colour(NamedTuple):
    """`dark` and `light` are of xterm's 256, which look alike everywhere and are short to send."""

    dark: int
    light: int
    terminal: str
    """The colour's name in the terminal's own palette."""


_BACKGROUNDS = {
    "paper": Colour(233, 231, "default"),
    "panel": Colour(235, 255, "default"),
    "field": Colour(237, 254, "default"),
}
# Each has a contrast of 4.5 to 1 on every background, except gold, which is only for paper. Of the
# terminal's own colours, only red, magenta, bright blue and grey have 3 to 1 on both black and
# white, so green is kept for badges.
_WORDS = {
    "text": Colour(254, 234, "default"),
    "soft": Colour(248, 240, "default"),
    "accent": Colour(214, 25, "bright_blue"),
    "marked": Colour(152, 24, "magenta"),
    "good": Colour(114, 22, "default"),
    "bad": Colour(210, 124, "red"),
    "gold": Colour(220, 130, "default"),
    "seat0": Colour(81, 25, "bright_blue"),
    "seat1": Colour(213, 90, "magenta"),
}
_PICTURES = {
    "faint": Colour(240, 249, "bright_black"),
    "green": Colour(71, 71, "green"),
    # Matches
    "head": Colour(203, 160, "red"),
    "head_shade": Colour(160, 124, "red"),
    "wood": Colour(180, 179, "yellow"),
    "wood_shade": Colour(137, 136, "yellow"),
    "lifted": Colour(231, 237, "default"),
    "flame": Colour(220, 214, "yellow"),
    "ember": Colour(208, 202, "red"),
    "glow": Colour(230, 220, "bright_yellow"),
    # Marbles
    "shine": Colour(231, 231, "default"),
    "red": Colour(203, 160, "red"),
    "red_shade": Colour(124, 88, "red"),
    "red_light": Colour(217, 210, "bright_red"),
    "blue": Colour(33, 26, "bright_blue"),
    "blue_shade": Colour(25, 18, "bright_blue"),
    "blue_light": Colour(153, 117, "bright_blue"),
    # Coins, whose tails are silver
    "coin": Colour(220, 220, "yellow"),
    "coin_shade": Colour(172, 172, "yellow"),
    "silver": Colour(249, 251, "bright_black"),
    "silver_shade": Colour(243, 245, "bright_black"),
    # Chomp
    "chocolate": Colour(94, 94, "yellow"),
    "chocolate_light": Colour(130, 130, "yellow"),
    "poison": Colour(160, 160, "red"),
    # Bao
    "timber": Colour(137, 180, "default"),
    "goal": Colour(167, 174, "default"),
    "pit": Colour(235, 230, "default"),
    "reached": Colour(23, 195, "default"),
    # Chess. Both white and black pieces have a contrast of 3 to 1 on every square.
    "light": Colour(103, 103, "white"),
    "dark": Colour(60, 60, "cyan"),
    "last": Colour(100, 100, "yellow"),
    "hovered": Colour(137, 137, "bright_black"),
    "seat0_square": Colour(32, 32, "bright_blue"),
    "seat1_square": Colour(133, 133, "magenta"),
    "picked": Colour(29, 29, "green"),
    "target": Colour(120, 120, "green"),
    "check": Colour(160, 160, "red"),
    "white": Colour(231, 231, "bright_white"),
    "black": Colour(16, 16, "black"),
}
_ROLES = _BACKGROUNDS | _WORDS | _PICTURES

SEATS = ("seat0", "seat1")
"""The colour of whoever sits in each seat."""

# With only 16 colours, the dark and the light theme are the terminal's palette on black or white.
_SIXTEEN = {"dark": ("white", "black"), "light": ("black", "bright_white")}
_CLEARER = {
    "dark": {"bright_blue": "cyan", "magenta": "bright_magenta", "red": "bright_red"},
    "light": {"bright_blue": "blue"},
}
_DIMMING = 0.62


@cache
def style(ink: str, paper: str, theme: str, rich: bool, dimmed: bool) -> Style:
    """An ink is a role, then perhaps "on" and another role, then attributes.

    The attributes are bold, reverse, underline, hover and solid, which is for full blocks.
    An empty theme has no colour.
    """
    words = ink.split()
    roles = [word for word in words if word in _ROLES]
    front, back = roles[0], roles[1] if len(roles) > 1 else paper
    bold, reverse, underline = (each in words for each in ("bold", "reverse", "underline"))
    if reverse:
        back = "paper"  # Reversed, this colours the letters, which must not depend on the canvas.
    painted = rich and theme in _SIXTEEN
    if "hover" in words:
        if painted and not reverse and back in ("paper", "panel"):
            back = "field"
        else:
            bold, underline = not bold, True
    if not painted:
        # With no shades to stand out in, a field is underlined.
        underline = underline or back == "field"
        if theme and reverse and front == "good":
            front, back, reverse = "black", "green", False
        # Many terminals show bold in a brighter colour, which would turn black to grey.
        bold = bold and not dimmed and not (theme and front == "black")
    elif "solid" in words:
        block = back if reverse else front
        front, back = block, block
    attributes = Style(
        bold=bold or None,
        reverse=reverse or None,
        underline=underline or None,
        # Dim is a shade of grey, so with no colour what is dimmed only loses its bold.
        dim=(dimmed and bool(theme) and not painted) or None,
    )
    if not theme:
        return attributes
    colours = [_colour(role, theme, rich, layer) for layer, role in enumerate((front, back))]
    if dimmed and painted:
        colours = [_toward(_colour("paper", theme, rich, 1), each) for each in colours]
    return Style.from_color(*colours) + attributes


@cache
def with_bright_magenta(style: Style) -> Style:
    """The style with bright magenta in place of the ordinary one."""
    ordinary, bright = Color.parse("magenta"), Color.parse("bright_magenta")
    front, back = (bright if each == ordinary else None for each in (style.color, style.bgcolor))
    return style + Style.from_color(front, back)


def _colour(role: str, theme: str, rich: bool, layer: int) -> Color:
    dark, light, named = _ROLES[role]
    if theme == "terminal":
        return Color.parse(named)
    if rich:
        return Color.from_ansi(dark if theme == "dark" else light)
    if named == "default":
        return Color.parse(_SIXTEEN[theme][layer])
    return Color.parse(_CLEARER[theme].get(named, named))


def _toward(paper: Color, colour: Color) -> Color:
    """Dim a colour toward the paper, as a grey, since the 256 colours have no true dim shades."""
    if colour == paper:
        return paper
    red, green, blue = blend_rgb(colour.get_truecolor(), paper.get_truecolor(), _DIMMING)
    grey = (3 * red + 6 * green + blue) // 10
    return Color.from_rgb(grey, grey, grey).downgrade(ColorSystem.EIGHT_BIT)
