"""A chair is the way to a table, and only this package asks who sits in a seat."""

import ast
from pathlib import Path

import pytest

import nim_tui

PACKAGE = Path(nim_tui.__file__).parent


def attributes(*folders):
    """Each `owner.name` in these folders, as the place, the owner's source and the node."""
    paths = [path for folder in folders for path in (PACKAGE / folder).rglob("*.py")]
    assert paths
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Attribute):
                yield f"{path.relative_to(PACKAGE)}:{node.lineno}", ast.unparse(node.value), node


def is_table(source):
    return source.rpartition(".")[2] in ("table", "_table")


def test_screens_and_plain_mode_never_reach_past_a_chair():
    used = attributes("ui/screens", "plain")
    reached = [
        place
        for place, owner, node in used
        if node.attr in ("table", "_table") and owner not in ("section", "view")  # Tables of text.
    ]
    assert reached == []


def test_only_a_tables_own_methods_assign_to_it():
    assigned = [
        place
        for place, owner, node in attributes(".")
        if isinstance(node.ctx, ast.Store) and is_table(owner)
    ]
    assert assigned == []


@pytest.mark.parametrize("folder", ["ui", "plain", "ssh", "hosting", "study"])
def test_nothing_else_asks_what_kind_of_opponent_this_is(folder):
    asked = [
        place
        for place, owner, node in attributes(folder)
        if node.attr in ("vs", "against_computer", "human_seats") and owner != "self"
    ]
    assert asked == []
