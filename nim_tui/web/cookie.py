"""The random cookie by which a browser is known again. Only its hash is ever kept."""

import hashlib
import re
import secrets

from websockets.datastructures import Headers

from nim_tui.hosting.identity import Proof

_NAME = "nim_tui"
_OURS = re.compile(rf"(?:^|;)\s*{_NAME}=([0-9a-f]{{64}})\s*(?:;|$)")
_LIFE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit starts it afresh."""


def secret_in(headers: Headers) -> str | None:
    found = _OURS.search(";".join(headers.get_all("Cookie")))
    return found[1] if found else None


def to_set(secret: str | None, *, is_secure: bool) -> str:
    """The Set-Cookie header that renews this secret, or gives a new one.

    It is Lax, since a Strict one would be left out, and so replaced, when a link is followed.
    """
    secret = secret or secrets.token_hex(32)
    cookie = f"{_NAME}={secret}; Path=/; Max-Age={_LIFE_SECONDS}; HttpOnly; SameSite=Lax"
    return f"{cookie}; Secure" if is_secure else cookie


def proof_of(secret: str) -> Proof:
    digest = hashlib.sha256(secret.encode()).hexdigest()
    return Proof(f"browser {digest[:32]}", digest)
