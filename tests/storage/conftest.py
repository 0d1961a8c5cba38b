from contextlib import ExitStack, closing

import pytest

from game.modes import MODES
from game.storage.storage import Storage


@pytest.fixture
def start(tmp_path):
    """Start a copy of the game on the test's folder."""
    with ExitStack() as running:
        yield lambda folder=tmp_path: running.enter_context(closing(Storage(folder, MODES)))


@pytest.fixture
def storage(start):
    return start()
