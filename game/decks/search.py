"""Finding the files in what was chosen, without opening any."""

import hashlib
import os
import re
import stat
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.decks.skipping import Reason, Skipped
from game.text.cleaning import legible

_CLUTTER = re.compile(
    "|".join(
        (
            r"\..*|~\$.*|(eh)?thumbs\.db|desktop\.ini|picasa\.ini|icon\r|__macosx",
            r"system volume information|lost\+found|found\.\d{3}|temporary items",
            # Bins and snapshots, as Windows and network drives name them.
            r"[$#@]recycle(\.bin)?|recycler|recycle[ _]bin|network trash folder|trashbox",
            r"[#@~](recently-)?snapshots?|@sharesnap|@gmt-[\d.-]+|@(tmp|transcode|sharebin)",
            # Small copies that photo programs and network drives keep for themselves.
            r"@eadir|@__thumb|_*thumb(nail)?s|thmbnl|.*\.lrdata|ipod photo cache",
            # Folders that macOS shows as one file: programs, and the libraries that they manage.
            r".*\.(app|(photos?|migratedphoto|ap|lr|imovie|music|tv)library|fcpbundle)",
            r"(iphoto|photo booth) library",
        )
    ),
    re.IGNORECASE | re.DOTALL,
)


class Original(NamedTuple):
    """One of the files that a deck is made from."""

    path: str  # not a Path, which takes several times the memory and time
    label: str  # as a report names it
    size: int
    modified: int

    @property
    def stamp(self) -> str:
        """A hash that differs once the file is edited or renamed."""
        facts = f"{self.path}\0{self.size}\0{self.modified}"
        return hashlib.sha256(os.fsencode(facts)).hexdigest()[:16]


def search(paths: Sequence[Path]) -> Iterator[Original | Skipped]:
    """Every file that is not hidden, in order of name. Links are followed, to each folder once."""
    entered: set[str] = set()
    # A lone folder's name heads the report, and is left off its files.
    lone_folder = len(paths) == 1 and os.path.isdir(paths[0])
    pending = [
        (os.path.realpath(path), "" if lone_folder else path.name)
        for path in reversed(paths)
        if len(paths) == 1 or not _is_clutter(path.name)
    ]
    while pending:
        path, label = pending.pop()
        shown = legible(label or Path(path).name)
        try:
            facts = Path(path).stat()
            if stat.S_ISREG(facts.st_mode):
                yield Original(path, shown, facts.st_size, facts.st_mtime_ns)
            elif not stat.S_ISDIR(facts.st_mode):
                yield Skipped(shown, Reason.NOT_A_PICTURE)  # opening a pipe would wait for ever
            elif (folder := os.path.realpath(path)) not in entered:
                entered.add(folder)
                inside = reversed(visible_entries(folder))
                pending += [(e.path, f"{label}/{e.name}" if label else e.name) for e in inside]
        except FileNotFoundError:
            yield Skipped(shown, Reason.MISSING)
        except OSError:
            yield Skipped(shown, Reason.UNREADABLE)


def visible_entries(folder: str | Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return sorted((e for e in entries if not is_hidden(e)), key=lambda entry: entry.name)


def _is_clutter(name: str) -> bool:
    return bool(_CLUTTER.fullmatch(name))


def is_hidden(entry: os.DirEntry[str]) -> bool:
    """Whether the system hides this file or folder, or a program keeps it for itself."""
    if sys.platform == "darwin" and entry.stat(follow_symlinks=False).st_flags & stat.UF_HIDDEN:
        return True
    if sys.platform == "win32":
        attributes = entry.stat(follow_symlinks=False).st_file_attributes
        if attributes & stat.FILE_ATTRIBUTE_HIDDEN:
            return True
    return _is_clutter(entry.name)
