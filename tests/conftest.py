import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from nim_tui import games
from tests.support.pseudo_terminal import bytecode_in

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # With so many tests in memory, each full collection is slow.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("NIM_TUI_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture(scope="session")
def bytecode(tmp_path_factory):
    """One folder for all the workers of a parallel run."""
    base = tmp_path_factory.getbasetemp()
    return bytecode_in((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "bytecode")


@pytest.fixture
def public_data():
    """The folder of public test files, which are not part of the project."""
    folder = os.environ.get("NIM_TUI_TEST_DATA")
    if not folder:
        pytest.skip("NIM_TUI_TEST_DATA does not name the folder of public test files")
    return Path(folder)


TOY = "finish-line"


@pytest.fixture
def toy(monkeypatch):
    """Adds a game to the list, by the one line that any game takes."""
    monkeypatch.setitem(games.GAMES, TOY, "tests.support.finish_line:FinishLine")
    return games.load(TOY)


@pytest.fixture(params=[*games.GAMES, TOY])
def kind(request):
    """Each game in the list. Last comes the toy, which is solved and has no coach."""
    return request.getfixturevalue("toy") if request.param == TOY else games.load(request.param)
