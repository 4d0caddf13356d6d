"""A key may skip Textual's queue, but never overtakes one that is in it."""

from textual import events

from tests.ui.player import nim, playing


def key(character):
    return events.Key(character, character)


async def test_a_key_is_taken_at_once_only_when_nothing_is_ahead_of_it():
    async with playing(nim("3 4 5")) as player:
        app, board = player.app, player.page.board
        assert app.take_at_once(key("3")) and board.cursor == 2
        app.post_message(key("1"))
        assert not app.take_at_once(key("2")) and board.amount == 0
        await player.settle()
        assert board.amount == 1


async def test_no_key_is_taken_at_once_by_a_screen_that_is_still_being_built():
    async with playing(nim("3 4 5")) as player:
        player.app.show_instructions(player.playthrough.game)
        assert not player.app.take_at_once(key("q"))
        await player.settle()
