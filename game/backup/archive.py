"""The backup file: a ZIP archive with a manifest, the data file and the folders of decks.

The format and its limits are in docs/contributors/data.md.
"""

import errno
import json
import ntpath
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import IO, Annotated
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from game.errors import RefusedError
from game.language import _
from game.storage import datafile

FORMAT = 1
MANIFEST = "concentration-backup.json"
FOLDERS = ("albums", "decks", "exhibit")

MOST_GIGABYTES = 50
MOST_FILES = 500_000
_MOST_IN_MEMORY = {datafile.NAME: 500 * 10**6, MANIFEST: 100 * 10**6}  # bytes
# Only those two files are compressed, to about a tenth, so no real backup comes near this.
_MOST_GROWTH, _HARMLESS_BYTES = 100, 10**7
_CHUNK = 2**20
# What zipfile and json raise for bytes that make no sense. RuntimeError is for a password.
_GARBLED = (
    *(BadZipFile, zlib.error, EOFError, KeyError, ValueError, OverflowError, RuntimeError),
    msgspec.ValidationError,
)

_Count = Annotated[int, msgspec.Meta(ge=0, lt=10**9)]


class _Heading(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class BackupManifest(_Heading):
    """What a backup holds."""

    made: Annotated[int, msgspec.Meta(ge=0, lt=2**34)]  # Unix time, in seconds
    games: _Count
    players: _Count
    decks: _Count
    # By path, each file of FOLDERS and when it was last changed, in nanoseconds. That time is how
    # the game knows that something in `decks` has been imported already.
    files: dict[str, Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]]


@dataclass
class BackupProgress:
    """How far a backup or a restore has got. The screen reads it, and may cancel the work."""

    done: int = 0  # bytes
    total: int = 0
    cancelled: bool = False


class CancelledError(Exception):
    """Raised when the work is cancelled. Nothing has changed."""


def copy(source: IO[bytes], target: IO[bytes], progress: BackupProgress) -> None:
    """Copy a file a piece at a time, reporting progress."""
    while chunk := source.read(_CHUNK):
        if progress.cancelled:
            raise CancelledError
        target.write(chunk)
        progress.done += len(chunk)


def member_name(path: str) -> str:
    """A path's name in the archive, which cannot hold the bytes of a name that is not UTF-8."""
    return path.encode(errors="backslashreplace").decode()


def read_manifest(file: Path) -> BackupManifest:
    """What a backup holds, after every check that needs no unpacking."""
    with opened(file) as (_archive, manifest):
        return manifest


@contextmanager
def opened(file: Path) -> Iterator[tuple[ZipFile, BackupManifest]]:
    """Open and check a backup. Damage that is met inside the block is a RefusedError too."""
    try:
        if not stat.S_ISREG(file.stat().st_mode):  # opening a pipe would wait for ever
            raise _not_a_backup()
        source = file.open("rb")
    except OSError as error:
        text = _("It cannot be opened ({cause}).")
        raise RefusedError(text.format(cause=error.strerror)) from error
    try:
        with source:
            if source.read(2) != b"PK":
                raise _not_a_backup()
            with ZipFile(source) as archive:
                yield archive, _checked_manifest(archive, file.stat().st_size)
    except _GARBLED as error:
        raise damaged() from error
    except OSError as error:
        # EINVAL is a garbled offset. The others are names that no real folder can have together.
        if error.errno in (errno.EINVAL, errno.EEXIST, errno.ENOTDIR, errno.ENAMETOOLONG):
            raise damaged() from error
        raise disk_refusal(error) from error


def check_size(members: list[ZipInfo], packed: int) -> None:
    """Refuse an archive that unpacks to too much. zipfile gives no more than a member declares."""
    total = sum(member.file_size for member in members)
    if total > MOST_GIGABYTES * 10**9 or len(members) > MOST_FILES:
        text = _("It is too large: the limit is {gigabytes} GB and {files} files.")
        raise RefusedError(text.format(gigabytes=MOST_GIGABYTES, files=MOST_FILES))
    swollen = total > max(_HARMLESS_BYTES, _MOST_GROWTH * packed)
    if swollen or any(one.file_size > _MOST_IN_MEMORY.get(one.filename, total) for one in members):
        raise RefusedError(_("It is too large: it unpacks to far more than a backup would."))


def damaged() -> RefusedError:
    """The refusal of a damaged backup."""
    return RefusedError(_("It is damaged or incomplete."))


def newer() -> RefusedError:
    """The refusal of a backup from a newer version."""
    return RefusedError(_("It is from a newer version of the game."))


def disk_refusal(error: OSError) -> RefusedError:
    """The system's error, as a cause that a player can act on."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return RefusedError(_("The disk is full."))
    cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return RefusedError(_("A file cannot be read or written ({cause}).").format(cause=cause))


def _not_a_backup() -> RefusedError:
    return RefusedError(_("It is not a backup of this game."))


def _checked_manifest(archive: ZipFile, packed: int) -> BackupManifest:
    members, names = archive.infolist(), archive.namelist()
    if MANIFEST not in names:
        raise _not_a_backup()
    check_size(members, packed)
    # zipfile would unpack the other methods with no limit on memory.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise damaged()
    with archive.open(MANIFEST) as file:
        content = json.loads(file.read(_MOST_IN_MEMORY[MANIFEST]))
    if msgspec.convert(content, _Heading).format > FORMAT:
        raise newer()
    manifest = msgspec.convert(content, BackupManifest)
    has_link = any(stat.S_ISLNK(member.external_attr >> 16) for member in members)
    if has_link or any(map(_leaves_folder, (*names, *manifest.files))):
        raise RefusedError(_("It holds a path or a link that leads out of the data folder."))
    expected = [MANIFEST, datafile.NAME, *map(member_name, manifest.files)]
    present = [member.filename for member in members if not member.is_dir()]
    tops = {path.partition("/")[0] for path in manifest.files}
    if sorted(present) != sorted(expected) or not tops <= set(FOLDERS):
        raise damaged()
    return manifest


def _leaves_folder(path: str) -> bool:
    """Whether a path leads anywhere but down. Both kinds of slash count, on every system."""
    windows = PureWindowsPath(path)
    # On Windows, a colon names a drive or a hidden stream, and NUL or COM1 a device.
    special = sys.platform == "win32" and (":" in path or _is_reserved(path))
    return special or bool(windows.anchor) or ".." in windows.parts


def _is_reserved(path: str) -> bool:
    if sys.version_info >= (3, 13):
        return ntpath.isreserved(path)
    return PureWindowsPath(path).is_reserved()
