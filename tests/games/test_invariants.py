"""What holds for every game in the list, on seeded random play. A new game is tested unasked."""

import json
import pickle
import string
from contextlib import closing
from functools import cache
from itertools import islice
from random import Random

import pytest

from nim_tui import games, strategy
from nim_tui.game import Coached, Estimated, GameError, IllegalMove, Limits
from nim_tui.play import flags
from nim_tui.play.playthrough import Playthrough
from nim_tui.play.record import Record
from nim_tui.play.setup import LEVELS, Setup
from nim_tui.store import Store
from nim_tui.text import sentence
from nim_tui.ui.boards import board_for
from nim_tui.ui.kit.lines import width_of
from tests.support.command import call
from tests.ui.player import playing, setup

GAMES_PLAYED = 12
LONGEST_GAME = 200
SHALLOW = Limits(depth=2)
NAMED_KEYS = "up down left right enter escape tab backspace delete home end pageup pagedown"
EVERY_KEY = [*NAMED_KEYS.split(), " ", *string.ascii_letters, *string.digits, *string.punctuation]


def random_options(kind, rng):
    """Each field keeps its default, or takes one of its choices or of its small numbers."""
    options = {}
    for field in kind.fields:
        if field.choices:
            options[field.key] = rng.choice(list(field.choices))
        elif field.span and rng.random() < 0.7:
            low, high = field.span
            options[field.key] = str(rng.randint(low, min(high, low + 12)))
    return options


@cache
def random_games(kind):
    playthroughs = []
    for seed in range(GAMES_PLAYED):
        rng = Random(seed)
        playthrough = Playthrough(kind.create(random_options(kind, rng) if seed else {}, rng))
        while not playthrough.outcome and playthrough.ply < LONGEST_GAME:
            playthrough.play(rng.choice(playthrough.game.moves(playthrough.position)))
        playthroughs.append(playthrough)
    return playthroughs


def positions(kind, most=40):
    """Of each game: a sample, and its last few positions, where results are proved."""
    for playthrough in random_games(kind):
        early, late = playthrough.positions[:-4], playthrough.positions[-4:]
        for position in [*Random(0).sample(early, min(len(early), most)), *late]:
            yield playthrough.game, position


# The rules


def test_it_describes_itself(kind):
    assert games.load(kind.name.upper()) is kind
    assert len(kind.title) <= 16, "A longer title would crowd the stats and past games"
    assert kind.solved != issubclass(kind, Estimated)
    assert kind.pitch and kind.notation and kind.create({}).rule
    assert len({field.key for field in kind.fields}) == len(kind.fields)
    assert kind.create({}).instructions()[0].paragraphs


def test_its_words_for_the_setup_screen_fit_the_one_line_that_they_get(kind):
    assert [each for each in (kind.pitch, *(f.help for f in kind.fields)) if len(each) > 78] == []


def test_its_keys_clash_with_no_commands_and_mean_the_same_as_in_other_games(kind):
    common = [*flags.players(games.every()), *flags.COMPUTER, flags.MOVES]
    taken = {"game", "name1", "name2", "file", *(flag.key for flag in common)}
    others = {field.key: field for field in flags.rule_fields(games.every())}
    for field in flags.rule_fields([kind]):
        assert field.key not in taken
        assert field.gives_start == others[field.key].gives_start


def test_its_options_give_the_same_game_again(kind):
    for playthrough in random_games(kind):
        game = playthrough.game
        again = kind.create(json.loads(json.dumps(game.options)))
        assert (again.start, again.options, again.rule) == (game.start, game.options, game.rule)


def test_a_move_is_understood_in_the_words_that_the_game_prints(kind):
    rng = Random(0)
    for game, position in positions(kind, most=5):
        if moves := game.moves(position):
            move = rng.choice(moves)
            words, past = (game.move_words(position, move, past=each) for each in (False, True))
            brief = game.move_brief(position, move)
            for text in (words, f"{sentence(words)}.", past, brief, f"{move} ({words})"):
                assert game.read_move(position, text) == move


