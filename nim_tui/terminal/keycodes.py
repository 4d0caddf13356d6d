"""What one character, or one whole escape sequence, stands for."""

from __future__ import annotations

import re

from textual import events
from textual.message import Message

_NAMES = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\b": "backspace",
    "\x7f": "backspace",
    "\x1b": "escape",
    " ": "space",
    "+": "plus",  # In a key's name, "+" joins a modifier to it.
}
_LETTERED = {
    "A": "up",
    "B": "down",
    "C": "right",
    "D": "left",
    "H": "home",
    "F": "end",
    "Z": "shift+tab",
}
_NUMBERED = {
    "1": "home",
    "2": "insert",
    "3": "delete",
    "4": "end",
    "5": "pageup",
    "6": "pagedown",
    "7": "home",
    "8": "end",
}
_MODIFIERS = (("alt", 2), ("ctrl", 4), ("shift", 1))
_WHEEL = (
    events.MouseScrollUp,
    events.MouseScrollDown,
    events.MouseScrollLeft,
    events.MouseScrollRight,
)
_KEY = re.compile(r"[\[O](\d*)(?:;([1-9]\d?))?([A-Z~])")
_MOUSE = re.compile(r"\[<(\d{1,3});([1-9]\d{0,3});([1-9]\d{0,3})([Mm])")


def key(char: str) -> events.Key | None:
    if char in _NAMES:
        return events.Key(_NAMES[char], char)
    if "\x01" <= char <= "\x1a":
        return events.Key(f"ctrl+{chr(ord(char) + 96)}", char)
    return events.Key(char, char) if char.isprintable() else None


def sequence(text: str) -> Message | None:
    """`text` is what follows ESC. None for a sequence that the game has no use for."""
    if text == "OM":
        return key("\r")
    if found := _MOUSE.fullmatch(text):
        return _mouse(int(found[1]), int(found[2]) - 1, int(found[3]) - 1, found[4] == "M")
    if found := _KEY.fullmatch(text):
        number, modifiers, final = found.groups("1")
        if final == "~":
            name = _NUMBERED.get(number)
        else:
            name = _LETTERED.get(final) if number in ("", "1") else None
        if name:
            held = [each for each, bit in _MODIFIERS if (int(modifiers) - 1) & bit]
            return events.Key("+".join([*held, name]), None)
    return None


def _mouse(code: int, x: int, y: int, pressed: bool) -> Message | None:
    if code >= 128:
        return None
    kind: type[events.MouseEvent]
    button = (code + 1) & 3
    if code & 64:
        kind, button = _WHEEL[code & 3], 0
    elif code & 32 or not button:
        kind = events.MouseMove
    else:
        kind = events.MouseDown if pressed else events.MouseUp
    return kind(None, x, y, 0, 0, button, bool(code & 4), bool(code & 8), bool(code & 16), x, y)
