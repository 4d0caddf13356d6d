"""What `nim-tui class` refuses before it takes the screen."""

import pytest

from tests.support.command import call


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("", "The console needs a terminal"),
        ("nim 3 4 5 --vs human --level easy --no-help --ascii", "The console needs a terminal"),
        ("nim 3 x", "'x' is not a pile"),
        ("--name Year 7B", 'goes after --name, as in --name 7B or --name "Year 7"'),
        ("--level easy", "Name a game"),
        ("nim --resume", "Leave out the game"),
        ("nim --first computer", "Unknown option '--first'"),
        ("chess --engine stockfish", "Unknown option '--engine'"),
        ("--port 70000", "--port: "),
        ("--host ''", "--host is empty"),
        ("--results ' '", "--results needs"),
        ("lesson 5-9 --name 7B --approve-names", "The console needs a terminal"),
        ("lesson", "as in: class lesson 5-9"),
        ("lesson 5 --level easy", "no options of a game"),
        ("lesson 9-5", "runs backwards"),
        ("lesson 5 --resume", "Leave out the game or the lessons"),
        ("--name ''", "needs a name"),
        (f"--name {'x' * 41}", "at most 40"),
        ("--list --name 7B", "takes nothing else"),
        ("--plain", "no plain mode"),
    ],
)
def test_a_wrong_command_is_refused_with_the_reason_and_leaves_nothing(words, reason, home):
    answer = call(f"class {words}")
    assert answer.status == 2 and reason in answer.err and not home.exists()
