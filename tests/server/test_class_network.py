"""Where a class listens. No test binds to any address but loopback."""

from contextlib import closing
from types import SimpleNamespace

import pytest

from nim_tui.game import GameError
from nim_tui.hosting.connection import LaunchRequest
from nim_tui.server import addresses
from nim_tui.server.class_network import ClassServer
from nim_tui.server.server import Server
from tests.classroom.school import School


def adapter(name, *ips):
    found = [SimpleNamespace(ip=ip, is_IPv4=isinstance(ip, str)) for ip in ips]
    return SimpleNamespace(nice_name=name, ips=found)


@pytest.fixture
def adapters(monkeypatch):
    found = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth1", "169.254.3.4"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.20"),
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)


def test_the_address_of_the_room_comes_before_those_of_containers(adapters):
    assert addresses.own_addresses() == ["192.168.1.20", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize("is_taken", [False, True])
async def test_letting_the_network_in_keeps_the_port_or_else_goes_on_as_before(
    home, adapters, monkeypatch, is_taken
):
    bound = []

    async def pretend(_, address, port):
        if is_taken and address != "127.0.0.1":
            raise GameError("Address already in use.")
        bound.append((address, port))
        return port

    monkeypatch.setattr(Server, "listen", pretend)
    monkeypatch.setattr(Server, "stop_listening", lambda _: bound.clear())
    with closing(School(home)) as school:
        server = ClassServer(home / "ssh", school.room, LaunchRequest())
        await server.listen("127.0.0.1", 2323)
        assert server.is_local and server.addresses() == ["127.0.0.1"]
        if is_taken:
            with pytest.raises(GameError):
                await server.let_the_network_in()
            assert bound == [("127.0.0.1", 2323)] and server.is_local
        else:
            await server.let_the_network_in()
            assert bound == [("0.0.0.0", 2323)] and server.addresses()[0] == "192.168.1.20"
