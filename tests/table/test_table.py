import asyncio
from random import Random

import pytest

from nim_tui.game import GameError, Limits
from nim_tui.play.search_pool import SearchStopped
from nim_tui.play.setup import Setup
from nim_tui.table import Aids, Chair, Table


def test_every_move_is_saved_before_a_watcher_hears_of_it(sit, store):
    chair, heard = sit("nim", "3 4 5"), []
    chair.listen(lambda _: heard.append(store.unfinished().record.moves))
    chair.play("1:2")
    assert heard == [("1:2", "3:1")]


def test_a_bug_in_an_instant_reply_does_not_lose_the_players_move(sit, store, monkeypatch):
    chair = sit("nim", "3 4 5")
    monkeypatch.setattr("nim_tui.strategy.reply", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        chair.play("1:2")
    assert store.unfinished().record.moves == ("1:2",)


def test_a_seed_fixes_the_deal_and_the_computers_choices(sit):
    def game(seed):
        chair = sit(level="easy", seed=seed)
        playthrough = chair.playthrough
        while not playthrough.outcome:
            chair.play(playthrough.game.moves(playthrough.position)[0])
        return playthrough.positions

    assert game("5") == game("5") != game("6")


def test_the_record_counts_the_safe_moves_found_where_one_existed(sit):
    chair = sit("nim", "3 4 5")
    for move in ("1:2", "2:1", "1:1"):  # Safe, a win thrown away, and no safe move.
        chair.play(move)
    record = chair.record()
    assert (record.found, record.chances, record.helped) == (1, 2, False)


def test_a_resumed_game_has_its_redo_and_its_championship(sit, store, pool):
    chair = sit("nim", "3 4 5", best_of="3")
    chair.resign()
    chair.play_again()
    chair.play("2:1")
    played = list(chair.playthrough.moves)
    chair.undo()
    table = Table.resume(store.unfinished(), store, pool)
    table.open()
    assert (table.playthrough.ply, table.championship().winners, table.helped) == (1, (1,), True)
    Chair(table, Aids()).redo()
    assert (table.playthrough.moves, table.playthrough.ply, store.count()) == (played, 3, 2)


def test_with_a_fixed_start_the_players_take_turns_to_begin_until_it_is_decided(sit, store):
    chair, starters, standings = sit("nim", "1 1", vs="human", best_of="3"), [], []
    for _ in range(3):
        starters.append(chair._table.seat_to_move())
        chair.play("1:1")
        chair.play("2:1")
        standings.append((chair.words.standing(), store.unfinished() is not None))
        chair.play_again()
    assert starters == [0, 1, 0]
    assert standings == [
        ("Player 2 leads the championship 1–0.", True),
        ("The championship is level, 1–1.", True),
        ("Player 2 wins the championship 2–1.", False),
    ]
    assert chair.words.scoreline(0) == "Player 1 0–0 Player 2 (best of 3)"


def test_dealt_piles_are_dealt_again_for_each_game_and_the_human_still_starts(sit):
    chair, starts = sit(best_of="9"), set()
    for _ in range(4):
        assert chair.playthrough.ply == 0 and chair.has_turn
        starts.add(chair.game.start)
        chair.resign()
        chair.play_again()
    assert (len(starts), chair._table.earlier) == (4, (1, 1, 1, 1))


async def test_a_draw_is_half_a_point_each_and_a_series_can_be_tied(sit):
    chair = sit("chess", vs="human", best_of="2", depth="1")
    chair.offer_draw()
    assert chair.words.scoreline(1) == "Player 1 0.5–0.5 Player 2 (best of 2)"
    chair.play_again()
    chair.offer_draw()
    assert chair.words.standing() == "The championship ends in a tie, 1–1."
    chair.leave()


@pytest.mark.parametrize(("size", "side"), [("21", "first"), ("20", "second")])
def test_the_computer_says_which_side_it_chose_before_each_game(sit, size, side):
    chair = sit("take-away", size, first="auto", best_of="3")
    for _ in range(2):
        assert chair.words.choice_of_side() == f"Computer chooses to go {side}."
        chair.resign()
        chair.play_again()


@pytest.mark.parametrize(("action", "moves"), [("undo", []), ("resign", ["11", "resign1"])])
async def test_a_late_answer_of_the_computer_is_dropped(sit, pool, action, moves):
    chair = sit("bao", depth="1")
    table = chair._table
    await table.settled()
    pool.gate.clear()
    pool.asked.clear()
    chair.play("11")
    await pool.asked.wait()
    assert chair.words.turn(1) == "Computer is thinking..."
    getattr(chair, action)()
    pool.gate.set()
    await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})
    assert table.playthrough.moves[: table.playthrough.ply] == moves


