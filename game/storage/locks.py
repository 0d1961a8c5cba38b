"""The file locks that show which copies of the game are open, and which is restoring a backup.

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
_own: set[str] = set()  # the names of the locks that this process holds in `running`


@contextmanager
def running(data: Path) -> Iterator[None]:
    """Mark the data folder as in use by this copy of the game, if it can be written."""
    with ExitStack() as held:
        for name in (f"game-{number}" for number in range(_MOST_COPIES)):
            with suppress(OSError, NotImplementedError):  # the second: a disk with no locks
                held.enter_context(_lock(data, name))
                _own.add(name)
                held.callback(_own.discard, name)
                break
        yield


def is_open_elsewhere(data: Path) -> bool:
    """Whether another process is running the game on this data folder. Raises OSError."""
    try:
        for name in {path.name for path in (data / _FOLDER).glob("game-*")} - _own:
            with _lock(data, name):
                pass
    except TimeoutError:
        return True
    return False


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
