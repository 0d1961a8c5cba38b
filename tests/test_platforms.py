"""Windows' and macOS' own ways with keys, touchpads, folders and drives, through stand-ins."""

import ctypes
import os
import stat
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.decks import search
from game.engine import devices
from game.screens.files import chooser, places
from game.screens.files.chooser import FileChooser, Wanted
from tests.screens.home import make_home, make_photos, patiently, tap

MACOS, WINDOWS = SimpleNamespace(platform="darwin"), SimpleNamespace(platform="win32")
DATALESS, RECALL_ON_DATA_ACCESS = {"st_flags": 0x40000000}, {"st_file_attributes": 0x400000}


@pytest.fixture
def home(monkeypatch, tmp_path):
    return make_home(monkeypatch, tmp_path / "home")


def record(monkeypatch, owner, name):
    """The first argument of each call of a function, as a path."""
    paths, real = [], getattr(owner, name)

    def recorded(path, *rest, **options):
        paths.append(Path(path))
        return real(path, *rest, **options)

    monkeypatch.setattr(owner, name, recorded)
    return paths


class Facts:
    """A stat result with the fields of another system."""

    def __init__(self, facts, **fields):
        self.__dict__ |= {name: getattr(facts, name) for name in dir(facts) if name[:3] == "st_"}
        self.__dict__ |= fields


def browse(player, *names):
    player.app.go.open(FileChooser(player.context, Wanted.PICTURES, "Choose", list))
    for name in (*names, None):
        patiently(player, lambda: not player.scene.loading)
        if name:
            tap(player, name)


def test_a_touchpad_scrolls_as_far_as_a_wheel(player, home):
    for number in range(100):
        (home / f"Pictures/{number}").mkdir()
    browse(player, "Pictures")
    player.wheel(3)
    player.settle()
    by_wheel = player.scene.scroller.offset
    player.wheel(-3)
    # Of 24 steps of an eighth, pygame passes on the three that complete a notch.
    for _notch in range(3):
        player.post(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0, precise_y=-1 / 8, flipped=False)
    player.wait(500)
    assert player.scene.scroller.offset == by_wheel > 0


@pytest.mark.parametrize(
    ("key", "held"),
    [(pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI), (pygame.K_RETURN, pygame.KMOD_LALT)],
)
def test_each_systems_usual_keys_switch_fullscreen(player, key, held):
    menu = player.scene
    player.key(key, held)
    assert player.context.settings.fullscreen
    assert player.scene is menu


def test_settings_name_the_keys_that_macos_lets_through(player, monkeypatch):
    monkeypatch.setattr(devices, "sys", MACOS)
    player.press("Settings")
    assert "Control+Command+F does this too." in player.reads()


def test_on_macos_no_place_is_read_until_it_is_opened(player, home, monkeypatch):
    monkeypatch.setattr(chooser, "sys", MACOS)
    make_photos(home / "Desktop/Holiday", 2)
    read = record(monkeypatch, os, "scandir")
    browse(player, "Home folder")
    assert {folder for folder in read if folder.is_relative_to(home)} == {home}
    browse(player, "Desktop")
    assert "2 pictures" in player.reads()


def test_photo_libraries_and_programs_are_left_alone(player, home):
    for name in "Photos Library.photoslibrary/originals", "Preview.app", "Photo Booth Library":
        make_photos(home / "Pictures" / name, 1)
    make_photos(home / "Pictures/Library trip", 1)
    assert [file.label for file in search.search([home / "Pictures"])] == ["Library trip/0.JPG"]
    browse(player, "Pictures. 1 picture")
    assert "Photo" not in player.reads()


@pytest.mark.parametrize("flags", [0, stat.UF_HIDDEN])
def test_a_folder_that_the_finder_hides_is_hidden(monkeypatch, flags):
    monkeypatch.setattr(search, "sys", MACOS)
    entry = SimpleNamespace(name="Library", stat=lambda **_: SimpleNamespace(st_flags=flags))
    assert search.is_hidden(entry) == bool(flags)


@pytest.mark.parametrize("fields", [DATALESS, RECALL_ON_DATA_ACCESS], ids=["iCloud", "OneDrive"])
def test_browsing_downloads_no_placeholder(player, home, monkeypatch, fields):
    def with_placeholders(path, real=Path.stat, **options):
        facts = real(path, **options)
        return Facts(facts, **fields) if path.name in ("0.JPG", "Archive") else facts

    folder = make_photos(home / "Pictures", 2)
    make_photos(folder / "Archive", 2)
    monkeypatch.setattr(Path, "stat", with_placeholders)
    opened, listed = record(monkeypatch, Path, "open"), record(monkeypatch, os, "scandir")
    browse(player, "Pictures")
    assert "0.JPG" in player.reads()
    assert {path for path in opened if path.is_relative_to(home)} == {folder / "1.JPG"}
    assert folder / "Archive" not in listed


@pytest.mark.skipif(sys.platform == "win32", reason="it would find the real drives")
def test_on_windows_only_sticks_and_cards_are_removable(monkeypatch, tmp_path):
    types = {"C": 3, "D": 5, "E": 2, "Z": 4}  # fixed, optical, removable and network
    for letter in types:
        (tmp_path / f"{letter}:").mkdir()
    kernel32 = SimpleNamespace(GetDriveTypeW=lambda root: types.get(root[0], 1))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(places, "sys", WINDOWS)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    assert [drive.name for drive in places.removable_drives()] == ["E:"]
    # The others come last, and nothing on them is read until they are opened.
    drives = [(one.name, one.holds_everything) for one in places.places() if ":" in one.name]
    assert drives == [("E:", False), ("C:", True), ("D:", True), ("Z:", True)]
