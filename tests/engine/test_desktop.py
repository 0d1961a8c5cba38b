"""What desktops do differently from one another: drops and the screen saver."""

import ctypes
import os
import struct
import sys

import pygame
import pytest

from game.screens.deck_maker.report import ReportPage
from tests.kiosk.visitor import kiosk
from tests.screens.home import make_photos, own_decks, patiently

MINUTE = 60_000
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, names are Unicode")


def drop_bytes(kind, text):
    """Through SDL's own queue, since pygame decodes nothing that it has posted itself."""
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    assert sdl.SDL_PushEvent(struct.pack("IIP", kind, 0, sdl.SDL_strdup(text)).ljust(56, b"\0"))


def let_pass(player, ms):
    player.app.loop.frame(ms)


def press_a_gamepad(player):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        player.post(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    player.wait(20)


@only_linux
def test_dropped_files_whose_names_are_not_utf_8_are_imported_with_the_rest(player, tmp_path):
    photos = sorted(make_photos(tmp_path / "photos", 4).iterdir())
    photos[1] = photos[1].rename(photos[1].with_name(os.fsdecode(b"caf\xe9.jpg")))
    for photo in photos:
        drop_bytes(pygame.DROPFILE, bytes(photo))
    player.post(pygame.DROPCOMPLETE)
    patiently(player, lambda: player.at(ReportPage))
    assert [deck.most_pairs for deck in own_decks(player)] == [4]


@only_linux
def test_dropped_text_that_is_not_utf_8_costs_no_other_event(player):
    menu = player.scene
    player.post(pygame.KEYDOWN, key=pygame.K_F11, mod=0)
    drop_bytes(pygame.DROPTEXT, b"caf\xe9")
    player.post(pygame.DROPCOMPLETE)
    player.wait(500)
    assert player.context.settings.fullscreen
    assert player.scene is menu


def test_on_macos_only_a_drop_on_the_window_is_imported(player, tmp_path, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    argument, dropped = make_photos(tmp_path / "a", 5), make_photos(tmp_path / "b", 4)
    for folder, window in (argument, None), (dropped, player.app.display.window):
        player.post(pygame.DROPFILE, file=str(folder), window=window)
        player.post(pygame.DROPCOMPLETE, window=window)
    patiently(player, lambda: player.at(ReportPage))
    assert [deck.most_pairs for deck in own_decks(player)] == [4]


def test_the_screen_stays_on_for_ten_minutes_after_a_gamepad_is_used(player):
    player.key(pygame.K_DOWN)
    player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=900)  # a stick at rest
    player.wait(20)
    assert pygame.display.get_allow_screensaver()
    for _ in range(2):
        press_a_gamepad(player)
        let_pass(player, 9 * MINUTE)
        assert not pygame.display.get_allow_screensaver()
    let_pass(player, 2 * MINUTE)
    assert pygame.display.get_allow_screensaver()


def test_an_open_kiosk_stays_on_long_after_a_gamepad_is_used(tmp_path):
    with kiosk(tmp_path) as visitor:
        press_a_gamepad(visitor)
        let_pass(visitor, 11 * MINUTE)
        assert not pygame.display.get_allow_screensaver()
