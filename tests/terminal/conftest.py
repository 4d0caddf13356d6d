from contextlib import ExitStack

import pytest

from tests.support.pseudo_terminal import COMMAND, Terminal


@pytest.fixture
def start(bytecode, monkeypatch):
    """Starts `nim-tui` with these words, or with `under` in its place, on a new terminal."""
    for name in ("LC_ALL", "LC_CTYPE", "PYTHONIOENCODING", "PYTHONUTF8", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)
    with ExitStack() as terminals:

        def start(words="", *, under=(COMMAND,), size=(80, 24), **variables):
            terminal = Terminal([*under, *words.split()], size, {**bytecode, **variables})
            return terminals.enter_context(terminal)

        yield start
