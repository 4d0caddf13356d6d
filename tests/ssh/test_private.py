"""Fails when an upgrade moves a private part that the server relies on."""

import asyncio

from nim_tui.ssh.private import default_key_exchanges, transport_of
from nim_tui.ssh.throttled_transport import ThrottledTransport


def test_an_app_leaves_the_loop_to_make_tasks_as_before(host, monkeypatch):
    def factory(loop, work, **options):
        return asyncio.Task(work, loop=loop, **options)

    monkeypatch.setattr(asyncio, "eager_task_factory", factory, raising=False)
    host.visit().wait("Exit")
    assert host.loop.get_task_factory() is None


def test_the_throttle_stands_between_the_socket_and_asyncssh(host):
    host.visit().wait("Exit")
    (login,) = host.listener.logins.connected
    assert isinstance(transport_of(login.connection).get_protocol(), ThrottledTransport)


def test_the_default_key_exchanges_are_known_by_name():
    assert {"curve25519-sha256", "ecdh-sha2-nistp256"} < set(default_key_exchanges())