def test_a_move_survives_its_notation_and_its_label(kind):
    for game, position in positions(kind, most=5):
        for move in game.moves(position):
            assert game.read_move(position, move) == move
            assert game.read_move(position, f" {game.move_label(position, move)} ") == move


@pytest.mark.parametrize("past", [False, True])
def test_a_move_can_be_told_from_every_other_by_its_words(kind, past):
    for game, position in positions(kind, most=5):
        moves = game.moves(position)
        by_words = {game.move_words(position, move, past=past): move for move in moves}
        assert list(by_words.values()) == list(moves)


def test_the_count_agrees_with_the_moves_and_only_a_finished_game_has_none(kind):
    for game, position in positions(kind):
        moves = game.moves(position)
        assert game.count_moves(position) == len(moves) == len(set(moves))
        assert bool(moves) == (game.outcome(position) is None)


def test_only_a_listed_move_can_be_read(kind):
    for playthrough in random_games(kind):
        game = playthrough.game
        for position in playthrough.positions[::7] + playthrough.positions[-2:]:
            legal = set(game.moves(position))
            for text in ["", "?", "\x1b[A", *set(game.moves(game.start)) - legal]:
                with pytest.raises(IllegalMove):
                    game.read_move(position, text)


def test_a_position_can_be_sent_to_a_search_spoken_and_printed(kind):
    for game, position in positions(kind, most=5):
        sent_game, sent = pickle.loads(pickle.dumps((game, position)))
        assert sent == position and sent_game.moves(sent) == game.moves(position)
        assert "".join(game.position_words(position)).isascii()
        data = game.position_data(position)
        assert json.loads(json.dumps(data)) == data


def test_a_save_replays(kind):
    with closing(Store.default()) as store:
        for each in random_games(kind):
            record = Record(Setup(kind.name), each.game.options, tuple(each.moves), each.ply, 0)
            store.slot().write(record)
    with closing(Store.default()) as store:
        replayed = [saved.record.replay() for saved in reversed(store.page(0, GAMES_PLAYED))]
    assert [each.positions for each in replayed] == [each.positions for each in random_games(kind)]


# The analysis


def result_after(game, position, move):
    """For the player who made the move."""
    after = game.play(position, move)
    result = strategy.analyse(game, after, SHALLOW).result
    if after.to_move == position.to_move:
        return result
    return {"win": "loss", "loss": "win"}.get(result, result)


def test_a_proved_result_is_never_contradicted_by_the_next_position(kind):
    proved = 0
    for game, position in positions(kind, most=5):
        if game.outcome(position):
            continue
        analysis, moves = game.analyse(position, SHALLOW), game.moves(position)
        assert analysis.best in moves and set(analysis.safe) <= set(moves)
        assert bool(analysis.safe) == (analysis.result == "win")
        if analysis.result == "unknown":
            assert not game.solved
            continue
        proved += 1
        results = {move: result_after(game, position, move) for move in moves}
        assert results[analysis.best] in (analysis.result, "unknown")
        assert all(results[move] in ("win", "unknown") for move in analysis.safe)
        if analysis.result != "win":
            assert "win" not in results.values()
        if game.solved:
            assert set(analysis.safe) == {move for move in moves if results[move] == "win"}
    assert proved, "No result was proved, so none was checked"


def test_a_proved_win_is_won_against_any_defence(kind):
    rng = Random(0)
    won = (
        (game, position)
        for game, position in positions(kind, most=1)
        if not game.outcome(position) and game.analyse(position, SHALLOW).result == "win"
    )
    starts = list(islice(won, 10))
    assert starts
    for game, position in starts:
        winner = position.to_move
        while not game.outcome(position):
            if position.to_move == winner:
                move = game.analyse(position, SHALLOW).best
            else:
                move = rng.choice(game.moves(position))
            position = game.play(position, move)
        assert game.outcome(position).winner == winner


