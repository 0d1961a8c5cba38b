"""The file locks that keep a restore apart from running games and from other restores.

The system releases a lock when its holder dies.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import RefusedError
from game.language import _

if TYPE_CHECKING:
    from filelock import BaseFileLock

_FOLDER = "locks"
_MOST_COPIES = 32


@contextmanager
def running(data: Path) -> Iterator[None]:
    """Mark the data folder as in use by this copy of the game, if it can be written."""
    with ExitStack() as held:
        for number in range(_MOST_COPIES):
            with suppress(OSError, NotImplementedError):  # the second: a disk with no locks
                held.enter_context(_lock(data, f"game-{number}"))
                break
        yield


def refuse_if_running(data: Path) -> None:
    """Raise RefusedError if a copy of the game is running on this data folder."""
    try:
        for path in (data / _FOLDER).glob("game-*"):
            with _lock(data, path.name):
                pass
    except TimeoutError as error:
        raise RefusedError(_("Another copy of the game is open. Close it first.")) from error


@contextmanager
def restoring(data: Path, patience: float = 0) -> Iterator[None]:
    """Be the only one to restore into this data folder, or raise RefusedError."""
    try:
        held = _lock(data, "restore").acquire(patience)
    except TimeoutError as error:
        raise RefusedError(_("Another backup is being restored just now.")) from error
    with held:
        yield


def _lock(data: Path, name: str) -> "BaseFileLock":
    from filelock import FileLock  # slow to load, and not needed for the first frame

    (data / _FOLDER).mkdir(parents=True, exist_ok=True)
    return FileLock(data / _FOLDER / name, 0, thread_local=False)
