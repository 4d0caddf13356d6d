"""What the server answers over HTTP, and whom it lets have a socket."""

import gzip
import re
import socket
import ssl

import pytest
from websockets.exceptions import InvalidStatus

from nim_tui.hosting.host import Host
from nim_tui.web.address import PublicUrl, url_of
from tests.support.command import call
from tests.web.client import Client, get, is_closed, new_cookie, raw_socket


def test_the_whole_page_is_small_and_names_no_other_address(host):
    compressed, page = get(host, Accept_Encoding="gzip, br").content, get(host)
    assert len(compressed) <= 30_000 and gzip.decompress(compressed) == page.content
    html, policy = page.content.decode(), page.headers["Content-Security-Policy"]
    assert set(re.findall(r"\w+://[\w.]+", html)) <= {"http://www.w3.org"}  # The icon's namespace.
    assert not re.search(
        r"innerHTML|insertAdjacentHTML|\beval\b| src=|^import ", html, re.MULTILINE
    )
    assert re.match(r"default-src 'none'; script-src 'sha256-\S+'; style-src 'sha256-\S+';", policy)
    assert "unsafe" not in policy and "frame-ancestors 'none'" in policy


def test_it_serves_no_file_but_its_own(host):
    for path in (
        "/../site.py",
        "/%2e%2e/site.py",
        "//etc/passwd",
        "/page/main.js",
        "/main.js",
        "*",
    ):
        assert get(host, path).status == 404, path
    assert get(host, method="POST").status == 405
    assert get(host, "/ABCD").content == get(host, "/?from=camera").content == get(host).content


def test_the_cookie_is_random_hidden_from_scripts_kept_and_stored_only_as_a_hash(host, home):
    header = get(host).headers["Set-Cookie"]
    assert "HttpOnly" in header and "SameSite=Lax" in header and "Secure" not in header
    cookie = header.partition(";")[0]
    assert cookie != new_cookie(host)
    assert get(host, Cookie=f"other=1; {cookie}; a=b").headers["Set-Cookie"] == header
    assert "nim_tui=../x" not in get(host, Cookie="nim_tui=../x").headers["Set-Cookie"]
    Client(host, cookie).choose("Play the computer", "Start").press("\r", "Your turn")
    secret, paths = cookie.partition("=")[2], list(home.rglob("*"))
    assert any("players" in path.parts for path in paths)
    assert not [
        p for p in paths if secret in str(p) or (p.is_file() and secret.encode() in p.read_bytes())
    ]


@pytest.mark.parametrize(
    "options",
    [
        {"cookie": "other=1"},
        {"cookie": "nim_tui=made-up"},
        {"origin": "http://elsewhere.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"name": "elsewhere.example"},
        {"name": "localhost.elsewhere.example"},
    ],
)
def test_a_socket_is_refused_without_the_cookie_or_for_another_site(host, options):
    with pytest.raises(InvalidStatus, match="403"):
        Client(host, **options)
    assert not host.server.sessions


def test_the_page_is_given_by_this_computers_names_and_no_other(host):
    for name in ("localhost", "LOCALHOST.", socket.gethostname(), "[::1]:80", "192.168.1.20:2324"):
        assert get(host, Host=name).status == 200, name
    for name in ("elsewhere.example", "", "127.0.0.1; script-src *", "127.0.0.1@elsewhere.example"):
        response = get(host, Host=name)
        assert response.status == 403 and "Set-Cookie" not in response.headers, name
    Client(host, name="localhost", origin=f"http://localhost:{host.web.port}").wait("Lobby")


def test_a_name_that_the_teacher_shows_is_let_in(host, monkeypatch):
    assert get(host, Host="lab.school:2324").status == 403
    monkeypatch.setattr(Host, "shown_address", "Lab.School")
    assert get(host, Host="lab.school:2324").status == 200


def test_behind_a_proxy_the_public_address_is_shown_and_let_in(start):
    host = start(PublicUrl.read("HTTPS://Nim.Example.org:443/games/nim"))
    assert (
        host.server.host.lobby.ways_in.link_to("ABCD") == "https://nim.example.org/games/nim/ABCD"
    )
    for path in ("/games/nim/", "/games/nim/ABCD", "/"):
        assert "; Secure" in get(host, path, Host="nim.example.org").headers["Set-Cookie"]
    assert "; Secure" in get(host).headers["Set-Cookie"]  # As nginx passes it on by default.
    assert "wss://nim.example.org" in get(host).headers["Content-Security-Policy"]
    Client(host, origin="https://nim.example.org").wait("Lobby")
    with pytest.raises(InvalidStatus):
        Client(host, origin="http://nim.example.org")


def test_someone_who_types_https_is_hung_up_on_at_once(host, monkeypatch):
    monkeypatch.setattr("nim_tui.web.limits.REQUEST_SECONDS", 3600)
    with pytest.raises((ssl.SSLError, ConnectionError)):
        ssl.create_default_context().wrap_socket(raw_socket(host), server_hostname="localhost")


@pytest.mark.parametrize(
    "request_",
    [
        b"SSH-2.0-OpenSSH\r\n",
        b"GET /\xff HTTP/1.1\r\n\r\n",
        b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 9000,
    ],
    ids=["ssh", "not ascii", "endless"],
)
def test_what_is_no_request_is_hung_up_on(host, monkeypatch, request_):
    monkeypatch.setattr("nim_tui.web.limits.REQUEST_SECONDS", 3600)
    raw = raw_socket(host)
    raw.sendall(request_)
    assert is_closed(raw) and get(host).status == 200


def test_an_address_with_colons_stands_in_brackets():
    assert url_of("::1", 2324) == "http://[::1]:2324"


@pytest.mark.parametrize("command", ["serve", "class"])
@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--web-port 6000", "browsers refuse port 6000"),
        ("--web-port many", "--web-port"),
        ("--web-port 70000", "--web-port"),
        ("--no-web --web-port 8080", "--no-web lets no browser in"),
        ("--web-url nim.example.org", "is not an address such as https://"),
        ("--web-url https://a.org/?x=1", "is not an address"),
        ("--web-url 'https://a b.org'", "is not an address"),
    ],
)
def test_a_wrong_option_is_named(command, options, words):
    answer = call(f"{command} {options}")
    assert answer.status == 2 and words in answer.err


def test_two_options_that_clash_are_named():
    assert "SSH has port 8123" in call("serve --port 8123 --web-port 8123").err
    assert "lets no browser in" in call("serve --authorized-keys x --web-port 8080").err
