"""`nim-tui play`: straight to the board."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace
from random import Random

from nim_tui.cli import position
from nim_tui.cli.parser import Parser
from nim_tui.game import GameError
from nim_tui.play.setup import Setup


def make_parser(*, helps: bool = True) -> Parser:
    parser = Parser(
        "play GAME [POSITION] [options]",
        "Go straight to the board.",
        position.GAMES_HELP,
        helps=helps,
    )
    position.add_arguments(parser)
    add = parser.add_argument_group("the players").add_argument
    add("--vs", metavar="WHO", help="computer (default) or human")
    add("--level", help="easy, medium, hard or expert (default; medium in Bao and chess)")
    add("--first", metavar="WHO", help="human (default), computer, random or auto")
    add("--best-of", metavar="N", help="play a championship of at most N games")
    add("--engine", metavar="COMMAND", help="a UCI chess engine in place of the computer")
    parser.add_display_flags()
    return parser


def read_setup(arguments: Namespace) -> Setup:
    """A setup that is known to deal, so that no error waits behind the full screen."""
    from nim_tui.table import deal

    try:
        setup = position.read_setup(position.given(arguments))
        if setup.seed is None:
            setup = replace(setup, seed=Random().getrandbits(32))
        deal(setup, Random(setup.seed))
    except GameError as error:
        raise position.named(error) from None
    return setup


def run(words: list[str]) -> int:
    arguments = make_parser().read(words)
    setup = read_setup(arguments)

    from nim_tui.cli.launch import launch

    return launch(arguments, setup)
