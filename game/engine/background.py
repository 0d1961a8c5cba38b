"""Runs work that waits on a disk on threads, so that the window goes on answering."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial
from threading import Thread
from time import monotonic
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_AT_ONCE = 2
_STUCK_SECONDS = 3  # after this, a task no longer keeps the next from starting
_KEPT = 200


class BackgroundTask(Generic[T]):
    """Calls a function on a thread, and keeps its result.

    The thread is a daemon, so that a drive that never answers cannot keep the game open.
    """

    def __init__(self, work: Callable[[], T]) -> None:
        self.result: T | None = None
        self.started = monotonic()
        self._thread = Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def _run(self, work: Callable[[], T]) -> None:
        self.result = work()


_Key = tuple[Callable[..., object], tuple[Hashable, ...]]


class BackgroundCache:
    """Remembers the results of slow calls, and makes the missing ones on a few threads."""

    def __init__(self) -> None:
        self._wanted: dict[_Key, None] = {}
        self._running: dict[_Key, BackgroundTask[Any]] = {}
        self._results: OrderedDict[_Key, Any] = OrderedDict()

    @property
    def busy(self) -> bool:
        return bool(self._wanted or self._running)

    def drop_requests(self) -> None:
        """Forget the calls that have not started, such as for what has scrolled out of sight."""
        self._wanted.clear()

    def get(self, work: Callable[..., T], *arguments: Hashable) -> T | None:
        """Return the result of `work(*arguments)`, or request it and return None for now."""
        key = work, arguments
        if key in self._results:
            self._results.move_to_end(key)
        elif key not in self._running:
            self._wanted[key] = None
        return self._results.get(key)

    def advance(self) -> bool:
        """Collect results and start waiting calls. Return whether any result is new."""
        arrived = [key for key, task in self._running.items() if task.done]
        for key in arrived:
            self._results[key] = self._running.pop(key).result
        while len(self._results) > _KEPT:
            self._results.popitem(last=False)
        working = sum(monotonic() - e.started < _STUCK_SECONDS for e in self._running.values())
        for key in list(self._wanted)[: max(0, _AT_ONCE - working)]:
            del self._wanted[key]
            self._running[key] = BackgroundTask(partial(key[0], *key[1]))
        return bool(arrived)
