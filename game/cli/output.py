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
    """A reader that has had enough is no error."""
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
    with printing("the result"):
        # A console or pipe may have no way to write a name's letters.
        encoding = sys.stdout.encoding or "utf-8"
        for line in lines:
            print(line.encode(encoding, "backslashreplace").decode(encoding))


def warn(line: str) -> None:
    """With nowhere to say it, the command goes on, and its exit code still tells."""
    if sys.stderr is None:
        return
    try:
        print(line, file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Python flushes once more on the way out, and would complain of the same thing."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
