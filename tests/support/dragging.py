"""Dragging a chess piece on a pseudo-terminal, in the mouse reports that a terminal sends."""

import re


def drag_two_pawns(terminal):
    """Against the computer: e2 to e4 with a wait halfway, then d2 to d4 in a single burst."""
    terminal.wait("Choose a piece")
    terminal.send(_report(terminal, 0, "e2") + _report(terminal, 32, "e3"))
    terminal.wait("Let go on its square")
    terminal.send(_report(terminal, 32, "e4") + _report(terminal, 0, "e4", "m"))
    terminal.wait("Computer played")
    steps = [(0, "d2"), (32, "d3"), (32, "d4"), (0, "d4", "m")]
    terminal.send("".join(_report(terminal, *step) for step in steps))


def _report(terminal, code, square, final="M"):
    """Code 0 is the left button, and 32 a move with it down. A final "m" is a release."""
    lines = terminal.screen.display
    files = next(line for line in lines if re.match(r"( +[a-h]){8}\b", line))
    y = next(y for y, line in enumerate(lines) if line.lstrip().startswith(f"{square[1]} "))
    return f"\x1b[<{code};{files.index(square[0]) + 1};{y + 1}{final}"
