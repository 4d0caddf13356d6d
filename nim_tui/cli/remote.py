"""The commands that a visitor has over SSH: `play`, `join`, `learn`, `puzzles` and `daily`."""

import shlex
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from nim_tui import games
from nim_tui.cli import daily, learn, play, puzzles
from nim_tui.cli.parser import Parser
from nim_tui.game import GameError
from nim_tui.hosting.connection import LaunchRequest
from nim_tui.play import flags

_HELP = ("-h", "--help")
_COMMANDS = (
    "This server takes only: play GAME, join CODE, learn [N], puzzles, daily,"
    " or no command for the menu."
)
_TOPICS = {"learn": learn.read_topic, "puzzles": puzzles.read_topic, "daily": daily.read_topic}


def read_request(command: str) -> LaunchRequest:
    try:
        words = shlex.split(command)
    except ValueError:
        raise GameError("The command has a quotation mark that is never closed.") from None
    if not words:
        return LaunchRequest()
    name = words.pop(0).lower()
    if name in _HELP:
        return LaunchRequest(help=f"{_COMMANDS}\n")
    parser = _parser(name)
    if any(word in _HELP for word in words):
        return LaunchRequest(help=parser.format_help())
    arguments = parser.read(words)
    if arguments.plain:
        raise GameError("This server has no plain mode.")
    request = LaunchRequest(ascii=arguments.ascii, animation=not arguments.no_animation)
    if name in _TOPICS:
        return replace(request, topic=_TOPICS[name](arguments))
    if name == "join":
        if not arguments.code:
            raise GameError("Give the table's code: join CODE.")
        return replace(request, code=arguments.code)
    for flag in _host_flags():
        if getattr(arguments, flag.key) is not None:
            raise GameError(f"--{flag.word} is refused over SSH: it would use the host's files.")
    setup = play.read_setup(arguments, games.every())
    shared = setup.vs == "human"
    if not shared and (arguments.listed or arguments.coach):
        raise GameError("--listed and --coach go with --vs human.")
    if shared and arguments.seed is None:
        setup = replace(setup, seed=None)  # Any deal will do, also one that is on a table already.
    return replace(
        request, setup=setup, shared=shared, listed=arguments.listed, coaching=arguments.coach
    )


@cache
def _parser(command: str) -> Parser:
    parsers: dict[str, Callable[[], Parser]] = {
        "play": _play_parser,
        "join": _join_parser,
        "learn": lambda: learn.make_parser(helps=False),
        "puzzles": lambda: puzzles.make_parser(helps=False),
        "daily": lambda: daily.make_parser(helps=False),
    }
    if command not in parsers:
        raise GameError(_COMMANDS)
    return parsers[command]()


def _host_flags() -> list[flags.Flag]:
    """The flags that would reach a file or a program on the host."""
    return [*flags.files(games.every()), *flags.engine(games.every())]


def _play_parser() -> Parser:
    parser = play.make_parser(games.every(), helps=False)
    refused = ", ".join(f"--{flag.word}" for flag in _host_flags())
    parser.description = f"Go straight to the board. {refused} and --plain are refused here."
    add = parser.add_argument_group("a table, with --vs human").add_argument
    add("--listed", action="store_true", help="show it in the lobby, or join its like there")
    add("--coach", action="store_true", help="allow hints and the coach")
    return parser


def _join_parser() -> Parser:
    parser = Parser("join CODE", "Join a table, or watch it if it is full.", helps=False)
    parser.add_argument("code", nargs="?", metavar="CODE", help="a table's code or a rejoin code")
    parser.add_display_flags()
    return parser
