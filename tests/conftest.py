import gc
import os
import sys
from functools import lru_cache

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.modules["prism"] = None  # or the tests would talk, where the speech extra is installed

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # or the collector would look through every module and test, again and again


@pytest.fixture(scope="session", autouse=True)
def _shared_art():
    """Each drawing is rasterised once, and not again in every test."""
    from game.ui import vector

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(vector, "_load", lru_cache(maxsize=2000)(vector._load))
        yield


@pytest.fixture(autouse=True)
def _same_luck_each_time(request):
    from tests.luck import fixed_luck

    with fixed_luck(request.node.nodeid):
        yield


@pytest.fixture
def player(tmp_path):
    from tests.player import launched

    with launched(tmp_path / "data") as player:
        yield player
