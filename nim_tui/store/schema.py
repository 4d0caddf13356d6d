"""The format, as the steps that build it. Its version is the number of steps taken."""

from sqlite3 import Connection

# A released step never changes: a new format is one more step at the end.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    played_at REAL NOT NULL,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    over INTEGER NOT NULL,
    winner INTEGER,
    series_open INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    chances INTEGER NOT NULL,
    found INTEGER NOT NULL,
    detail TEXT NOT NULL
)""",
        "CREATE INDEX games_in_order ON games (sequence)",
        "CREATE INDEX games_to_resume ON games (sequence) WHERE over = 0 OR series_open = 1",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    ),
]


class NewerFormat(Exception):
    """A later release wrote this store."""


class NotAStore(Exception):
    """The file holds something else, or nothing where there should be something."""


def version(connection: Connection) -> int:
    """The store's version, or NewerFormat."""
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise NewerFormat
    return found


def is_current(connection: Connection) -> bool:
    return version(connection) == len(MIGRATIONS)


def migrate(connection: Connection) -> None:
    """Take every step that is missing, or none of them."""
    if is_current(connection):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        done = version(connection)
        if done <= 0 and connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            raise NotAStore
        for step in MIGRATIONS[max(done, 0) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
