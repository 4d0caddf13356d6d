"""The lessons and the puzzles."""

from nim_tui.game import Limits
from nim_tui.study.lessons import LESSONS
from tests.ui.hands import best
from tests.ui.player import playing


def bad(player):
    game, position = player.playthrough.game, player.playthrough.position
    safe = game.analyse(position, Limits()).safe
    return next((move for move in game.moves(position) if move not in safe), None)


async def test_every_lesson_punishes_a_wrong_move_and_is_remembered_once_done():
    async with playing() as player:
        await player.open("Learn")
        await player.press("enter")
        for lesson in LESSONS:
            for exercise in lesson.exercises:
                assert lesson.title in player.lines[0]
                assert exercise.prompt in player.words
                start = player.playthrough.position
                await player.type(f"/{bad(player)}\n")
                assert "Bad move. The computer took" in player.words
                await player.click("Try again")
                assert player.playthrough.position == start
                while "Your turn" in player.text:
                    await player.type(f"/{best(player)}\n")
                    assert "Safe move" in player.text
                assert (lesson.moral in player.words) == (exercise is lesson.exercises[-1])
                await player.press("enter")
        assert "Puzzles" in player.lines[0]
    async with playing() as player:
        await player.open("Learn")
        assert "7 of 7 lessons done" in player.text


async def test_puzzles_grow_with_a_streak_that_only_unaided_answers_add_to():
    async with playing() as player:
        await player.click("Learn")
        await player.click("Puzzles")
        first = len(player.playthrough.position.sizes)
        for _ in range(5):
            await player.type(f"/{best(player)}\n\n")
        assert "Streak 5, best 5" in player.text
        assert len(player.playthrough.position.sizes) > first
        await player.press("i", "i", "enter", "enter")
        assert "Streak 5, best 5" in player.text
        while bad(player) is None:
            await player.press("i", "i", "enter", "enter")
        await player.type(f"/{bad(player)}\n")
        assert "Streak 0, best 5" in player.text
        await player.press("escape")
        assert "best streak 5" in player.line_with("Puzzles")
