"""What a board of piles asks for while nothing is marked. Each has its wordings, longest first."""

from __future__ import annotations

from nim_tui.ui.kit.lines import Line, Span, row


def which_pile(thing: str) -> list[Line]:
    every_way = f"Type its number, use the arrows or click a {thing}"
    return _asking("Which pile?", "text bold", every_way, "Type its number")


def pile_first() -> list[Line]:
    return _asking("Which pile, and how many?", "accent bold", "Type the pile first")


def how_many(pile_name: str, steppers: Line) -> list[Line]:
    """With no name, it is the only pile."""
    question = f"How many from {pile_name}?" if pile_name else "How many?"
    lines = _asking(question, "accent bold", "Type a number, or press →")
    return [*(row(line, steppers) for line in lines), lines[-1]]


def how_to_take(thing: str) -> list[Line]:
    """Where there is only one pile."""
    ways = (f"Type a number, press → or click a {thing}", "Type a number, or click")
    return [[Span(way, "soft")] for way in ways]


def _asking(question: str, ink: str, *ways: str) -> list[Line]:
    asked = [Span(question, ink)]
    return [*(row(asked, [Span(way, "soft")]) for way in ways), asked]
