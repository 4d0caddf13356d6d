"""The options and the listeners that `serve` and `class` share."""

from __future__ import annotations

import warnings
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from nim_tui.cli.position import named
from nim_tui.game import Field, GameError
from nim_tui.text import shorten

if TYPE_CHECKING:
    from nim_tui.server.listener import Listener
    from nim_tui.server.server import Server
    from nim_tui.ssh.login import Policy
    from nim_tui.web.address import WebOptions

PORT = Field("port", "Port", span=(0, 65535))
_WEB_PORT = Field("web_port", "Web port", span=(0, 65535))


def add_web_options(add: Callable[..., object]) -> None:
    add("--web-port", metavar="N", help="the port for browsers (default: the next after --port)")
    add("--web-url", metavar="URL", help="the public address, behind an HTTPS proxy")
    add("--no-web", action="store_true", help="let no browser in")


def read_web_options(arguments: Namespace, *, shut_by: str = "") -> WebOptions | None:
    """None if no browser is let in. `shut_by` names another option that has that effect."""
    from nim_tui.web.address import PORTS_THAT_BROWSERS_REFUSE, PublicUrl, WebOptions

    port, url = arguments.web_port, arguments.web_url
    if arguments.no_web:
        shut_by = "--no-web"
    if shut_by:
        if port is not None or url is not None:
            option = "--web-url" if port is None else "--web-port"
            raise GameError(f"{shut_by} lets no browser in, so leave out {option}.")
        return None
    if port is not None:
        port = read_number(_WEB_PORT, arguments)
    if port in PORTS_THAT_BROWSERS_REFUSE:
        raise GameError(f"--web-port: browsers refuse port {port}. Choose another, such as 8080.")
    return WebOptions(port, None if url is None else PublicUrl.read(url))


def read_number(field: Field, arguments: Namespace) -> int:
    try:
        return int(field.read(vars(arguments)))
    except GameError as error:
        raise named(error) from None


def read_host(text: str) -> str:
    if not text.strip():
        raise GameError("--host is empty. To listen on every address, give 0.0.0.0.")
    return text


def listeners(server: Server, port: int, policy: Policy, web: WebOptions | None) -> list[Listener]:
    with loading_ssh():
        from nim_tui.ssh.listener import SshListener
    from nim_tui.web.listener import WebListener

    if web and port and web.port == port:
        raise GameError(f"--web-port: SSH has port {port}. Give browsers another.")
    ssh = SshListener(server, port, policy)
    return [ssh, WebListener(server, ssh, web)] if web else [ssh]


@contextmanager
def loading_ssh() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # asyncssh imports ciphers that are deprecated.
        try:
            yield
        except (ImportError, AttributeError) as error:
            # As when cryptography has been upgraded past what asyncssh can use.
            raise GameError(
                f"The SSH library cannot be loaded: {shorten(str(error), 120)}. "
                "Install nim-tui again, to get versions that fit each other."
            ) from None
