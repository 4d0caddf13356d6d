"""What a game must provide. A game is pure rules: no screen, no seats, no storage."""

from nim_tui.game.abilities import (
    EVERY_TERM,
    NO_TERMS,
    AgreedDraws,
    Claimable,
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
    Vocabulary,
)
from nim_tui.game.analysis import DEFAULT_SECONDS, Analysis, Limits, Outcome, Result
from nim_tui.game.description import Description
from nim_tui.game.errors import GameError, IllegalMove, OptionError
from nim_tui.game.options import Field, positive_number, whole_number
from nim_tui.game.rules import AnyGame, Game, P, Position, Section, other

__all__ = [
    "DEFAULT_SECONDS",
    "EVERY_TERM",
    "NO_TERMS",
    "AgreedDraws",
    "Analysis",
    "AnyGame",
    "Claimable",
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
    "Vocabulary",
    "other",
    "positive_number",
    "whole_number",
]
