import errno
import hashlib
import os
import shutil
import sys
import threading
from pathlib import Path

import pytest
from PIL import Image, ImageEnhance

from game.decks import reading
from game.decks.catalogue import Catalogue
from game.decks.failures import Failure
from game.rules.cards import PairCard
from tests.decks.making import waiting

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's links and names")


def is_whole(deck):
    return all(pair.card.picture.is_file() for pair in deck.pairs.values())


def test_a_folder_as_people_have_it(imported, tmp_path, contents):
    folder = tmp_path / "Été 2024"
    kinds = {"A.JPG": "JPEG", "猫.png": "PNG", "день 2/b.WebP": "WEBP", "c.gif": "GIF", "d": "BMP"}
    hidden = ["__MACOSX", "#recycle", "@Recycle", "$RECYCLE.BIN", "#snapshot", "@eaDir", ".Trash-1"]
    kinds |= {f"{name}/A.JPG": "PNG" for name in [*hidden, "@Recently-Snapshot", "Thumbnails"]}
    for shade, (name, kind) in enumerate(kinds.items()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("L", (9, 9), shade * 18).save(folder / name, kind)
    shutil.copy(folder / "A.JPG", folder / "день 2" / "A copy.jpeg")
    for name in ("Thumbs.db", "notes.txt", "A.MOV", "B.mp4", "A.AAE", "A.CR2", "lone.CR2"):
        (folder / name).write_text("text")
    (folder / "empty.jpg").touch()
    (folder / "день 2" / "cut.jpg").write_bytes((folder / "A.JPG").read_bytes()[:200])
    before = contents(folder)

    report, deck = imported(folder)

    assert report.lines()[:8] == [
        "Été 2024 makes a deck of 5 pairs.",
        "To export as JPEG: 1",
        "Damaged: 2",
        "Not pictures: 1",
        "Copies, which count once: 1",
        "Also there as JPEG: 1",
        "Videos: 2",
        "Files that go with photos: 1",
    ]
    listed = [line.partition(" is skipped")[0] for line in report.lines()[8:]]
    assert listed == ["lone.CR2", "empty.jpg", "день 2/cut.jpg", "notes.txt"]
    cat = hashlib.sha256((folder / "猫.png").read_bytes()).hexdigest()[:20]
    assert deck.pairs[cat].title == {"": "猫"}
    assert is_whole(deck)
    assert contents(folder) == before


def test_a_copy_that_was_saved_again_counts_once_as_the_sharper(imported, scene, tmp_path):
    folder = tmp_path / "Copies"
    folder.mkdir()
    for seed in range(3):
        scene(seed).save(folder / f"{seed}.jpg", quality=95)
    scene(0).resize((300, 200)).save(folder / "0 small.jpg", quality=85)
    ImageEnhance.Brightness(scene(1)).enhance(1.25).save(folder / "1-edited.jpg")
    _report, deck = imported(folder)
    assert (len(deck.pairs), deck.wide) == (4, True)
    assert {Image.open(pair.card.picture).width for pair in deck.pairs.values()} == {600}


def test_chosen_files_are_named_after_their_folder_in_any_order(imported, holiday):
    files = sorted(holiday.iterdir())
    report, _deck = imported(*files, holiday / ".DS_Store", holiday / "gone.png")
    assert report.summary == "Holiday makes a deck of 4 pairs."
    assert [each.line() for each in report.skipped] == ["gone.png is skipped: it does not exist."]
    assert imported(*files)[1].id == imported(*reversed(files))[1].id


def test_too_few_leaves_nothing(imported, fill, tmp_path, data, contents):
    report, _deck = imported(fill(tmp_path / "Few", 1))
    assert report.lines() == ["Few makes no deck.", "A deck needs at least 2 different pairs."]
    assert not contents(data)


@linux_only
def test_links_pipes_and_odd_names_do_not_trap_the_search(imported, fill, tmp_path):
    folder = fill(tmp_path / os.fsdecode(b"caf\xe9"))
    (folder / "again").symlink_to(folder)
    (folder / "elsewhere").symlink_to(fill(tmp_path / "other", 1, start=9))
    (folder / "self").symlink_to("self")
    (folder / "two\nlines\u202e\x1b").touch()
    os.mkfifo(folder / "pipe.jpg")
    report, deck = imported(folder)
    assert (deck.name, len(deck.pairs)) == ("caf?", 5)
    assert {each.what for each in report.skipped} == {"pipe.jpg", "self", "two?lines?"}


def test_an_unchanged_folder_is_neither_read_nor_written(
    imported, holiday, data, contents, monkeypatch
):
    first = imported(holiday)[1]
    before = contents(data)
    monkeypatch.delattr(hashlib, "file_digest")
    report, deck = imported(holiday / ".." / "Holiday")
    assert (report.is_unchanged, deck) == (True, first)
    assert contents(data) == before


def test_a_changed_folder_updates_its_deck_and_keeps_old_cards(
    imported, holiday, fill, before_decoding
):
    old, decoded = imported(holiday)[1], []
    before_decoding(lambda path: decoded.append(path.name))
    (holiday / "0.png").unlink()
    (holiday / "1.png").rename(holiday / "renamed.png")
    new = imported(fill(holiday, 2, start=4))[1]
    assert (new.id, len(new.pairs), decoded) == (old.id, 5, ["4.png", "5.png"])
    assert all(new.side(PairCard(key)).picture.is_file() for key in old.pairs)


def test_a_lost_copy_is_made_again(imported, holiday):
    copy = next(iter(imported(holiday)[1].pairs.values())).card.picture
    jpeg = copy.read_bytes()
    copy.write_bytes(b"")
    imported(holiday)
    assert copy.read_bytes() == jpeg


@pytest.mark.parametrize("fault", ["files vanish", "reads fail"])
def test_an_unplugged_drive_leaves_the_deck_and_is_tried_again(
    decks, imported, data, fill, before_decoding, monkeypatch, tmp_path, fault
):
    zoo = fill(data / "decks" / "Zoo", 8)
    deck = imported(zoo)[1]
    fill(zoo / "new", 6, start=10)
    real_open = Path.open

    def failing(path, *how, **more):
        if path.suffix == ".png":
            raise OSError(errno.EIO, "Input/output error")
        return real_open(path, *how, **more)

    def unplug(_path):
        if fault == "files vanish":
            zoo.rename(tmp_path / "away")
        else:
            monkeypatch.setattr(Path, "open", failing)

    before_decoding(unplug)
    report, after = imported(zoo)
    monkeypatch.undo()
    assert (report.failure, report.summary) == (Failure.INTERRUPTED, "Zoo stays as it was.")
    assert after is deck
    if fault == "files vanish":
        (tmp_path / "away").rename(zoo)
    assert waiting(decks) == [zoo]
    assert len(imported(zoo)[1].pairs) == 14


def test_one_copy_cancels_and_the_others_deck_is_whole(imported, holiday, data, before_decoding):
    started, go_on = threading.Event(), threading.Event()

    def hold_once(path):
        if path.name == "2.png" and not started.is_set():
            started.set()
            go_on.wait()

    before_decoding(hold_once)
    work = Catalogue(data).start_import([holiday])
    assert started.wait(30)
    assert (work.done, work.total, work.report) == (2, 4, None)
    Catalogue(data)  # a third copy starts, and must not sweep what is in use
    assert len(list(data.rglob("*.jpg"))) == 2
    deck = imported(holiday)[1]
    work.cancel()
    go_on.set()
    assert work.wait().failure is Failure.CANCELLED
    assert is_whole(deck)
    assert len(list(data.rglob("*.jpg"))) == 4


@pytest.mark.parametrize("room", range(4))
def test_a_full_disk_leaves_the_deck_as_it_was(
    imported, holiday, fill, data, contents, monkeypatch, room
):
    deck = imported(holiday)[1]
    before, writes = contents(data), iter(range(room))

    def fsync(_descriptor):
        if next(writes, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    report, after = imported(fill(holiday, 2, start=100))
    assert (report.cause, after) == ("The disk is full.", deck)
    assert contents(data) == before


def test_a_bug_still_ends_in_a_report(imported, holiday, before_decoding, caplog):
    before_decoding(lambda path: 1 / 0)
    assert imported(holiday)[0].failure is Failure.UNEXPECTED
    assert "ZeroDivisionError" in caplog.text


def test_5001_pictures_are_refused_before_any_is_decoded(imported, holiday, before_decoding):
    png = (holiday / "0.png").read_bytes()
    for number in range(4997):
        (holiday / f"more{number}.png").write_bytes(png + str(number).encode())
    before_decoding(lambda path: 1 / 0)
    assert imported(holiday)[0].failure is Failure.TOO_MANY_PICTURES


def test_a_search_gives_up_on_too_many_files(imported, holiday, monkeypatch):
    monkeypatch.setattr(reading, "MOST_FILES", 3)
    assert imported(holiday)[0].failure is Failure.TOO_MANY_FILES


def test_all_of_200_pairs_appear_over_many_deals(imported, tmp_path):
    (tmp_path / "many.csv").write_text("\n".join(f"{n} + 0,{n}" for n in range(200)))
    deck = imported(tmp_path / "many.csv")[1]
    assert len({pair for number in range(1, 151) for pair in deck.draw(36, number)}) == 200
