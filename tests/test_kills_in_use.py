"""The whole game is killed while it is in use. CONCENTRATION_KILLS sets how often in all."""

import math
import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from game.backup.swapping import UNPACKING, finish_killed_restore
from game.decks.catalogue import Catalogue
from game.decks.store import DeckStore
from game.modes import MODES
from game.storage.leftovers import BEFORE_RESTORE
from tests.backup.folders import SAMPLE, run, small_folder, state
from tests.releases.test_migration import everything
from tests.releases.test_second_decks import described
from tests.screens.home import make_photos
from tests.storage.making import stored
from tests.victim import RELEASES, USES, flips

pytestmark = pytest.mark.long

KILLS = math.ceil(int(os.environ.get("CONCENTRATION_KILLS", "24")) / len(USES))  # in each use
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


def only_deck(data):
    """The deck's manifest, once the next start has cleared up. It is whole, with no litter."""
    store = DeckStore(data)
    store.sweep()
    (deck_id,) = store.stamps()
    store.tidy(deck_id, is_in_play=lambda pair_id: False)
    manifest, folder = store.manifest(deck_id), store.folder(deck_id)
    assert list(store.root.glob("*/")) == [folder]
    assert {file.name for file in folder.iterdir()} == {"album.json", *manifest.files()}
    for name in manifest.files():
        with Image.open(folder / name) as copy:
            copy.load()
    return manifest


def test_a_kill_in_the_deck_maker_leaves_a_whole_deck_and_no_litter(tmp_path):
    chance = random.Random(1)
    photos = make_photos(tmp_path / "photos", PHOTOS)
    for kill in range(KILLS):
        # A new photo in an old one's place, so that every import has copies to make.
        noise = Image.frombytes("RGB", (6, 4), chance.randbytes(72))
        noise.resize((900, 600)).save(photos / f"{kill % PHOTOS}.JPG")
        originals = {photo: photo.read_bytes() for photo in photos.iterdir()}
        safe = killed("importing", tmp_path, chance.uniform(0, 0.8))
        manifest = only_deck(tmp_path / "data")
        assert len(manifest.deck("", Path).pairs) == PHOTOS
        assert int(manifest.name) >= safe
        assert {photo: photo.read_bytes() for photo in photos.iterdir()} == originals


def test_a_kill_in_the_editor_loses_no_saved_edit(tmp_path):
    chance, data = random.Random(1), tmp_path / "data"
    deck_id = (
        Catalogue(data).start_import([make_photos(tmp_path / "photos", PHOTOS)]).wait().deck_id
    )
    for _kill in range(KILLS):
        safe = killed("editing", tmp_path, chance.uniform(0, 0.4))
        only_deck(data)
        with closing(Catalogue(data).draft(deck_id)) as draft:
            assert len(draft.keys) == PHOTOS
            assert int(draft.pair(draft.keys[0]).fact[""]) >= safe


def test_a_kill_in_a_restore_keeps_the_old_data_and_leaves_no_half_of_the_new(tmp_path):
    chance, start = random.Random(1), small_folder(tmp_path / "old")
    run("restore", SAMPLE, tmp_path / "new")
    old, new = state(start), state(tmp_path / "new")
    for _kill in range(KILLS):
        data = shutil.copytree(start, tmp_path / "data")
        safe = killed("restoring", data, chance.uniform(0, 0.4))
        finish_killed_restore(data)
        asides = [state(aside) for aside in data.glob(f"{BEFORE_RESTORE}*") if any(aside.iterdir())]
        assert len(asides) >= safe
        assert state(data) == (new if asides else old)
        assert [one for one in asides if one != new] == ([old] if asides else [])
        assert not (data / UNPACKING).exists()
        shutil.rmtree(data)


def with_decks(data):
    """What the next start finds, and its decks."""
    decks = Catalogue(data, list)
    decks.tidy()
    return everything(data), {one: described(decks.find(one)) for one in decks.own_names()}


@pytest.mark.parametrize("release", ["1", "2"])
def test_a_kill_in_a_migration_loses_nothing(tmp_path, release):
    chance, copies = random.Random(1), tmp_path / "copies"
    whole = with_decks(shutil.copytree(RELEASES / release / "data", tmp_path / "whole"))
    for _kill in range(KILLS):
        last = killed(f"release {release}", copies, chance.uniform(0, 0.4))
        assert with_decks(copies / str(last)) == whole
        shutil.rmtree(copies)
