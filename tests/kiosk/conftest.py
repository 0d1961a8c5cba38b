import pytest

from game.kiosk.config import read_kiosk_file
from tests.kiosk.visitor import kiosk


@pytest.fixture
def visitor(tmp_path):
    with kiosk(tmp_path, typed_names=True) as visitor:
        yield visitor


@pytest.fixture
def read(tmp_path):
    """What a kiosk file with this text, or these bytes, is taken to mean."""

    def read(content, encoding="utf-8"):
        path = tmp_path / "kiosk.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return read_kiosk_file(path)

    return read
