"""`nim-tui puzzles`."""

from nim_tui.cli.parser import Parser
from nim_tui.study.topic import PUZZLES


def make_parser(*, helps: bool = True) -> Parser:
    parser = Parser(
        "puzzles [options]", "Find a safe move, or see that there is none.", helps=helps
    )
    parser.add_display_flags()
    return parser


def run(words: list[str]) -> int:
    arguments = make_parser().read(words)

    from nim_tui.cli.launch import launch

    return launch(arguments, PUZZLES)
