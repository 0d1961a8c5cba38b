from contextlib import closing

import pytest

from game.modes import MODES
from game.storage.storage import Storage
from tests.releases.first import copy_to


@pytest.fixture
def data(tmp_path):
    return copy_to(tmp_path / "data")


@pytest.fixture
def storage(data):
    with closing(Storage(data, MODES)) as storage:
        yield storage
