"""The lessons and the puzzles."""

import re
from contextlib import closing
from unittest.mock import patch

import pytest

from nim_tui.game import Limits
from nim_tui.store import Store
from nim_tui.study.disguise import DISGUISE_LESSONS
from nim_tui.study.drill import QuestionDrill, State
from nim_tui.study.graduation import ROUNDS
from nim_tui.study.lessons import GRADUATION, NIM_LESSONS, STEP_NAMES
from nim_tui.study.topic import PUZZLES, Topic
from tests.ui.hands import best, counts, pile_lines
from tests.ui.player import STILL, nim, playing


def bad(player):
    game, position = player.playthrough.game, player.playthrough.position
    safe = game.analyse(position, Limits()).safe
    return next((move for move in game.moves(position) if move not in safe), None)


def shows(player, phrases):
    """A verdict is a badge, which needs no stop or colon after it."""
    texts = (re.sub(r"^(Safe move|Bad move)[.:]", r"\1", phrase.text) for phrase in phrases)
    return all(text in player.words for text in texts)


def shows_every_pile(player):
    """Its count stands at the end of a line."""
    ends = re.findall(r"(?m)^ *›? *[1-6] .*?(\d+)(?: → \d+)?$", player.text)
    sizes = player.page.board.position.sizes
    return (
        not any(sizes)
        or player.page.board.amount
        or list(sizes) == list(map(int, ends))[: len(sizes)]
    )


async def type_move(player, move):
    pile, amount = player.playthrough.game.take(move)
    several = len(player.playthrough.position.sizes) > 1
    await player.type(f"{pile + 1}\n{amount}\n" if several else f"{amount}\n")


async def get_it_wrong(player):
    drill = player.page.drill
    if isinstance(drill, QuestionDrill):
        question = drill.exercise
        wrong = next(each for each in question.choices() if each not in question.right())
        await player.type(f"{wrong}\n")
    else:
        await type_move(player, bad(player))


async def get_it_right(player):
    drill = player.page.drill
    while drill.state is State.ASKING:
        assert shows(player, drill.task()) and shows_every_pile(player), player.text
        if isinstance(drill, QuestionDrill):
            right = next(each for each in drill.exercise.right() if each not in drill.found)
            await player.type(f"{right}\n")
        elif "Claim the win" in player.text:
            await player.press("e")
        else:
            await type_move(player, best(player))
        assert shows(player, drill.feedback), player.text


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_the_whole_course_is_worked_by_keys_with_nothing_cut_and_is_remembered(size):
    async with playing(size=size) as player:
        await player.open("Learn")
        await player.press("enter")
        for lesson in NIM_LESSONS:
            assert lesson.title in player.lines[0]
            for _ in lesson.exercises or ROUNDS:
                await get_it_wrong(player)
                assert player.page.drill.state is State.WRONG
                while (drill := player.page.drill).state is not State.ASKING:
                    assert shows(player, drill.feedback) and shows_every_pile(player), player.text
                    await player.press("enter")
                await get_it_right(player)
                assert (lesson.moral in player.words) == bool(player.page.practice.sequel)
                await player.press("enter")
            if lesson is GRADUATION:
                assert "Daily" in player.lines[0]
                await player.press("m")
                await player.open("Learn")
                await player.press("enter")
        assert "Won and lost" in player.lines[0]
    async with playing(Topic()) as player:
        assert "› 16  Won and lost" in player.text
        await player.click("[Nim]")
        assert "15 of 15 lessons done" in player.text


async def test_a_wrong_move_shows_what_you_left_and_only_then_the_reply():
    async with playing(Topic(4)) as player:
        await player.type("12\n")
        assert counts(player) == [2, 2, 4]
        assert "You took 2 from pile 1. Bad move you left 2, 2 and 4." in player.words
        await player.click("See the reply")
        assert counts(player) == [2, 2, 0] and "After your bad move" in player.words
        await player.click("Try again")
        assert counts(player) == [4, 2, 4]


