"""The SQLite file: reading it whole, writing to it, and setting it aside."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from game.storage import schema

NAME = "concentration.sqlite"

# A plain SQLITE_ERROR is a table or column that has gone.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class DamagedError(Exception):
    """The file is not a sound data file of this game."""


class NewerError(Exception):
    """A later release wrote the file."""


class UnavailableError(Exception):
    """The file cannot be used just now: it is locked or forbidden, or the disk is full."""


def blank(version: int | None = None) -> Connection:
    """Empty tables in memory, by default those of this release."""
    db = _connect(":memory:")
    schema.migrate(db, len(schema.MIGRATIONS) if version is None else version)
    return db


def copy_of(db: Connection) -> Connection:
    copy = _connect(":memory:")
    db.backup(copy)
    return copy


def read(path: Path, patience: float) -> Connection:
    """A checked, up-to-date copy in memory. The file and its folder stay as they are."""
    with _diagnosed():
        try:
            path.stat()
        except FileNotFoundError:
            return blank()
        try:
            return _read(path, "ro", patience)
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
        # A kill left half a write. Undoing it changes the file, so undo it in a copy.
        with tempfile.TemporaryDirectory() as folder:
            spare = Path(folder, NAME)
            with suppress(FileNotFoundError):
                shutil.copyfile(_journal(path), _journal(spare))
            shutil.copyfile(path, spare)
            return _read(spare, "rw", patience)


@contextmanager
def writing(path: Path, patience: float) -> Iterator[tuple[Connection, bool]]:
    """One transaction on the up-to-date file, and whether the file is new."""
    with _diagnosed():
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_open(path, "rwc", patience)) as db:
            _write_through(db)
            db.execute("PRAGMA secure_delete = ON")
            db.execute("BEGIN IMMEDIATE")
            new = _checked_version(db, path) == 0
            schema.migrate(db, len(schema.MIGRATIONS))
            yield db, new
            db.execute("COMMIT")


def fill(db: Connection, source: Connection) -> None:
    """Copy every row. Unlike SQLite's backup, this works inside a transaction."""
    every = schema.columns(db)
    for table in {table for table, _ in every}:
        names = [column for owner, column in every if owner == table]
        listed, marks = ", ".join(names), ", ".join("?" * len(names))
        rows = source.execute(f"SELECT {listed} FROM {table}")
        db.executemany(f"INSERT INTO {table} ({listed}) VALUES ({marks})", rows)


def scrub(path: Path, patience: float) -> None:
    """Rewrite the file: secure_delete alone misses old copies of rows that once moved."""
    with _diagnosed(), closing(_open(path, "rw", patience)) as db:
        _write_through(db)
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("VACUUM")


def identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def set_aside(path: Path, damaged: int | None) -> None:
    """Rename the file with this identity, unless another copy has already replaced it."""
    if identity(path) != damaged:
        return
    aside = path.with_stem(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}")
    with _diagnosed():
        for source, target in (_journal(path), _journal(aside)), (path, aside):
            with suppress(FileNotFoundError):
                source.rename(target)


def _read(path: Path, mode: str, patience: float) -> Connection:
    with closing(_open(path, mode, patience)) as file:
        # Take the lock here, where waiting has a limit: a backup would wait for ever.
        file.execute("BEGIN")
        file.execute("PRAGMA cache_size = 10")  # each page is read once
        version = _checked_version(file, path)
        db = copy_of(file)
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedError(verdict)
    with closing(blank(version)) as model:
        if not schema.columns(model) <= schema.columns(db):
            raise DamagedError("a table is incomplete")
    schema.migrate(db, len(schema.MIGRATIONS))
    return db


def _checked_version(db: Connection, path: Path) -> int:
    version = schema.version_of(db)
    if version > len(schema.MIGRATIONS):
        raise NewerError
    if version < 0 or (version == 0 and schema.columns(db)):
        raise DamagedError("it belongs to another program")
    # SQLite reads the missing end of a page as zeros, and says nothing.
    if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise DamagedError("it is cut short")
    return version


def _write_through(db: Connection) -> None:
    db.execute("PRAGMA synchronous = EXTRA")
    # A plain fsync on macOS leaves the data in the drive's cache, where a power cut loses it.
    db.execute("PRAGMA fullfsync = ON")


def _open(path: Path, mode: str, patience: float) -> Connection:
    # Not Path.as_uri, which turns a Windows share into a host name that SQLite refuses.
    escaped = "".join(f"%{byte:02x}" for byte in os.fsencode(path.absolute()))
    return _connect(f"file:{escaped}?mode={mode}", patience)


def _connect(address: str, patience: float = 0) -> Connection:
    db = sqlite3.connect(
        address, timeout=patience, isolation_level=None, check_same_thread=False, uri=True
    )
    # One garbled row must not fail the query that meets it.
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def _journal(path: Path) -> Path:
    return path.with_name(path.name + "-journal")


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0)


@contextmanager
def _diagnosed() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        damaged = _code(error) & 0xFF in _DAMAGE
        raise (DamagedError if damaged else UnavailableError)(str(error)) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the garbled bytes
        raise DamagedError("a table is garbled") from error
    except OSError as error:
        raise UnavailableError(error.strerror) from error
