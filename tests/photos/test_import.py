import errno
import os
import shutil
import sys
import threading
from pathlib import Path

import pytest
from PIL import Image

from game.decks import sorting
from game.decks.catalogue import Catalogue
from game.decks.report import Failure
from game.photos import reduction
from game.rules.cards import PairCard, face_from_code

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's links and names")


def imported(albums, *paths):
    return albums.start_import(paths).wait()


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


@pytest.fixture
def decoded(monkeypatch):
    """The name of each file that is decoded."""
    names, reduced_copy = [], reduction.reduced_copy

    def noting(file):
        names.append(Path(file.name).name)
        return reduced_copy(file)

    monkeypatch.setattr(reduction, "reduced_copy", noting)
    return names


def test_a_folder_as_people_have_it(albums, tmp_path):
    folder = tmp_path / "Été 2024"
    (folder / "день 2").mkdir(parents=True)
    (folder / "__MACOSX").mkdir()
    kinds = {"A.JPG": "JPEG", "猫.png": "PNG", "день 2/b.WebP": "WEBP", "c.gif": "GIF", "d": "BMP"}
    kinds |= {"really-jpeg.heic": "JPEG", "._A.JPG": "PNG", "__MACOSX/A.JPG": "PNG"}
    for shade, (name, kind) in enumerate(kinds.items()):
        Image.new("L", (9, 9), shade * 30).save(folder / name, kind)
    shutil.copy(folder / "A.JPG", folder / "день 2" / "A copy.jpeg")
    for name in ("Thumbs.db", "desktop.ini", ".DS_Store", "notes.txt"):
        (folder / name).write_text("text")
    (folder / "empty.jpg").touch()
    (folder / "phone.jpg").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0")
    (folder / "день 2" / "cut.jpg").write_bytes((folder / "A.JPG").read_bytes()[:200])
    before = contents(folder)

    work = albums.start_import([folder])
    report = work.wait()

    assert report.lines() == [
        "Été 2024 makes a deck of 6 pictures.",
        "1 file is the same as another, and counts once.",
        "empty.jpg is skipped: it is empty.",
        "notes.txt is skipped: it is not a JPEG, PNG, WebP, GIF or BMP.",
        "phone.jpg is skipped: HEIC cannot be read. Export it as JPEG.",
        "день 2/cut.jpg is skipped: it is damaged or incomplete.",
    ]
    assert (work.done, work.total, work.report) == (11, 11, report)
    assert albums.all() == [report.album]
    for name in report.album.pictures:
        assert face_from_code(PairCard(name).code) == PairCard(name)
        assert albums.picture(report.album.id, name).is_file()
    assert contents(folder) == before


def test_dropped_files_are_named_after_their_folder_in_any_order(albums, holiday):
    files = sorted(holiday.iterdir())
    report = imported(albums, *files, holiday / ".DS_Store", holiday / "gone.png")
    assert report.lines() == [
        "Holiday makes a deck of 4 pictures.",
        "gone.png is skipped: it does not exist.",
    ]
    assert imported(albums, *files).album == imported(albums, *reversed(files)).album


def test_too_few_says_how_many_are_needed_and_leaves_nothing(albums, fill, tmp_path, data):
    report = imported(albums, fill(tmp_path / "Few", 3))
    assert report.album is None
    assert report.lines() == [
        "Few makes no deck.",
        "3 pictures were found, and a deck needs at least 4 different ones.",
    ]
    assert not contents(data)


@linux_only
def test_links_and_pipes_do_not_trap_the_search(albums, holiday, fill, tmp_path):
    (holiday / "again").symlink_to(holiday)
    (holiday / "elsewhere").symlink_to(fill(tmp_path / "other", 1, start=9))
    (holiday / "self").symlink_to("self")
    os.mkfifo(holiday / "pipe.jpg")
    assert imported(albums, holiday).lines() == [
        "Holiday makes a deck of 5 pictures.",
        "pipe.jpg is skipped: it is not a JPEG, PNG, WebP, GIF or BMP.",
        "self is skipped: it cannot be opened.",
    ]


@linux_only
def test_names_that_are_not_text_are_stored_and_shown_safely(albums, fill, tmp_path):
    folder = fill(tmp_path / os.fsdecode(b"caf\xe9"))
    (folder / "two\nlines\u202e\x1b").touch()
    report = imported(albums, folder)
    assert report.lines()[1] == "two?lines? is skipped: it is empty."
    assert [album.name for album in albums.all()] == ["caf?"]


def test_an_unchanged_folder_is_neither_read_nor_written(albums, holiday, data, monkeypatch):
    first = imported(albums, holiday)
    before = contents(data)
    monkeypatch.delattr(sorting.hashlib, "file_digest")
    assert imported(albums, holiday / ".." / "Holiday") == first
    assert contents(data) == before