async def test_a_typed_question_is_answered_by_the_mouse_alone():
    async with playing(Topic(5)) as player:
        await player.click("[8]")
        await player.click("[4]")
        assert "So far: 8 and 4." in player.text
        await player.click("[1]")
        assert "Right. 13 is 8 + 4 + 1." in player.text


async def test_a_number_from_a_range_is_stepped_to_and_checked_by_the_mouse():
    async with playing(Topic(12)) as player:
        await player.click("Check")
        assert player.page.drill.state is State.ASKING
        for sign in ["[+]"] * 8 + ["[−]"]:
            await player.click(sign)
        await player.click("Check")
        assert player.page.drill.state is State.DONE and player.page.drill.found == [13 ^ 9 ^ 2]


async def click_picture(player, column, pile):
    await player.click_at(player.find(f"│ {column}s")[0] + 2, pile_lines(player)[pile - 1][0])


async def test_a_column_and_a_pile_are_chosen_by_a_click_on_the_picture():
    async with playing(Topic(6)) as player:
        await click_picture(player, column=4, pile=2)
        assert "Not 4." in player.text
        await player.click("Try again")
        await click_picture(player, column=2, pile=1)
        assert player.page.drill.state is State.DONE
    async with playing(Topic(7)) as player:
        await click_picture(player, column=2, pile=3)
        assert "Right. Pile 3" in player.text


async def test_they_are_chosen_by_the_arrows_and_never_by_enter_alone():
    async with playing(Topic(6)) as player:
        await player.press("enter", "enter")
        assert player.page.drill.state is State.ASKING
        await player.press("right", "right", "enter")
        assert player.page.drill.state is State.DONE
    async with playing(Topic(7)) as player:
        await player.press("down", "down", "down", "enter")
        assert "Right. Pile 3" in player.text


async def test_a_bundle_is_untied_and_a_smaller_one_tied_from_its_loose_matches():
    def pile_3():
        """The tags of its bundles, its loose matches, and what it would be left with."""
        line = pile_lines(player)[2][1]
        return re.findall(r"[━╋](\d)", line), line.count("┆"), line.split()[-1]

    async with playing(Topic(8)) as player:
        assert pile_3() == (["4", "2"], 0, "6")
        await click_picture(player, column=2, pile=3)
        assert pile_3() == (["4"], 2, "4")
        await click_picture(player, column=1, pile=3)
        assert pile_3() == (["4", "1"], 1, "5")
        assert "take 1" in player.words and "│ odd" not in player.text


async def test_all_four_steps_stand_on_the_screen_when_the_whole_method_is_practised():
    async with playing(Topic(9)) as player:
        assert all(name in player.line_with("Steps:") for name in STEP_NAMES)


@pytest.mark.parametrize(
    ("start", "refusal"),
    [(Topic(4), "There is no pile 7"), (Topic(6), "Choose 4, 2 or 1"), (nim("3 4"), "no pile 7")],
)
async def test_the_enter_after_a_refused_number_leaves_the_reason_on_show(start, refusal):
    async with playing(start) as player:
        await player.type("7\n")
        assert refusal in player.text
        await player.press("2")
        assert refusal not in player.text


async def test_the_picture_shows_only_what_has_been_taught():
    def digits():
        return re.search(r"│ [01] ", player.text)

    async with playing(Topic(6)) as player:
        assert "│ 4s" in player.text and "│ odd" not in player.text and not digits()
        await player.press("c", "?")
        assert "The rules" in player.text
        await player.press("end")
        assert "nim-sum" not in player.text
    async with playing(Topic(7)) as player:
        assert "│ odd" in player.text and "nim-sum" not in player.text and not digits()
    async with playing(Topic(11)) as player:
        assert digits()


async def test_a_lessons_number_chooses_it():
    async with playing(Topic()) as player:
        await player.type("11\n")
        assert "Binary" in player.lines[0]
        await player.press("escape")
        await player.type("93\n")
        assert "Two equal piles" in player.lines[0]


async def test_the_graduation_gives_no_help():
    async with playing(Topic(10)) as player:
        assert "hint" not in player.lines[-1] and "coach" not in player.lines[-1]
        for key in "ic":
            await player.press(key)
            assert "played with no hints" in player.words and "│" not in player.text


