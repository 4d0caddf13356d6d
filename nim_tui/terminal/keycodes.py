"""What one character, or one whole escape sequence, stands for."""

import re

from textual import events
from textual.message import Message

from nim_tui.terminal.layouts import key_of
from nim_tui.text import JOINERS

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
# The keypad in application mode: ESC O and one of these.
_KEYPAD = dict(zip("pqrstuvwxyjklmnoXM", "0123456789*+,-./=\r", strict=True))
# The keypad in kitty's protocol, which numbers its keys in this order.
_KITTY_KEYPAD = dict(enumerate("0123456789./*-+\r=,", 57399))
_KITTY_KEYPAD_NAMES = dict(
    enumerate(
        ("left", "right", "up", "down", "pageup", "pagedown", "home", "end", "insert", "delete"),
        57417,
    )
)
_SHIFT, _ALT, _CTRL, _CAPS_LOCK = 1, 2, 4, 64
_SUPER = 8 | 16 | 32  # Super, Hyper and Meta.
_MODIFIERS = (("alt", _ALT), ("ctrl", _CTRL), ("shift", _SHIFT), ("super", _SUPER))
_WHEEL = (
    events.MouseScrollUp,
    events.MouseScrollDown,
    events.MouseScrollLeft,
    events.MouseScrollRight,
)
# An event of 1 is a press and 2 a repeat. A release, 3, matches no pattern.
_HELD = r"(?P<held>[1-9]\d{0,2})?(?::[12])?"
_KEY = rf"[\[O](?P<number>\d*)(?:;{_HELD})?(?P<final>[A-Z~])"
_KITTY = (
    rf"\[(?P<code>\d{{1,5}})(?::(?P<shifted>\d{{0,5}}))?(?::\d+)?"
    rf"(?:;{_HELD}(?:;(?P<text>\d{{1,5}}))?)?u"
)
_XTERM_OTHER = r"\[27;(?P<held>[1-9]\d?);(?P<code>\d{1,5})~"
_MOUSE = re.compile(r"\[<(\d{1,3});([1-9]\d{0,3});([1-9]\d{0,3})([Mm])")


def key(char: str) -> events.Key | None:
    if char in _NAMES:
        return events.Key(_NAMES[char], char)
    if "\x01" <= char <= "\x1a":
        return events.Key(f"ctrl+{chr(ord(char) + 96)}", char)
    return events.Key(char, char) if char.isprintable() or char in JOINERS else None


def after_escape(char: str) -> events.Key | None:
    """A character that came in one piece with an ESC, as Alt and Option send it."""
    if char == "\t":
        return events.Key("shift+tab", None)  # The Linux console's.
    plain = key(char)
    return with_alt(plain) if plain else None


def with_alt(plain: events.Key) -> events.Key:
    return _named(key_of(plain.key) if len(plain.key) == 1 else plain.key, _ALT)


def sequence(text: str) -> Message | None:
    """The event for the text that follows ESC, or None if the game has no use for it."""
    if text[0] == "O" and text[1:] in _KEYPAD:
        return key(_KEYPAD[text[1:]])
    if found := _MOUSE.fullmatch(text):
        return _mouse(int(found[1]), int(found[2]) - 1, int(found[3]) - 1, found[4] == "M")
    if found := re.fullmatch(_KEY, text):
        if found["final"] == "~":
            name = _NUMBERED.get(found["number"])
        else:
            name = _LETTERED.get(found["final"]) if found["number"] in ("", "1") else None
        return _named(name, _held(found)) if name else None
    if found := re.fullmatch(_XTERM_OTHER, text):
        return _coded(int(found["code"]), _held(found), found["code"])
    if found := re.fullmatch(_KITTY, text):
        shifted = found["shifted"] if _held(found) & _SHIFT else None
        return _coded(int(found["code"]), _held(found), found["text"] or shifted)
    return None


def _held(found: re.Match[str]) -> int:
    """The modifiers, as bits."""
    return int(found["held"] or 1) - 1


def _named(name: str, held: int) -> events.Key:
    return events.Key("+".join([*(each for each, bit in _MODIFIERS if held & bit), name]), None)


def _coded(code: int, held: int, typed: str | None) -> events.Key | None:
    """The key with this code point. `typed` is the code point that it types, if that is known."""
    if code in _KITTY_KEYPAD_NAMES:
        return _named(_KITTY_KEYPAD_NAMES[code], held)
    char = _KITTY_KEYPAD.get(code, chr(code))
    plain = key(char)
    if plain is None:
        return None
    if held & (_ALT | _CTRL | _SUPER) or (held & _SHIFT and char == "\t"):
        return _named(key_of(char) if len(plain.key) == 1 else plain.key, held)
    if typed:
        return key(chr(int(typed)))
    is_capital = bool(held & _SHIFT) != bool(held & _CAPS_LOCK)
    return key(char.upper()[0] if is_capital else char)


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
