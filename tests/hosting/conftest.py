from contextlib import closing

import pytest

from nim_tui.hosting.host import Host
from nim_tui.hosting.limits import ServerLimits
from nim_tui.hosting.player import Player
from nim_tui.store import Store


@pytest.fixture
def host():
    with closing(Host(ServerLimits(players=50))) as host:
        yield host


@pytest.fixture
def arrive(host):
    def arrive(name, key=None, address="here", store=None):
        player = Player(name, key, address, store or Store(None), name)
        host.admit(player)
        return player

    return arrive
