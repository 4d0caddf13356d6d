"""Whatever a game prints as a rule, a position, a move or an example means the same typed back."""

import json
import re
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from nim_tui.game import GameError, IllegalMove
from nim_tui.play.playthrough import Playthrough
from nim_tui.play.setup import Setup
from tests.conftest import TOYS
from tests.support.command import call

seeds = st.integers(0, 2**32)
briefly = settings(max_examples=15)


def random_value(field, rng):
    if field.choices:
        return rng.choice(list(field.choices))
    if field.span:
        return str(rng.randint(field.span[0], min(field.span[1], field.span[0] + 30)))
    if field.is_a_list and rng.random() < 0.2:
        return rng.choice(["squares", "primes", "powers-of-2"])
    if field.is_a_list:
        return ",".join(map(str, rng.sample(range(1, 16), rng.randint(1, 12))))
    if field.key == "code":
        return f"{rng.choice('004')}.{rng.randrange(1, 8**4):o}"
    return rng.choice(list(field.suggestions or [""]))


def random_game(kind, seed):
    """A game under random rules, played at random for a while."""
    rng = Random(seed)
    options = {field.key: random_value(field, rng) for field in kind.fields if rng.random() < 0.6}
    try:
        playthrough = Playthrough(kind.create(options, rng))
    except GameError:  # The start has no move.
        assume(False)
    for _ in range(rng.choice((0, 1, 3, 10, 40))):
        if not playthrough.outcome:
            playthrough.play(rng.choice(playthrough.game.moves(playthrough.position)))
    return playthrough


def start_of(game):
    """The words that give a game's start, and none of its rules."""
    starts = [game.options[field.key] for field in game.fields if field.positional]
    return [" ".join(starts)] if starts else []


def rule_flags(game):
    rules = [field for field in game.fields if not (field.positional or field.gives_start)]
    return [
        f"--{field.key.replace('_', '-')}" + ("" if field.is_a_switch else f"={value}")
        for field in rules
        if (value := game.options.get(field.key))
    ]


def solve(game, *words):
    answer = call(["solve", game.name, *words, "--depth", "1"])
    assert answer.status == 0, answer.err
    return answer


def solved(game, *words):
    return solve(game, *words, "--json").objects[0]


@briefly
@given(seeds)
def test_a_rule(kind, seed):
    game = random_game(kind, seed).game
    answer = solved(game, *start_of(game), *rule_flags(game))
    heading = solve(game, *start_of(game), *rule_flags(game)).lines[0]
    assert answer["rules"] == heading == f"{game.title}: {game.rule}"
    for words in (heading, game.rule):
        assert solved(game, *start_of(game), "--rules", words) == answer
    if "take" in game.options:
        amounts = re.search(r"(?:take|add) (.*?)(?:, no repeats|, last move|$)", game.rule)[1]
        assert solved(game, *start_of(game), "--take", amounts)["rules"].endswith(amounts)
        assert kind.create({**game.options, "take": amounts}).options == game.options


@briefly
@given(seeds)
def test_a_position(kind, seed):
    if not kind.fields or kind.name in TOYS:
        pytest.skip("It cannot start from every position, so its moves stand for one")
    playthrough = random_game(kind, seed)
    game, position = playthrough.game, playthrough.position
    answer = solved(
        game, *start_of(game), *rule_flags(game), "--moves", " ".join(playthrough.moves)
    )
    data = answer["position"]
    assert data == game.position_data(position)
    if game.present_rule_data(position) and playthrough.moves:
        return  # The move before is part of this position, and only --moves gives it.
    printed = [data if isinstance(data, str) else json.dumps(data), game.position_brief(position)]
    for text in filter(None, printed):
        again = solved(game, text, "--rules", answer["rules"])
        for field in ("position", "over", "legal_count", "score", "grundy"):
            assert again[field] == answer[field]
        if game.solved:
            assert (again["result"], again["safe"]) == (answer["result"], answer["safe"])


@briefly
@given(seeds)
def test_a_list_of_moves_in_any_of_their_wordings(kind, seed):
    playthrough, rng = random_game(kind, seed), Random(seed)
    game, played = (
        playthrough.game,
        list(zip(playthrough.positions, playthrough.moves, strict=False)),
    )
    for word in (
        lambda _, move: move,
        game.move_label,
        game.move_brief,
        game.move_words,
        lambda position, move: game.move_words(position, move, past=True),
        lambda position, move: f"{move} ({game.move_words(position, move)})",
    ):
        texts = [word(*each) for each in played]
        numbered = [f"{number}. {text}" for number, text in enumerate(texts, 1)]
        for text in (", ".join(texts) + rng.choice(["", "."]), "\n".join(numbered)):
            opening = Setup.from_command({"game": kind.name, "moves": text.lstrip(".")}).opening
            assert Playthrough(game, opening).moves == playthrough.moves, text
            assert game.position_after(opening) == playthrough.position


@briefly
@given(seeds)
def test_an_example(kind, seed):
    playthrough = random_game(kind, seed)
    game = playthrough.game
    for position in playthrough.positions:
        if game.outcome(position):
            assert game.how_to_type(position) == game.notation
            continue
        with pytest.raises(IllegalMove) as refusal:
            game.read_move(position, "what?")
        for words in (game.how_to_type(position), str(refusal.value)):
            example = words.partition(game.notation)[2].split()[0]
            assert game.read_move(position, example) in game.moves(position)
    assert not re.search(r"\d:\d|\d takes", game.notation), "An example there may be illegal"


@settings(max_examples=6)  # In Bao and chess, each waits for a search.
@given(seeds)
def test_plain_modes_heading_and_example(kind, seed):
    game = random_game(kind, seed).game
    words = ["play", kind.name, *start_of(game), *rule_flags(game), "--vs=human", "--depth=1"]
    heading, *lines = call([*words, "--plain"]).lines
    example = next(line for line in lines if game.notation in line).removeprefix(game.notation)
    move = game.read_move(game.start, example.split()[0])
    deed = game.move_words(game.start, move, past=True)
    assert deed in call([*words, "--plain"], example.split()[0]).out
    in_the_menu = call("--plain", heading)  # It deals a new start, which this rule may not suit.
    assert heading in in_the_menu.lines or "That start has no move" in in_the_menu.out
