"""The keys that may come in, in OpenSSH's format.

An option that restricts a key is honoured, or else the key is left out. asyncssh's own reader
knows few options, only in lower case, and passes over the rest in silence.
"""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from ipaddress import ip_network
from math import inf
from pathlib import Path
from typing import NamedTuple

import asyncssh

from nim_tui.game import GameError
from nim_tui.reading import decoded
from nim_tui.text import quote

NOT_LISTED = "no listed key was offered"

_OPTION = re.compile(r'([\w-]+)(?:=(?:"((?:\\"|[^"])*+)"|([^\s,"]*)))?(,|\s+)')
_BLOCK = r"---- BEGIN SSH2 PUBLIC KEY ----.*\n(?:(?!---- ).*\n)*---- END SSH2 PUBLIC KEY ----"
"""A key in the form of RFC 4716."""
_KEY = re.compile(r"(?:ssh|ecdsa)-[\w@.-]{1,60}[ \t]+AAAA|---- BEGIN SSH2")
"""The start of a key in either form."""
_PERMISSIONS = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
_MOOT = {
    *_PERMISSIONS,
    *(f"no-{name}" for name in _PERMISSIONS),
    *("environment", "permitlisten", "permitopen", "tunnel"),
    *("touch-required", "no-touch-required", "no-verify-required"),
}
"""Options that change nothing here: no visitor can forward, and security keys need a touch."""
_TERMINAL = {"pty": True, "no-pty": False, "restrict": False}
_BEYOND_US = {
    "cert-authority": "certificates are not supported",
    "principals": "certificates are not supported",
    "command": "it is for one command only",
    "verify-required": "a PIN cannot be checked",
}
_EXPIRY_FORMATS = {8: "%Y%m%d", 12: "%Y%m%d%H%M", 14: "%Y%m%d%H%M%S"}


class _Line(NamedTuple):
    number: int
    key: asyncssh.SSHKey
    sources: asyncssh.SSHAuthorizedKeys | None
    expires: float

    def objection(self, address: str) -> str:
        if time.time() > self.expires:
            return f"the key on line {self.number} has expired"
        if self.sources and self.sources.validate(self.key, address, address) is None:
            return f"the key on line {self.number} is not allowed from this address"
        return ""


class _Unusable(Exception):
    """Why a line is left out."""


class AuthorizedKeys:
    def __init__(self, text: str) -> None:
        self.left_out: list[str] = []
        """Each line's number and the reason, for the log."""
        self._lines: dict[bytes, list[_Line]] = {}
        for number, words in _entries(text):
            try:
                line = _read_line(number, words)
                self._lines.setdefault(line.key.public_data, []).append(line)
            except _Unusable as reason:
                self.left_out.append(f"line {number} is left out: {reason}")
            if len(_KEY.findall(words)) > 1:
                advice = "Give each key a line of its own"
                self.left_out.append(f"line {number} has a second key, which is left out. {advice}")

    @classmethod
    def read(cls, path: str) -> AuthorizedKeys:
        name = quote(path, 60)
        try:
            data = Path(path).expanduser().read_bytes()
        except OSError as error:
            raise GameError(f"--authorized-keys: Cannot read {name}: {error.strerror}.") from None
        keys = cls(decoded(data))
        if not keys._lines:
            first = f" Its {keys.left_out[0]}." if keys.left_out else ""
            raise GameError(
                f"--authorized-keys: {name} is not a list of public keys"
                f" that can be used, one to a line.{first}"
            )
        return keys

    def objection(self, key: asyncssh.SSHKey, address: str) -> str:
        """Why the key may not come in now, for the log. Empty if it may."""
        objections = [line.objection(address) for line in self._lines.get(key.public_data, ())]
        return min(objections, default=NOT_LISTED)


def _entries(text: str) -> Iterator[tuple[int, str]]:
    """Each key's line and its number. The lines of a key as PuTTYgen saves it count as one."""
    number = 1
    for found in re.finditer(rf"(?m)^[ \t]*(?:{_BLOCK})?.*\n?", re.sub(r"\r\n?", "\n", text)):
        entry = found[0].strip()
        if entry and not entry.startswith("#"):
            yield number, entry
        number += found[0].count("\n")


def _read_line(number: int, text: str) -> _Line:
    options, key = _split(text)
    sources, expires, has_terminal = None, inf, True
    for name, value in options:
        if name == "from" and sources is None:
            sources = _read_sources(value, key)
        elif name == "from":
            raise _Unusable("it has from= twice")
        elif name == "expiry-time":
            expires = min(expires, _read_expiry(value))
        elif name in _TERMINAL:
            has_terminal = _TERMINAL[name]
        elif name not in _MOOT:
            raise _Unusable(_BEYOND_US.get(name, f"the option {quote(name)} is not known"))
    if not has_terminal:
        raise _Unusable("it may not have a terminal")
    if time.time() > expires:
        raise _Unusable("it has expired")
    return _Line(number, key, sources, expires)


def _split(text: str) -> tuple[list[tuple[str, str]], asyncssh.SSHKey]:
    """The options, by their names in lower case, and the key after them."""
    with suppress(ValueError):
        return [], _read_key(text)
    options, start = [], 0
    while found := _OPTION.match(text, start):
        options.append((found[1].lower(), found[2] or found[3] or ""))
        start = found.end()
        if found[4] != ",":
            with suppress(ValueError):
                return options, _read_key(text[start:])
            break
    raise _Unusable("it is not a public key")


def _read_key(text: str) -> asyncssh.SSHKey:
    """Read a public key without its comment, which may be in any language."""
    if block := re.match(_BLOCK, text):
        return asyncssh.import_public_key(f"{block[0]}\n".encode())
    return asyncssh.import_public_key(" ".join(text.split()[:2]))


def _read_sources(patterns: str, key: asyncssh.SSHKey) -> asyncssh.SSHAuthorizedKeys:
    """Give asyncssh a list of this one key, since it matches addresses as OpenSSH does."""
    try:
        for pattern in patterns.split(","):
            if not re.fullmatch(r"!?[\w.:*?/%-]+", pattern):
                raise ValueError
            if "/" in pattern:
                ip_network(pattern.removeprefix("!"))
    except ValueError:
        raise _Unusable("its from= cannot be read") from None
    line = f'from="{patterns.lower()}" {key.export_public_key().decode()}'
    return asyncssh.import_authorized_keys(line)


def _read_expiry(text: str) -> float:
    """Read a time in the server's own time zone, unless it ends in Z or UTC."""
    digits = re.sub("(?i)(z|utc)$", "", text)
    try:
        moment = datetime.strptime(digits, _EXPIRY_FORMATS[len(digits)])
        return (moment if digits == text else moment.replace(tzinfo=UTC)).timestamp()
    except (KeyError, ValueError, OverflowError, OSError):
        raise _Unusable("its expiry-time cannot be read") from None
