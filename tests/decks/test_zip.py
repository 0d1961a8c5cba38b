"""A deck in one zip file, as the game saves it or as people zip a folder."""

import random
import shutil
import zipfile

import pytest

from game.cli import check
from game.cli.exhibit_loading import load_exhibit
from game.cli.named_decks import with_deck
from game.decks import unzipping
from game.decks.failures import Failure
from game.rules.setup import Setup
from tests.decks.making import pairs_of, waiting

WORDS = "dog,chien\ncat,chat\nowl,hibou\nhen,poule\n"
PAIRS = [tuple(line.split(",")) for line in WORDS.splitlines()]


@pytest.fixture
def zipped(tmp_path):
    def zipped(files, name="Week 3.zip"):
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for member, content in files.items():
                archive.writestr(member, content)
        return tmp_path / name

    return zipped


@pytest.mark.parametrize(
    "member", ["deck.csv", "Week/deck.csv", "a/b/DECK.CSV", "Week\\deck.csv", "My words.txt"]
)
def test_the_list_is_found_however_the_folder_was_zipped(imported, zipped, data, member):
    deck = imported(zipped({member: WORDS, "__MACOSX/._deck.csv": "x", ".DS_Store": "x"}))[1]
    assert (deck.name, pairs_of(deck)) == ("Week 3", PAIRS)
    assert not list(data.glob("albums/draft-*"))


def test_a_folder_of_photos_reads_as_it_does_unzipped(imported, holiday, tmp_path):
    (holiday / "film.mov").write_text("film" * 100)
    (holiday / "cut.png").write_bytes((holiday / "0.png").read_bytes()[:30])
    shutil.make_archive(tmp_path / "Trip", "zip", tmp_path, "Holiday")
    (plain, unzipped), (report, deck) = imported(holiday), imported(tmp_path / "Trip.zip")
    assert (report.lines()[1:], list(deck.pairs)) == (plain.lines()[1:], list(unzipped.pairs))
    assert imported(tmp_path / "Trip.zip")[1] is deck


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"], ids=["macOS", "Windows"])
def test_accents_in_names_that_are_not_marked_as_unicode(imported, zipped, holiday, encoding):
    name = "café.png".encode(encoding)
    stand_in = "x" * len(name)
    file = zipped(
        {"deck.csv": WORDS + "café.png,coffee\n", stand_in: (holiday / "0.png").read_bytes()}
    )
    file.write_bytes(file.read_bytes().replace(stand_in.encode(), name))
    assert imported(file)[0].usable == 5


def test_nothing_is_written_outside_the_data_folder(imported, zipped, tmp_path, data):
    link = zipfile.ZipInfo("link")
    link.external_attr = 0o120777 << 16
    strays = {"../../../../stray": "x", str(tmp_path / "absolute"): "x", link: str(tmp_path)}
    file = zipped({"deck.csv": WORDS + "../../outside.png,a\n", **strays})
    assert pairs_of(imported(file)[1]) == PAIRS
    assert set(tmp_path.iterdir()) == {file, data}
    assert [path.name for path in data.iterdir()] == ["albums"]


@pytest.mark.parametrize(
    ("limit", "failure"),
    [("MOST_ZIP_MEGABYTES", Failure.ZIP_TOO_LARGE), ("MOST_FILES", Failure.TOO_MANY_FILES)],
)
def test_one_past_a_limit_is_refused_unread(imported, zipped, monkeypatch, limit, failure):
    file = zipped({"deck.csv": WORDS, "zeros": bytes(1_000_001)})
    monkeypatch.setattr(unzipping, limit, 1)
    monkeypatch.delattr(zipfile.ZipFile, "extract")
    assert imported(file)[0].failure is failure


def test_a_sheet_that_unpacks_past_its_limit_is_refused(imported, zipped):
    file = zipped({"deck.csv": b"a,b\n" * 5_000_001})
    assert imported(file)[0].failure is Failure.SHEET_TOO_LARGE


def test_damage_anywhere_gives_the_deck_or_says_that_the_file_is_damaged(imported, zipped):
    file = zipped({"deck.csv": WORDS, "deck.toml": 'name = "Pets"'})
    whole, chance, failures = file.read_bytes(), random.Random(1), set()
    for at in range(len(whole)):
        file.write_bytes(whole[:at] + chance.randbytes(1) + whole[at + 1 :])
        report, deck = imported(file)
        failures.add(report.failure)
        assert report.failure or pairs_of(deck) == PAIRS
    assert Failure.BAD_ZIP in failures
    assert Failure.UNEXPECTED not in failures


def test_every_way_in_takes_a_zip_file(decks, zipped, data, tmp_path, capsys):
    file = zipped({"deck.csv": WORDS})
    assert check.run(file) == 0
    assert "Week 3 makes a deck of 4 pairs." in capsys.readouterr().out
    assert with_deck(Setup(), str(file), False, tmp_path / "played").cards == 8
    (tmp_path / "kiosk.toml").write_text('decks = ["Week 3.zip"]\nsizes = [8]')
    assert list(load_exhibit(tmp_path / "kiosk.toml", tmp_path / "kiosk").imported) == [file]
    (data / "decks").mkdir(parents=True)
    assert [shutil.copy(file, data / "decks")] == [*map(str, waiting(decks))]
