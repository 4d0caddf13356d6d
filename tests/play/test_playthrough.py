from dataclasses import replace
from itertools import product

import pytest

from nim_tui.game import IllegalMove
from nim_tui.games.nim import Nim
from nim_tui.play.championship import Championship
from nim_tui.play.playthrough import RESIGNS, Playthrough
from nim_tui.play.record import Record
from nim_tui.play.setup import Setup

GAME = Nim({"position": "3 4 5"})


def test_a_new_move_after_an_undo_drops_the_moves_that_were_undone():
    playthrough = Playthrough(GAME)
    for move in ("1:1", "2:1", "3:1"):
        playthrough.play(move)
    playthrough.ply = 1
    playthrough.play("3 5")
    assert playthrough.moves == ["1:1", "3:5"]
    assert [each.sizes for each in playthrough.positions] == [(3, 4, 5), (2, 4, 5), (2, 4, 0)]


def test_an_illegal_move_does_not_cost_the_redo():
    playthrough = Playthrough(GAME)
    playthrough.play("1:1")
    playthrough.ply = 0
    with pytest.raises(IllegalMove):
        playthrough.play("1:4")
    assert (playthrough.moves, playthrough.ply) == (["1:1"], 0)


def test_a_wrong_opening_move_is_named_with_its_number():
    with pytest.raises(IllegalMove, match="Move 2, '1:3': You cannot take 3"):
        Playthrough(GAME, ["1:1", "1:3"])


def test_a_player_may_resign_out_of_turn_and_then_nothing_can_be_played():
    playthrough = Playthrough(GAME)
    playthrough.end(RESIGNS[2])
    assert (playthrough.outcome.winner, playthrough.mover(0), playthrough.outcome_at(0)) == (
        1,
        2,
        None,
    )
    with pytest.raises(IllegalMove, match="over"):
        playthrough.play("1:1")


@pytest.mark.parametrize("best_of", range(1, 6))
def test_a_championship_is_decided_when_no_results_to_come_can_change_it(best_of):
    def leader(winners):
        lead = winners.count(0) - winners.count(1)
        return None if lead == 0 else int(lead < 0)

    for played in range(best_of + 1):
        for winners in product((0, 1, None), repeat=played):
            futures = product((0, 1, None), repeat=best_of - played)
            endings = {leader(winners + future) for future in futures}
            championship = Championship(best_of, winners)
            assert championship.decided == (len(endings) == 1)
            assert championship.leader == leader(winners)
            assert championship.points(0) + championship.points(1) == played


RECORD = Record(Setup(opening=("1:1",)), GAME.options, ("1:1", "2:4", "resign1"), ply=2, lead=0)


def test_a_record_replays_to_its_ply_and_keeps_what_was_undone():
    playthrough = RECORD.replay()
    assert (playthrough.position.sizes, playthrough.opening, playthrough.outcome) == (
        (2, 0, 5),
        1,
        None,
    )
    assert playthrough.outcome_at(3).winner == 2


@pytest.mark.parametrize(
    "change", [{"moves": ("1:1", "2:5")}, {"ply": 0}, {"ply": 4}, {"lead": 2}], ids=str
)
def test_a_record_that_does_not_hold_is_refused(change):
    with pytest.raises(IllegalMove):
        replace(RECORD, **change).replay()
