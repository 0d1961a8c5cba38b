"""A temporary folder for the new files of one import or draft, until its deck is saved."""

import contextlib
import hashlib
import os
import shutil
import tempfile
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from game.decks.failures import writing
from game.files import new_file

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LONGEST_WAIT_SECONDS = 30


class Staging:
    """Its folder is made by the first file, and goes when it is closed or the game ends."""

    PREFIX = "draft-"

    def __init__(self, parent: Path) -> None:
        self.decks: list[Path] = []  # the folders of stored decks whose files may be used too
        self._parent = parent
        self._folder: Path | None = None
        self._cleanup = contextlib.ExitStack()
        weakref.finalize(self, self._cleanup.close)

    def open(self) -> Path:
        if self._folder is None:
            with writing():
                self._parent.mkdir(parents=True, exist_ok=True)
                with lock_on(self._parent):  # or a sweep could come between the next two steps
                    folder = Path(tempfile.mkdtemp(prefix=self.PREFIX, dir=self._parent))
                    self._cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
                    self._cleanup.enter_context(lock_on(folder))
            self._folder = folder
        return self._folder

    def close(self) -> None:
        self._folder = None
        self._cleanup.close()

    def keep(self, name: str, content: bytes) -> None:
        with writing():
            write_whole(self.open() / name, content)

    def add(self, content: bytes, suffix: str) -> str:
        """Keep a file under the hash of its content, and return that name."""
        name = hashlib.sha256(content).hexdigest()[:24] + suffix
        if not self.holds(name):
            self.keep(name, content)
        return name

    def link(self, path: Path) -> None:
        """Keep another staging folder's file under the name that it has."""
        if not self.holds(path.name):
            with writing():
                link(path, self.open() / path.name)

    def keep_for_undo(self, names: Iterable[str]) -> None:
        """Keep stored files here too, so that they outlast a tidying of their deck."""
        for name in filter(self.holds, names):
            if (path := self.locate(name)).parent != self.open():
                link(path, self.open() / name)

    def holds(self, name: str) -> bool:
        return _has_content(self.locate(name))

    def locate(self, name: str) -> Path:
        """Return where a file is, or where it should be if it is lost."""
        *others, last = [*filter(None, (self._folder, *self.decks))] or [self._parent]
        return next((folder for folder in others if _has_content(folder / name)), last) / name


def lock_on(folder: Path) -> "BaseFileLock":
    """Return a lock on a folder. The system releases it when its holder dies."""
    from filelock import FileLock  # slow to load, and most launches save no deck

    return FileLock(folder / "lock", _LONGEST_WAIT_SECONDS, thread_local=False)


def abandoned(folder: Path) -> bool:
    """Whether the process that made this staging folder has ended."""
    try:
        with lock_on(folder).acquire(blocking=False):
            return True
    except OSError:
        return False


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file atomically: a kill leaves the old content or the new."""
    part = path.with_name(f"{path.name}.{os.urandom(4).hex()}.part")
    try:
        with new_file(part) as file:
            file.write(content)
        part.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            part.unlink()
        raise


def link(source: Path, target: Path) -> None:
    """Give a file a second name. The draft keeps its own, so a failed save can be tried again."""
    target.unlink(missing_ok=True)
    try:
        target.hardlink_to(source)
    except OSError:  # FAT has no links
        write_whole(target, source.read_bytes())


def _has_content(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except OSError:
        return False
