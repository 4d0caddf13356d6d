"""`nim-tui play`: straight to the board."""

from argparse import Namespace
from dataclasses import replace
from random import Random

from nim_tui.cli import collector, position
from nim_tui.cli.launch import launch
from nim_tui.cli.parser import Parser, add_flags
from nim_tui.game import GameError
from nim_tui.play import flags
from nim_tui.play.setup import Setup


def make_parser(kinds: flags.Kinds, *, helps: bool = True) -> Parser:
    parser = Parser(
        "play GAME [POSITION] [options]",
        "Go straight to the board.",
        position.games_help(kinds),
        helps=helps,
    )
    position.add_arguments(parser, kinds)
    players = parser.add_argument_group("the players")
    add_flags(players, [*flags.players(kinds), *flags.engine(kinds)])
    parser.add_display_flags()
    return parser


def read_setup(arguments: Namespace, kinds: flags.Kinds) -> Setup:
    """Read a setup and try its deal, so that any error is told before the full screen opens."""
    from nim_tui.table import deal

    try:
        setup = position.read_setup(position.given(arguments, kinds), kinds)
        if setup.seed is None:
            setup = replace(setup, seed=Random().getrandbits(32))
        deal(setup, Random(setup.seed))
    except GameError as error:
        raise position.named(error) from None
    return setup


def run(words: list[str]) -> int:
    with collector.paused():
        arguments, kinds = position.read_words(make_parser, words)
        setup = read_setup(arguments, kinds)
    return launch(arguments, setup)
