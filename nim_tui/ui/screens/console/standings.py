"""A tournament's standings, beside its tables."""

from nim_tui.classroom.classroom import Classroom
from nim_tui.classroom.overview import Standing
from nim_tui.ui.kit.cards import CARD_EDGES, card, meter
from nim_tui.ui.kit.lines import Line, Span, exactly, fill, gap
from nim_tui.ui.screens.console.tiles import Names

_PLACE_WIDTH, _POINTS_WIDTH, _LONGEST_NAME = 4, 5, 17
_PODIUM = 3


def standings_card(
    classroom: Classroom, names: Names, standings: list[Standing], width: int, height: int
) -> list[Line]:
    inner, rows = width - CARD_EDGES, height - 2
    for_name = min(inner - _PLACE_WIDTH - _POINTS_WIDTH, _LONGEST_NAME)
    for_bar = inner - _PLACE_WIDTH - _POINTS_WIDTH - for_name
    most = standings[0].points if standings else 0

    def line(standing: Standing) -> Line:
        place, pupil, points = standing
        ink = "gold bold" if points and place <= _PODIUM else "text"
        bar = meter(round(2 * points), round(2 * most), for_bar, "flame" if place == 1 else "green")
        return [
            Span(f"{place:>{_PLACE_WIDTH - 1}} " if most else " " * _PLACE_WIDTH, "soft"),
            *fill(
                [Span(names.fit(classroom.shown_name(pupil), for_name - 1), ink)], for_name - 1, ink
            ),
            gap(1),
            *(bar if for_bar > 2 else [gap(for_bar)]),
            Span(f"{points:>{_POINTS_WIDTH}g}", "text bold" if points else "soft"),
        ]

    lines = [line(each) for each in standings[:rows]]
    if len(standings) > rows > 0:
        lines[-1] = [Span(f"and {len(standings) - rows + 1} more", "soft")]
    return card(exactly(rows, lines), width, "Standings")
