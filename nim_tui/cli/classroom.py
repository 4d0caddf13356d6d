"""`nim-tui class`: a teacher's console, and a server for the pupils behind it."""

import os
import signal
import sys
import time
from argparse import Namespace
from functools import partial
from pathlib import Path

from nim_tui import games
from nim_tui.classroom.catalogue import Catalogue, read_class_name
from nim_tui.classroom.class_request import ClassRequest
from nim_tui.classroom.lesson import lessons_typed
from nim_tui.classroom.start import Start
from nim_tui.cli import play, position
from nim_tui.cli.launch import has_a_full_screen
from nim_tui.cli.parser import Parser, add_flags
from nim_tui.cli.store import opened_store
from nim_tui.cli.ways_in import (
    PORT,
    add_web_options,
    listeners,
    loading_ssh,
    read_host,
    read_number,
    read_web_options,
)
from nim_tui.game import GameError
from nim_tui.play import flags
from nim_tui.play.setup import Setup
from nim_tui.store import data_folder
from nim_tui.store.paths import path_to_write
from nim_tui.system.shell import PROGRAM
from nim_tui.terminal import environment
from nim_tui.text import count

_OWN_OPTIONS = (
    *("name", "list", "resume", "host", "port", "results", "no_help", "approve_names"),
    *("web_port", "web_url", "no_web", "ascii", "no_animation", "plain"),
)
_LESSON_WORDS = ("lesson", "lessons")


def make_parser() -> Parser:
    parser = Parser(
        "class [GAME [POSITION] | lesson N[-M]] [options]",
        "Run a class: a console on this terminal, and pupils in browsers or over SSH.\n"
        "With a game it begins with a challenge, or with --vs human a tournament.\n"
        "With lesson 5-9, each pupil takes those lessons at their own pace.",
        position.games_help(games.every()),
    )
    add = parser.add_argument_group("the class").add_argument
    add("--name", metavar="NAME", help="open the class of this name, or make it")
    add("--resume", action="store_true", help="bring back its activity and positions too")
    add("--list", action="store_true", help="list the classes on this machine")
    add("--host", metavar="ADDRESS", help="where to listen (default: ask on the first screen)")
    add("--port", metavar="N", help="default 2323; 0 takes any free port")
    add_web_options(add)
    add("--results", metavar="FILE", help="the CSV file to add to (default: named after the class)")
    add("--no-help", action="store_true", help="no verdicts, hints, coach, reviews or strategy")
    add("--approve-names", action="store_true", help="a new name waits until you let it in")
    position.add_arguments(parser, games.every())
    players = [flag for flag in flags.players(games.every()) if flag.key in ("vs", "level")]
    add_flags(parser.add_argument_group("the players"), players)
    parser.add_display_flags(plain=False)
    return parser


def _read_activity(arguments: Namespace) -> tuple[Setup | None, str | None]:
    """The game to begin with, or the text that names the lessons, or neither."""
    values = {key: value for key, value in vars(arguments).items() if key not in _OWN_OPTIONS}
    given = {key for key, value in values.items() if value or value == ""}
    if not given:
        return None, None
    if arguments.resume:
        raise GameError(
            "--resume brings back the class's own activity. Leave out the game or the lessons."
        )
    if (arguments.game or "").lower() not in _LESSON_WORDS:
        _require_a_game(arguments.game or games.DEFAULT)
        return play.read_setup(Namespace(**values), games.every()), None
    if given != {"game", "position"}:
        raise GameError("Give the lessons with no options of a game, as in: class lesson 5-9")
    return None, " ".join(arguments.position)


def _require_a_game(word: str) -> None:
    try:
        games.load(word)
    except GameError as error:
        advice = 'A class\'s name goes after --name, as in --name 7B or --name "Year 7".'
        raise GameError(f"{error} {advice}") from None


def _list_classes() -> int:
    catalogue = Catalogue(data_folder())
    classes = catalogue.latest_first()
    width = max((len(stored.name) for stored, _ in classes), default=0)
    for stored, summary in classes:
        held = time.strftime("%Y-%m-%d %H:%M", time.localtime(summary.held_at or summary.made_at))
        facts = f"{count(summary.pupils, 'pupil')}, last held {held}"
        running = ", running now" if stored.is_running else ""
        print(f"{stored.name:<{width}}  {summary.trouble or facts + running}")
    if not classes:
        print(f"There is no class yet. Make one with: {PROGRAM} class --name 7B")
    if catalogue.notice:
        print(f"nim-tui: {catalogue.notice}", file=sys.stderr)
    return 0


def _read_results(text: str) -> Path:
    if not text.strip() or "\0" in text:
        raise GameError("--results needs the name of a file.")
    return path_to_write(text)


def _read_request(arguments: Namespace) -> ClassRequest:
    setup, lessons = _read_activity(arguments)
    return ClassRequest(
        name=None if arguments.name is None else read_class_name(arguments.name),
        resumes=arguments.resume,
        start=Start.playable(setup) if setup else None,
        is_a_tournament=setup is not None and setup.vs == "human",
        lessons=() if lessons is None else tuple(lessons_typed(lessons)),
        results=None if arguments.results is None else _read_results(arguments.results),
        helps=not arguments.no_help,
        approves_names=arguments.approve_names,
    )


def _web_words(arguments: Namespace) -> tuple[str, ...]:
    """The options about browsers that a class does not store."""
    if arguments.no_web:
        return ("--no-web",)
    return ("--web-url", arguments.web_url) if arguments.web_url else ()


def run(words: list[str]) -> int:
    arguments = make_parser().read(words)
    if arguments.plain:
        raise GameError("A class has no plain mode.")
    if arguments.list:
        if len(words) > 1:
            raise GameError("--list takes nothing else: it only lists the classes.")
        return _list_classes()
    request = _read_request(arguments)
    host = None if arguments.host is None else read_host(arguments.host)
    port = None if arguments.port is None else read_number(PORT, arguments)
    web = read_web_options(arguments)
    variables = environment.own_variables()
    if not has_a_full_screen(variables):
        raise GameError("The console needs a terminal that can move its cursor.")

    # Until the console has its own handlers there is nothing to save or restore.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.umask(0o077)  # All that a class writes is about its pupils.
    with loading_ssh():
        from nim_tui.hosting.connection import LaunchRequest
        from nim_tui.server.class_process import ClassProcess, Listening
        from nim_tui.ssh.login import Policy
        from nim_tui.terminal.capabilities import detect

    display = LaunchRequest(ascii=arguments.ascii, animation=not arguments.no_animation)
    has_unicode = environment.has_unicode(variables, sys.stdout.encoding or "utf-8")
    terminal = detect(
        variables, ascii=display.ascii or not has_unicode, animation=display.animation
    )
    make_listeners = partial(listeners, policy=Policy(), web=web)
    with opened_store() as store:
        listening = Listening(host, port, _web_words(arguments))
        return ClassProcess(request, listening, display, store, terminal, make_listeners).run()
