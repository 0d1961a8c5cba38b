"""Lists what a folder holds, without opening any file. Any of this may wait on a disk."""

import os
import re
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple

from game.decks.kinds import PICTURES, SOUNDS, ZIP, is_list, suffix
from game.decks.search import is_hidden
from game.text.cleaning import legible

MOST_LISTED = 20_000
_MOST_PEEKED, _MOST_FOLDERS_PEEKED = 2_000, 60
_PEEK_PICTURES = 3
# Windows' attributes OFFLINE, RECALL_ON_OPEN and RECALL_ON_DATA_ACCESS, and macOS' SF_DATALESS.
_IN_CLOUD_ON_WINDOWS, _IN_CLOUD_ON_MACOS = 0x1000 | 0x40000 | 0x400000, 0x40000000


class FileKind(Enum):
    """The kinds of entry that the chooser can show, in the order that it shows them."""

    FOLDER = auto()
    SHEET = auto()
    ZIP = auto()  # a shared deck, or a backup
    PICTURE = auto()
    SOUND = auto()


class Entry(NamedTuple):
    """A file or folder in a listing."""

    location: str  # not a Path, which takes several times the memory and time
    name: str
    kind: FileKind

    @property
    def path(self) -> Path:
        return Path(self.location)


class FolderTrouble(Enum):
    """Why a folder could not be listed."""

    GONE = auto()
    UNREADABLE = auto()


class Listing(NamedTuple):
    """A folder's entries, and when the folder last changed."""

    entries: tuple[Entry, ...] = ()
    modified: int = 0
    cut_short: bool = False
    trouble: FolderTrouble | None = None


class Peek(NamedTuple):
    """What a folder's tile shows of its contents."""

    files: int  # in the folder and those inside it
    pictures: tuple[Path, ...]
    cut_short: bool


def listing(folder: Path, kinds: Collection[FileKind], known: Listing | None) -> Listing:
    """List a folder's entries of these kinds. If nothing has changed, return `known` itself."""
    try:
        modified = folder.stat().st_mtime_ns
        if known and known.modified == modified:
            return known
        found = list(islice(_entries(folder, kinds), MOST_LISTED + 1))
    except (FileNotFoundError, NotADirectoryError):
        return Listing(trouble=FolderTrouble.GONE)
    except OSError:
        return Listing(trouble=FolderTrouble.UNREADABLE)
    entries = sorted(found[:MOST_LISTED], key=_order)
    return Listing(tuple(entries), modified, len(found) > MOST_LISTED)


def peek(folder: Path, kind: FileKind) -> Peek:
    """Count the first files of one kind in and under a folder, downloading nothing."""
    waiting, files = deque([folder]), list[Entry]()
    for _ in range(_MOST_FOLDERS_PEEKED):
        if not waiting or len(files) >= _MOST_PEEKED:
            break
        if is_in_cloud(nearest := waiting.popleft()):
            continue
        with suppress(OSError):
            found = islice(_entries(nearest, (FileKind.FOLDER, kind)), _MOST_PEEKED)
            for entry in sorted(found, key=_order):
                if entry.kind is kind:
                    files.append(entry)
                elif not entry.path.is_symlink():
                    waiting.append(entry.path)
    paths = (entry.path for entry in files if kind is FileKind.PICTURE)
    pictures = islice(filterfalse(is_in_cloud, paths), _PEEK_PICTURES)
    return Peek(len(files), tuple(pictures), bool(waiting) or len(files) >= _MOST_PEEKED)


def is_in_cloud(path: Path) -> bool:
    """Whether this is a placeholder, which OneDrive or iCloud would download if it were read."""
    try:
        facts = path.stat()
    except OSError:
        return False
    attributes, flags = getattr(facts, "st_file_attributes", 0), getattr(facts, "st_flags", 0)
    return bool(attributes & _IN_CLOUD_ON_WINDOWS or flags & _IN_CLOUD_ON_MACOS)


def _entries(folder: Path, kinds: Collection[FileKind]) -> Iterator[Entry]:
    with os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # it has gone, or is a link that leads nowhere
                if not is_hidden(entry) and (kind := _kind_of(entry)) and kind in kinds:
                    yield Entry(entry.path, legible(entry.name), kind)


def _kind_of(entry: os.DirEntry[str]) -> FileKind | None:
    if entry.is_dir():
        return FileKind.FOLDER
    if not entry.is_file():  # opening a pipe would wait for ever
        return None
    if suffix(entry.name) in PICTURES:
        return FileKind.PICTURE
    if suffix(entry.name) in SOUNDS:
        return FileKind.SOUND
    if suffix(entry.name) == ZIP:
        return FileKind.ZIP
    return FileKind.SHEET if is_list(entry.name) else None


def _order(entry: Entry) -> tuple[int, str]:
    """The key for sorting, by which "Day 2" comes before "Day 10"."""
    return entry.kind.value, re.sub(r"\d+", lambda n: n[0].zfill(12), entry.name.casefold())
