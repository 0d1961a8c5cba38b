"""Runs the slowest steps of painting on a second thread, so that they delay no frame.

Inside `attempt`, such a step is started on the thread and the painting is abandoned. A later
attempt runs the painting again from its start, and finds the step's result waiting.
"""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from pygame import Surface

SLOW_PIXELS = 30_000  # a smaller drawing is done in about a millisecond
_WAIT_SECONDS = 0.001


class _UnfinishedError(Exception):
    """Raised to abandon a painting while one of its steps runs on the thread."""


class _Worker:
    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1, "painting")
        self.steps: dict[Hashable, Future[Surface]] = {}
        self.is_attempting = False


_worker = _Worker()


def slow_step(paint: Callable[..., Surface], *args: Hashable) -> Surface:
    """Return `paint(*args)`, which must release the GIL and use no font, cache or shared pixels.

    Copy the result before painting on it: a later attempt may be given it again.
    """
    key, steps = (paint, args), _worker.steps
    if not _worker.is_attempting:
        return steps.pop(key).result() if key in steps else paint(*args)
    if key not in steps:
        steps[key] = _worker.thread.submit(paint, *args)
    if not steps[key].done():
        raise _UnfinishedError
    return steps[key].result()


def attempt(paint: Callable[[], object]) -> bool:
    """Run a painting that is safe to repeat. Returns False if it must be attempted again."""
    if wait(_worker.steps.values(), _WAIT_SECONDS).not_done:
        return False
    _worker.is_attempting = True
    try:
        paint()
    except _UnfinishedError:
        return False
    finally:
        _worker.is_attempting = False
    _worker.steps.clear()
    return True
