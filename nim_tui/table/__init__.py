"""Seats, turns and the computer's thinking. The screen, plain mode and SSH are its clients."""

from nim_tui.store.settings import Aids
from nim_tui.table.chair import Chair
from nim_tui.table.deal import deal
from nim_tui.table.request import Request
from nim_tui.table.seating import Seating
from nim_tui.table.table import Change, Table, Tally

__all__ = ["Aids", "Chair", "Change", "Request", "Seating", "Table", "Tally", "deal"]
