"""A visitor with the websockets library's client, and a terminal emulator for a page."""

import http.client
import json
import socket
import time

import pyte
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.pseudo_terminal import Screen


def get(host, path="/", method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", host.web.port, timeout=30)
    connection.request(
        method, path, headers={name.replace("_", "-"): headers[name] for name in headers}
    )
    response = connection.getresponse()
    response.content = response.read()
    connection.close()
    return response


def new_cookie(host):
    return get(host).headers["Set-Cookie"].partition(";")[0]


def raw_socket(host):
    return host.enter_context(socket.create_connection(("127.0.0.1", host.web.port), timeout=30))


def is_closed(raw):
    """Wait for the server to hang up, and pass over whatever it says first."""
    try:
        while raw.recv(65536):
            pass
    except ConnectionError:
        pass
    return True


def handshake(host, query="size=80x24", raw=None):
    """A socket that has asked for a visit, and does nothing unless it is told to."""
    raw = raw or raw_socket(host)
    raw.sendall(
        f"GET /socket?{query} HTTP/1.1\r\nHost: localhost\r\nCookie: {new_cookie(host)}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    return raw


class Client:
    def __init__(
        self, host, cookie=None, query="size=80x24&still=yes", name="127.0.0.1", **options
    ):
        self.cookie = new_cookie(host) if cookie is None else cookie
        self.socket = host.enter_context(
            connect(
                f"ws://{name}:{host.web.port}/socket?{query}",
                sock=raw_socket(host),
                additional_headers={"Cookie": self.cookie},
                max_queue=None,
                **options,
            )
        )
        self._screen = Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self.parting = None

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def wait(self, condition):
        met = (lambda: condition in self.text) if isinstance(condition, str) else condition
        deadline = time.monotonic() + 30
        while not met():
            try:
                message = self.socket.recv(deadline - time.monotonic())
            except (TimeoutError, ConnectionClosed):
                raise AssertionError(
                    f"Never saw {condition!r}: {self.parting}\n{self.text}"
                ) from None
            if isinstance(message, str):
                self.parting = json.loads(message)
            else:
                self._stream.feed(message)
        return self

    def press(self, keys, sees):
        self.socket.send(keys.encode())
        return self.wait(sees)

    def choose(self, label, sees):
        self.wait(label)
        y, line = next((y, line) for y, line in enumerate(self._screen.display, 1) if label in line)
        place = f"\x1b[<0;{line.index(label) + 1};{y}"
        return self.press(f"{place}M{place}m", sees)

    def last_words(self):
        return self.wait(lambda: self.parting).parting["words"]
