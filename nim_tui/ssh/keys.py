"""The host's own key, and the list of keys that may come in."""

from __future__ import annotations

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import asyncssh

from nim_tui.game import GameError
from nim_tui.text import harmless, quote


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on the first start. A bad one is never replaced: every player would get a warning."""
    name = harmless(str(path))
    try:
        if not path.exists():
            _make(path)
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise GameError(f"Cannot keep a host key in {name}: {error.strerror}.") from None
    except ValueError:
        raise GameError(f"{name} is not a private key. Move it away to have one made.") from None


def _make(path: Path) -> None:
    for folder in (path.parent.parent, path.parent):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent) as draft:
        draft.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):  # Another server has just made one.
            os.link(draft.name, path)


def authorized_keys(path: str) -> asyncssh.SSHAuthorizedKeys:
    name = quote(path, 60)
    try:
        data = Path(path).expanduser().read_bytes()
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        text = data.decode(encoding, "replace")
        if not text.strip():
            raise ValueError
        return asyncssh.import_authorized_keys(text)
    except OSError as error:
        raise GameError(f"--authorized-keys: Cannot read {name}: {error.strerror}.") from None
    except ValueError:
        raise GameError(
            f"--authorized-keys: {name} is not a list of public keys, one to a line."
        ) from None
