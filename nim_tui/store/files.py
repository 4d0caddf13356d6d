"""Where a store's files are, and how they are moved aside."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath

FILE_NAME = "store.db"
SIDE_FILES = ("-wal", "-shm", "-journal")

Identity = tuple[int, int]


def data_folder() -> Path:
    if home := os.environ.get("NIM_TUI_HOME"):
        return Path(os.path.expanduser(home))
    from platformdirs import user_data_path

    return user_data_path("nim-tui", appauthor=False)


def address(path: PurePath) -> str:
    """The path as a URI. SQLite refuses a Windows share's host unless it is part of the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else f"file://{uri.removeprefix('file:')}"


def identity(path: Path) -> Identity | None:
    """Which file has this name now, if any."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def has_log(path: Path) -> bool:
    """Whether part of the store may be in its write-ahead log."""
    try:
        return os.path.getsize(f"{path}-wal") > 0
    except OSError:
        return False


@contextmanager
def folder_lock(folder: Path, seconds: float) -> Iterator[None]:
    """Keep other processes from opening or moving a store here, or raise TimeoutError.

    The lock is on the folder itself: it needs no room on the disk, and it dies with its process.
    """
    if sys.platform == "win32":  # There, a file that another process has open cannot be moved.
        yield
        return
    import fcntl

    deadline = time.monotonic() + seconds
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        while True:
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                if time.monotonic() >= deadline:
                    raise TimeoutError from None
                time.sleep(0.001)
                continue
            except OSError:
                pass  # Some network file systems cannot lock a folder.
            break
        yield
    finally:
        os.close(descriptor)


def move_aside(path: Path) -> Path:
    """Give the store and its side files a name that nothing has. Needs the folder's lock."""
    names = (path.with_name(f"{path.stem}-damaged-{n}{path.suffix}") for n in count(1))
    aside = next(
        name for name in names if not any(os.path.lexists(f"{name}{s}") for s in ("", *SIDE_FILES))
    )
    # The main file goes last, so that a crash halfway leaves no log for a fresh store to erase.
    for suffix in SIDE_FILES:
        with suppress(FileNotFoundError):
            os.rename(f"{path}{suffix}", f"{aside}{suffix}")
    path.rename(aside)
    return aside


def remove_side_files(path: Path) -> None:
    """Clear what a deleted store left behind, which another process may still have open."""
    for suffix in SIDE_FILES:
        with suppress(FileNotFoundError):
            os.unlink(f"{path}{suffix}")
