"""Short ways to a shared table."""

from nim_tui.play.setup import Setup
from nim_tui.table import Aids


def open_table(host, player, listed=False, coaching=False, **values):
    setup = Setup.from_command({"game": "nim", "position": "3 4 5", "vs": "human", **values})
    return host.lobby.open(setup, player, Aids(), listed=listed, coaching=coaching)


def join(host, player, code):
    return host.lobby.join(code, player, Aids())


def pair(host, first, second, **values):
    opener = open_table(host, first, **values)
    return opener, join(host, second, opener.code)
