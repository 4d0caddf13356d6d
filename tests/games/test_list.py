"""The list of games, and what each can do."""

import subprocess
import sys

import pytest

from nim_tui import games
from nim_tui.game import AgreedDraws, Coached, Engines, Estimated, FileFormat, Searchable


def modules_after(code):
    script = f"import sys\nfrom nim_tui import games\n{code}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_a_game_is_imported_only_when_it_is_asked_for():
    loaded = modules_after("games.load('nim')")
    assert "nim_tui.games.nim" in loaded and "nim_tui.games.bao" not in loaded


@pytest.mark.parametrize("command", ["play", "solve"])
def test_a_command_about_nim_imports_no_other_game(command):
    printed = modules_after(  # The command's own words come before the modules.
        "from nim_tui.cli import play, solve\n"
        "play.launch = lambda arguments, setup: print(setup.game)\n"
        f"{command}.run('nim 3 4 5 --seed 1 --misere'.split())"
    )
    others = {where.partition(":")[0] for where in games.GAMES.values()} - {"nim_tui.games.nim"}
    assert {"play": "nim", "solve": "nim-sum"}[command] in printed
    assert not others & printed


def test_every_description_is_read_without_any_games_libraries():
    loaded = modules_after("[(kind.title, kind.pitch, kind.fields) for kind in games.every()]")
    assert "nim_tui.games.chess" in loaded
    assert not {"nim_tui.games.bao.rings", "nim_tui.games.search"} & loaded
    packages = {name.partition(".")[0] for name in loaded if not name.startswith("_")}
    assert packages - sys.stdlib_module_names - {"sitecustomize"} == {"nim_tui"}


@pytest.mark.parametrize(
    ("ability", "names"),
    [
        (Coached, {"nim", "take-away", "red-blue"}),
        (Searchable, {"red-blue", "bao", "chess"}),
        (Estimated, {"bao", "chess"}),
        (AgreedDraws, {"chess"}),
        (FileFormat, {"chess"}),
        (Engines, {"chess"}),
    ],
)
def test_the_first_five_games_have_these_abilities(ability, names):
    first_five = list(games.GAMES)[:5]
    assert {kind.name for kind in games.having(ability) if kind.name in first_five} == names
