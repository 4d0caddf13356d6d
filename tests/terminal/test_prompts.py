"""Every game, played by answering each question on its board, with Enter after each answer."""

from contextlib import closing

import pytest

from nim_tui import games
from nim_tui.store import Store
from tests.support.pseudo_terminal import DOWN, ENTER, LEFT, UP

PILE, WAY = "Which pile", "Which way?"
DIALOGUES = {
    "nim 3 14 5": {
        "2:11": [(PILE, "2"), ("How many from pile 2?", "11")],
        "3:1": [(PILE, "3"), ("How many from pile 3?", "1")],
    },
    "nim 1 1 5": {
        "2:1": [(PILE, "2"), ("Take 1 from pile 2", "")],
        "1:1": [(PILE, "1"), ("Take 1 from pile 1", "1")],
        "3:2": [("Only pile 3 has a move", "3"), ("How many from pile 3?", "2")],
    },
    "take-away 21 --take 1,3,4": {"3": [("Type a number", "3")], "1": [("Type a number", "1")]},
    "red-blue": {
        "r1": [("Red or blue?", "1")],
        "b1": [("Red or blue?", "2")],
    },
    "red-blue 5 8 --max-take 2": {
        "b1": [("Red or blue?", "b"), ("How many from the blue pile?", "1")],
        "r2": [("Red or blue?", "r"), ("How many from the red pile?", "2")],
    },
    "bao": {
        "32": [("Which pit?", "3"), (WAY, "2")],
        "21": [("Which pit?", "2"), (WAY, "1")],
    },
    "chess": {
        "e2e4": [("Choose a piece", ""), ("Choose its square", UP + UP)],
        "d7d6": [("Choose a piece", UP * 3 + LEFT), ("Choose its square", DOWN)],
    },
    "wythoff 4 8": {
        "both:2": [(PILE, "3"), ("How many from both piles?", "2")],
        "2:1": [(PILE, "2"), ("How many from pile 2?", "1")],
    },
    "kayles 14": {
        "1:2@11": [("How many?", "2"), ("Take 2 at which match?", "11")],
        "2:2@1": [("Which row?", "2"), ("How many from row 2?", "2")],
        "1:1@3": [("How many?", "1"), ("Take 1 at which match?", "3")],
        "2:2@4": [("Which row?", "2"), ("How many from row 2?", "2"), ("at which match?", "4")],
    },
    "octal 7 5": {
        "2:2@3": [("Which row?", "2"), ("Take 2 from row 2 at which match?", "3")],
        "1:2@2": [("Which row?", "1"), ("Take 2 from row 1 at which match?", "2")],
    },
    "grundy 12": {
        "1:5": [("Split pile 1 where?", "5")],
        "2:1": [("Which pile?", "2"), ("Split pile 2 where?", "1")],
    },
    "octal 9 --code 4.07": {
        "1:0@4": [("How many?", "0"), ("Cut before which match?", "4")],
        "2:2@3": [("Which row?", "2"), ("How many from row 2?", "2"), ("at which match?", "3")],
    },
    "take-away 23 --max-take 12 --count-up": {
        "11": [("Type a number", "11")],
        "1": [("Type a number", "1")],
    },
    "fibonacci 20": {"2": [("at most 19", "2")], "4": [("at most 4", "4")]},
    "nimble 1 5 12": {
        "12:10": [("Which coin?", "12"), ("From 12 to which square?", "10")],
        "5:0": [("Which coin?", "5"), ("From 5 to which square?", "0")],
        "1:0": [("Which coin?", "1"), ("Move a coin from 1 to 0", "0")],
    },
    "silver-dollar 2 4 11": {
        "4:3": [("Which coin?", "4"), ("Move a coin from 4 to 3", "")],
        "11:5": [("Which coin?", "11"), ("From 11 to which square?", "5")],
    },
    "staircase 2 1 14": {
        "3:12": [("Which step?", "3"), ("How many from step 3?", "12")],
        "2:1": [("Which step?", "2"), ("How many from step 2?", "1")],
    },
    "turtles THHTH": {
        "5:1": [("Which head?", "5"), ("Which coin with 5?", "1")],
        "3": [("Which head?", "3"), ("Which coin with 3?", "0")],
    },
    "chomp 8x10": {
        "8:10": [("Which row?", "8"), ("Which square of row 8?", "10")],
        "3:1": [("Which row?", "3"), ("Which square of row 3?", "1")],
    },
}
"""For each start, its moves in turn, each with the questions and their answers."""


def moves_played():
    with closing(Store.default()) as store:
        record = store.page(0, 1)[0].record
    return list(record.moves[: record.ply])


def test_every_game_has_a_dialogue():
    assert {words.split()[0] for words in DIALOGUES} == set(games.GAMES)


@pytest.mark.parametrize("words", DIALOGUES)
@pytest.mark.parametrize("too_many", ["", ENTER], ids=["exactly", "one Enter too many"])
def test_the_move_that_was_meant_is_played_and_no_other(start, words, too_many):
    """The extra Enter follows every move, and every answer that leads to another question."""
    game, played = start(f"play {words} --vs human --depth 1 --no-animation"), []
    for move, dialogue in DIALOGUES[words].items():
        for at, (question, answer) in enumerate(dialogue, 1):
            game.wait(question)
            assert moves_played() == played
            is_a_question = "?" in dialogue[min(at, len(dialogue) - 1)][0]
            game.send(answer + ENTER + (too_many if is_a_question or at == len(dialogue) else ""))
        played.append(move)
        game.wait(lambda: moves_played() == played)
    game.send("q")
    assert game.wait_for_exit() == 0 and moves_played() == played
