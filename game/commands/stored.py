"""What the commands that print stored data have in common."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection

from game.errors import RefusedError
from game.storage import datafile

_PATIENCE = 5.0  # seconds, for a running game's lock
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows reports the second


def read_data(data_dir: Path) -> Connection:
    path = data_dir / datafile.NAME
    try:
        return datafile.read(path, _PATIENCE)
    except datafile.NewerError as error:
        raise RefusedError(f"{path} is from a newer version of the game") from error
    except datafile.DamagedError as error:
        raise RefusedError(f"{path} is damaged") from error
    except datafile.UnavailableError as error:
        raise RefusedError(f"cannot read {path}: {error}") from error


@contextmanager
def printing(what: str) -> Iterator[None]:
    """A reader that has had enough is no error."""
    if sys.stdout is None:
        raise RefusedError(f"cannot write {what}: standard output is closed")
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more on the way out, and would complain of the same thing.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _CLOSED_PIPE:
            raise RefusedError(f"cannot write {what}: {error.strerror}") from error
