"""Naming and writing new files, so that no other file is replaced."""

import itertools
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


def numbered_endings() -> Iterator[str]:
    """Return "", " (2)", " (3)" and so on, to try on a name until it is unused."""
    return itertools.chain([""], (f" ({number})" for number in itertools.count(2)))


def unused_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """Return a path with this name in the folder, numbered if the name is taken."""
    paths = (folder / f"{stem}{ending}{suffix}" for ending in numbered_endings())
    return next(path for path in paths if not os.path.lexists(path))


@contextmanager
def new_file(path: Path) -> Iterator[BinaryIO]:
    """Create a file, and flush it to its drive at the end. After a failure it is deleted."""
    file = path.open("xb")
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise
