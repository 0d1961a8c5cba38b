"""Writes a backup of the data folder."""

import json
import os
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from sqlite3 import Connection
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from game.backup import archive
from game.backup.archive import FOLDERS, FORMAT, MANIFEST, BackupManifest, BackupProgress
from game.decks.failures import FailureError
from game.decks.store import DeckStore
from game.errors import RefusedError
from game.files import new_file
from game.language import _
from game.storage import datafile

_NOT_DECKS = ("lock", "draft-*", "*.part")  # in `albums`


def write_backup(
    target: Path, data: Path, db: Connection, progress: BackupProgress
) -> BackupManifest:
    """Write `db` and the data folder's decks to `target`, whole or not at all.

    It replaces an earlier backup, and no other file. Raises RefusedError with the cause.
    """
    target = Path(os.path.realpath(target))
    part = target.parent / f".concentration-{os.urandom(4).hex()}.part"
    try:
        _check_target(target, data)
        with new_file(part) as file:
            with ZipFile(file, "w") as zipped:
                manifest = _fill(zipped, data, db, progress)
            archive.check_size(zipped.infolist(), file.tell())
        _check_target(target, data)
        part.replace(target)
    except OSError as error:
        if error.filename == str(part):
            error.filename = target.parent
        raise archive.disk_refusal(error) from error
    finally:
        with suppress(OSError):
            part.unlink()
    return manifest


def _check_target(target: Path, data: Path) -> None:
    own = (os.path.realpath(data / name) for name in (*FOLDERS, datafile.NAME))
    if any(map(target.is_relative_to, own)):
        raise RefusedError(_("That place is part of the game’s own data. Choose another."))
    if target.exists():
        try:
            archive.read_manifest(target)
        except RefusedError as error:
            text = _("Something else already has that name, and is left as it is.")
            raise RefusedError(text) from error


def _fill(zipped: ZipFile, data: Path, db: Connection, progress: BackupProgress) -> BackupManifest:
    zipped.writestr(datafile.NAME, datafile.as_bytes(db), ZIP_DEFLATED)
    store = DeckStore(data)
    in_albums, others = _entries(store.root), [data / name for name in FOLDERS[1:]]
    progress.total = sum(size for top in (*in_albums, *others) for _path, size in _files(top))
    files: dict[str, int] = {}
    for entry in in_albums:
        # One deck at a time, so that a running game never waits long to save another.
        with ExitStack() as lock:
            with suppress(FailureError):  # on a disk that cannot be written, no deck changes
                lock.enter_context(store.locked())
            files |= _add(zipped, data, entry, progress)
    for folder in others:
        files |= _add(zipped, data, folder, progress)
    (games,) = db.execute("SELECT count(*) FROM games").fetchone()
    (players,) = db.execute("SELECT count(*) FROM players").fetchone()
    manifest = BackupManifest(FORMAT, int(time.time()), games, players, len(store.stamps()), files)
    # Not msgspec's encoder, which refuses a file name that is not UTF-8.
    zipped.writestr(MANIFEST, json.dumps(msgspec.to_builtins(manifest)), ZIP_DEFLATED)
    return manifest


def _add(zipped: ZipFile, data: Path, top: Path, progress: BackupProgress) -> dict[str, int]:
    """Add a file or a folder uncompressed, and return each file's time of change by its path."""
    added = {}
    for path, _size in _files(top):
        name = path.relative_to(data).as_posix()
        with suppress(FileNotFoundError), path.open("rb") as source:
            member = ZipInfo.from_file(path, archive.member_name(name), strict_timestamps=False)
            changed = max(0, os.fstat(source.fileno()).st_mtime_ns)
            with zipped.open(member, "w") as packed:
                archive.copy(source, packed, progress)
            added[name] = changed
    return added


def _entries(albums: Path) -> list[Path]:
    """The decks' folders, and the notes beside them."""
    entries = sorted(albums.iterdir()) if albums.is_dir() else []
    return [entry for entry in entries if not any(map(entry.match, _NOT_DECKS))]


def _files(path: Path) -> Iterator[tuple[Path, int]]:
    """The plain files at or under a path, with their sizes. Links below it are not followed."""
    with suppress(FileNotFoundError, NotADirectoryError):
        facts = path.stat()
        if stat.S_ISREG(facts.st_mode):
            yield path, facts.st_size
        elif stat.S_ISDIR(facts.st_mode):
            for child in sorted(path.iterdir()):
                if not child.is_symlink():
                    yield from _files(child)
