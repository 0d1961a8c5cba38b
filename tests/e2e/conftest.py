import pytest

from tests.e2e.screen import xvfb


@pytest.fixture
def screen():
    with xvfb(1280, 720) as screen:
        yield screen