async def test_a_game_saved_while_the_computer_thought_goes_on_with_its_move(sit, store, pool):
    chair = sit("bao", depth="1")
    chair.play("11")
    chair.leave()
    table = Table.resume(store.unfinished(), store, pool)
    assert table.playthrough.ply == 1
    table.open()
    await table.settled()
    assert table.playthrough.ply == 2


async def test_if_the_search_dies_the_computer_still_moves_and_says_so(sit, pool):
    pool.faults.append(SearchStopped("exit status -9"))
    table = sit("bao", first="computer", depth="1")._table
    await table.settled()
    assert table.playthrough.ply == 1 and "exit status -9" in table.news


async def test_if_an_engine_is_gone_the_built_in_opponent_takes_over(pool):
    table = Table(Setup("chess", first="computer", depth=1, engine="/no/such/engine"), pool)
    table.open()
    await table.settled()
    assert table.playthrough.ply == 1 and table.news.endswith("The built-in opponent takes over.")


def test_a_hosts_limit_on_thinking_bounds_a_deep_search(pool):
    pool.longest = 2
    assert Table(Setup("bao", depth=64), pool).limits == Limits(64, 2)
    assert Table(Setup("bao", seconds=0.5), pool).limits == Limits(None, 0.5)


@pytest.mark.parametrize("vs", ["computer", "human"])
@pytest.mark.parametrize(
    ("game", "position"),
    [("nim", "2 3 4"), ("nim", ""), ("take-away", "12"), ("red-blue", "3 5"), ("bao", "")],
)
async def test_after_any_actions_the_save_is_the_game_and_play_can_go_on(
    sit, store, game, position, vs
):
    rng = Random(0)
    depth = "1" if game == "bao" else ""
    chair = sit(game, position, vs=vs, best_of="3", first="random", depth=depth)
    table, done = chair._table, set()

    def move():
        chair.play(rng.choice(table.game.moves(table.playthrough.position) or ["1"]))

    others = [
        chair.undo,
        chair.redo,
        chair.advice.skip,
        chair.advice.swap_sides,
        chair.advice.hint,
        chair.play_again,
    ]
    for _ in range(150):
        action = rng.choice([*[move] * 6, *others * 2, chair.resign])
        before = table.record()
        try:
            action()
            done.add(action)
        except GameError:
            assert table.record() == before
        await table.settled()
        saved = store.page(0, 1)[0].record
        assert saved == table.record()
        assert saved.replay().position == table.playthrough.position
        assert chair.has_turn or table.playthrough.outcome
    assert {move, chair.undo, chair.redo, chair.play_again} <= done


def test_opening_a_saved_game_is_not_a_move(sit, store, pool):
    sit("nim", "3 4 5").play("1:2")
    saved = store.unfinished()
    Table.resume(saved, store, pool).open()
    assert store.unfinished().played_at == saved.played_at


def test_two_terminals_that_resume_between_games_count_the_last_one_once(sit, store, pool):
    sit("nim", "3 4 5", best_of="3").resign()
    tables = []
    for _ in range(2):
        tables.append(Table.resume(store.unfinished(), store, pool))
        tables[-1].open()
    for table in tables:
        Chair(table, Aids()).play_again()
    assert (store.stats().rows[0].unhelped.losses, store.stats().unfinished) == (1, 2)
