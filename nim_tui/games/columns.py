"""The columns of the nim-sum, in words and as a table. Nim and the sums of piles share them."""

from collections.abc import Callable, Sequence

from nim_tui.game import Vocabulary
from nim_tui.games.formula import bundles, columns_of, holders, nim_sum, odd_columns
from nim_tui.text import count, listing, numbers, sentence

_MOST_NAMED = 5
_TABLE_ROWS = 24
_HEADED_BITS = 10
_WHICH_BUNDLE = {1: "the", 3: "a third", 5: "a fifth"}
"""How to name the bundle that is left over, by how many there are of its size."""


def column_facts(counts: Sequence[int], vocabulary: Vocabulary) -> str:
    """Which bundles have no partner, in the reader's terms."""
    total = nim_sum(counts)
    odd = bundles(total)
    if len(odd) > _MOST_NAMED:
        alone = f"{count(len(odd), 'size')} of bundle have no partner"
    elif odd:
        names = [f"one {size}" for size in odd]
        if not (vocabulary.columns or vocabulary.nim_sum):
            names = [_lone_bundle(counts, size) for size in odd]
        alone = f"{listing(names)} {'has' if len(odd) == 1 else 'have'} no partner"
    else:
        alone = "every bundle has a partner"
    if vocabulary.nim_sum:
        in_binary = f", in binary {total:b}" if total and vocabulary.binary else ""
        return f"{sentence(alone)}: nim-sum {total}{in_binary}."
    if vocabulary.columns:
        columns = f"{columns_in_words(odd)} are odd" if odd else "every column is even"
        return f"{sentence(columns)}: {alone}."
    return f"{sentence(alone)}."


def _lone_bundle(counts: Sequence[int], size: int) -> str:
    return f"{_WHICH_BUNDLE.get(holders(counts, size), 'one')} bundle of {size}"


def all_even(vocabulary: Vocabulary) -> str:
    """What a safe move leaves, as words that follow "leave"."""
    return "every column even" if vocabulary.columns else "every bundle with a partner"


def one_odd(vocabulary: Vocabulary) -> str:
    """What any other move leaves."""
    return "an odd column" if vocabulary.columns else "a bundle with no partner"


def where_to_look(counts: Sequence[int], noun: str, vocabulary: Vocabulary) -> str:
    """The first two steps of the method. `noun` is what the counts belong to, such as "pile"."""
    top = max(odd_columns(counts), default=0)
    if vocabulary.columns:
        return f"The largest odd column is the {top}s. Look for a {noun} with {a_bundle(top)}."
    return (
        f"Split each {noun} into bundles of {numbers(columns_of(counts))}, the largest first."
        f" One {top} has no partner of its size, so look for a {noun} with {a_bundle(top)}."
    )


def a_bundle(size: int) -> str:
    return f"an {size}" if str(size).startswith("8") else f"a {size}"


def columns_in_words(sizes: Sequence[int]) -> str:
    """The columns of these bundles, by name: "the 8s and the 2s"."""
    return listing([f"the {size}s" for size in sizes])


def table_of(
    counts: Sequence[int], captions: Callable[[int], tuple[str, str]], vocabulary: Vocabulary
) -> tuple[str, ...]:
    """`captions` gives a pile's name, and how it comes to count as it does."""
    if vocabulary.binary and vocabulary.nim_sum:
        return _binary_table(counts, captions)
    return tuple(
        f"{': '.join(captions(pile))}, tied as {' + '.join(map(str, bundles(each)))}"
        for pile, each in enumerate(counts)
        if each
    )


def _binary_table(
    counts: Sequence[int], captions: Callable[[int], tuple[str, str]]
) -> tuple[str, ...]:
    """The counts in binary, with the nim-sum and each column's parity beneath."""
    bits = max(max(counts).bit_length(), 1)
    headed = bits <= _HEADED_BITS
    cell = 5 if headed else 1

    def columns(cells: Sequence[object]) -> str:
        return "".join(f"{each:>{cell}}" for each in cells)

    total = nim_sum(counts)
    rows = [
        (*captions(pile), columns(f"{each:0{bits}b}"))
        for pile, each in enumerate(counts[:_TABLE_ROWS])
    ]
    if len(counts) > _TABLE_ROWS:
        rows.append((f"{len(counts) - _TABLE_ROWS} more", "", ""))
    rows.append(("nim-sum", str(total), columns(f"{total:0{bits}b}")))
    if headed:
        rows.insert(0, ("bundles", "", columns(columns_of(counts))))
        parity = ["odd" if digit == "1" else "even" for digit in f"{total:0{bits}b}"]
        rows.append(("", "", columns(parity)))
    first, second = (max(len(row[column]) for row in rows) for column in (0, 1))
    lines = [f"{name:<{first}}  {size:>{second}} {digits}".rstrip() for name, size, digits in rows]
    lines.insert(-2 if headed else -1, "-" * max(map(len, lines)))
    return tuple(lines)
