import os
from contextlib import ExitStack

import pytest

from tests.support.pseudo_terminal import COMMAND, Terminal, bytecode_in


@pytest.fixture(scope="session")
def bytecode(tmp_path_factory):
    """One folder for all the workers of a parallel run."""
    base = tmp_path_factory.getbasetemp()
    return bytecode_in((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "bytecode")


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
