import json
import time

import pytest

from benchmarks.store.growth import fill
from nim_tui.play.setup import Setup
from nim_tui.store.stats import Point, Results, SafeMoves, Stats, StatsRow
from tests.store.samples import finished, game, save, sql


@pytest.fixture
def memory(open_store):
    return open_store(None)


def test_results_are_by_game_and_level_with_helped_games_apart(memory):
    save(memory, finished(None, setup=Setup("chess", engine="stockfish")))
    save(memory, finished(0), finished(0), finished(1), finished(1, helped=True))
    save(memory, finished(0, setup=Setup(level="easy")))
    assert memory.stats().rows == (
        StatsRow("nim", "easy", Results(1, 0, 0), Results()),
        StatsRow("nim", "expert", Results(2, 1, 0), Results(0, 1, 0)),
        StatsRow("chess", "engine", Results(0, 0, 1), Results()),
    )


def test_two_player_and_unfinished_games_are_only_counted(memory):
    friends = Setup(vs="human")
    save(memory, finished(setup=friends), game(setup=friends), game(chances=3, found=1))
    assert memory.stats() == Stats(two_player=1, unfinished=2)


@pytest.mark.parametrize(
    ("games", "current", "best"),
    [("WWWLW", 1, 3), ("WWDW", 1, 2), ("WlWwW", 3, 3), ("WWL", 0, 2), ("ww", 0, 0)],
)
def test_a_streak_is_of_unhelped_wins_and_helped_games_leave_it_alone(memory, games, current, best):
    winners = {"W": 0, "L": 1, "D": None}
    save(memory, *(finished(winners[g.upper()], helped=g.islower()) for g in games))
    stats = memory.stats()
    assert (stats.streak, stats.best_streak) == (current, best)


def test_the_trend_shares_out_every_unhelped_game_with_a_chance_oldest_first(memory):
    save(memory, *(finished(chances=100, found=n) for n in range(60)))
    save(memory, finished(), finished(chances=9, found=9, helped=True))
    stats = memory.stats()
    shares = [point.share for point in stats.trend]
    assert (len(shares), shares) == (24, sorted(shares))
    assert {point.games for point in stats.trend} == {2, 3}
    assert sum(point.found for point in stats.trend) == 1770
    assert (stats.safe, stats.safe_helped) == (SafeMoves(1770, 6000), SafeMoves(9, 9))


@pytest.mark.parametrize(
    "change",
    ["game = 'go'", "opponent = x'ff'", "winner = 5", "helped = 2", "found = 9", "chances = 'x'"],
)
def test_a_spoiled_summary_is_left_out(store, path, change):
    save(store, *[finished(chances=2, found=1)] * 2)
    sql(path, f"UPDATE games SET {change} WHERE id = 2")
    stats = store.stats()
    assert (stats.streak, stats.safe, len(stats.rows)) == (1, SafeMoves(1, 2), 1)


def test_the_json_fields_are_as_documented(memory, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    save(memory, finished(chances=3, found=2), game())
    safe = {"found": 2, "chances": 3, "share": 0.6667}
    assert json.loads(json.dumps(memory.stats().data())) == {
        "results": [
            {
                "game": "nim",
                "level": "expert",
                "unhelped": {"wins": 1, "losses": 0, "draws": 0},
                "helped": {"wins": 0, "losses": 0, "draws": 0},
            }
        ],
        "streak": {"current": 1, "best": 1},
        "safe_moves": {"unhelped": safe, "helped": {"found": 0, "chances": 0, "share": None}},
        "trend": [{"played_at": 1000.0, "games": 1, **safe}],
        "two_player": 0,
        "unfinished": 1,
    }


def test_no_games_is_an_invitation():
    assert Stats().lines()[0] == "No finished games against the computer yet."
    assert Stats(unfinished=2).lines()[-1] == "Unfinished games: 2"


def test_the_chart_is_as_high_as_the_share():
    row = StatsRow("nim", "easy", Results(3), Results())
    trend = tuple(Point(0, 1, found, 10) for found in (0, 5, 10))
    assert [line for line in Stats((row,), trend=trend).lines() if "|" in line] == [
        " 100% |    ##",
        "  80% |    ##",
        "  60% |  ..##",
        "  40% |  ####",
        "  20% |  ####",
    ]


def test_the_text_of_a_busy_store_is_ascii_within_76_columns(store, path):
    fill(path, 500)
    stats = store.stats()
    assert (store.count(), len(stats.rows), len(stats.trend)) == (500, 20, 24)
    assert all(line.isascii() and len(line) <= 76 for line in stats.lines())


def test_the_steps_of_stats_grow_no_faster_than_the_games(open_store, tmp_path):
    def steps_per_game(games):
        fill(path := tmp_path / f"{games}.db", games)
        store, taken = open_store(path), []
        store.count()
        store._database._connection.set_progress_handler(lambda: taken.append(1), 10)
        store.stats()
        return len(taken) / games

    assert 0 < steps_per_game(1000) < steps_per_game(100) * 1.1
