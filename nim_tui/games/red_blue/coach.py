"""Why a red-blue position is won or lost, and the instructions."""

from nim_tui.game import Explanation, Limits, Section
from nim_tui.games.piles import PileGame, Piles
from nim_tui.text import count


def explain(game: PileGame, position: Piles) -> Explanation:
    assert game.limit and game.group
    group, limit = game.group, game.limit
    red, blue = game.remainders(position)
    table = tuple(
        f"{colour:<4}  {size} = {size // group} x {group} + {size % group}"
        for colour, size in zip(("red", "blue"), position.sizes, strict=True)
    )
    analysis = game.analyse(position, Limits())
    move = analysis.best if analysis.safe else None
    points = count(abs(analysis.score or 0), "point")

    if game.last_wins and move and min(position.sizes) <= limit:
        name = game.pile_name(game.take(move)[0])
        return Explanation(
            f"{name.capitalize()} can be taken in one move.",
            "Empty it and win.",
            table=table,
            look="Look for a pile that is small enough to empty.",
            move=move,
            why=f"That empties {name} and scores {points}.",
        )

    same = "the same" if red == blue else "not the same"
    facts = f"In groups of {group}, red has {red} over and blue has {blue}: {same}."
    keep = f"more than {limit} in each pile" if game.last_wins else "neither pile empty"
    note = f"A pile of {_few(game)} can be emptied at once." if game.last_wins else ""
    if move is None:
        return Explanation(facts, "No move is safe: each one makes them differ.", note, table)
    left = game.remainders(game.play(position, move))[0]
    return Explanation(
        facts,
        f"Leave the same number over in both, and {keep}.",
        note,
        table,
        f"Count each pile in groups of {group}, and compare what is left over.",
        move,
        f"That leaves {left} over in both piles, and wins {points} with best play.",
    )


def _few(game: PileGame) -> str:
    return "1" if game.limit == 1 else "1 or 2"


def sections(game: PileGame) -> list[Section]:
    amount = "one marble" if game.limit == 1 else "one or two marbles"
    keep = (
        f"A pile of {_few(game)} can be emptied at once: empty one if you can, and never leave one."
        if game.last_wins
        else "Never empty a pile yourself: in the end your opponent must."
    )
    position = Piles((4, 9))
    example = explain(game, position)
    assert example.move
    return [
        Section(
            "The rules",
            (
                f"There is a red pile and a blue pile. On your turn, take {amount} from either "
                f"one. Whoever empties a pile {'wins' if game.last_wins else 'loses'}.",
                "The stake is what is left on the table: 2 points for each red marble and 3 for "
                "each blue. It shrinks with every move, and the winner scores it at the end.",
            ),
        ),
        Section(
            "How the computer finds a safe move",
            (
                f"Count each pile in groups of {game.group}, and leave the same number over in "
                f"both. Any reply makes them differ, and you can match them again. {keep}",
                "Given a search depth, the computer does not use this rule. It looks that many "
                "moves ahead with alpha-beta, scores the stake there, and can be outplayed.",
            ),
            about_strategy=True,
        ),
        Section(
            "A worked example",
            (f"{example.facts} So {game.move_words(position, example.move)}. {example.why}",),
            example.table,
            about_strategy=True,
        ),
    ]
