"""`nim-tui` with no command."""

from textwrap import fill

from nim_tui import __version__, games
from nim_tui.cli import COMMANDS
from nim_tui.cli.launch import launch
from nim_tui.cli.parser import Parser

_WIDTH = 79
_EXAMPLES = """examples:
  nim-tui play nim 3 4 5 --level easy
  nim-tui solve nim 3 4 5

Run nim-tui COMMAND --help for a command's options."""


def run(words: list[str]) -> int:
    commands = "\n".join(f"  {name:<8}  {summary}" for name, summary in COMMANDS.items())
    about = f"{games.in_words(games.every())}. With no command, opens the menu."
    parser = Parser(
        "[COMMAND] [options]",
        f"{fill(about, _WIDTH, break_on_hyphens=False)}\n\ncommands:\n{commands}",
        _EXAMPLES,
    )
    parser.add_argument("--version", action="version", version=f"nim-tui {__version__}")
    parser.add_display_flags()
    arguments = parser.read(words)
    return launch(arguments)
