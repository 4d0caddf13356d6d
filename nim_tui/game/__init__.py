"""What a game must provide. A game is pure rules: no screen, no seats, no storage."""

from nim_tui.game.abilities import (
    AgreedDraws,
    Coached,
    Dealt,
    Engines,
    Estimated,
    Explanation,
    FileFormat,
    Puzzled,
    Searchable,
    Tabulated,
    Tabulation,
    Transcript,
)
from nim_tui.game.analysis import DEFAULT_SECONDS, Analysis, Limits, Outcome, Result
from nim_tui.game.description import Description
from nim_tui.game.errors import GameError, IllegalMove, OptionError
from nim_tui.game.options import Field, positive_number, whole_number
from nim_tui.game.rules import AnyGame, Game, P, Position, Section, other

__all__ = [
    "DEFAULT_SECONDS",
    "AgreedDraws",
    "Analysis",
    "AnyGame",
    "Coached",
    "Dealt",
    "Description",
    "Engines",
    "Estimated",
    "Explanation",
    "Field",
    "FileFormat",
    "Game",
    "GameError",
    "IllegalMove",
    "Limits",
    "OptionError",
    "Outcome",
    "P",
    "Position",
    "Puzzled",
    "Result",
    "Searchable",
    "Section",
    "Tabulated",
    "Tabulation",
    "Transcript",
    "other",
    "positive_number",
    "whole_number",
]
