"""Finding the program that an engine's command names."""

import os
import shutil

from nim_tui.game import GameError
from nim_tui.reading import shell_words
from nim_tui.text import quote


def find_program(command: str) -> list[str]:
    """The command's words, with the program's full path first."""
    try:
        # A path with spaces in it is taken whole, since one level of quotes is easily lost.
        whole = os.path.isfile(os.path.expanduser(command))
        words = [command] if whole else shell_words(command)
    except ValueError:
        raise GameError(f"The engine command {quote(command, 60)} has an open quote.") from None
    if not words or not words[0] or "\0" in command:
        raise GameError("Name the engine's program, such as stockfish.")
    program = os.path.expanduser(words[0])
    # Debian installs engines in /usr/games, which is not on every PATH.
    if found := shutil.which(program) or shutil.which(program, path="/usr/games"):
        return [found, *words[1:]]
    name = quote(words[0], 60)
    if os.path.dirname(program) and os.path.exists(program):
        raise GameError(f"The engine {name} is not a program that can be run.")
    raise GameError(f"The engine {name} was not found. Install it, or give its full path.")
