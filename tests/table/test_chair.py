import pytest

from nim_tui.game import GameError
from nim_tui.table import Aids, Chair


def piles(chair):
    return chair.playthrough.position.sizes


def test_undo_takes_back_a_move_and_its_reply_and_redo_brings_both_again(sit):
    chair = sit("nim", "3 4 5", first="computer", level="easy")
    start = piles(chair)
    assert not chair.can_undo
    chair.play(chair.game.moves(chair.playthrough.position)[0])
    later = piles(chair)
    chair.undo()
    assert (piles(chair), chair.can_undo, chair._table.helped) == (start, False, True)
    chair.redo()
    assert (piles(chair), chair.can_redo) == (later, False)


def test_between_two_players_undo_takes_back_one_move(sit):
    chair = sit("nim", "3 4 5", vs="human")
    chair.play("1:1")
    chair.play("2:1")
    chair.undo()
    assert piles(chair) == (2, 4, 5)


def test_undo_after_the_end_takes_the_point_back(sit, store):
    chair = sit("nim", "1 2", best_of="3")
    chair.play("2:1")
    chair.play("2:1")
    assert chair.words.result() == ("You win", " by taking the last match, after 3 turns.")
    chair.undo()
    assert (piles(chair), chair.championship().winners) == ((0, 1), ())
    assert store.stats().rows == ()


def test_the_opening_cannot_be_undone(sit):
    with pytest.raises(GameError, match="no move to undo"):
        sit("nim", "3 4 5", moves="1:1 2:1").undo()


def test_a_skip_is_offered_once_the_win_is_thrown_and_is_undone_in_one_step(sit):
    chair = sit("nim", "3 4 5")
    with pytest.raises(GameError, match="proved"):
        chair.advice.skip()
    chair.play("1:1")
    before = piles(chair)
    chair.advice.skip()
    assert (piles(chair), chair.words.result()[0]) == ((0, 0, 0), "Computer wins")
    chair.undo()
    assert piles(chair) == before and chair.has_turn and chair.advice.can_skip
    chair.redo()
    assert piles(chair) == (0, 0, 0)


async def test_in_chess_a_skip_needs_a_proved_mate_and_plays_it_out(sit):
    chair = sit("chess", fen="7k/8/6K1/8/8/8/8/R7 b - - 0 1", level="expert", depth="4")
    assert not chair.advice.can_skip
    await chair.settled()
    chair.advice.skip()
    await chair.settled()
    assert chair.words.result()[0] == "Computer wins"


@pytest.mark.parametrize("values", [{"level": "hard"}, {"vs": "human"}], ids=str)
def test_only_the_expert_offers_a_skip(sit, values):
    assert not sit("nim", "2 2", **values).advice.can_skip


@pytest.mark.parametrize(
    ("game", "position", "first"),
    [("nim", "1 2 3", "human"), ("take-away", "21", "computer"), ("red-blue", "4 6", "human")],
)
def test_a_game_lost_from_the_start_offers_the_other_side_which_wins(sit, game, position, first):
    chair = sit(game, position, first=first)
    assert chair.advice.lost_from_start
    chair.advice.swap_sides()
    assert not chair.advice.lost_from_start
    while not chair.playthrough.outcome:
        chair.advice.hint()
        chair.play(chair.advice.hint()[1])
    assert chair.words.result()[0] == "You win"


def test_a_game_that_was_thrown_away_was_not_lost_from_the_start(sit):
    chair = sit("nim", "3 4 5")
    chair.play("1:1")
    assert not chair.advice.lost_from_start
    assert chair.advice.hint() == (
        "No move is safe now: your last move threw the win away.",
        None,
    )


def test_a_hint_has_two_steps_and_starts_again_after_a_move(sit):
    chair = sit("nim", "3 4 5")
    assert [chair.advice.hint()[1] for _ in range(3)] == [None, "1:2", "1:2"]
    chair.play("1:2")
    assert chair.advice.hint()[1] is None


@pytest.mark.parametrize("aid", ["hint", "consult_coach"])
def test_help_is_recorded_at_once_unless_it_is_switched_off(sit, store, aid):
    chair = sit("nim", "3 4 5")
    chair.aids.hints = False
    with pytest.raises(GameError, match="switched off"):
        getattr(chair.advice, aid)()
    assert not store.unfinished().record.helped
    chair.aids.hints = True
    getattr(chair.advice, aid)()
    assert store.unfinished().record.helped


@pytest.mark.parametrize("switch", ["verdicts", "hints"])
def test_the_skip_and_the_notice_go_with_either_switch(sit, switch):
    chair = sit("nim", "1 2 3")
    assert chair.advice.can_skip and chair.advice.lost_from_start
    setattr(chair.aids, switch, False)
    assert not chair.advice.can_skip and not chair.advice.lost_from_start


def test_the_safe_move_is_named_only_once_the_game_is_over(sit):
    chair = sit("nim", "3 4 5")
    chair.play("1:1")
    during, after = (str(chair.words.remark(0, over=over)) for over in (False, True))
    assert during == "You took 1 from pile 1. Bad move: it threw a win away."
    assert after == "You took 1 from pile 1. Bad move: it was safe to take 2 from pile 1."
    chair.aids.verdicts = False
    assert str(chair.words.remark(0, over=True)) == "You took 1 from pile 1."


@pytest.fixture
def apart(sit):
    """Two players at two keyboards."""
    first = sit("nim", "3 4 5", seats=(0,), vs="human")
    return first, Chair(first._table, Aids(), (1,))


def test_a_move_out_of_turn_or_stale_or_a_watchers_changes_nothing(apart):
    first, second = apart
    table = first._table
    for attempt in (
        lambda: second.play("1:1"),
        lambda: first.play("1:1", table.revision - 1),
        lambda: Chair(table, Aids(), ()).play("1:1"),
        Chair(table, Aids(), ()).resign,
    ):
        with pytest.raises(GameError):
            attempt()
    assert table.playthrough.moves == []


@pytest.mark.parametrize(("yes", "left"), [(True, (3, 4, 5)), (False, (2, 4, 5))])
def test_an_undo_needs_the_other_players_consent(apart, yes, left):
    first, second = apart
    first.play("1:1")
    first.undo()
    with pytest.raises(GameError, match="Nobody has asked"):
        first.answer(True)
    second.answer(yes)
    assert (piles(first), second.asked) == (left, None)


def test_a_request_lapses_with_the_next_move(apart):
    first, second = apart
    first.play("1:1")
    first.undo()
    second.play("2:1")
    assert second.asked is None


def test_a_watcher_who_leaves_stops_hearing_and_closes_nothing(sit):
    chair, heard, overheard = sit("nim", "3 4 5"), [], []
    watcher = Chair(chair._table, Aids(), ())
    chair.listen(heard.append)
    watcher.listen(overheard.append)
    watcher.leave()
    chair.play("1:2")
    assert len(heard) == 1 and overheard == []


def test_two_players_who_propose_the_same_thing_have_agreed(apart):
    first, second = apart
    first.play("1:1")
    first.resign()
    first.play_again()
    assert second.words.notice() == "Player 1 wants to play again."
    assert first.words.notice() == "You asked to play again. Waiting for Player 2."
    second.play_again()
    assert first.playthrough.ply == 0 and first.pending is None


def test_a_player_called_you_is_not_taken_for_the_reader(sit):
    chair = sit("nim", "1 1", vs="human", name2="You")
    chair.play("1:1")
    chair.play("2:1")
    assert chair.words.result()[0] == "You wins" and chair.has_won is None
