import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.decks.albums import Album, Albums
from game.decks.report import Failure

FORMAT_1 = Path(__file__).with_name("album-format-1.json")
SAMPLE = json.loads(FORMAT_1.read_bytes())
SAMPLE_ID = "photos0123456789abcdef"


def manifest(data, album_id):
    folder = data / "albums" / album_id
    folder.mkdir(parents=True, exist_ok=True)
    return folder / "album.json"


def test_importing_the_readers_loads_neither_pillow_nor_pygame():
    script = "import sys, game.commands.check; print({'PIL', 'pygame'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_a_format_1_manifest_is_read(albums, data):
    shutil.copy(FORMAT_1, manifest(data, SAMPLE_ID))
    assert albums.all() == [Album(SAMPLE_ID, "Été", tuple(SAMPLE["pictures"]))]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[]",
        FORMAT_1.read_bytes()[:60],
        FORMAT_1.read_bytes().replace("É".encode(), b"\xff"),
        json.dumps(SAMPLE | {"format": 2}).encode(),
        json.dumps(SAMPLE | {"pictures": ["a", "b", "c"]}).encode(),
        json.dumps(SAMPLE | {"pictures": ["a", "b", "c", "c"]}).encode(),
        json.dumps(SAMPLE | {"pictures": ["a", "b", "c", "../d"]}).encode(),
    ],
    ids=["empty", "list", "cut", "not UTF-8", "newer", "too few", "repeated", "path"],
)
def test_a_bad_manifest_is_skipped_alone(albums, data, holiday, content):
    good = albums.start_import([holiday]).wait().album
    manifest(data, SAMPLE_ID).write_bytes(content)
    assert albums.all() == [good]


def test_an_import_mends_a_damaged_manifest_and_leaves_a_newer_one(albums, data, holiday):
    album = albums.start_import([holiday]).wait().album
    file = manifest(data, album.id)
    file.write_text("{")
    assert albums.start_import([holiday]).wait().album == album
    file.write_text('{"format": 2}')
    assert albums.start_import([holiday]).wait().failure is Failure.NEWER_VERSION
    assert file.read_text() == '{"format": 2}'


@pytest.mark.parametrize("text", ["", ".", "..", "../decks", "a\0b", "\ud800", "x" * 999])
def test_no_stored_id_or_name_leads_out_of_its_folder(albums, data, holiday, text):
    album = albums.start_import([holiday]).wait().album
    for path in (albums.picture(text, album.pictures[0]), albums.picture(album.id, text)):
        assert path.resolve().parent.parent == (data / "albums").resolve()
        assert not path.exists()
    albums.remove(text)
    assert albums.all() == [album]


def test_removing_deletes_the_copies_of_that_album_only(albums, data, holiday, fill, tmp_path):
    gone = albums.start_import([holiday]).wait().album
    kept = albums.start_import([fill(tmp_path / "other" / "Holiday")]).wait().album
    albums.remove(gone.id)
    assert albums.all() == [kept]
    assert len(list(data.rglob("*.jpg"))) == len(list(holiday.iterdir())) == 4


@pytest.mark.parametrize("count", [4, 2], ids=["imported", "refused"])
def test_a_folder_in_decks_waits_until_it_is_tried_and_when_it_changes(albums, data, fill, count):
    zoo = fill(data / "decks" / "Zoo", count)
    fill(data / "decks" / ".hidden")
    (data / "decks" / "stray.txt").touch()
    assert albums.waiting() == [zoo]
    albums.start_import([zoo]).wait()
    (zoo / "Thumbs.db").touch()
    assert albums.waiting() == Albums(data).waiting() == []
    fill(zoo / "deeper", 1, start=9)
    assert albums.waiting() == Albums(data).waiting() == [zoo]


def test_a_removed_deck_stays_away_until_its_folder_changes(albums, data, fill):
    zoo = fill(data / "decks" / "Zoo")
    album = albums.start_import([zoo]).wait().album
    fill(zoo, 1, start=8)
    albums.remove(album.id)
    assert Albums(data).waiting() == []
    fill(zoo, 1, start=9)
    assert Albums(data).waiting() == [zoo]


def test_an_import_that_cannot_be_saved_waits_for_the_next_launch(albums, data, fill):
    zoo = fill(data / "decks" / "Zoo")
    (data / "albums").touch()
    assert albums.start_import([zoo]).wait().failure is Failure.UNWRITABLE
    assert albums.waiting() == []
    assert Albums(data).waiting() == [zoo]
