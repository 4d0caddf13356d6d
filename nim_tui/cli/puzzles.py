"""`nim-tui puzzles`: find safe moves in harder and harder positions."""

from argparse import Namespace

from nim_tui import games
from nim_tui.cli.launch import launch
from nim_tui.cli.parser import Parser
from nim_tui.game import Puzzled
from nim_tui.study.topic import EVERY_GAME, Topic


def make_parser(*, helps: bool = True) -> Parser:
    parser = Parser(
        "puzzles [GAME] [options]", "Find a safe move, or see that there is none.", helps=helps
    )
    names = ", ".join(kind.name for kind in games.having(Puzzled))
    parser.add_argument("game", nargs="?", metavar="GAME", help=f"{names} or {EVERY_GAME}")
    parser.add_display_flags()
    return parser


def read_topic(arguments: Namespace) -> Topic:
    return Topic.puzzles_typed(arguments.game)


def run(words: list[str]) -> int:
    arguments = make_parser().read(words)
    topic = read_topic(arguments)
    return launch(arguments, topic)
