import random

import pytest
from PIL import Image

from game.decks.catalogue import Catalogue
from game.decks.pictures import reduced
from game.decks.pictures.reduced import reduced_copy


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def decks(data):
    return Catalogue(data, unfinished=list)


@pytest.fixture
def fill():
    """Put different pictures, 0.png and on, in a folder."""

    def fill(folder, count=4, start=0):
        folder.mkdir(parents=True, exist_ok=True)
        for number in range(start, start + count):
            colour = number * 40 % 256, number // 6 * 40 % 256, 9
            Image.new("RGB", (6, 4), colour).save(folder / f"{number}.png")
        return folder

    return fill


@pytest.fixture
def holiday(tmp_path, fill):
    return fill(tmp_path / "Holiday")


@pytest.fixture
def imported(decks):
    """Import, and give the report and the deck."""

    def imported(*paths):
        report = decks.start_import(paths).wait()
        decks.reload()
        return report, decks.find(report.deck_id or "")

    return imported


@pytest.fixture
def contents():
    def contents(folder):
        files = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}

    return contents


@pytest.fixture
def before_decoding(monkeypatch):
    """Have something happen as each picture is about to be decoded."""

    def before_decoding(event):
        def reduce(path):
            event(path)
            return reduced_copy(path)

        monkeypatch.setattr(reduced, "reduced_copy", reduce)

    return before_decoding


@pytest.fixture
def scene():
    """A picture with enough in it to be told from another."""

    def scene(seed, size=(600, 400)):
        noise = Image.frombytes("RGB", (9, 6), random.Random(seed).randbytes(162))
        return noise.resize(size, Image.Resampling.BICUBIC)

    return scene
