"""`nim-tui solve`: who wins, how and why."""

import json
import sys
from random import Random

from nim_tui import games
from nim_tui.cli import position
from nim_tui.cli.parser import Parser, add_flags
from nim_tui.game import AnyGame, Field, GameError, OptionError
from nim_tui.play import flags
from nim_tui.play.playthrough import Playthrough
from nim_tui.study.solution import Solution, SolvedTable
from nim_tui.terminal import environment, stdin
from nim_tui.text import as_ascii

TABLE = Field(
    "table",
    "Table",
    flag_help="list piles of 0 to N: their values, which are lost, and the period",
    span=(0, 10**6),
)


def run(words: list[str]) -> int:
    parser = Parser(
        "solve GAME [POSITION] [options]", "Say who wins, how and why.", position.games_help()
    )
    position.add_arguments(parser)
    add_flags(parser, [flags.flag_of(TABLE)])
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--batch", action="store_true", help="solve each line of standard input")
    arguments = parser.read(words)
    values = position.given(arguments)
    if arguments.batch:
        return _batch(values)
    solution = solve(values)
    text = json.dumps(solution.data()) if arguments.json else "\n".join(solution.lines())
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    has_unicode = environment.has_unicode(environment.own_variables(), encoding)
    print(text if has_unicode else as_ascii(text), flush=True)
    if _may_have_piped_a_position(values, solution.game) and sys.stderr:
        what = "a random deal" if solution.game.dealt else "the usual start"
        note = f"That is {what}: standard input was not read. To solve its lines, add --batch."
        print(f"nim-tui: {note}", file=sys.stderr)
    return 0


def _may_have_piped_a_position(values: dict[str, str], game: AnyGame) -> bool:
    names_a_start = values.keys() & {*flags.start_keys(), "piles", "seed", TABLE.key}
    if names_a_start or not stdin.is_redirected():
        return False
    # The usual start is a fair thing for a script to ask for, whatever its input is joined to.
    return game.dealt or (flags.MOVES.key not in values and stdin.has_unread_input())


def solve(values: dict[str, str]) -> Solution | SolvedTable:
    try:
        setup = position.read_setup(values)
        game = games.load(setup.game).create(setup.options, Random(setup.seed), any_size=True)
        if TABLE.key in values:
            return _tabulate(game, values)
        return Solution(Playthrough(game, setup.opening), setup.limits)
    except GameError as error:
        raise position.named(error) from None


def _tabulate(game: AnyGame, values: dict[str, str]) -> SolvedTable:
    try:
        table = SolvedTable(game, int(TABLE.read(values)))
    except GameError as error:
        raise OptionError(TABLE.key, str(error)) from None
    if values.keys() & {*flags.start_keys(), flags.MOVES.key}:
        raise GameError("--table takes no position and no moves: it lists every pile up to N.")
    return table


def _batch(defaults: dict[str, str]) -> int:
    _check_defaults(defaults)
    parser = Parser("solve GAME --batch, with lines of [POSITION] [options]", "", helps=False)
    position.add_arguments(parser, game=False)
    add_flags(parser, [flags.flag_of(TABLE)])
    parser.add_argument("--json", action="store_true")
    status = 0
    for line in filter(None, stdin.lines(stdin.LONGEST_CASE)):
        try:
            values = position.given(parser.read(stdin.words(line, stdin.LONGEST_CASE)))
            answer = solve(_merged(defaults, values)).data()
        except GameError as error:
            answer, status = {"error": str(error).replace("\n", " ")}, 2
        print(json.dumps(answer), flush=True)
    return status


def _check_defaults(defaults: dict[str, str]) -> None:
    """Refuse a wrong option on the command itself once, instead of failing every line."""
    try:
        setup = position.read_setup(defaults)
        games.load(setup.game).create(setup.options, any_size=True)
    except GameError as error:
        raise position.named(error) from None


def _merged(defaults: dict[str, str], line: dict[str, str]) -> dict[str, str]:
    """Merge a line's values over the command's, dropping any start or option that they rival."""
    starts = [*flags.start_keys(), TABLE.key]
    replaced = [*starts, "game_number"] if line.keys() & starts else []
    replaced += [rival for key in line for rival in flags.rivals(key)]
    return {key: value for key, value in defaults.items() if key not in replaced} | line
