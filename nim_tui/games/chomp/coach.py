"""What can be taught of Chomp: two arms, squares, two rows, and why the first player must win."""

from collections.abc import Sequence

from nim_tui.game import Explanation, Section
from nim_tui.text import count, numbers

Rows = Sequence[int]

_SEARCHED = "No formula is known for this shape, so every bar that it can become was searched."
STEALING = (
    "A whole bar is always won: if biting the last square loses, the reply to it could have been"
    " the first bite."
)


def _is_two_arms(rows: Rows) -> bool:
    """Whether only the poison's own row and column are left. Either may be the poison alone."""
    return len(rows) == 1 or rows[1] == 1


def _arms(rows: Rows) -> tuple[int, int]:
    return rows[0] - 1, len(rows) - 1


def shape_words(rows: Rows) -> str:
    """What kind of bar this is, as far as a method is known for it."""
    if _is_two_arms(rows):
        return f"The poison has two arms, which are two piles of Nim: {numbers(_arms(rows))}."
    if len(rows) == rows[0]:
        return "The bar is as tall as it is wide."
    if len(rows) == 2:
        return f"The bar has two rows, of {numbers(rows)}."
    if rows[0] == 2:
        return f"The bar is like two rows on their side, of {len(rows)} and {rows.count(2)}."
    return _SEARCHED


def _method(rows: Rows) -> str:
    """What to leave, or nothing for a bar that can only be searched."""
    if _is_two_arms(rows) or len(rows) == rows[0]:
        return "two equal arms"
    if len(rows) == 2:
        return "the top row one longer than the other"
    return "the left side one longer than the right" if rows[0] == 2 else ""


def _why_lost(rows: Rows) -> str:
    """Why a lost bar is lost, as words that follow "That leaves"."""
    if sum(rows) == 1:
        return "only the poison"
    if _is_two_arms(rows):
        return f"two arms of {len(rows) - 1}, so copy each bite in the other arm"
    if method := _method(rows):
        return f"{method}, which you can do again after any bite"
    return "a bar from which whoever moves loses"


def working(bite: str, left: Rows) -> str:
    """`bite` is a safe move as the start of a sentence, and `left` the bar after it."""
    return f"{bite}. That leaves {_why_lost(left)}."


def _picture(rows: Rows) -> tuple[str, ...]:
    """The bar in ASCII, with an X for the poison."""
    top, *others = (" ".join("#" * length) for length in rows)
    return (f"X{top[1:]}", *others)


def explain_lost(rows: Rows) -> Explanation:
    method = _method(rows)
    reason = f"none leaves {method}" if method else "each one has a winning reply"
    gist = "" if method else "The search finds a winning reply to every bite."
    advice = f"No move is safe: {reason}."
    return Explanation(shape_words(rows), advice, "", _picture(rows), gist=gist)


def explain_won(rows: Rows, safe: int, move: str, row: int, why: str) -> Explanation:
    """`safe` is the number of safe moves, `move` the one to recommend, and `row` where it bites."""
    facts, method, table = shape_words(rows), _method(rows), _picture(rows)
    note = STEALING if len(set(rows)) == 1 and not _is_two_arms(rows) else ""
    if method:
        look = f"{facts} Look for a bite that leaves {method}."
        gist = f"{facts} One bite leaves {method}."
        return Explanation(facts, f"Leave {method}.", note, table, look, move, why, gist)
    found = f"The search finds {count(safe, 'safe bite')}."
    look = f"No formula is known here. Look in row {row}."
    return Explanation(facts, found, note, table, look, move, why, found)


STRATEGY = Section(
    "How the computer finds a safe move",
    (
        "Once only the poison's row and column are left, they are two arms, and two piles of Nim."
        " Make them equal, and then copy each bite. So on a square bar, bite square 2 of row 2.",
        "With two rows, leave the top one a square longer than the other. Whatever the other"
        " player bites, you can do that again.",
        "On any whole bar, the first player has a win. Think of biting only the last square."
        " Either that wins, or the other player has a winning reply. But any reply would have eaten"
        " that square too, so you could have begun with it yourself.",
        "That proof does not say which bite wins, and no formula is known. So the computer"
        " searches every bar that can be left, from the smallest up.",
    ),
    about_strategy=True,
)
