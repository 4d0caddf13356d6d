"""What `help` says where a game is chosen. The games' lines are made from the list of games."""

from nim_tui import games
from nim_tui.game import AnyGame, Engines, Field
from nim_tui.plain import switches
from nim_tui.play import flags
from nim_tui.play.setup import LEVELS
from nim_tui.text import listing


def menu_help() -> list[str]:
    kinds = games.every()
    positions = [kind.position_example for kind in kinds if kind.position_example]
    rules = [field for field in flags.rule_fields(kinds) if not field.gives_start]
    return [
        "Type a game, then any position and options. For example: nim 3 4 5 easy last loses",
        f"Positions: {'; '.join(positions)}.",
        *filter(None, map(_files_and_engines, kinds)),
        f"Levels: {', '.join(LEVELS)}.",
        "Two players: friend. To name them: friend name1 Ann name2 Bo",
        "Who starts: first human, first computer, first random, or first auto.",
        f"Rules: {', '.join(example for field in rules for example in _examples(field))}.",
        "A championship: best-of 3.",
        'The computer: depth 4, time 0.5, seed 7. Moves to play first: moves "1:2 3:1"',
        "continue: go on with your latest unfinished game.",
        "learn: the lessons. learn 3: lesson 3. puzzles: find safe moves.",
        "daily: today's five puzzles. daily 2027-01-12: that day's, for practice.",
        "stats: your record.",
        switches.HELP,
        "quit: leave.",
    ]


def _examples(field: Field) -> list[str]:
    flag = flags.flag_of(field)
    if field.is_a_switch:
        return [flag.word]
    values = [field.example] if field.example else field.choices or [field.default or flag.metavar]
    return [f"{flag.word} {value}" for value in values]


def _files_and_engines(kind: type[AnyGame]) -> str:
    uses = []
    if files := flags.files([kind]):
        starts = [_examples(field)[0] for field in flags.rule_fields([kind]) if field.gives_start]
        starts += [f"{flag.word} {flag.metavar}" for flag in files]
        uses.append(f"{listing(starts, 'or')} to start from")
    if issubclass(kind, Engines):
        uses.append(f"engine COMMAND for a {kind.engine_protocol} engine")
    return f"In {games.in_words([kind])}: {', and '.join(uses)}." if uses else ""
