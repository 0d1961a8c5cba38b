"""Standard output and standard error, either of which may be closed, full or not there at all."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from game.errors import RefusedError

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows reports the second


@contextmanager
def printing(what: str) -> Iterator[None]:
    """Guard writing to standard output. Raises RefusedError, unless the reader just left."""
    if sys.stdout is None:
        raise RefusedError(f"cannot write {what}: standard output is closed")
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        _abandon(sys.stdout)
        if error.errno not in _CLOSED_PIPE:
            raise RefusedError(f"cannot write {what}: {error.strerror}") from error


def show(*lines: str) -> None:
    """Print lines on standard output."""
    with printing("the result"):
        # A console or pipe may have no way to write a name's letters.
        encoding = sys.stdout.encoding or "utf-8"
        for line in lines:
            print(line.encode(encoding, "backslashreplace").decode(encoding))


def warn(line: str) -> None:
    """Print a line on standard error, if that can be done."""
    if sys.stderr is None:
        return
    try:
        print(line, file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Point a broken stream at the null device, so that Python's last flush cannot fail."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
