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

from game.files import new_file
from game.storage import schema, tables

NAME = "concentration.sqlite"
DAMAGED = "damaged-"  # starts the name of a file that was set aside
PARTIAL = ".sqlite-part"  # ends the name of a file that is still being written

# A plain SQLITE_ERROR is a table or column that has gone.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class DamagedError(Exception):
    """The file is not a sound data file of this game."""


class NewerError(Exception):
    """A later release wrote the file."""


class UnavailableError(Exception):
    """The file cannot be used just now: it is locked or forbidden, or the disk is full."""


def blank(version: int | None = None) -> Connection:
    """Make a database in memory with empty tables, by default those of this release."""
    db = _connect(":memory:")
    version = len(schema.MIGRATIONS) if version is None else version
    if version >= tables.VERSION:  # all the steps to there would take six times as long
        db.executescript(f"{tables.TABLES} PRAGMA user_version = {tables.VERSION};")
    schema.migrate(db, version)
    return db


def copy_of(db: Connection) -> Connection:
    copy = _connect(":memory:")
    db.backup(copy)
    return copy


def read(path: Path, patience: float) -> Connection:
    """Read a file into memory, check it and migrate it. The file stays as it is."""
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
        with _spare_copy(path) as spare:
            return _read(spare, "rw", patience)


def texts(path: Path, query: str, patience: float) -> list[str]:
    """Run a query for one column of text on the file as it is now, without migrating it."""
    with _diagnosed():
        if not path.exists():
            return []
        with closing(_open(path, "ro", patience)) as db:
            _checked_version(db, path)
            return [text for (text,) in db.execute(query)]


def committed_bytes(path: Path) -> bytes:
    """The file's bytes, without the half of a write that a kill may have left in them."""
    with _diagnosed():
        if not journal(path).exists():
            return path.read_bytes()
        with _spare_copy(path) as spare:
            with suppress(sqlite3.Error, UnicodeError), closing(_open(spare, "rw", 0)) as db:
                schema.version_of(db)  # the first read rolls back
            return spare.read_bytes()


@contextmanager
def _spare_copy(path: Path) -> Iterator[Path]:
    """A temporary copy of the file and its journal, in which half a write can be rolled back."""
    with tempfile.TemporaryDirectory() as folder:
        spare = Path(folder, NAME)
        with suppress(FileNotFoundError):
            shutil.copyfile(journal(path), journal(spare))
        shutil.copyfile(path, spare)
        yield spare


@contextmanager
def writing(path: Path, patience: float) -> Iterator[Connection]:
    """Open a transaction on the file, and migrate it."""
    with _diagnosed(), closing(_open(path, "rw", patience)) as db:
        _write_through(db)
        db.execute("PRAGMA secure_delete = ON")
        db.execute("BEGIN IMMEDIATE")
        _checked_version(db, path)
        schema.migrate(db, len(schema.MIGRATIONS))
        yield db
        db.execute("COMMIT")


def create(path: Path, db: Connection) -> bool:
    """Write `db` as a new file. False if another copy of the game has just made one.

    The file appears whole, so an empty one is always a damaged one.
    """
    with _diagnosed():
        path.parent.mkdir(parents=True, exist_ok=True)
        with _partial_file(path, as_bytes(db)) as new:
            if path.exists():
                return False
            journal(path).unlink(missing_ok=True)  # it belongs to a file that was deleted
            try:
                path.hardlink_to(new)  # unlike a rename, this replaces nothing
            except FileExistsError:
                return False
            except OSError:  # FAT has no links
                new.rename(path)
    return True


def scrub(path: Path, patience: float) -> None:
    """Rewrite the file: secure_delete alone misses old copies of rows that once moved."""
    with _diagnosed(), closing(_open(path, "rw", patience)) as db:
        _write_through(db)
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("VACUUM")


def identity(path: Path) -> int | None:
    """A number that changes when the file is replaced, or None if there is no file."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def as_bytes(db: Connection) -> bytes:
    """The content of a new data file with the same rows, and no trace of deleted ones."""
    with _diagnosed(), closing(blank()) as new:
        every = schema.columns(new)
        for table in {table for table, _ in every}:
            names = [column for owner, column in every if owner == table]
            listed, marks = ", ".join(names), ", ".join("?" * len(names))
            rows = db.execute(f"SELECT {listed} FROM {table}")
            new.executemany(f"INSERT INTO {table} ({listed}) VALUES ({marks})", rows)
        return new.serialize()


def replace_damaged(path: Path, damaged: int | None, db: Connection) -> bool:
    """Keep a copy of the file with this identity, and put `db` in its place.

    False if another copy of the game has already done so. There is a data file at every moment,
    so after a kill or on a full disk the next start recovers it again.
    """
    if identity(path) != damaged:
        return False
    aside = path.with_stem(f"{DAMAGED}{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}")
    with (
        _diagnosed(),
        _partial_file(path, as_bytes(db)) as new,
        _partial_file(path, path.read_bytes()) as kept,
    ):
        if identity(path) != damaged:
            return False
        kept.rename(aside)
        with suppress(FileNotFoundError):
            journal(path).rename(journal(aside))
        try:
            new.replace(path)
        except OSError:  # or each try would leave one more copy
            with suppress(FileNotFoundError):
                journal(aside).rename(journal(path))
            aside.unlink()
            raise
    return True


def overwrite(path: Path, db: Connection) -> None:
    """Write `db` as a whole file, in place of one that nobody has open."""
    with _diagnosed(), _partial_file(path, as_bytes(db)) as new:
        journal(path).unlink(missing_ok=True)
        new.replace(path)


def delete(path: Path) -> None:
    path.unlink(missing_ok=True)
    journal(path).unlink(missing_ok=True)


@contextmanager
def _partial_file(beside: Path, content: bytes) -> Iterator[Path]:
    """A file with this content, safely on the disk. It is deleted unless it gets renamed."""
    path = beside.with_name(os.urandom(4).hex() + PARTIAL)
    try:
        with new_file(path) as file:
            file.write(content)
        yield path
    finally:
        path.unlink(missing_ok=True)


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
    try:
        db.execute(f"PRAGMA user_version = {version}")
    except sqlite3.OperationalError as error:
        raise DamagedError("its header forbids writing") from error
    with closing(blank(version)) as model:
        if not schema.columns(model) <= schema.columns(db):
            raise DamagedError("a table is incomplete")
    schema.migrate(db, len(schema.MIGRATIONS))
    return db


def _checked_version(db: Connection, path: Path) -> int:
    version = schema.version_of(db)
    if version > len(schema.MIGRATIONS):
        raise NewerError
    if version < 1:
        raise DamagedError("it is empty, or belongs to another program")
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


def journal(path: Path) -> Path:
    return path.with_name(path.name + "-journal")


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0)


@contextmanager
def _diagnosed() -> Iterator[None]:
    """Turn errors of SQLite and the system into DamagedError or UnavailableError."""
    try:
        yield
    except sqlite3.Error as error:
        damaged = _code(error) & 0xFF in _DAMAGE
        raise (DamagedError if damaged else UnavailableError)(str(error)) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the garbled bytes
        raise DamagedError("a table is garbled") from error
    except OSError as error:
        raise UnavailableError(error.strerror) from error
