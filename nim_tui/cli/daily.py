"""`nim-tui daily`: five puzzles, the same for everyone on that date."""

from argparse import Namespace

from nim_tui.cli.launch import launch
from nim_tui.cli.parser import Parser
from nim_tui.study.topic import Topic


def make_parser(*, helps: bool = True) -> Parser:
    about = "Five puzzles, the same for everyone today. Only the first try counts."
    parser = Parser("daily [--date DATE] [options]", about, helps=helps)
    parser.add_argument("--date", metavar="DATE", help="practise another day's, as in 2027-01-12")
    parser.add_display_flags()
    return parser


def read_topic(arguments: Namespace) -> Topic:
    return Topic.daily(arguments.date)


def run(words: list[str]) -> int:
    arguments = make_parser().read(words)
    topic = read_topic(arguments)
    return launch(arguments, topic)
