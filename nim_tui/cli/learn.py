"""`nim-tui learn`: the lessons, or one of them."""

from argparse import Namespace

from nim_tui.cli.launch import launch
from nim_tui.cli.parser import Parser
from nim_tui.study.topic import Topic


def make_parser(*, helps: bool = True) -> Parser:
    parser = Parser("learn [N] [options]", "Learn to win at Nim, step by step.", helps=helps)
    parser.add_argument("lesson", nargs="?", metavar="N", help="go straight to lesson N")
    parser.add_display_flags()
    return parser


def read_topic(arguments: Namespace) -> Topic:
    from nim_tui.study.syllabus import lesson_typed

    return lesson_typed(arguments.lesson)


def run(words: list[str]) -> int:
    arguments = make_parser().read(words)
    topic = read_topic(arguments)
    return launch(arguments, topic)
