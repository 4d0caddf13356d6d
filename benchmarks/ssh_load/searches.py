"""A crowd that keeps the computer thinking: about its replies, and about finished games."""

import asyncio
from itertools import count
from random import Random
from statistics import median

import chess

from benchmarks.ssh_load import report
from benchmarks.ssh_load.crowd import CHESS, crowd
from benchmarks.ssh_load.report import p99
from benchmarks.ssh_load.waits import delays_of, one_alone

QUIET_MOVES = ("a3", "h3", "e3", "b3", "g3")
"""They stay legal whatever a sensible opponent replies."""
REVIEWED_PLIES = 80


async def _reply_seconds(player):
    """Each move is made the moment that the last reply is painted."""
    seconds = []
    for move in QUIET_MOVES:
        painted = await player.press(f"/{move}\r".encode(), b"is thinking", b"Your turn")
        seconds.append(painted / 1000)
    return seconds


async def replies(host, _):
    expert = f"{CHESS} --no-animation"
    (first,) = await crowd(host, 1, expert)
    alone = median(await _reply_seconds(first))
    await first.leave()
    players = await crowd(host, 30, expert)
    players += await crowd(host, 1, "play chess --level easy --no-animation")
    *experts, easy = await asyncio.gather(*map(_reply_seconds, players))
    waits = [seconds for each in experts for seconds in each]
    report.ratio("Slowest reply with 30 at the chess expert", max(waits), alone, 3, "s")
    report.note(
        f"Their median is {median(waits):.2f} s; an easy player's slowest {max(easy):.2f} s"
    )


def _game_with_a_mate_to_come(plies):
    """Random moves, of which the last mates."""
    for seed in count():
        rng, board, moves = Random(seed), chess.Board(), []
        while len(moves) < plies - 1 and not board.is_game_over():
            moves.append(board.san_and_push(rng.choice(sorted(board.legal_moves, key=str))))
        mates = [san for san in map(board.san, board.legal_moves) if san.endswith("#")]
        if mates and len(moves) == plies - 1:
            return moves, mates[0]
    raise AssertionError


async def reviews(host, seconds):
    players, alone = await one_alone(host, seconds)
    players += await crowd(host, 199)
    moves, mate = _game_with_a_mate_to_come(REVIEWED_PLIES)
    winners = await crowd(host, 30, f"{CHESS} --no-animation --moves '{' '.join(moves)}'")
    await asyncio.gather(*(each.press(f"/{mate}\r".encode(), b"Review") for each in winners))

    async def review():
        """All open theirs at once. It ends with the last of them, or when the time is up."""
        done = [each.press(b"v", b"Searching", b"biggest swings") for each in winners]
        tasks = [asyncio.create_task(each) for each in done]
        finished, running = await asyncio.wait(tasks, timeout=4 * seconds)
        for task in running:
            task.cancel()
        took = max((task.result() for task in finished), default=4000 * seconds) / 1000
        report.note(f"{len(finished)} reviews of 30 were finished in {took:.0f} s")

    delays = await delays_of(players, review())
    report.ratio("99th percentile of 200 during the reviews", p99(delays), alone, 15)
    report.note(f"The worst wait was {max(delays):.0f} ms")
