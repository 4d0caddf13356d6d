"""Each in a process of its own, since this one has imported Textual already."""

import subprocess
import sys

LEAN = """
from nim_tui.terminal.lean_import import import_textual
import_textual()
"""

WIDGETS = """
import sys
import nim_tui.ui.local_app
print("textual.widgets._tree" in sys.modules)
from textual.types import DirEntry
print("textual.widgets._tree" in sys.modules)
"""

PATTERNS = """
import re
import textual.app
compiled = " ".join(str(key) for key in re._cache)
print(re.compile.__module__, "(?P<variable_name>" in compiled, "(?P<open_tag>" in compiled)
"""

TOKENS = """
from textual.css.tokenize import tokenize
from textual.markup import to_content
sheet = "$a: 1; /* a note */ A > .b:hover { width: 1fr; color: #123456 5%; & C { top: $a; } }"
print(list(tokenize(sheet, ("", ""))))
print(repr(to_content("[bold red]Nim[/] [@click=app.quit(1)]heap[/]")))
"""


def printed(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True)


def test_unused_widgets_are_left_out_until_someone_asks_for_them():
    assert printed(LEAN + WIDGETS).split() == ["False", "True"]


def test_token_patterns_are_not_compiled_at_the_import_and_re_is_left_as_it_was():
    assert printed(PATTERNS).split() == ["re", "True", "True"]
    assert printed(LEAN + PATTERNS).split() == ["re", "False", "False"]


def test_style_sheets_and_markup_are_read_as_after_the_usual_import():
    usual = printed(TOKENS)
    assert "declaration_name" in usual and "bold red" in usual
    assert printed(LEAN + TOKENS) == usual
