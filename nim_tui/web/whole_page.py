"""The page as one document, so that a class that arrives together makes one request each.

Its style and its modules are written into it when the server starts. That takes about a third off
the time to the first screen, and a page can never have one module old and another new.
"""

import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

_STYLE_TAG = '<link rel="stylesheet" href="page.css">'
_SCRIPT_TAG = '<script type="module" src="main.js"></script>'
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+\.js)";\n', re.MULTILINE)


class WholePage(NamedTuple):
    html: str
    policy: str
    """The content security policy, which allows this very script and style, and no other."""


def whole_page() -> WholePage:
    style, script = _read("page.css"), _joined("main.js", set())
    html = _read("index.html").replace(_STYLE_TAG, f"<style>{style}</style>")
    html = html.replace(_SCRIPT_TAG, f'<script type="module">{script}</script>')
    return WholePage(
        html,
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    )


def _joined(name: str, seen: set[str]) -> str:
    """A module, after those that it imports. So no two modules may define the same name."""
    if name in seen:
        return ""
    seen.add(name)
    source = _read(name)
    imported = "".join(_joined(each, seen) for each in _IMPORT.findall(source))
    return imported + _IMPORT.sub("", source)


def _read(name: str) -> str:
    return files("nim_tui.web").joinpath("page", name).read_text("utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
