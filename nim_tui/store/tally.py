"""Stats from the summary columns of the saves. No game is decoded, replayed or sorted."""

from collections import Counter
from contextlib import closing
from itertools import pairwise
from sqlite3 import Connection

from nim_tui.games import GAMES
from nim_tui.play.setup import LEVELS
from nim_tui.store.rows import ENGINE, HUMAN, MOST_CHANCES, is_time
from nim_tui.store.stats import Point, Results, SafeMoves, Stats, StatsRow

MOST_POINTS = 24

_SUMMARIES = f"""
SELECT game, opponent, over, winner, helped, found, chances, played_at FROM games
WHERE over IN (0, 1) AND helped IN (0, 1) AND ifnull(winner, 0) IN (0, 1)
    AND typeof(found) = 'integer' AND typeof(chances) = 'integer'
    AND found BETWEEN 0 AND chances AND chances <= {MOST_CHANCES}
ORDER BY sequence
"""
_LEVELS = {name.encode(): name for name in (*LEVELS, ENGINE)}
_HUMAN = HUMAN.encode()


def tally(connection: Connection) -> Stats:
    results: Counter[tuple[bytes, bytes, int, int | None]] = Counter()
    found, chances = [0, 0], [0, 0]
    history: list[tuple[float, int, int]] = []
    known_games = {name.encode() for name in GAMES}
    streak = best = two_player = unfinished = 0
    is_a_record = False
    with closing(connection.execute(_SUMMARIES)) as summaries:
        for game, level, over, winner, helped, hits, tries, played_at in summaries:
            if game not in known_games or not is_time(played_at):
                continue
            if not over:
                unfinished += 1
            elif level == _HUMAN:
                two_player += 1
            elif level in _LEVELS:
                results[game, level, helped, winner] += 1
                found[helped] += hits
                chances[helped] += tries
                if not helped:
                    streak = streak + 1 if winner == 0 else 0
                    is_a_record, best = streak > best, max(best, streak)
                    if tries:
                        history.append((played_at, hits, tries))
    return Stats(
        rows=_rows(results),
        streak=streak,
        best_streak=best,
        safe=SafeMoves(found[0], chances[0]),
        safe_helped=SafeMoves(found[1], chances[1]),
        trend=_trend(history),
        two_player=two_player,
        unfinished=unfinished,
        streak_is_a_record=is_a_record,
    )


def _rows(results: Counter[tuple[bytes, bytes, int, int | None]]) -> tuple[StatsRow, ...]:
    def of(game: bytes, level: bytes, helped: int) -> Results:
        return Results(*(results[game, level, helped, winner] for winner in (0, 1, None)))

    rows = (
        StatsRow(game.decode(), _LEVELS[level], of(game, level, 0), of(game, level, 1))
        for game in map(str.encode, GAMES)
        for level in _LEVELS
    )
    return tuple(row for row in rows if row.unhelped.games or row.helped.games)


def _trend(history: list[tuple[float, int, int]]) -> tuple[Point, ...]:
    """The history, cut into runs of games that are as equal in length as they can be."""
    if not history:
        return ()
    points = min(MOST_POINTS, len(history))
    cuts = (len(history) * n // points for n in range(points + 1))
    runs = (history[start:end] for start, end in pairwise(cuts))
    return tuple(
        Point(run[-1][0], len(run), sum(game[1] for game in run), sum(game[2] for game in run))
        for run in runs
    )
