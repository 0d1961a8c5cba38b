import pytest
from PIL import Image

from game.decks.catalogue import Catalogue


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def decks(data):
    return Catalogue(data)


@pytest.fixture
def fill():
    """Put different pictures, 0.png and on, in a folder."""

    def fill(folder, count=4, start=0):
        folder.mkdir(parents=True, exist_ok=True)
        for number in range(start, start + count):
            Image.new("RGB", (6, 4), (number % 256, number // 256, 9)).save(
                folder / f"{number}.png"
            )
        return folder

    return fill


@pytest.fixture
def holiday(tmp_path, fill):
    return fill(tmp_path / "Holiday")
