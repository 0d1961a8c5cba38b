"""Any key, or a button of a box that SDL has no mapping for, as the switch."""

import pygame
import pytest

from game.engine.sdl import _sdl
from game.screens.settings import SettingsPage, Tab
from game.settings import Scan
from tests.player import launched


@pytest.fixture
def home(tmp_path):
    with launched(tmp_path) as player:
        yield player


@pytest.fixture
def press_box(home):
    """Plugs in one of SDL's virtual joysticks, of no known kind, and presses its buttons."""
    pygame.event.pump()
    home.app.loop.devices.gamepads.start()
    index = _sdl().SDL_JoystickAttachVirtual(0, 0, 4, 0)
    home.wait(100)
    box = pygame.joystick.Joystick(index).get_instance_id()

    def press(button):
        home.post(pygame.JOYBUTTONDOWN, instance_id=box, button=button)
        home.wait(400)

    yield press
    _sdl().SDL_JoystickDetachVirtual(index)


def choose(home, switch, press):
    home.app.go.open(SettingsPage(home.context, Tab.ACCESS))
    home.settle()
    home.scroll_to(switch)
    home.touch(home.where(switch))
    home.settle()
    press()
    home.settle()
    assert home.at(SettingsPage)
    home.app.go.menu()
    home.wait(3500)


def stop(home):
    return home.app.hands_free.scanner.stop


@pytest.mark.parametrize("key", [pygame.K_1, pygame.K_F13, pygame.K_ESCAPE, pygame.K_F2])
def test_any_key_moves_the_frame_once_however_long_it_is_held(home, key):
    home.change(scan=Scan.TWO_SWITCHES)
    choose(home, "first_switch", lambda: home.key(key))
    first = stop(home)
    home.post(pygame.KEYDOWN, key=key, mod=0)
    home.type("1")
    second = stop(home)
    home.wait(600)
    home.key(key)
    assert first != second == stop(home)
    assert not home.context.settings.speech
    home.key(key)
    assert stop(home) != second


def test_without_scanning_the_key_means_what_it_always_did(home):
    choose(home, "first_switch", lambda: home.key(pygame.K_ESCAPE))
    assert home.app.storage.settings.first_switch == "Escape"
    home.press("Settings")
    home.key(pygame.K_ESCAPE)
    assert not home.at(SettingsPage)


def test_a_switch_box_moves_at_once_and_one_of_its_buttons_can_choose(home, press_box):
    home.change(scan=Scan.TWO_SWITCHES)
    choose(home, "second_switch", lambda: press_box(2))
    assert home.context.settings.second_switch == "Button 3"
    menu, first = home.scene, stop(home)
    press_box(0)
    assert stop(home) != first
    press_box(2)
    press_box(2)
    assert home.scene is not menu
