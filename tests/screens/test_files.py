import os
import shutil
import sys
from threading import Event

import pygame
import pytest

from game.screens.files import chooser, listing
from game.screens.files.chooser import FileChooser, Wanted
from tests.screens.home import has, make_photos, patiently, tap, until_it_reads


def choose(player, wanted, start=None):
    chosen = []
    player.app.go.open(FileChooser(player.context, wanted, "Choose", chosen.extend, start))
    return chosen


def test_a_folder_shows_how_many_pictures_are_in_and_under_it(player, home):
    make_photos(home / "Pictures/Holiday", 3)
    make_photos(home / "Pictures/Holiday/Day 2", 2)
    make_photos(home / "Pictures/Holiday/.thumbnails", 2)
    chosen = choose(player, Wanted.PICTURES)
    tap(player, "Pictures", "Holiday. 5 pictures", "0.JPG", "0.JPG", "Use this folder")
    assert chosen == [home / "Pictures/Holiday"]


def test_pictures_are_chosen_from_several_folders(player, home):
    one, other = make_photos(home / "Pictures", 2), make_photos(home / "Desktop", 2)
    chosen = choose(player, Wanted.PICTURES)
    tap(player, "Pictures", "1.JPG", "back", "Desktop", "0.JPG", "Use 2 pictures")
    assert chosen == [one / "1.JPG", other / "0.JPG"]


def test_a_picture_is_seen_and_chosen_by_keys(player, home):
    make_photos(home / "Pictures", 2)
    (home / "Pictures/2.jpg").write_text("not a picture")
    chosen = choose(player, Wanted.PICTURE, home / "Pictures")
    patiently(player, lambda: not player.scene.loading)
    assert player.screen.get_at(player.where("1.JPG"))[:3] == pytest.approx((0, 0, 250), abs=9)
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        player.key(key)
    assert chosen == [home / "Pictures/1.JPG"]


def test_only_what_is_wanted_is_listed_and_numbers_are_in_order(player, home):
    make_photos(home / "Downloads", 1)
    for name in ("Week 10.csv", "week 2.XLSX", "film.mp4"):
        (home / "Downloads" / name).touch()
    choose(player, Wanted.SHEET, home / "Downloads")
    until_it_reads(player, "Downloads | week 2.XLSX | Week 10.csv")
    assert not has(player, "0.JPG")
    assert not has(player, "film")


@pytest.mark.skipif(sys.platform == "win32", reason="drives have letters there")
def test_a_drive_is_noticed_when_it_comes_and_when_it_goes(player, home, monkeypatch):
    monkeypatch.setattr(os.path, "ismount", lambda path: path.name == "STICK")
    chosen = choose(player, Wanted.FOLDER)
    until_it_reads(player, "Pictures")
    drive = home.parent / "media" / home.name / "STICK"
    drive.mkdir(parents=True)
    tap(player, "STICK")
    patiently(player, lambda: has(player, "Save here"))
    shutil.rmtree(drive)
    until_it_reads(player, "no longer there")
    assert not has(player, "Save here")
    tap(player, "cancel")
    assert not player.at(FileChooser)
    assert chosen == []


@pytest.mark.skipif(sys.platform != "linux", reason="needs pipes, links and any bytes in a name")
def test_pipes_loops_and_names_in_no_encoding_do_no_harm(player, home):
    folder = make_photos(home / "Pictures" / os.fsdecode(b"caf\xe9"), 1)
    os.mkfifo(folder / "pipe.jpg")
    (folder / "loop").symlink_to(folder)
    (folder / "self.png").symlink_to(folder / "self.png")
    choose(player, Wanted.PICTURES)
    until_it_reads(player, "1 picture")
    tap(player, "Pictures", "caf")
    patiently(player, lambda: not player.scene.loading)
    assert has(player, "0.JPG")
    assert not has(player, "pipe")


def test_a_huge_folder_lays_out_only_what_is_in_sight(player, home, monkeypatch):
    monkeypatch.setattr(listing, "MOST_LISTED", 500)
    for index in range(600):
        (home / f"Pictures/{index}.jpg").touch()
    choose(player, Wanted.PICTURES, home / "Pictures")
    until_it_reads(player, "of the files here are shown")
    assert len(player.scene.controls.all) < 30


def test_a_folder_that_never_answers_can_be_left(player, home, monkeypatch):
    answer = Event()
    monkeypatch.setattr(chooser, "listing", lambda *_: answer.wait())
    choose(player, Wanted.PICTURES)
    tap(player, "Pictures")
    assert "Looking…" in player.reads()
    tap(player, "back", "back")
    assert not player.at(FileChooser)
    answer.set()
