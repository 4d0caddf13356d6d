"""A Terminal from environment variables: this process's own, or an SSH client's."""

from __future__ import annotations

from nim_tui.terminal import environment
from nim_tui.ui.kit.appearance import Terminal


def detect(
    variables: environment.Variables, *, ascii: bool = False, animation: bool = True
) -> Terminal:
    return Terminal(
        ascii=ascii or not environment.has_unicode(variables),
        colour=environment.has_colour(variables),
        rich_colour=environment.has_256_colours(variables),
        figures=environment.has_figures(variables),
        animation=animation,
    )
