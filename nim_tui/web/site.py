"""The answer to each HTTP request: the page, leave to play, or a refusal in words."""

import gzip
import re
from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import parse_qsl

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from nim_tui.hosting.identity import Proof
from nim_tui.web import cookie
from nim_tui.web.address import PublicUrl, is_a_number, name_in, names_of_this_computer
from nim_tui.web.whole_page import whole_page

_TABLE_CODE = re.compile(r"([A-Za-z]{4}(-[A-Za-z]{6})?)?")
_WRONG_HOST = (
    "This server does not go by that name. Use the address that it shows,"
    " or start it with --web-url and this address."
)


class Visit(NamedTuple):
    """A request for the game's socket that may be granted."""

    proof: Proof
    query: dict[str, str]


class Site:
    """The page is read once, so no request ever leads to a file on this computer."""

    def __init__(self, public: PublicUrl | None, given_names: Callable[[], Iterable[str]]) -> None:
        """`given_names` are those that the host has chosen to show or to listen on."""
        self._public, self._given_names = public, given_names
        self._own_names = names_of_this_computer()
        if public:
            self._own_names.add(name_in(public.host))
        html, self._policy = whole_page()
        self._html = html.encode()
        self._compressed = gzip.compress(self._html)

    def answer(self, request: Request) -> Response | Visit:
        host = ",".join(request.headers.get_all("Host")).lower()
        path, _, query = request.path.partition("?")
        if self._public and path.startswith(f"{self._public.path}/"):
            path = path.removeprefix(self._public.path)  # A proxy may have removed it already.
        name = path.removeprefix("/")
        if request.method != "GET":
            return _refusal(HTTPStatus.METHOD_NOT_ALLOWED, "This server only shows the game.")
        if not self._is_ours(name_in(host)):
            return _refusal(HTTPStatus.FORBIDDEN, _WRONG_HOST)
        if name == "socket":
            return self._visit(request.headers, host, query)
        if _TABLE_CODE.fullmatch(name):
            return self._page(request.headers, host)
        return _refusal(HTTPStatus.NOT_FOUND, "There is no such page. Check the address.")

    def _is_ours(self, name: str) -> bool:
        given = (each.lower().rstrip(".") for each in self._given_names())
        return bool(name) and (is_a_number(name) or name in self._own_names or name in given)

    def _visit(self, headers: Headers, host: str, query: str) -> Response | Visit:
        ours = (f"http://{host}", self._public and self._public.origin)
        if any(origin.lower() not in ours for origin in headers.get_all("Origin")):
            return _refusal(HTTPStatus.FORBIDDEN, "Only this server's own page may play.")
        secret = cookie.secret_in(headers)
        if secret is None:
            return _refusal(HTTPStatus.FORBIDDEN, "The game needs its cookie. Load the page again.")
        return Visit(cookie.proof_of(secret), dict(parse_qsl(query)))

    def _page(self, headers: Headers, host: str) -> Response:
        public, takes_gzip = self._public, "gzip" in ",".join(headers.get_all("Accept-Encoding"))
        body = self._compressed if takes_gzip else self._html
        response = _response(HTTPStatus.OK, "text/html", body)
        if takes_gzip:
            response.headers["Content-Encoding"] = "gzip"
        is_secure = bool(public and public.scheme == "https")  # A proxy may have changed the host.
        secret = cookie.secret_in(headers)
        response.headers["Set-Cookie"] = cookie.to_set(secret, is_secure=is_secure)
        # The socket is named in full, since Safari before 15.4 does not count it as 'self'.
        sockets = f"ws://{host} {public.origin.replace('http', 'ws', 1) if public else ''}"
        policy = f"{self._policy}; connect-src 'self' {sockets.strip()}"
        response.headers["Content-Security-Policy"] = policy
        return response


def _refusal(status: HTTPStatus, words: str) -> Response:
    return _response(status, "text/plain", f"{words}\n".encode())


def _response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-store",  # A cache must never hand one browser's cookie to another.
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
