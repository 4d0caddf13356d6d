"""The statements that keep games and settings. Each runs inside its caller's transaction."""

from collections.abc import Callable
from contextlib import closing
from sqlite3 import Connection

from nim_tui.store.rows import COLUMNS, CONTENT, Saved, Unreadable, decode, encode

# Games are ordered by a counter, since a clock can go back. The bound passes over spoiled values.
_NEXT = "(SELECT ifnull(max(sequence), 0) + 1 FROM games WHERE sequence < 1e18)"
_MARKS = ", ".join("?" for _ in CONTENT.split(","))
_INSERT = (
    f"INSERT INTO games (sequence, stamp, played_at, {CONTENT}) VALUES ({_NEXT}, ?, ?, {_MARKS})"
)
_UPDATE = (
    f"UPDATE games SET sequence = {_NEXT}, (stamp, played_at, {CONTENT}) = (?, ?, {_MARKS})"
    " WHERE id = ? AND stamp = ?"
)

RESUMABLE = "over = 0 OR series_open = 1"
# `rows.encode` writes no spaces. It escapes the quotation marks in a name, so none can match.
_UNTOUCHED = """over = 0 AND instr(detail, '"moves":[],') AND instr(detail, '"earlier":[],')"""
BEGUN = f"({RESUMABLE}) AND NOT ifnull({_UNTOUCHED}, 0)"
_UNLISTED = f"SELECT id FROM games WHERE ({RESUMABLE}) AND {_UNTOUCHED}"
"""Selects the boards that were only looked at. RESUMABLE lets the index skip finished games."""
OF_GAME = "game = ?"


def save(connection: Connection, new: Saved, old: Saved | None) -> int:
    """Replace `old` if its row is still as it was, or else add a row. Returns the row's id."""
    values = (new.stamp, new.played_at, *encode(new.record))
    if old and connection.execute(_UPDATE, (*values, old.id, old.stamp)).rowcount:
        return old.id
    return connection.execute(_INSERT, values).lastrowid or 0


def close_series(connection: Connection, new: Saved, old: Saved) -> int:
    """Save a game whose championship has moved on, which is not playing it again.

    It keeps its place in the order, and two terminals that both go on do not count it twice.
    """
    changed = connection.execute(
        "UPDATE games SET series_open = 0, stamp = ? WHERE id = ? AND stamp = ?",
        (new.stamp, old.id, old.stamp),
    ).rowcount
    same = f"SELECT count(*) FROM games WHERE id = ? AND ({CONTENT}) IS ({_MARKS})"
    if changed or connection.execute(same, (old.id, *encode(new.record))).fetchone()[0]:
        return old.id
    return save(connection, new, None)


def newest(
    connection: Connection,
    where: str,
    values: tuple[str, ...],
    accept: Callable[[Saved | Unreadable], bool],
) -> Saved | None:
    query = f"SELECT {COLUMNS} FROM games WHERE {where} ORDER BY sequence DESC"
    with closing(connection.execute(query, values)) as rows:
        for row in rows:
            if accept(entry := decode(row)) and isinstance(entry, Saved):
                return entry
    return None


def page(
    connection: Connection, offset: int, limit: int, *, listed: bool
) -> list[Saved | Unreadable]:
    where = f"WHERE id NOT IN ({_UNLISTED})" if listed else ""
    query = f"SELECT {COLUMNS} FROM games {where} ORDER BY sequence DESC LIMIT ? OFFSET ?"
    return [decode(row) for row in connection.execute(query, (max(limit, 0), offset))]


def count(connection: Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def count_listed(connection: Connection) -> int:
    unlisted = connection.execute(f"SELECT count(*) FROM ({_UNLISTED})").fetchone()[0]
    return count(connection) - int(unlisted)


def delete(connection: Connection, number: int) -> None:
    connection.execute("DELETE FROM games WHERE id = ?", (number,))


def setting(connection: Connection, key: str) -> object:
    row = connection.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
    return row[0] if row else None


def put_setting(connection: Connection, key: str, value: str) -> None:
    connection.execute("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", (key, value))
