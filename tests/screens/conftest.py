import pytest

from tests.screens.home import make_home


@pytest.fixture
def home(monkeypatch, tmp_path):
    return make_home(monkeypatch, tmp_path / "home")
