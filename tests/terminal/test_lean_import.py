"""In a process of its own, since this one has imported Textual already."""

import subprocess
import sys

SCRIPT = """
import sys
from nim_tui.terminal.lean_import import import_textual

import_textual()
import nim_tui.ui.local_app
print("textual.widgets._tree" in sys.modules)
from textual.types import DirEntry
print("textual.widgets._tree" in sys.modules)
"""


def test_unused_widgets_are_left_out_until_someone_asks_for_them():
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)
    assert printed.split() == ["False", "True"]
