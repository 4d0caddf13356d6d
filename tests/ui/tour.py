"""One visit to each of the main screens."""

from tests.ui.player import nim, setup


async def tour(player):
    """Yields each screen's name while it is showing."""

    async def play(start, keys=""):
        player.app.play(start)
        await player.settle()
        await player.type(keys)

    yield "menu"
    await player.press("enter", "down", "down", "down")
    await player.type("5 12 9")
    yield "setup"
    await play(nim("30 30 30 30 30 29", best_of="3"), "11\n217")
    yield "six piles"
    await play(nim("13 9 22"), "c3i")
    yield "coach"
    await play(nim("3 4 5"), "11\n")
    yield "offers"
    await player.press("g")
    yield "game menu"
    await player.press("e")
    yield "result"
    await player.press("v")
    yield "review"
    await player.press("?")
    yield "instructions"
    await play(nim("5 19 28"), "310\ny")
    yield "why"
    await play(nim("1 2"), "21\n21\n")
    yield "a win"
    await play(setup("take-away", position="999"), "3")
    yield "take-away"
    await play(setup("red-blue"), "21")
    yield "red-blue"
    await play(setup("bao", moves="12 21", vs="human"), "22")
    yield "bao"
    await play(setup("chess", moves="e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6", vs="human"), "kl ")
    yield "chess"
    for name in ("Stats", "Settings", "Learn"):
        await player.press("m")
        await player.click(name)
        yield name.lower()
    await player.press("enter")
    yield "lesson"
    await player.press("escape")
    await player.type("8\n")
    yield "a question"
    await player.press("escape")
    await player.type("9\n33\n")
    yield "a bad move in a lesson"
    await player.press("escape", "end", "enter")
    yield "puzzle"
