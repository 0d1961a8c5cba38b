"""Where the new files of one import or draft wait, unseen by any other, until it is saved."""

import contextlib
import hashlib
import os
import shutil
import tempfile
import weakref
from pathlib import Path
from typing import TYPE_CHECKING

from game.decks.failures import writing

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LONGEST_WAIT_SECONDS = 30


class Staging:
    """Its folder is made by the first file, and goes when it is closed or the game ends."""

    PREFIX = "draft-"

    def __init__(self, parent: Path) -> None:
        self.saved: Path | None = None  # the folder of the deck that is being changed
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
        """Keep a file under a name that only this content has."""
        name = hashlib.sha256(content).hexdigest()[:24] + suffix
        if not self.holds(name):
            self.keep(name, content)
        return name

    def holds(self, name: str) -> bool:
        return _has_content(self.locate(name))

    def locate(self, name: str) -> Path:
        if self._folder and (not self.saved or _has_content(self._folder / name)):
            return self._folder / name
        return (self.saved or self._parent) / name


def lock_on(folder: Path) -> "BaseFileLock":
    """The system lets go of it when its holder dies."""
    from filelock import FileLock  # slow to load, and most launches save no deck

    return FileLock(folder / "lock", _LONGEST_WAIT_SECONDS, thread_local=False)


def abandoned(folder: Path) -> bool:
    try:
        with lock_on(folder).acquire(blocking=False):
            return True
    except OSError:
        return False


def write_whole(path: Path, content: bytes) -> None:
    """Leave the old content or the new, whenever the game is killed."""
    part = path.with_name(f"{path.name}.{os.urandom(4).hex()}.part")
    try:
        with part.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            part.unlink()
        raise


def _has_content(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except OSError:
        return False
