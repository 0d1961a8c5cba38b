"""Imports the game quickly. That is most of a launch."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def no_collections() -> Iterator[None]:
    """Keep the collector from what is imported: it is much to look through, and never rubbish."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@no_collections()
def load_the_game() -> None:
    """Import the window's code on a second thread, while this one waits for the desktop."""
    from concurrent.futures import ThreadPoolExecutor

    from game.engine.display import start_video_early

    with ThreadPoolExecutor(1) as thread:
        loaded = thread.submit(import_module, "game.cli.window")
        start_video_early()
    loaded.result()
