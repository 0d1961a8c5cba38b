"""What a folder holds, told from names alone. Any of this may wait on a disk."""

import os
import re
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.decks.kinds import PICTURES, is_list, suffix
from game.decks.search import is_hidden
from game.text.cleaning import legible

MOST_LISTED = 20_000
_MOST_PEEKED, _MOST_FOLDERS_PEEKED = 2_000, 60
_PEEK_PICTURES = 3


class Sort(Enum):
    FOLDER = auto()
    SHEET = auto()
    PICTURE = auto()
    BACKUP = auto()


class Entry(NamedTuple):
    location: str  # not a Path, which takes several times the memory and time
    name: str
    sort: Sort

    @property
    def path(self) -> Path:
        return Path(self.location)


class FolderTrouble(Enum):
    GONE = auto()
    UNREADABLE = auto()


class Listing(NamedTuple):
    entries: tuple[Entry, ...] = ()
    modified: int = 0
    cut_short: bool = False
    trouble: FolderTrouble | None = None


class Peek(NamedTuple):
    files: int  # in the folder and those inside it
    pictures: tuple[Path, ...]
    cut_short: bool


def listing(folder: Path, sorts: Collection[Sort], known: Listing | None) -> Listing:
    """Folders, then sheets, then pictures. If nothing has changed, it is `known` itself."""
    try:
        modified = folder.stat().st_mtime_ns
        if known and known.modified == modified:
            return known
        found = list(islice(_entries(folder, sorts), MOST_LISTED + 1))
    except (FileNotFoundError, NotADirectoryError):
        return Listing(trouble=FolderTrouble.GONE)
    except OSError:
        return Listing(trouble=FolderTrouble.UNREADABLE)
    entries = sorted(found[:MOST_LISTED], key=_order)
    return Listing(tuple(entries), modified, len(found) > MOST_LISTED)


def peek(folder: Path, sort: Sort) -> Peek:
    """A quick look for one sort of file, nearest first."""
    waiting, files = deque([folder]), list[Entry]()
    for _ in range(_MOST_FOLDERS_PEEKED):
        if not waiting or len(files) >= _MOST_PEEKED:
            break
        with suppress(OSError):
            found = islice(_entries(waiting.popleft(), (Sort.FOLDER, sort)), _MOST_PEEKED)
            for entry in sorted(found, key=_order):
                if entry.sort is sort:
                    files.append(entry)
                elif not entry.path.is_symlink():
                    waiting.append(entry.path)
    pictures = (entry.path for entry in files[:_PEEK_PICTURES] if sort is Sort.PICTURE)
    return Peek(len(files), tuple(pictures), bool(waiting) or len(files) >= _MOST_PEEKED)


def _entries(folder: Path, sorts: Collection[Sort]) -> Iterator[Entry]:
    with os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # it has gone, or is a link that leads nowhere
                if not is_hidden(entry) and (sort := _sort_of(entry)) and sort in sorts:
                    yield Entry(entry.path, legible(entry.name), sort)


def _sort_of(entry: os.DirEntry[str]) -> Sort | None:
    if entry.is_dir():
        return Sort.FOLDER
    if not entry.is_file():  # opening a pipe would wait for ever
        return None
    if suffix(entry.name) in PICTURES:
        return Sort.PICTURE
    if entry.name.lower().endswith(".zip"):
        return Sort.BACKUP
    return Sort.SHEET if is_list(entry.name) else None


def _order(entry: Entry) -> tuple[int, str]:
    """Numbers count as numbers: "Day 2" comes before "Day 10"."""
    return entry.sort.value, re.sub(r"\d+", lambda n: n[0].zfill(12), entry.name.casefold())
