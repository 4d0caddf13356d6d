"""The columns of the nim-sum, in words and as a table. Nim and the sums of piles share them."""

from collections.abc import Callable, Sequence

from nim_tui.games.formula import bundles, nim_sum
from nim_tui.text import count, listing

_TABLE_ROWS = 24
_HEADED_BITS = 10


def column_facts(total: int) -> str:
    odd = bundles(total)
    if not odd:
        return "Every bundle has a partner: nim-sum 0."
    if len(odd) > 5:
        who = f"{count(len(odd), 'size')} of bundle have"
    else:
        names = listing([f"one {size}" for size in odd]).capitalize()
        who = f"{names} {'has' if len(odd) == 1 else 'have'}"
    return f"{who} no partner: nim-sum {total}, in binary {total:b}."


def columns_table(
    counts: Sequence[int], captions: Callable[[int], tuple[str, str]]
) -> tuple[str, ...]:
    """`captions` gives a pile's name, and how it comes to count as it does."""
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
        rows.insert(0, ("bundles", "", columns([1 << bit for bit in reversed(range(bits))])))
        parity = ["odd" if digit == "1" else "even" for digit in f"{total:0{bits}b}"]
        rows.append(("", "", columns(parity)))
    first, second = (max(len(row[column]) for row in rows) for column in (0, 1))
    lines = [f"{name:<{first}}  {size:>{second}} {digits}".rstrip() for name, size, digits in rows]
    lines.insert(-2 if headed else -1, "-" * max(map(len, lines)))
    return tuple(lines)
