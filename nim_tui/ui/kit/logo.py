"""The name, with a burning match for its I."""

from nim_tui.ui.kit.appearance import Appearance
from nim_tui.ui.kit.art import enlarged, picture
from nim_tui.ui.kit.lines import Line

_FLAMES = """
...e.. ..e... ....e. ......
..ff.. ..ff.. ...ff. ..e...
..fff. .fff.. ..fff. .fff..
.ffgff ffgff. .ffgff .ffgf.
ffggff ffggff ffggff ffggff
.fggf. .fggf. .fggf. .fggf.
"""
FLAMES = 4
_LETTERS = """
##......##..{}..##.......##
###.....##..{}..###.....###
####....##...hhhH...####...####
##.##...##...hhhH...##.##.##.##
##..##..##....hH....##..###..##
##...##.##....wW....##...#...##
##....####....wW....##.......##
##.....###....wW....##.......##
##......##....wW....##.......##
##......##....wW....##.......##
"""


def logo(scale: int, flame: int, appearance: Appearance) -> list[Line]:
    """Draw the logo. `flame` picks the shape of the flame, from 0 to FLAMES - 1."""
    *tip, upper, lower = _FLAMES.split()[flame::FLAMES]
    letters = _LETTERS.format(upper, lower).split()
    above = [f"{'.' * 12}{row}".ljust(len(letters[0]), ".") for row in tip]
    return picture(enlarged([*above, *letters], scale), appearance)
