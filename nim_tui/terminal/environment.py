"""What a terminal can do, as far as its environment variables tell."""

from __future__ import annotations

from collections.abc import Mapping

Variables = Mapping[str, str]

_DUMB = ("dumb", "unknown")
_MONOCHROME = ("vt52", "vt100", "vt102", "vt220", "vt320", "vt420")
_RICH = ("256color", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm", "contour")


def is_dumb(variables: Variables) -> bool:
    """Whether it cannot move its cursor."""
    return _name(variables) in _DUMB


def has_unicode(variables: Variables, encoding: str = "utf-8") -> bool:
    """A locale that is unset, or that names no character set, is no reason to doubt it."""
    locale = next(filter(None, map(variables.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    if locale in ("C", "POSIX"):
        return False
    charset = locale.partition("@")[0].partition(".")[2] or encoding
    return all(each.lower().replace("-", "") == "utf8" for each in (charset, encoding))


def has_colour(variables: Variables) -> bool:
    name = _name(variables)
    monochrome = name in _MONOCHROME or name.endswith(("-m", "-mono"))
    return not (monochrome or variables.get("NO_COLOR"))


def has_256_colours(variables: Variables) -> bool:
    if _is_console(variables):
        return False
    return (
        any(word in _name(variables) for word in _RICH)
        or variables.get("COLORTERM", "").lower() in ("truecolor", "24bit")
        or "WT_SESSION" in variables  # Windows Terminal sets neither of the others.
    )


def has_figures(variables: Variables) -> bool:
    """Whether its font can be trusted to have chess pieces."""
    return not _is_console(variables)


def _is_console(variables: Variables) -> bool:
    return _name(variables).removeprefix("screen.").startswith("linux")


def _name(variables: Variables) -> str:
    return variables.get("TERM", "").lower()