async def test_graduating_has_its_own_ending_and_its_wins_are_in_the_stats():
    async with playing(Topic(10)) as player:
        endings = []
        for _ in ROUNDS:
            await get_it_right(player)
            endings.append("You beat the expert 3 times" in player.text)
            await player.press("enter")
        assert endings == [False, False, True]
        await player.press("m")
        await player.open("Stats")
        assert re.search(r"expert +3 +0", player.text), player.text


async def test_the_graduation_goes_on_with_a_pile_that_was_emptied():
    with closing(Store.default()) as store:
        store.put("graduation.piles", "0 5 7")
    async with playing(Topic(10)) as player:
        assert "goes on where you left it" in player.words
        await type_move(player, "3:2")
        assert "Safe move" in player.words


async def test_a_move_is_shown_though_the_drill_was_taken_back_from_another_screen():
    async with playing(Topic(2)) as player:
        await type_move(player, "1:3")
        await player.press("r")
        player.page.practice.retry()
        await type_move(player, "1:7")
        assert "You win" in player.words


async def test_puzzles_take_no_safe_move_for_an_answer_and_keep_the_best_streak():
    async with playing(PUZZLES) as player:
        lost = 0
        for _ in range(12):
            game, position = player.playthrough.game, player.playthrough.position
            if game.analyse(position, Limits()).safe:
                await type_move(player, best(player))
            else:
                await player.click("No safe move")
                lost += 1
            await player.press("enter")
        assert lost and "Level 13. Streak 12, best 12" in player.text
        await type_move(player, bad(player))
        assert "Level 11. Streak 0, best 12" in player.text
        await player.press("escape")
        assert "●" in player.line_with("Puzzles")
        await player.press("end")
        assert "best streak is 12" in player.words


async def test_a_double_click_on_next_does_not_answer_the_next_question():
    async with playing(Topic(4)) as player:
        await get_it_right(player)
        await player.press("enter")
        await get_it_right(player)
        x, y = player.find("Next lesson")
        with patch("nim_tui.ui.screens.game.animated_page.RESULT_SECONDS", 600):
            await player.click_at(x + 10, y)
        assert player.lines[y][x + 9 : x + 12] == "[1]"
        await player.click_at(x + 10, y)
        assert "Lesson 5" in player.text and not player.page.drill.feedback


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_the_second_course_is_worked_with_nothing_cut_and_leads_to_every_games_puzzles(size):
    async with playing(Topic(), size) as player:
        await player.click("Nim in disguise")
        await player.press("enter")
        for lesson in DISGUISE_LESSONS:
            while lesson.title in player.lines[0]:
                drill = player.page.drill
                while drill.state is State.ASKING:
                    assert shows(player, drill.task()), player.text
                    if isinstance(drill, QuestionDrill):
                        (right,), words = drill.exercise.right(), drill.exercise.answer_words
                        await player.type(f"{words[right] if words else right}\n")
                    else:
                        await player.type(f"/{best(player)}\n")
                    assert shows(player, drill.feedback), player.text
                assert drill.state is State.DONE
                assert (lesson.moral in player.words) == bool(player.page.practice.sequel)
                await player.press("enter")
        boards = set()
        for _ in range(8):
            assert "Puzzles" in player.lines[0]
            boards.add(type(player.page.board))
            safe = player.playthrough.game.analyse(player.playthrough.position, Limits()).safe
            await player.type(f"/{safe[0]}\n\n" if safe else "x\n")
        assert len(boards) > 2 and "Streak 8" in player.words


async def test_a_ruler_is_marked_by_clicks_and_keeps_its_marks_after_a_wrong_one():
    async with playing(Topic(16), terminal=STILL._replace(ascii=True)) as player:
        for word in ("[lost]", "[won]", "[won]"):
            await player.click(word)
        assert "Not won. From 2 you can leave 1, which is won." in player.words
        await player.click("Try again")
        assert re.search(r"L +W +\?", player.text)
        await player.type("won\n")
        await player.type("lost\n")
        assert re.search(r"L +W +L +\?", player.text)