def test_a_changed_folder_updates_its_album_and_keeps_old_copies(albums, holiday, fill, decoded):
    old = imported(albums, holiday).album
    (holiday / "0.png").unlink()
    (holiday / "1.png").rename(holiday / "renamed.png")
    fill(holiday, 2, start=4)
    new = imported(albums, holiday).album
    assert decoded[4:] == ["4.png", "5.png"]
    assert albums.all() == [new]
    assert (new.id, len(new.pictures), len({*old.pictures, *new.pictures})) == (old.id, 5, 6)
    assert all(albums.picture(old.id, name).is_file() for name in old.pictures)


def test_a_lost_copy_is_made_again(albums, holiday):
    album = imported(albums, holiday).album
    copy = albums.picture(album.id, album.pictures[0])
    jpeg = copy.read_bytes()
    copy.write_bytes(b"")
    imported(albums, holiday)
    assert copy.read_bytes() == jpeg


def test_an_album_outlives_its_originals(albums, holiday):
    album = imported(albums, holiday).album
    shutil.rmtree(holiday)
    report = imported(albums, holiday)
    assert report.album == album
    assert report.lines()[0] == "Holiday keeps the pictures that it had before."
    assert all(albums.picture(album.id, name).is_file() for name in album.pictures)


def test_the_caller_goes_on_and_can_cancel(albums, holiday, data, monkeypatch):
    started, go_on = threading.Event(), threading.Event()

    def held(file):
        started.set()
        go_on.wait()
        return b"jpeg"

    monkeypatch.setattr(reduction, "reduced_copy", held)
    work = albums.start_import([holiday])
    assert started.wait(30)
    assert (work.done, work.total, work.report) == (0, 4, None)
    work.cancel()
    go_on.set()
    assert work.wait().lines() == ["Holiday makes no deck.", "The import was cancelled."]
    assert not contents(data)


@pytest.mark.parametrize("room", [0, 1, 2], ids=["first copy", "second copy", "manifest"])
def test_a_full_disk_leaves_the_album_as_it_was(albums, holiday, fill, data, monkeypatch, room):
    album = imported(albums, holiday).album
    before = contents(data)
    writes = iter(range(room))

    def fsync(_descriptor):
        if next(writes, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    report = imported(albums, fill(holiday, 2, start=4))
    assert report.lines()[1] == "The disk is full."
    assert report.album == album
    assert contents(data) == before


def test_a_data_folder_that_cannot_be_written_is_named(albums, holiday, data):
    data.touch()
    assert imported(albums, holiday).lines()[1] == "The game's data folder cannot be written to."
    assert albums.all() == albums.waiting() == []


def test_a_bug_still_ends_in_a_report(albums, holiday, monkeypatch, caplog):
    monkeypatch.setattr(reduction, "reduced_copy", lambda file: 1 / 0)
    assert imported(albums, holiday).failure is Failure.UNEXPECTED
    assert "ZeroDivisionError" in caplog.text


def test_a_file_over_100_mb_is_skipped_by_name(albums, holiday):
    shutil.copy(holiday / "0.png", holiday / "huge.png")
    os.truncate(holiday / "huge.png", 100_000_001)
    assert imported(albums, holiday).lines()[1:] == ["huge.png is skipped: it is over 100 MB."]


def test_5001_pictures_are_refused_before_any_is_decoded(albums, holiday, decoded):
    png = (holiday / "0.png").read_bytes()
    for number in range(4997):
        (holiday / f"more{number}.png").write_bytes(png + str(number).encode())
    report = imported(albums, holiday)
    assert report.lines()[1] == "A deck holds at most 5000 pictures. Choose a smaller folder."
    assert (report.album, decoded) == (None, [])


def test_the_limit_counts_different_pictures_exactly(albums, holiday, monkeypatch):
    monkeypatch.setattr(sorting, "MOST_PICTURES", 5)
    alike_at_first = (holiday / "0.png").read_bytes() + bytes(10_000)
    (holiday / "a.png").write_bytes(alike_at_first + b"a")
    shutil.copy(holiday / "a.png", holiday / "copy.png")
    (holiday / "notes.txt").write_text("text")
    assert imported(albums, holiday).failure is None
    (holiday / "b.png").write_bytes(alike_at_first + b"b")
    assert imported(albums, holiday).failure is Failure.TOO_MANY_PICTURES


def test_a_search_gives_up_on_too_many_files(albums, holiday, monkeypatch):
    monkeypatch.setattr(sorting, "MOST_FILES", 3)
    assert imported(albums, holiday).failure is Failure.TOO_MANY_FILES


def test_all_of_200_photos_appear_over_many_deals(albums, data, fill, tmp_path):
    album = imported(albums, fill(tmp_path / "Many", 200)).album
    deck = Catalogue(data).find(album.id)
    dealt = {pair for number in range(1, 151) for pair in deck.draw(36, number)}
    assert len(dealt) == 200
