"""Which of a command's words are an option's value, and which are the position.

The command line and plain mode both read their words through this.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from nim_tui import games
from nim_tui.game import GameError
from nim_tui.play import flags
from nim_tui.text import quote, shorten

_JOINTS = ("or", "and", "to", "through", "-", "–", "..", "=")
"""The words that carry a list on, as in "1, 3 or 4" and "1 to 3"."""
_SHORT = 40


@dataclass
class _Clause:
    """An option or the game's name, with all the words up to the next one."""

    head: str
    value: list[str] = field(default_factory=list)
    """The option's value, unless it has none or it follows an = in the head."""
    loose: list[str] = field(default_factory=list)
    has_a_value: bool = False

    @cached_property
    def key(self) -> str:
        return self.head.partition("=")[0].lower().removeprefix("--").replace("-", "_")

    @property
    def words(self) -> list[str]:
        head, value = [self.head] if self.head else [], [" ".join(self.value)] if self.value else []
        return [*head, *value, *self.loose]


def with_whole_values(
    words: Sequence[str],
    kinds: flags.Kinds,
    is_option: Callable[[str], bool],
    takes_a_value: Callable[[str], bool],
) -> list[str]:
    """The words, with each list that lacks its quotes joined into one, as in `21 --take 1 3 4`.

    Raises GameError for a word that could belong to an option as well as to the position.
    """
    lists = flags.list_keys(kinds)
    clauses = _clauses(words, is_option, takes_a_value, lists)
    starts = (*flags.start_keys(kinds), "deal", "table")
    has_a_position = any(each.loose and each.key not in lists for each in clauses)
    has_a_start = has_a_position or any(each.key in starts for each in clauses)
    has_begun = False
    for clause in filter(lambda each: each.loose, clauses):
        is_a_list = clause.key in lists and clause.value and clause.loose[0][:1].isdecimal()
        if is_a_list and has_a_position and _is_past_the_end_of_its_list(clause):
            raise _value_or_position(clause)
        if is_a_list and has_a_start:
            clause.value, clause.loose = clause.value + clause.loose, []
        elif is_a_list and " ".join(clause.value).isdecimal():
            raise _list_or_position(clause)
        elif has_begun and clause.has_a_value:
            raise _value_or_position(clause)
        else:
            has_begun = True
    return [word for clause in clauses for word in clause.words]


def _clauses(
    words: Sequence[str],
    is_option: Callable[[str], bool],
    takes_a_value: Callable[[str], bool],
    lists: Sequence[str],
) -> list[_Clause]:
    clauses = [clause := _Clause("")]
    for word in words:
        is_due = clause.has_a_value and not clause.value and "=" not in clause.head
        is_an_open_list = clause.key in lists and clause.value and not clause.loose
        goes_on = is_an_open_list and _are_joined(clause.value[-1], word)
        if (is_due or goes_on) and not word.startswith("--"):
            clause.value.append(word)
        elif is_option(word) or word.lower() in games.GAMES:
            clause = _Clause(word, has_a_value=takes_a_value(word.partition("=")[0]))
            clauses.append(clause)
        else:
            clause.loose.append(word)
    return clauses


def _are_joined(before: str, word: str) -> bool:
    """Whether a comma or a word such as "or" shows that these two are of one list."""
    if before.lower() in _JOINTS or word.lower() in _JOINTS:
        return True
    return bool(re.search(r"[,;]$", before) and word[:1].isdecimal()) or word[:1] in (",", ";")


def _is_past_the_end_of_its_list(clause: _Clause) -> bool:
    """Whether plain numbers follow a list that has commas, as the 5 does in "1,3,4 5"."""
    return "," in "".join(clause.value) and all(map(str.isdecimal, clause.loose))


def _list_or_position(clause: _Clause) -> GameError:
    option, every = clause.head, [*clause.value, *clause.loose]

    def position_from(at: int) -> str:
        position, value = " ".join(every[at:]), ",".join(every[:at])
        return f"{shorten(position, _SHORT)} {option} {shorten(value, _SHORT)}"

    splits = ", or ".join(dict.fromkeys(map(position_from, (1, len(every) - 1))))
    return GameError(
        f"{quote(' '.join([option, *every]), _SHORT)} can mean two things."
        f" For one list, type {option} {shorten(','.join(every), _SHORT)}."
        f"\nIf some of it is the position, type the position first: {splits}."
    )


def _value_or_position(clause: _Clause) -> GameError:
    option = shorten(clause.head.partition("=")[0])
    return GameError(
        f"{quote(' '.join(clause.loose))} could belong to {option} or to the position."
        " Type the position in one piece, and put a value of several words in quotes."
    )


def given_again(key: str, option: str, earlier: str, value: str) -> str:
    """The value of an option that is given twice. Lists are joined, and the rest must agree."""
    if key in flags.list_keys(games.every()):
        return f"{earlier}, {value}"
    if earlier.strip() != value.strip():
        both = f"{quote(earlier)} and {quote(value)}"
        raise GameError(f"{option} is given twice, as {both}. Give it once.")
    return value