def test_every_level_and_every_hint_gives_a_legal_move(kind):
    for game, position in islice(positions(kind, most=1), 15):
        if moves := game.moves(position):
            for level in LEVELS:
                assert strategy.reply(game, position, level, Limits(depth=1), 0).move in moves
            analysis = game.analyse(position, Limits(depth=1))
            words, move = strategy.hint(game, position, analysis, step=2)
            assert words and (move in moves or analysis.result == "loss")
            if isinstance(game, Coached):
                assert game.explain(position).move in (analysis.safe or [None])


def test_a_wrong_option_is_refused_with_its_key(kind):
    for field in kind.fields:
        with pytest.raises(GameError) as refusal:
            kind.create({field.key: "nonsense"})
        assert refusal.value.key == field.key


# The ways in


@pytest.mark.parametrize("way", ["play", "plain mode's menu"])
def test_it_starts_as_lines_of_text(kind, way):
    if way == "play":
        answer = call(f"play {kind.name} --vs human --depth 1")
    else:
        answer = call("--plain", f"{kind.name} friend depth 1\n")
    assert (answer.status, answer.err) == (0, "")
    assert f"{kind.title}: " in answer.out and "Player 1's turn" in answer.out


def test_no_word_of_plain_mode_crashes_it(kind):
    words = "help board rules hint hint coach undo redo skip swap save moves review resign review"
    answer = call(f"play {kind.name} --depth 1", "\n".join([*words.split(), "from 1", "again"]))
    assert (answer.status, answer.err) == (0, "")
    assert "You resigned." in answer.out


async def test_it_starts_from_the_setup_screen(kind):
    async with playing() as player:
        await player.open("Play the computer")
        await player.choose_game(kind.name)
        assert kind.pitch in player.words
        await player.press("enter")
        assert player.lines[0].startswith(f" {kind.title} ·") and "Your turn" in player.text


async def test_its_board_and_its_tile_can_draw_every_position_with_a_move_marked(kind):
    rng = Random(0)
    async with playing() as player:
        for playthrough in random_games(kind)[:4]:
            game, moves = playthrough.game, playthrough.moves[:30]
            board = board_for(game)(player.page, playthrough)
            for ply, move in enumerate(moves):
                board.show(playthrough, ply)
                board.select(move)
                board.coach = isinstance(game, Coached) and rng.random() < 0.5
                width, height = rng.choice([(40, 12), (80, 17), (160, 38)])
                lines = board.draw(width, height)
                assert len(lines) <= height and max(map(width_of, lines)) <= width
                drawn = " ".join("".join(span.text for line in lines for span in line).split())
                assert game.present_rule(playthrough.positions[ply]) in drawn
                tile = board.in_small(Playthrough(game, moves[:ply]), 22, 5, board.appearance)
                assert max(map(width_of, tile), default=0) <= 22


async def test_no_key_crashes_its_board(kind, monkeypatch):
    await press_every_key(kind, "playing", monkeypatch)


@pytest.mark.parametrize("stage", ["over", "review"])
@pytest.mark.parametrize("kind", ["nim", "kayles", "chess", "finish-line"], indirect=True)
async def test_no_key_crashes_a_board_that_takes_no_moves(kind, stage, monkeypatch):
    """The keys are then the screen's own, which differ only with a game's abilities."""
    await press_every_key(kind, stage, monkeypatch)


async def press_every_key(kind, stage, monkeypatch):
    async def go_to_the_board(player):
        player.app.play(setup(kind.name))
        await player.settle()
        if stage != "playing":
            player.page.chair.resign()
            await player.settle()
        if stage == "review":
            await player.press("v")
        return player.page

    async with playing() as player:
        with monkeypatch.context() as patch:
            patch.setattr(player.app, "exit", lambda: None)
            page = await go_to_the_board(player)
            for key in EVERY_KEY:
                await player.press(key)
                assert player.app.is_running and player.app.return_code is None, key
                page.dialogs.close()
                is_over = page.playthrough.outcome is not None
                if player.page is not page or is_over == (stage == "playing"):
                    page = await go_to_the_board(player)
        assert kind.title in player.lines[0]
