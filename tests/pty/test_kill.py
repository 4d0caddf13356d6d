import re
import time
from contextlib import closing
from random import Random

from nim_tui.store import Store
from tests.terminal import ENTER

KILLS = 50
PILE = 999


def counts_drawn(game):
    """Every size of the pile that the terminal was sent, even in half a frame."""
    text = re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", game.output.decode(errors="replace"))
    return [int(count) for count in re.findall(r"(?<![→\d] )\b(\d{3})\b(?! more)", text)]


def saved():
    with closing(Store.default()) as store:
        record = store.unfinished().record
        assert store.count() == 1 and not store.take_notices()
    return record.moves, record.replay().position.sizes[0]


def test_sigkill_at_random_moments_loses_no_move_that_was_drawn(start):
    """One long game against the computer, resumed after each kill."""
    rng, moves, left, mid_play = Random(4), (), PILE, 0
    for kill in range(KILLS):
        words = "resume" if kill else f"play take-away {PILE} --level easy --seed 1"
        with start(words + rng.choice(["", " --no-animation"])) as game:
            if kill % 10 == 9:
                time.sleep(rng.uniform(0, 0.25))  # Somewhere in the launch.
            else:
                game.wait(lambda: counts_drawn(game))
                first = counts_drawn(game)[0]
                assert left - 3 <= first <= left  # The computer may have owed a reply.
                game.send(f"{rng.randint(1, 2)}{ENTER}")
                game.wait(lambda: min(counts_drawn(game)) < first)  # noqa: B023
                for _ in range(rng.randrange(3)):
                    game.send(f"{rng.randint(1, 2)}{ENTER}")
                    time.sleep(rng.uniform(0, 0.015))
                mid_play += 1
            game.process.kill()
            game.wait_for_exit()
        earlier, (moves, left) = moves, saved()
        assert moves[: len(earlier)] == earlier
        assert left <= min(counts_drawn(game), default=left)
    assert len(moves) >= mid_play
