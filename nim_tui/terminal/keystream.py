"""Turns a terminal's raw bytes into events. What cannot be read is dropped, never replayed as keys.

Textual's own parser fails on bytes that are not UTF-8, and types out a sequence that is unknown
or late. The local terminal and the SSH server both read through this one.
"""

from codecs import getincrementaldecoder
from collections.abc import Callable

from textual import events
from textual.message import Message

from nim_tui.terminal import keycodes
from nim_tui.text import JOINERS

TICK = 0.11
"""Seconds of silence before each call of `tick`."""
PATIENCE = 9
"""Ticks of silence that end a paste, or a terminal's report, whose own end never came."""
LONGEST_PASTE = 4096

_LONGEST_SEQUENCE = 32
_KEPT_IN_A_PASTE = f"\t\r\n{JOINERS}"
_ESC, _CTRL_C = "\x1b", "\x03"
_PASTE_START, _PASTE_END = "[200~", "\x1b[201~"


class KeyStream:
    """Each state is a method that takes one character."""

    def __init__(self) -> None:
        self._decode = getincrementaldecoder("utf-8")("surrogateescape").decode
        self._state: Callable[[str], None] = self._keys
        self._held = ""
        """As much of the unfinished sequence as its state needs."""
        self._pasted: list[str] = []
        self._interrupted = False
        """Whether Ctrl-C came within a paste. It counts as typed unless the paste ends promptly."""
        self._previous = ""
        self._same_read = False
        """Whether the current character came in the same read as the one before it."""
        self._prefixed = False
        """Whether an ESC came just ahead of the current sequence. Before a key, it means Alt."""
        self._silence = 0
        self._events: list[Message] = []

    @property
    def pending(self) -> bool:
        """Whether silence would settle something. While it is true, call `tick` every TICK."""
        if self._state in (self._sequence, self._old_mouse):
            return not self._silence
        return self._state in (self._escape, self._report, self._paste)

    def feed(self, data: bytes) -> list[Message]:
        self._same_read = False
        for char in self._decode(data):
            if char != _CTRL_C:
                self._state(char)
            elif self._state == self._paste:
                self._interrupted = True
            else:
                self._restart(char)
            self._previous, self._silence, self._same_read = char, 0, True
        return self._take()

    def tick(self) -> list[Message]:
        self._silence += 1
        if self._state == self._escape:
            self._emit(keycodes.key(_ESC))
            self._enter(self._late, "[O")
        elif self._state == self._old_mouse:
            # Two bytes of the report may have been read as one character.
            if len(self._held.encode(errors="surrogateescape")) >= 3:
                self._enter(self._keys)
        elif self._state == self._report:
            if self._held:  # Not a report after all, but Alt with its opener.
                self._emit(keycodes.after_escape(self._held))
                self._enter(self._keys)
            elif self._silence >= PATIENCE:
                self._enter(self._keys)
        elif self._interrupted:
            self._pasted.clear()
            self._end_paste()
            self._keys(_CTRL_C)
        elif self._state == self._paste and self._silence >= PATIENCE:
            self._end_paste()
        return self._take()

    def stop_waiting(self) -> None:
        """Stop taking an O for the rest of a sequence: this long after an Esc, it was typed."""
        if self._state == self._late:
            self._held = "["

    # States

    def _keys(self, char: str) -> None:
        if char == _ESC:
            self._enter(self._escape)
        elif (self._previous, char) != ("\r", "\n"):
            self._emit(keycodes.key(char))

    def _escape(self, char: str) -> None:
        if char in "[O":
            self._enter(self._sequence, char)
        elif char in "]P_^X":
            self._enter(self._report, char)
        elif not self._same_read:
            self._emit(keycodes.key(_ESC))
            self._restart(char)
        elif char == _ESC:
            self._drop_prefix()
            self._prefixed = True
        else:
            self._emit(keycodes.after_escape(char))
            self._enter(self._keys)

    def _late(self, char: str) -> None:
        """After what passed for the Esc key, the rest of a sequence may still be on its way.

        `_held` has the characters that could open that sequence.
        """
        if char in self._held:
            self._enter(self._sequence, char)
        else:
            self._restart(char)

    def _sequence(self, char: str) -> None:
        held = self._held
        if not " " <= char <= "~" or (self._silence and not _resumes(held, char)):
            self._restart(char)
        elif not _ends(held, char):
            self._held = (held + char)[:_LONGEST_SEQUENCE]
        elif held + char == "[M":
            self._enter(self._old_mouse)
        elif held + char == _PASTE_START:
            self._enter(self._paste)
        else:
            event = keycodes.sequence(held + char)
            if self._prefixed and isinstance(event, events.Key):
                self._prefixed, event = False, keycodes.with_alt(event)
            self._emit(event)
            self._enter(self._keys)

    def _old_mouse(self, char: str) -> None:
        """Skip an old-style mouse report: a button, a column and a row, each of them a raw byte."""
        if "\x00" < char < " ":
            self._restart(char)
        elif len(self._held) == 2:
            self._enter(self._keys)
        else:
            self._held += char

    def _report(self, char: str) -> None:
        """Skip the terminal's own text, up to BEL or ESC-backslash. Only its opener is held."""
        if char == _ESC:
            self._enter(self._report_end)
        elif char == "\a":
            self._enter(self._keys)
        elif char < " ":
            self._restart(char)
        else:
            self._held = ""

    def _report_end(self, char: str) -> None:
        if char == "\\":
            self._enter(self._keys)
        else:
            self._escape(char)

    def _paste(self, char: str) -> None:
        held = self._held + char
        if held == _PASTE_END:
            self._end_paste()
        elif _PASTE_END.startswith(held):
            self._held = held
        else:
            self._held = _ESC if char == _ESC else ""
            if len(self._pasted) < LONGEST_PASTE:
                self._pasted += (
                    each for each in held if each.isprintable() or each in _KEPT_IN_A_PASTE
                )

    # Steps

    def _enter(self, state: Callable[[str], None], held: str = "") -> None:
        if state != self._sequence:
            self._drop_prefix()
        self._state, self._held = state, held

    def _drop_prefix(self) -> None:
        """Emit a leading ESC as the Esc key, since it turned out not to be Alt."""
        if self._prefixed:
            self._prefixed = False
            self._emit(keycodes.key(_ESC))

    def _restart(self, char: str) -> None:
        self._enter(self._keys)
        self._keys(char)

    def _end_paste(self) -> None:
        if self._pasted:
            self._emit(events.Paste("".join(self._pasted[:LONGEST_PASTE])))
        self._pasted.clear()
        self._interrupted = False
        self._enter(self._keys)

    def _emit(self, event: Message | None) -> None:
        self._drop_prefix()
        last = self._events[-1] if self._events else None
        if isinstance(event, events.MouseMove) and isinstance(last, events.MouseMove):
            self._events[-1] = event  # Only where the mouse ends up matters.
        elif event is not None:
            self._events.append(event)

    def _take(self) -> list[Message]:
        taken, self._events = self._events, []
        return taken


def _ends(held: str, char: str) -> bool:
    if char == "[":
        return held != "["  # The Linux console's F1 is ESC [ [ A.
    if char == "$":
        return held[1:].isdecimal()  # rxvt's Shift-Delete is ESC [ 3 $.
    return char >= "@"


def _resumes(held: str, char: str) -> bool:
    """After a silence: whether this is more of the sequence, and not the player's next key."""
    if len(held) == 1:
        return char.isupper() or (held == "[" and char in "0123456789<>?[")
    return char.isupper() or char in "0123456789;:-$~^@mucnty"
