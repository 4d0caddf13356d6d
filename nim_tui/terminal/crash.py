"""The last resort for a bug: the details go to a file, and the player gets one line."""

import os
import platform
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from nim_tui import __version__

STATUS = 70
"""The exit status after a bug: EX_SOFTWARE."""


def report(error: BaseException, data_folder: Callable[[], Path]) -> int:
    """Report a bug, once the terminal is restored. Returns the exit status, and never raises."""
    path = _write(_details(error), data_folder)
    if path:
        where = f"The details are in {path}"
    else:
        where = f"The details ({type(error).__name__}) could not be written to any file."
    with suppress(OSError, ValueError):
        print(f"nim-tui: Stopped by a bug. {where}", file=sys.stderr, flush=True)
    return STATUS


def _details(error: BaseException) -> str:
    return (
        f"nim-tui {__version__}, Python {platform.python_version()} on {sys.platform}\n"
        f"Arguments: {sys.argv[1:]!r}\n"
        f"TERM: {os.environ.get('TERM')!r}\n\n"
        f"{''.join(traceback.format_exception(error))}"
    )


def _write(details: str, data_folder: Callable[[], Path]) -> str | None:
    name = time.strftime("nim-tui-crash-%Y%m%d-%H%M%S-")
    for find_folder in (data_folder, tempfile.gettempdir):
        with suppress(Exception):  # The bug may lie in the very code that finds the folder.
            folder = Path(find_folder())
            folder.mkdir(parents=True, exist_ok=True)
            descriptor, path = tempfile.mkstemp(".txt", name, folder)
            with open(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(details)
            return path
    return None
