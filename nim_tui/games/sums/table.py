"""`solve --table` for one pile: each size's value, whether it is lost, and where that repeats."""

from collections.abc import Callable, Sequence
from textwrap import wrap

from nim_tui.game import Limits, Tabulation
from nim_tui.games.piles import PileGame, Piles
from nim_tui.games.sums.values import Period, Values

LISTED = 200
"""The most rows that a table in words lists. JSON has them all."""
_WIDTH = 78
_WIDEST_REACH = 36
_MOST_IN_A_SENTENCE = 60
_MOST_AMOUNTS = 8


def tabulate_nim(game: PileGame, largest: int) -> Tabulation:
    group, sizes = game.group, range(largest + 1)
    values = [size % group for size in sizes] if group else list(sizes)

    def in_reach(size: int) -> list[int]:
        return sorted(set(values[max(size - (game.limit or size), 0) : size]))

    if group:
        return _tabulate(game, values, in_reach, Period(0, group), "whole groups cancel out")
    return _tabulate(game, values, in_reach, None, "A pile's value is its size: nothing repeats.")


def tabulate_sum(game: PileGame, solver: Values, largest: int) -> Tabulation:
    solver.of(largest)  # It may be refused.
    rule, period = solver.rule, solver.period()
    if rule.unequal:
        reason = "No period is known."
    elif rule.endless:
        reason = "No period is claimed: with no largest amount, seeing a repeat does not prove it."
    elif not period:
        reason = f"The values up to {solver.furthest:,} prove no period."
    elif not game.last_wins:
        reason = "so do the piles' values, which decide them"
    elif rule.in_rows:
        reason = "it holds long enough for the theorem of Guy and Smith"
    else:
        reason = f"each value follows from the {rule.amounts[-1]} before it, and those recur"
    values = list(map(solver.of, range(largest + 1)))
    return _tabulate(game, values, solver.in_reach, period, reason)


def _tabulate(
    game: PileGame,
    values: list[int],
    in_reach: Callable[[int], list[int]],
    period: Period | None,
    reason: str,
) -> Tabulation:
    """`reason` is why the period holds, as a phrase, or a sentence on why there is none."""
    lost_value = 0 if game.last_wins else 1
    lost = [size for size, value in enumerate(values) if value == lost_value]
    sizes = range(min(len(values), LISTED + 1))
    columns = {game.pile_noun.capitalize(): [str(size) for size in sizes]}
    if game.last_wins:
        reach = [" ".join(map(str, in_reach(size))) or "-" for size in sizes]
        if max(map(len, reach)) <= _WIDEST_REACH:
            columns["Values in reach"] = reach
        columns["Value"] = [str(values[size]) for size in sizes]
    columns["To move"] = ["lost" if values[size] == lost_value else "won" for size in sizes]
    head, rule, *rows = in_columns(columns)
    if period:
        for size in sizes[period.start :: period.length]:
            mark = "the repeat begins" if size == period.start else f"again, as from {period.start}"
            rows[size] = f"{rows[size]:<{len(rule)}}  <- {mark}"
    remark = _repeat(game, values, period, reason) if period else reason
    words = [head, rule, *rows, *_beneath(len(values) - len(sizes), lost, remark)]
    if not game.last_wins:
        return Tabulation(words, lost)
    return Tabulation(words, lost, values, *(period or (None, None)))


def tabulate_starts(game: PileGame, largest: int, lost: Sequence[int], remark: str) -> Tabulation:
    """For a rule that depends on the move before: which piles are lost for whoever starts."""
    sizes = range(min(largest, LISTED) + 1)
    listed = set(lost[: len(sizes)])

    def winning(size: int) -> str:
        safe = () if game.outcome(Piles((size,))) else game.analyse(Piles((size,)), Limits()).safe
        return _some_of(safe, " ", _MOST_AMOUNTS) or "-"

    columns = {
        "Pile": [str(size) for size in sizes],
        "To start": ["lost" if size in listed else "won" for size in sizes],
        "Safe amounts": [winning(size) for size in sizes],
    }
    return Tabulation([*in_columns(columns), *_beneath(largest - sizes[-1], lost, remark)], lost)


def _beneath(left_out: int, lost: Sequence[int], remark: str) -> list[str]:
    """What follows a table that lists all but `left_out` piles."""
    more = [f"And {left_out:,} more: --json lists them all."] if left_out else []
    notes = (f"Lost for the player to move: {_some_of(lost, ', ') or 'none of these'}.", remark)
    return [*more, "", *(line for note in notes for line in wrap(note, _WIDTH))]


def _repeat(game: PileGame, values: list[int], period: Period, reason: str) -> str:
    start, length = period
    what = "the values" if game.last_wins else "won and lost"
    block = values[start : start + length]
    shown = f": {_some_of(block, ' ')}" if game.last_wins and len(block) == length else ""
    return f"From {start} on, {what} repeat every {length}{shown}. That is proved: {reason}."


def _some_of(items: Sequence[object], between: str, most: int = _MOST_IN_A_SENTENCE) -> str:
    more = len(items) - most
    shown = between.join(map(str, items[:most]))
    return f"{shown} and {more:,} more" if more > 0 else shown


def in_columns(columns: dict[str, list[str]]) -> list[str]:
    """The heads, a rule, and the rows. A column of numbers is set to the right."""
    set_out = []
    for head, cells in columns.items():
        width = max(map(len, [head, *cells]))
        justify = str.rjust if all(map(str.isdecimal, cells)) else str.ljust
        set_out.append([justify(cell, width) for cell in (head, "-" * width, *cells)])
    return ["  ".join(row).rstrip() for row in zip(*set_out, strict=True)]
