from contextlib import ExitStack

import pytest

from nim_tui.web.address import WebOptions
from tests.ssh.visitors import RunningServer
from tests.web.browser import CHROMIUM, PHONE, Tab, chromium, device


@pytest.fixture
def start(home):
    with ExitStack() as hosts:
        yield lambda public=None, port=None, **limits: hosts.enter_context(
            RunningServer(home / "ssh", web=WebOptions(port, public), **limits)
        )


@pytest.fixture
def host(start):
    return start()


@pytest.fixture(scope="module")
def browser():
    """Only for one module, since playwright keeps an event loop running in the tests' thread."""
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens an address on a new device, or with `beside` in another tab of the same one."""
    tabs = []

    def visit(url, size=PHONE, beside=None, **options):
        options = {"reduced_motion": "reduce", **options}
        tabs.append(
            Tab(beside.context if beside else browser.new_context(**device(size, **options)), url)
        )
        return tabs[-1]

    yield visit
    for context in browser.contexts:
        context.close()
    assert not [fault for tab in tabs for fault in tab.faults]
