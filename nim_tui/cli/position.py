"""The arguments that `play` and `solve` share: a game, its rules and a position."""

from __future__ import annotations

from argparse import Namespace

from nim_tui import games
from nim_tui.cli.parser import Parser
from nim_tui.game import AnyGame, GameError, OptionError
from nim_tui.play.setup import STARTS, Setup
from nim_tui.text import listing

GAMES_HELP = """games and their positions:
  nim         piles such as 3 4 5, or --piles N for a random deal
  take-away   one pile (default 21, taking at most 3)
  red-blue    red and blue marbles (default 5 8)
  bao         no position
  chess       --fen FEN or --pgn FILE (default: the usual start)"""

_RULE_FLAGS = ("piles", "last", "max_take", "fen")


def add_arguments(parser: Parser, *, game: bool = True) -> None:
    if game:
        parser.add_argument("game", nargs="?", metavar="GAME", help=", ".join(games.TITLES))
    parser.add_argument("position", nargs="*", metavar="POSITION", help="see below")
    add = parser.add_argument_group("rules and position").add_argument
    add("--piles", metavar="N", help="deal 2 to 6 piles at random (default 3)")
    add("--last", metavar="wins|loses", help="what taking the last one does")
    add("--misere", action="store_true", help="the same as --last loses")
    add("--max-take", metavar="M", help="the most that a move may take")
    add("--fen", metavar="FEN", help="a chess position")
    add("--pgn", metavar="FILE", help="start where a chess game ends")
    add("--game-number", metavar="N", help="which game of the PGN file (default 1)")
    add("--moves", metavar="MOVES", help='play these first, such as "1:2 3:1"')
    add = parser.add_argument_group("the computer").add_argument
    add("--depth", metavar="N", help="search at most N moves ahead")
    add("--time", metavar="SECONDS", help="search for at most this long")
    add("--seed", metavar="N", help="fix the deal and the computer's random choices")


def given(arguments: Namespace) -> dict[str, str]:
    """The values that the call names, as text."""
    values = {key: value for key, value in vars(arguments).items() if isinstance(value, str)}
    if arguments.position:
        values["position"] = " ".join(arguments.position)
    for key, value in values.items():
        if not value.strip() and key != "moves":
            raise GameError(f"{_flag(key)} is empty.")
    if arguments.misere and values.setdefault("last", "loses").lower() != "loses":
        raise GameError("--misere means --last loses: give only one of them.")
    starts = [_flag(key) for key in STARTS if key in values]
    if len(starts) > 1:
        raise GameError(f"Give only one of {listing(starts)}.")
    return values


def load_game(values: dict[str, str]) -> type[AnyGame]:
    if "game" not in values:
        raise GameError(f"Name a game: {listing(list(games.TITLES), 'or')}.")
    return games.load(values["game"])


def read_setup(values: dict[str, str]) -> Setup:
    kind = load_game(values)
    allowed = [each.key for each in kind.fields if each.key in _RULE_FLAGS]
    allowed += ["pgn"] if kind.file_suffix else []
    for key in (*_RULE_FLAGS, "pgn"):
        if key in values and key not in allowed:
            flags = listing([_flag(each) for each in allowed]) or "none"
            raise GameError(f"{kind.title} has no option {_flag(key)}. Its rule options: {flags}.")
    return Setup.from_command(values)


def named(error: GameError) -> GameError:
    """The error, with the flag that it is about in front."""
    if isinstance(error, OptionError) and error.key not in ("game", "position", "red", "blue"):
        return GameError(f"{_flag(error.key)}: {error}")
    return error


def _flag(key: str) -> str:
    return key.upper() if key in ("game", "position") else "--" + key.replace("_", "-")
