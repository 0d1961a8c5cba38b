import pytest

from tests.kiosk.visitor import kiosk


@pytest.fixture
def visitor(tmp_path):
    with kiosk(tmp_path, typed_names=True) as visitor:
        yield visitor
