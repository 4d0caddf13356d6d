"""Nim's instructions, written from the options in force."""

from nim_tui.game import EVERY_TERM, Section
from nim_tui.games.nim import coach
from nim_tui.games.nim.working import working
from nim_tui.games.piles import PileGame, Piles

STEPS = (
    "Find the largest odd column.",
    "Choose a pile that has that bundle.",
    "In each odd column, untie the pile's bundle, or tie one if it has none.",
    "Take the matches that are left loose.",
)
"""The method, as the instructions and the lessons word it."""


def sections(game: PileGame) -> list[Section]:
    amount = "as many matches as you like, at least one,"
    if game.limit:
        amount = f"1 to {game.limit} matches" if game.limit > 1 else "one match"
    found = [
        Section(
            "The rules",
            (
                f"Two players take turns. On your turn, take {amount} from one pile. "
                f"Whoever takes the last match {'wins' if game.last_wins else 'loses'}.",
            ),
        )
    ]
    secret = [
        "Split each pile into bundles of 16, 8, 4, 2 and 1, at most one of each size: that is "
        "the pile in binary. A move is safe if it leaves an even number of every size, a "
        "nim-sum of 0. Any reply then leaves an odd column, and you can even it again.",
        " ".join(STEPS),
    ]
    if game.group:
        secret.insert(
            0,
            f"Whatever one player takes from a group of {game.group}, the other can take the rest. "
            f"So set aside all whole groups, and count only what remains of each pile.",
        )
    if not game.last_wins:
        ones = "remainders of 1" if game.group else "single matches"
        secret.append(
            f"The last match loses, so the ending differs: when your move would leave only {ones}, "
            "leave an odd number of them."
        )
    found.append(Section("How the computer finds a safe move", tuple(secret), about_strategy=True))

    # The first of these that can be won under the options in force.
    for sizes in ((3, 4, 5), (3, 4, 6)):
        position = Piles(sizes)
        example = coach.explain(game, position, EVERY_TERM)
        if example.move:
            move = game.move_words(position, example.move)
            words = (
                f"{example.facts} So {move}. {example.why}",
                working(game, position, example.move, EVERY_TERM),
            )
            found.append(Section("A worked example", words, example.table, about_strategy=True))
            break
    return found
