"""What the plates above a board say of each seat at its table."""

from nim_tui.play.championship import Championship
from nim_tui.table import Chair
from nim_tui.ui.kit.palette import SEATS
from nim_tui.ui.kit.plates import Plate

_MOST_MARKS = 7
"""The most games that get a mark each. A longer championship shows points instead."""


def seat_plates(chair: Chair, ply: int) -> tuple[tuple[Plate, Plate], str]:
    """Both seats' plates as they stood at `ply`, and the text between them."""
    playthrough, words, championship = chair.playthrough, chair.words, chair.championship(ply)
    outcome = playthrough.outcome_at(ply)

    def call(seat: int) -> str:
        name = words.seat_name(seat)
        if outcome:
            has_won = outcome.winner is not None and chair.seat_of(outcome.winner) == seat
            return name.does("win") if has_won else ""
        is_to_move = chair.seat_of(playthrough.to_move(ply)) == seat and not chair.paused
        return f"{name.possessive} turn" if is_to_move else ""

    def plate(seat: int) -> Plate:
        name, marks = words.seat_name(seat).text, _marks(championship, seat)
        return Plate(name, SEATS[seat], call(seat), words.seat_note(seat), marks)

    return (plate(0), plate(1)), championship.score() if championship.best_of > 1 else "vs"


def _marks(championship: Championship, seat: int) -> str:
    """A mark for each game of a championship: won, lost, drawn or still to play."""
    if championship.best_of == 1:
        return ""
    if championship.best_of > _MOST_MARKS:
        return f"{championship.points(seat):g}"
    signs = {seat: "●", 1 - seat: "×", None: "="}
    marks = [signs[winner] for winner in championship.winners]
    return " ".join(marks + ["○"] * (championship.best_of - len(marks)))
