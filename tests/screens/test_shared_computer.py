"""A computer that many share: the PIN that leaves only their faces on the menu."""

import pygame
import pytest

from game.cli import main
from game.players.player import Player
from game.screens.menu.locked import LockedMenu
from game.screens.menu.scene import Menu
from game.screens.pin import NewPinPad, PinPad
from tests.player import launched

PIN = "90417"
RESIDENTS = [Player(f"Resident {number}") for number in range(1, 15)]


def enter(player, digits):
    player.type(digits)
    player.press("done")


def lock(player):
    for resident in RESIDENTS:
        player.app.storage.roster.save(resident)
    player.press("Settings", "Lock with a PIN")
    enter(player, PIN)
    enter(player, PIN)


@pytest.fixture
def home(tmp_path):
    with launched(tmp_path) as player:
        lock(player)
        yield player


def test_the_menu_has_every_face_and_nothing_else(home):
    assert all(key == "unlock" or key[0] == "player" for key in home.scene.controls.all)
    home.press(("player", RESIDENTS[-1].id))
    assert home.record.setup.seats[0].player == RESIDENTS[-1].id
    home.turn(pair=False)
    begun = home.record.id
    home.key(pygame.K_ESCAPE)
    home.settle()
    assert "Settings" not in home.labels()
    home.press("Save and exit")
    assert home.at(LockedMenu)
    assert "continue" not in home.scene.controls.all
    home.press(("player", RESIDENTS[-1].id))
    assert home.record.id == begun


def test_a_new_pin_must_be_long_enough_and_typed_twice_alike(player):
    player.press("Settings", "Lock with a PIN")
    for digits in ("12", "12", "1234", "1235"):
        enter(player, digits)
        assert player.at(NewPinPad)
    assert "not the same" in player.reads()
    assert not player.context.settings.pin


def test_the_pin_opens_the_menu_until_a_game_starts(home):
    home.press("unlock")
    enter(home, "1111")
    assert "Wrong PIN" in home.reads()
    home.wait(2100)
    enter(home, PIN)
    assert home.at(Menu)
    home.press("play")
    home.app.go.menu()
    assert home.at(LockedMenu)


def test_settings_that_are_left_open_lock_themselves(home):
    home.press("unlock")
    enter(home, PIN)
    home.press("Settings")
    for _ in range(3100):
        home.app.loop.advance(200)
    assert home.at(LockedMenu)


def test_closing_the_window_and_dropping_a_file_do_not_get_round_it(home, tmp_path):
    (tmp_path / "words.csv").write_text("one,un\ntwo,deux\n")
    home.post(pygame.DROPFILE, file=str(tmp_path / "words.csv"))
    home.post(pygame.DROPCOMPLETE)
    home.key(pygame.K_F11)
    assert home.at(LockedMenu)
    assert not home.context.settings.fullscreen
    home.post(pygame.QUIT)
    home.wait(400)
    assert home.app.loop.running
    assert home.at(PinPad)
    enter(home, PIN)
    assert not home.app.loop.running


def test_a_forgotten_pin_is_cleared_from_the_command_line(tmp_path, capsys):
    with launched(tmp_path) as player:
        lock(player)
        assert PIN not in player.context.settings.pin
    with launched(tmp_path) as player:
        assert player.at(LockedMenu)
    for said in ("The PIN is cleared", "No PIN is set"):
        assert main(["clear-pin", "--data-dir", str(tmp_path)]) == 0
        assert said in capsys.readouterr().out
    with launched(tmp_path) as player:
        assert player.at(Menu)
        assert len(player.context.players) == len(RESIDENTS)
