import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from nim_tui.play.record import Record
from nim_tui.play.setup import Setup

ROOT = Path(__file__).parents[2]


def game(*moves, setup=None, **fields):
    options = {"position": "3 4 5", "last": "wins", "max_take": ""}
    return Record(setup or Setup(), options, moves, len(moves), 0, **fields)


def finished(winner=0, **fields):
    return game("1:3", "2:4", "3:5", over=True, winner=winner, **fields)


def save(store, *records):
    for record in records:
        store.slot().write(record)


def records(store):
    return [saved.record for saved in store.page(0, 10_000)]


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        return connection.execute(statement, values).fetchall()


@contextmanager
def process(code, *arguments):
    """Another Python, with `store` open on the first argument. It is killed on the way out."""
    prelude = (
        "import sys; from pathlib import Path; from nim_tui.store import Store\n"
        "from tests.store.samples import *\n"
        "store = Store(Path(sys.argv[1]))\n"
    )
    command = [sys.executable, "-u", "-c", prelude + code, *map(str, arguments)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as child:
        try:
            yield child
        finally:
            child.kill()


def start_together(*children):
    """Release children that have each printed a line and are waiting for one."""
    for child in children:
        assert child.stdout.readline()
    for child in children:
        child.stdin.close()
