"""`nim-tui class`: a teacher's console, and a server for the pupils behind it."""

import os
import signal
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from nim_tui.cli import play, position
from nim_tui.cli.launch import has_a_full_screen
from nim_tui.cli.parser import Parser, add_flags
from nim_tui.cli.serve import PORT, loading_ssh, read_host
from nim_tui.cli.store import opened_store
from nim_tui.game import GameError
from nim_tui.play import flags
from nim_tui.play.setup import Setup
from nim_tui.terminal import environment

_OWN_OPTIONS = ("host", "port", "results", "no_help", "resume", "ascii", "no_animation", "plain")


def make_parser() -> Parser:
    parser = Parser(
        "class [GAME [POSITION]] [options]",
        "Run a class: a console on this terminal, and pupils over SSH.\n"
        "With a game it begins with a challenge, or with --vs human a tournament.",
        position.games_help(),
    )
    add = parser.add_argument_group("the class").add_argument
    add("--host", metavar="ADDRESS", help="where to listen (default: ask on the first screen)")
    add("--port", metavar="N", help="default 2323; 0 takes any free port")
    add("--results", metavar="FILE", help="the CSV file to add to (default: in the data folder)")
    add("--no-help", action="store_true", help="no verdicts, hints, coach, reviews or strategy")
    add("--resume", action="store_true", help="bring back the latest class")
    position.add_arguments(parser)
    players = [flag for flag in flags.players() if flag.key in ("vs", "level")]
    add_flags(parser.add_argument_group("the players"), players)
    parser.add_display_flags(plain=False)
    return parser


def _read_setup(arguments: Namespace) -> Setup | None:
    values = {key: value for key, value in vars(arguments).items() if key not in _OWN_OPTIONS}
    if not any(value or value == "" for value in values.values()):
        return None
    if arguments.resume:
        raise GameError(
            "--resume brings back the class's own game. Leave out the game and its options."
        )
    return play.read_setup(Namespace(**values))


def _read_results(text: str) -> Path:
    if not text.strip() or "\0" in text:
        raise GameError("--results needs the name of a file.")
    return Path(os.path.abspath(os.path.expanduser(text)))


def run(words: list[str]) -> int:
    arguments = make_parser().read(words)
    if arguments.plain:
        raise GameError("A class has no plain mode.")
    setup = _read_setup(arguments)
    results = None if arguments.results is None else _read_results(arguments.results)
    host = None if arguments.host is None else read_host(arguments.host)
    try:
        port = None if arguments.port is None else int(PORT.read(vars(arguments)))
    except GameError as error:
        raise position.named(error) from None
    variables = environment.own_variables()
    if not has_a_full_screen(variables):
        raise GameError("The console needs a terminal that can move its cursor.")

    # Until the console has its own handlers there is nothing to save or restore.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with loading_ssh():
        from nim_tui.classroom.start import Start
        from nim_tui.hosting.connection import LaunchRequest
        from nim_tui.server.class_process import ClassProcess, ClassRequest
        from nim_tui.ssh.listener import SshListener
        from nim_tui.ssh.login import Policy
        from nim_tui.terminal.capabilities import detect

    display = LaunchRequest(ascii=arguments.ascii, animation=not arguments.no_animation)
    request = ClassRequest(
        start=Start.playable(setup) if setup else None,
        is_a_tournament=setup is not None and setup.vs == "human",
        host=host,
        port=port,
        results=results,
        helps=not arguments.no_help,
        resumes=arguments.resume,
        display=display,
    )
    has_unicode = environment.has_unicode(variables, sys.stdout.encoding or "utf-8")
    terminal = detect(
        variables, ascii=display.ascii or not has_unicode, animation=display.animation
    )
    with opened_store() as store:
        return ClassProcess(request, store, terminal, partial(SshListener, policy=Policy())).run()
