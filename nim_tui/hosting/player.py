"""Who a visitor is, and what they came for."""

from __future__ import annotations

from dataclasses import dataclass

from nim_tui.play.setup import NAME_LENGTH, Setup
from nim_tui.store import Store
from nim_tui.table import Chair
from nim_tui.text import harmless


@dataclass(eq=False)
class Player:
    name: str
    """Only ever shown. Anyone can claim any name."""
    key: str | None
    """The fingerprint of the key that they signed in with. A guest has none."""
    address: str
    store: Store
    chair: Chair | None = None
    """Their place at a shared table."""
    gone: bool = False
    dropped: bool = False
    """Gone, and not by choice."""


@dataclass(frozen=True)
class LaunchRequest:
    """What the words after `ssh HOST` ask for. With none, it is the menu."""

    setup: Setup | None = None
    code: str = ""
    listed: bool = False
    coaching: bool = False
    ascii: bool = False
    animation: bool = True
    help: str = ""


def shown_name(text: str) -> str:
    """A name that fits, and that the words at a table cannot mistake for someone else."""
    name = " ".join(harmless(text[:200]).split())[:NAME_LENGTH].strip()
    return "Player" if name.casefold() in ("", "you", "computer") else name
