"""The address that browsers come to: its port, its spelling, and the names that are ours."""

import re
import socket
from ipaddress import ip_address
from typing import NamedTuple, Self

from nim_tui.game import GameError
from nim_tui.text import quote

PORTS_THAT_BROWSERS_REFUSE = frozenset(
    (
        *(1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95),
        *(101, 102, 103, 104, 109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161),
        *(179, 389, 427, 465, 512, 513, 514, 515, 526, 530, 531, 532, 540, 548, 554, 556, 563),
        *(587, 601, 636, 989, 990, 993, 995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060),
        *(5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080),
    )
)
"""The "bad ports" of the Fetch standard."""

_HOST = re.compile(r"(?:(?P<name>[a-z0-9._-]+)|\[(?P<ipv6>[0-9a-f:.]+)\])(?::\d{1,5})?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}
_LONGEST_URL = 100


class PublicUrl(NamedTuple):
    """The address of a proxy that passes browsers on to this server."""

    scheme: str
    host: str
    """The name, and the port unless it is the scheme's usual one."""
    path: str
    """The folder, with no slash at its end. Empty at the top of the site."""

    @classmethod
    def read(cls, text: str) -> Self:
        found = re.fullmatch(r"(?i)(https?)://([^/]+)((?:/[a-z0-9._~-]+)*)/?", text.strip())
        if not (found and name_in(found[2])) or len(text) > _LONGEST_URL:
            raise GameError(
                f"--web-url: {quote(text, 60)} is not an address such as https://nim.example.org,"
                f" of up to {_LONGEST_URL} characters."
            )
        scheme = found[1].lower()
        return cls(scheme, found[2].lower().removesuffix(_USUAL_PORTS[scheme]), found[3])

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.host}"

    def __str__(self) -> str:
        return f"{self.origin}{self.path}/" if self.path else self.origin


class WebOptions(NamedTuple):
    """None stands for an option that was not given."""

    port: int | None = None
    public: PublicUrl | None = None


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def name_in(host: str) -> str:
    """The name or the number in a Host header, without the port. Empty if it is malformed."""
    found = _HOST.fullmatch(host.lower())
    return (found["name"] or found["ipv6"]).rstrip(".") if found else ""


def names_of_this_computer() -> set[str]:
    whole = socket.gethostname().lower()
    short = whole.partition(".")[0]
    return {"localhost", whole, short, f"{short}.local"}


def is_a_number(name: str) -> bool:
    """Another site can point its own name at this computer, but cannot pass for a number."""
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
