"""Recovers what can be read from a damaged data file.

Rows are matched to tables by their number of values and their types. So they are found even
when the file's header, its schema or the pages that lead to them are gone.
"""

import re
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.players.player import Player
from game.storage import datafile, schema
from game.storage.lines import from_json, to_json
from game.storage.sqlite_pages import BrokenPageError, Pages, RawRow, Value

_TYPES: dict[str, tuple[type, ...]] = {"INTEGER": (int,), "TEXT": (str,), "BLOB": (bytes, str)}
_NAME = re.compile(r'"name": ?"(?:[^"\\]|\\.)*"')
_SCHEMA_PAGE = 1
_SCHEMA_COLUMNS = 5
# Where a row and its index disagree, either may hold the bad byte. These find it in the row.
_CONTRADICTIONS = (
    "SELECT 1 FROM players WHERE NOT instr(details, '\"' || id || '\"')",
    "SELECT 1 FROM games WHERE NOT instr(line, '\"' || id || '\"')",
    "SELECT 1 FROM people WHERE player != '' AND player NOT IN (SELECT id FROM players)",
    "SELECT 1 FROM people WHERE rival != '' AND rival NOT IN (SELECT id FROM players)",
    "SELECT 1 FROM achievements WHERE player != '' AND player NOT IN (SELECT id FROM players)",
    "SELECT 1 FROM people WHERE result NOT IN ('win', 'draw', 'loss')",
    """SELECT 1 FROM people LEFT JOIN games USING (played)
       WHERE (game_mode, game_deck, game_cards) IS NOT (mode, deck, cards)""",
)


class Loss(Enum):
    """How much of a damaged file could not be recovered."""

    NOTHING = auto()  # every row is there
    SOME = auto()  # or it cannot be told
    ALL = auto()


class _Table(NamedTuple):
    name: str
    columns: list[str]
    types: list[tuple[type, ...]]
    has_rowid: bool
    starts_with_rowid: bool  # its first column is the rowid, and is stored as NULL
    widths: set[int]  # a row from before a column was added is shorter

    def row(self, record: RawRow) -> list[Value] | None:
        """The record as a row of this table, if it can be one."""
        values = record.values
        if self.has_rowid != (record.rowid is not None) or len(values) not in self.widths:
            return None
        if self.starts_with_rowid != (values[0] is None):
            return None
        for value, types in zip(values, self.types, strict=False):
            if value is not None and not isinstance(value, types):
                return None
        return [record.rowid, *values[1:]] if self.starts_with_rowid else values


def read_or_recover(path: Path, patience: float) -> tuple[Connection, Loss | None]:
    """Like `datafile.read`, but a damaged file is recovered. The loss is None for a sound one."""
    try:
        db = datafile.read(path, patience)
    except datafile.DamagedError:
        return recover(datafile.committed_bytes(path))
    return db, Loss.SOME if _mend_players(db) else None


def recover(data: bytes) -> tuple[Connection, Loss]:
    """An up-to-date database in memory, with every row that can be read from a file's bytes."""
    pages = Pages(data)
    try:
        records, whole = _records_of_tables(pages), True
    except BrokenPageError:
        records, whole = [one for one in pages.every_record() if not _is_schema(one)], False
    version = _likeliest_version(records)
    db = datafile.blank(version)
    stored = _insert(db, _tables(version), records)
    schema.migrate(db, len(schema.MIGRATIONS))
    whole &= stored == len(records)
    whole &= not any(db.execute(query).fetchone() for query in _CONTRADICTIONS)
    whole &= not _mend_players(db)
    # Or the next game to be saved could take over the seats of one that is lost.
    db.execute("DELETE FROM people WHERE played NOT IN (SELECT played FROM games)")
    if whole:
        return db, Loss.NOTHING
    return db, Loss.SOME if stored else Loss.ALL


def _mend_players(db: Connection) -> bool:
    """Give each garbled player the defaults, so that their games stay theirs. True if any was.

    SQLite notices nothing of a bad byte inside a value.
    """
    query = "SELECT added, CAST(id AS TEXT), coalesce(CAST(details AS TEXT), '') FROM players"
    before = db.total_changes
    for added, player_id, details in db.execute(query).fetchall():
        player = from_json(details, Player)
        if not player_id or (player and player.id == player_id):
            continue
        seated = "SELECT 1 FROM people WHERE player = ?"
        if player and db.execute(seated, (player.id,)).fetchone():  # the column is the bad one
            db.execute("UPDATE OR IGNORE players SET id = ? WHERE added = ?", (player.id, added))
            continue
        mended = replace(player or _named_in(details), id=player_id)
        db.execute("UPDATE players SET details = ? WHERE added = ?", (to_json(mended), added))
    return db.total_changes > before


def _named_in(details: str) -> Player:
    """A player with the name that these garbled details hold, or else with a question mark."""
    name = _NAME.search(details)
    return (name and from_json(f"{{{name[0]}}}", Player)) or Player("?")


def _records_of_tables(pages: Pages) -> list[RawRow]:
    """Every table's records, by way of the schema. Raises BrokenPageError if any is in doubt."""
    entries = [record.values for record in pages.tree(_SCHEMA_PAGE) if _is_schema(record)]
    roots = {name: root for kind, name, _table, root, _sql in entries if kind == "table"}
    known = ({table.name for table in _tables(version)} for version in _versions())
    if not any(set(roots) == names for names in known):
        raise BrokenPageError
    records = []
    for root in roots.values():
        if not isinstance(root, int) or list(roots.values()).count(root) > 1:
            raise BrokenPageError
        records += pages.tree(root)
    return records


def _is_schema(record: RawRow) -> bool:
    return len(record.values) == _SCHEMA_COLUMNS and record.values[0] in ("table", "index")


def _versions() -> range:
    """Every version that a file may have, the latest first."""
    return range(len(schema.MIGRATIONS), 0, -1)


def _likeliest_version(records: list[RawRow]) -> int:
    """The version whose tables have exactly the columns of the most records."""
    fitting: Counter[int] = Counter()
    for version in _versions():
        tables = [table._replace(widths={len(table.columns)}) for table in _tables(version)]
        fitting[version] = sum(any(table.row(one) for table in tables) for one in records)
    return max(_versions(), key=fitting.__getitem__)


def _tables(version: int) -> list[_Table]:
    """The tables of a file of this version."""
    earlier = {table.name: table.widths for table in _tables(version - 1)} if version > 1 else {}
    tables = []
    with closing(datafile.blank(version)) as db:
        listed = db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'").fetchall()
        for name, sql in listed:
            columns = dict(db.execute("SELECT name, type FROM pragma_table_info(?)", (name,)))
            table = _Table(
                name,
                list(columns),
                [_TYPES[declared] for declared in columns.values()],
                has_rowid="WITHOUT ROWID" not in sql,
                starts_with_rowid="INTEGER PRIMARY KEY" in sql,
                widths={len(columns), *earlier.get(name, ())},
            )
            tables.append(table)
    return tables


def _insert(db: Connection, tables: list[_Table], records: list[RawRow]) -> int:
    """Put each record in its table, and return how many went in. Of two alike, the first stays."""
    before = db.total_changes
    for record in records:
        for table in tables:
            if row := table.row(record):
                names, marks = ", ".join(table.columns[: len(row)]), ", ".join("?" * len(row))
                with suppress(sqlite3.IntegrityError):
                    db.execute(f"INSERT INTO {table.name} ({names}) VALUES ({marks})", row)
                break
    return db.total_changes - before
