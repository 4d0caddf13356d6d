"""How pupils join: a QR code, the address and the `ssh` line, as large as there is room for."""

from collections.abc import Iterator

from nim_tui.hosting.ways_in import WaysIn
from nim_tui.ui.kit.lettering import large_command
from nim_tui.ui.kit.lines import (
    Line,
    Span,
    beside,
    centre,
    centred,
    fill,
    indent,
    middle,
    stack,
    width_of,
)
from nim_tui.ui.kit.qr_code import qr_code
from nim_tui.ui.screens.console.teacher import Teacher

_FIRST_TIME = "The first time, answer yes. Then give your name."
_LOCAL = "So far only this computer can connect."
_WAY_OUT = " To change that, press b."
_WIDTH_FOR_WORDS = 36
"""What a QR code leaves beside it, at the least."""
_GUTTER = 2


def ways_in(teacher: Teacher) -> WaysIn:
    return teacher.network.ways_in(teacher.address)


def code_to_scan(teacher: Teacher, width: int, height: int) -> list[Line]:
    """The QR code and the gap beside it. No lines without room, or a way in for browsers."""
    url, room = ways_in(teacher).url, min(width - _WIDTH_FOR_WORDS, width // 2) - _GUTTER
    code = qr_code(url, room, height, teacher.appearance) if url else []
    return [fill(line, width_of(line) + _GUTTER) for line in code]


def invitation(teacher: Teacher, width: int, height: int, way_out: str = _WAY_OUT) -> list[Line]:
    """The QR code if it fits, and the words. `way_out` says how to let the network in."""
    code = code_to_scan(teacher, width - 1, height)
    if not code:
        return invitation_words(teacher, width, height, way_out)
    words = invitation_words(teacher, width - 1 - width_of(code[0]), len(code), way_out)
    return indent(beside(code, middle(words, len(code)), 0), 1)


def invitation_words(
    teacher: Teacher, width: int, height: int, way_out: str = _WAY_OUT
) -> list[Line]:
    """What to type, in large letters if they fit. No lines if not even the words do."""
    command, url = ways_in(teacher)
    words: list[Line] = centred([Span(url or command, "text bold")], width, width)
    if url:
        words += centred([Span("or in a terminal: ", "soft"), Span(command)], width, width)
    if teacher.network.is_local:
        words += centred([Span(_LOCAL, "bad bold"), Span(way_out, "soft")], width)
    elif not url:
        words += centred([Span(_FIRST_TIME, "soft")], width)
    for letters in _letterings(teacher, width):
        if len(letters) + len(words) < height:
            return [*letters, [], *words]
    return words if len(words) <= height else []


def _letterings(teacher: Teacher, width: int) -> Iterator[list[Line]]:
    """Largest first, each on one line and then on two. A browser needs no http://."""
    (command, url), solid = ways_in(teacher), teacher.appearance.terminal.ascii
    whole = url.removeprefix("http://") or command
    cut = whole.rfind(":" if url else " ")
    for scale in (3, 2, 1):
        for parts in ([whole], [whole[:cut], whole[cut:].strip()]):
            blocks = [large_command(part, scale, solid=solid) for part in parts]
            if all(rows and len(rows[0]) <= width - 2 for rows in blocks):
                drawn = (
                    [centre([Span(each, "accent")], width) for each in rows] for rows in blocks
                )
                yield stack(drawn, 1 if scale > 1 or solid else 0)
