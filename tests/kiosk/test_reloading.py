"""The kiosk as it is launched from a real file, whose drive may come and go."""

import shutil
import threading
from contextlib import closing, contextmanager
from functools import partial

import pygame
import pytest
from PIL import Image

from game.app.app import App
from game.cli import main
from game.cli.exhibit_loading import load_exhibit
from game.errors import RefusedError
from game.kiosk.attract import Attract
from game.kiosk.host import KioskHost
from game.kiosk.staff.page import StaffPage
from game.language import use_language
from tests.kiosk.test_panel import sees
from tests.kiosk.visitor import PIN, Visitor

FILE = f'pin = "{PIN}"\nlanguage = "en"\nidle_seconds = 300\n'
ON_DRIVE = FILE + 'decks = ["drive/fossils"]\nlogo = "drive/logo.png"\n'


@pytest.fixture
def file(tmp_path):
    (tmp_path / "drive/fossils").mkdir(parents=True)
    for index in range(4):
        photo(tmp_path, f"fossils/{index}.png", index)
    photo(tmp_path, "logo.png", 5)
    (tmp_path / "kiosk.toml").write_text(ON_DRIVE)
    return tmp_path / "kiosk.toml"


def photo(folder, name, shade):
    Image.new("RGB", (200, 200), (shade * 40, 90, 200)).save(folder / "drive" / name)


@contextmanager
def started(file, before_reload=lambda: None):
    load = partial(load_exhibit, file, file.parent / "data")

    def reload():
        before_reload()
        return load()

    host = partial(KioskHost, load(), load=reload)
    with closing(App(file.parent / "data", (800, 480), {"fullscreen": False}, host)) as app:
        try:
            pygame.event.clear()
            app.host.welcome()
            yield Visitor(app)
        finally:
            use_language("en")
            pygame.mouse.set_visible(True)


def pairs(visitor):
    return visitor.context.offer.deck(visitor.context.setup.deck).most_pairs


def test_a_reload_takes_in_the_file_and_new_photos(file):
    with started(file) as visitor:
        visitor.staff()
        photo(file.parent, "fossils/new.png", 4)
        file.write_text(ON_DRIVE.replace(PIN, "9999") + 'theme = "midnight"')
        visitor.press("reload")
        sees(visitor, "Reloaded at")
        visitor.press("back")
        assert visitor.at(Attract)
        assert (pairs(visitor), visitor.context.theme.id) == (5, "midnight")
        assert not visitor.context.settings.fullscreen  # as the command line had it
        visitor.chord()
        visitor.enter("9999")
        assert visitor.at(StaffPage)


def test_a_bad_file_is_refused_with_its_cause_and_the_kiosk_runs_on(file, caplog):
    with started(file) as visitor:
        visitor.staff()
        file.write_text(FILE + "volum = 3")
        visitor.press("reload")
        sees(visitor, "line 4: there is no key volum")
        assert "there is no key volum" in caplog.text
        visitor.press("back")
        assert (visitor.at(Attract), pairs(visitor)) == (True, 4)


def test_a_slow_reload_freezes_nothing_and_waits_for_the_visitor_to_go(file):
    go_on = threading.Event()
    with started(file, go_on.wait) as visitor:
        visitor.staff()
        file.write_text(FILE + 'decks = ["animals"]')
        visitor.press("reload")
        assert "Reloading…" in visitor.reads()
        visitor.press("back")
        visitor.wake()
        go_on.set()
        visitor.until(lambda: visitor.app.host.reloading.ready)
        visitor.away(2000)
        assert pairs(visitor) == 4
        visitor.hurry(lambda: visitor.context.setup.deck == "animals")
        assert visitor.at(Attract)


def test_with_its_drive_missing_it_plays_from_its_copies_and_tells_the_staff(file, caplog):
    drive, away = file.parent / "drive", file.parent / "away"
    load_exhibit(file, file.parent / "data")
    drive.rename(away)
    load_exhibit(file, file.parent / "data")  # a start without the drive loses no copy
    assert f"{drive / 'fossils'}: " in caplog.text
    assert main(["check", str(file)]) == 2
    with started(file) as visitor:
        assert pairs(visitor) == 4
        visitor.staff()
        assert visitor.reads().count("is missing") == 2
        away.rename(drive)
        visitor.press("reload")
        sees(visitor, "All is well")


def test_an_empty_mount_point_loses_no_photo(file):
    load_exhibit(file, file.parent / "data")
    shutil.rmtree(file.parent / "drive/fossils")
    (file.parent / "drive/fossils").mkdir()
    with started(file) as visitor:
        assert pairs(visitor) == 4
        visitor.staff()
        assert "could not be read again" in visitor.reads()


def test_a_photo_that_cannot_be_read_is_told(file):
    (file.parent / "drive/fossils/broken.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(40))
    with started(file) as visitor:
        visitor.staff()
        assert "1 item left out" in visitor.reads()


def test_a_doubt_about_a_list_is_told(file):
    (file.parent / "drive/fossils/deck.csv").write_text(
        "".join(f"word {n},mot {n},Wort {n}\n" for n in range(8))
    )
    with started(file) as visitor:
        visitor.staff()
        assert "fossils may be misread" in visitor.reads()


def test_a_drive_that_was_never_seen_is_a_mistake(file):
    shutil.rmtree(file.parent / "drive")
    with pytest.raises(RefusedError, match="there is no folder or sheet"):
        load_exhibit(file, file.parent / "data")
