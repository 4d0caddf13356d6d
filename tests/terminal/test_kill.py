import re
import time
from contextlib import closing
from random import Random

from nim_tui.store import Store
from tests.support.pseudo_terminal import ENTER

KILLS = 50
PILE = 999


def drawn(game):
    """The size of the pile on the screen, if there is one yet."""
    found = re.search(r"(?m)  (\d{3})(?: → \d+)? *$", game.text)
    return found and int(found[1])


def saved():
    with closing(Store.default()) as store:
        record = store.unfinished().record
        assert store.count() == 1 and not store.take_notices()
    return record.moves, record.replay().position.sizes[0]


def play_for_a_moment(game, left, rng):
    """Until one move has been drawn, and then into the middle of the next few."""
    game.wait(lambda: drawn(game))
    first = drawn(game)
    assert left - 3 <= first <= left  # The computer may have owed a reply.
    game.send(f"{rng.randint(1, 2)}{ENTER}")
    game.wait(lambda: (drawn(game) or first) < first)
    for _ in range(rng.randrange(3)):
        game.send(f"{rng.randint(1, 2)}{ENTER}")
        time.sleep(rng.uniform(0, 0.015))


def test_sigkill_at_random_moments_loses_no_move_that_was_drawn(start):
    """One long game against the computer, resumed after each kill."""
    rng, moves, left = Random(4), (), PILE
    for kill in range(KILLS):
        words = "resume" if kill else f"play take-away {PILE} --level easy --seed 1"
        with start(words + rng.choice(["", " --no-animation"])) as game:
            if kill % 10 == 9:
                time.sleep(rng.uniform(0, 0.25))  # Somewhere in the launch.
            else:
                play_for_a_moment(game, left, rng)
            game.process.kill()
            game.wait_for_exit()
        earlier, (moves, left) = moves, saved()
        assert moves[: len(earlier)] == earlier
        assert left <= (drawn(game) or left)
