"""`nim-tui solve`: who wins, how and why."""

import json
import sys
from argparse import Namespace
from random import Random

from nim_tui import games
from nim_tui.cli import position
from nim_tui.cli.parser import Parser, add_flags
from nim_tui.game import AnyGame, Field, GameError, OptionError
from nim_tui.play import flags
from nim_tui.play.setup import Setup
from nim_tui.study.solution import Solution, SolvedTable
from nim_tui.system import streams
from nim_tui.terminal import environment, stdin
from nim_tui.text import as_ascii

TABLE = Field(
    "table",
    "Table",
    flag_help="list piles of 0 to N: their values, which are lost, and the period",
    span=(0, 10**6),
)


def _make_parser(kinds: flags.Kinds, *, helps: bool = True) -> Parser:
    usage, about = "solve GAME [POSITION] [options]", "Say who wins, how and why."
    parser = Parser(usage, about, position.games_help(kinds), helps=helps)
    position.add_arguments(parser, kinds)
    add_flags(parser, [flags.flag_of(TABLE)])
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--batch", action="store_true", help="solve each line of standard input")
    return parser


def run(words: list[str]) -> int:
    arguments, kinds = position.read_words(_make_parser, words)
    values = position.given(arguments, kinds)
    if arguments.batch:
        return _batch(values)
    setup, game = _read(values, kinds)
    is_doubtful = _may_have_piped_a_position(values, game)
    if is_doubtful and streams.has_unread_input():
        raise GameError(
            "No position was given, and standard input has text waiting. To solve its lines, add"
            " --batch.\nTo leave it unread, give a position, or add --seed 1."
        )
    solution = _solve(setup, game, values)
    text = json.dumps(solution.data()) if arguments.json else "\n".join(solution.lines())
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    has_unicode = environment.has_unicode(environment.own_variables(), encoding)
    print(text if has_unicode else as_ascii(text), flush=True)
    if is_doubtful and game.dealt and sys.stderr:  # A slow program may yet write to the pipe.
        note = (
            "That is a random deal: standard input was not read. To solve its lines, add --batch."
        )
        print(f"nim-tui: {note}", file=sys.stderr)
    return 0


def _asks_for_its_start(values: dict[str, str], game: AnyGame) -> bool:
    """Whether these values give a position, or ask for a deal or a table in place of one."""
    return bool(values.keys() & {*flags.start_keys([type(game)]), "deal", "seed", TABLE.key})


def _may_have_piped_a_position(values: dict[str, str], game: AnyGame) -> bool:
    follows_the_usual_start = flags.MOVES.key in values and not game.dealt
    return (
        not (_asks_for_its_start(values, game) or follows_the_usual_start) and stdin.is_redirected()
    )


def _read(values: dict[str, str], kinds: flags.Kinds) -> tuple[Setup, AnyGame]:
    try:
        setup = position.read_setup(values, kinds)
        kind = games.load(setup.game)
        return setup, kind.create(setup.options, Random(setup.seed), any_size=True)
    except GameError as error:
        raise position.named(error) from None


def _solve(setup: Setup, game: AnyGame, values: dict[str, str]) -> Solution | SolvedTable:
    try:
        if TABLE.key in values:
            return _tabulate(game, values)
        return Solution(game, game.position_after(setup.opening), setup.limits)
    except GameError as error:
        raise position.named(error) from None


def _tabulate(game: AnyGame, values: dict[str, str]) -> SolvedTable:
    try:
        table = SolvedTable(game, int(TABLE.read(values)))
    except GameError as error:
        raise OptionError(TABLE.key, str(error)) from None
    if values.keys() & {*flags.start_keys([type(game)]), flags.MOVES.key}:
        raise GameError("--table takes no position and no moves: it lists every pile up to N.")
    return table


def _batch(defaults: dict[str, str]) -> int:
    # A wrong option on the command itself is refused once, and not on each line.
    _read(defaults, games.every())
    parser = Parser("solve GAME --batch, with lines of [POSITION] [options]", "", helps=False)
    position.add_arguments(parser, games.every(), game=False)
    add_flags(parser, [flags.flag_of(TABLE)])
    parser.add_argument("--json", action="store_true")
    status = 0
    for line in filter(None, stdin.lines(stdin.LONGEST_CASE)):
        try:
            arguments = parser.read(stdin.words(line, stdin.LONGEST_CASE))
            answer = _solve_a_line(defaults, arguments)
        except GameError as error:
            answer, status = {"error": str(error).replace("\n", " ")}, 2
        print(json.dumps(answer), flush=True)
    return status


def _solve_a_line(defaults: dict[str, str], arguments: Namespace) -> dict[str, object]:
    values = _merged(defaults, position.given(arguments, games.every(), defaults["game"]))
    setup, game = _read(values, games.every())
    if game.dealt and not _asks_for_its_start(values, game):
        raise GameError("The line has no position. Give one, or add --seed N for a random deal.")
    return _solve(setup, game, values).data()


def _merged(defaults: dict[str, str], line: dict[str, str]) -> dict[str, str]:
    """Merge a line's values over the command's, dropping any start or option that they rival."""
    starts = [*flags.start_keys(games.every()), TABLE.key]
    replaced = [*starts, "game_number"] if line.keys() & starts else []
    replaced += [rival for key in line for rival in flags.rivals(key)]
    return {key: value for key, value in defaults.items() if key not in replaced} | line
