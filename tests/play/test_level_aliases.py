"""`impossible` is another name for `expert`, on the command line and in plain mode."""

import pytest

from nim_tui.plain.choice import read_choice
from tests.support.command import call


@pytest.mark.parametrize("word", ["impossible", "Impossible"])
def test_the_command_line_plays_bao_against_the_expert(word):
    answer = call(f"play bao --level {word}")
    assert answer.status == 0 and "expert" in answer.out
    assert answer.out == call("play bao --level expert").out


@pytest.mark.parametrize(
    "line", ["bao impossible", "bao level impossible", "4 --level=IMPOSSIBLE", "impossible"]
)
def test_plain_mode_reads_it_with_or_without_the_word_level(line):
    assert read_choice(line).level == "expert"


def test_a_slip_in_typing_it_gets_it_as_the_suggestion():
    assert "Did you mean impossible?" in call("play bao --level imposible").err
