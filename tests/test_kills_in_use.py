"""The whole game is killed while it is in use. CONCENTRATION_KILLS sets how often in each test."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from game.decks.store import DeckStore
from game.modes import MODES
from tests.screens.home import make_photos
from tests.storage.making import stored
from tests.victim import flips

KILLS = int(os.environ.get("CONCENTRATION_KILLS", "3"))
PHOTOS = 6


def killed(what, folder, seconds):
    """The last count that it said was safe."""
    command = [sys.executable, "-m", "tests.victim", what, folder]
    with subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE) as victim:
        first = victim.stdout.readline()
        time.sleep(seconds)
        assert victim.poll() is None, "it ended by itself"
        victim.kill()
        return int((first + victim.stdout.read()).split()[-1])


@pytest.mark.parametrize("mode", MODES)
def test_a_kill_loses_no_saved_flip_and_the_game_goes_on(tmp_path, mode):
    chance, before = random.Random(1), 0
    for _kill in range(KILLS):
        safe = killed(mode, tmp_path, chance.uniform(0, 0.4))
        games = stored(tmp_path / "data")
        assert flips(games) >= safe >= before
        assert all(one.finished for one in games[:-1])
        before = flips(games)
    assert {one.mode for one in games} == {mode}


def test_a_kill_in_the_deck_maker_leaves_a_whole_deck_and_no_litter(tmp_path):
    chance, store = random.Random(1), DeckStore(tmp_path / "data")
    photos = make_photos(tmp_path / "photos", PHOTOS)
    for kill in range(KILLS):
        # A new photo in an old one's place, so that every import has copies to make.
        noise = Image.frombytes("RGB", (6, 4), chance.randbytes(72))
        noise.resize((900, 600)).save(photos / f"{kill % PHOTOS}.JPG")
        originals = {photo: photo.read_bytes() for photo in photos.iterdir()}
        safe = killed("decks", tmp_path, chance.uniform(0, 0.8))
        store.sweep()
        (deck_id,) = store.stamps()
        store.tidy(deck_id, is_in_play=lambda pair_id: False)
        manifest, folder = store.manifest(deck_id), store.folder(deck_id)
        assert list(store.root.glob("*/")) == [folder]
        assert len(manifest.deck("", Path).pairs) == PHOTOS
        assert int(manifest.name) >= safe
        assert {file.name for file in folder.iterdir()} == {"album.json", *manifest.files()}
        for name in manifest.files():
            with Image.open(folder / name) as copy:
                copy.load()
        assert {photo: photo.read_bytes() for photo in photos.iterdir()} == originals
