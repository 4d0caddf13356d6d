"""Fails when an upgrade moves a private part that nim_tui/ssh/private.py relies on."""

import asyncio
import sys

from textual.app import App

from nim_tui.ssh.private import Hosted, transport_of
from nim_tui.ssh.throttled_transport import ThrottledTransport


async def test_a_hosted_app_leaves_the_processs_own_streams_alone():
    class Probe(App):
        def on_mount(self):
            self.streams = (sys.stdout, sys.stderr)

    class HostedProbe(Probe, Hosted):
        pass

    own, stock, hosted = (sys.stdout, sys.stderr), Probe(), HostedProbe()
    hosted.share_the_process()
    for app in (stock, hosted):
        async with app.run_test():
            pass
    assert stock.streams != own
    assert hosted.streams == own


def test_the_servers_no_color_filters_nothing(monkeypatch):
    stock = len(App()._filters)
    monkeypatch.setenv("NO_COLOR", "1")
    app = Hosted()
    assert len(app._filters) == stock + 1
    app.share_the_process()
    assert app._filters == []


def test_an_app_leaves_the_loop_to_make_tasks_as_before(host, monkeypatch):
    def factory(loop, work, **options):
        return asyncio.Task(work, loop=loop, **options)

    monkeypatch.setattr(asyncio, "eager_task_factory", factory, raising=False)
    host.visit().wait("Exit")
    assert host.loop.get_task_factory() is None


def test_the_link_stands_between_the_socket_and_asyncssh(host):
    host.visit().wait("Exit")
    (login,) = host.server.connections
    assert isinstance(transport_of(login.connection).get_protocol(), ThrottledTransport)
