from datetime import date

import pygame
import pytest

from game.kiosk.attract import Attract
from game.kiosk.staff.page import StaffPage
from game.screens.menu.scene import Menu
from game.screens.pin import PinPad
from game.settings import Settings
from tests.confirming import confirm
from tests.kiosk.visitor import PIN, kiosk
from tests.storage.scores import add_score, scores


def test_no_way_out_for_a_visitor(visitor, tmp_path):
    visitor.wake()
    assert "Quit" not in visitor.reads()
    visitor.press("Settings")
    assert "Fullscreen" not in visitor.reads()
    for _ in range(3):
        visitor.key(pygame.K_ESCAPE)
    assert visitor.at(Menu)
    scene, settings = visitor.scene, visitor.context.settings
    visitor.key(pygame.K_F11)
    visitor.key(pygame.K_F4, pygame.KMOD_LALT)
    visitor.post(pygame.WINDOWCLOSE)
    visitor.post(pygame.QUIT)
    visitor.post(pygame.DROPFILE, file=str(tmp_path))
    visitor.post(pygame.DROPCOMPLETE)
    visitor.wait(300)
    assert visitor.app.loop.running
    assert (visitor.scene, visitor.context.settings) == (scene, settings)
    assert not pygame.display.get_allow_screensaver()


def test_the_pointer_shows_only_for_a_real_mouse(visitor):
    for x in range(10, 60, 10):  # a touch frame that poses as a mouse
        visitor.post(pygame.MOUSEMOTION, pos=(x, 240))
        visitor.click((x, 240))
    for x in range(10, 60, 10):  # strays
        visitor.post(pygame.MOUSEMOTION, pos=(x, 240))
        visitor.away(500)
    assert not pygame.mouse.get_visible()
    for x in range(10, 60, 10):
        visitor.post(pygame.MOUSEMOTION, pos=(x, 240))
        visitor.wait(20)
    assert pygame.mouse.get_visible()
    visitor.touch((200, 470))
    assert not pygame.mouse.get_visible()


def test_the_corners_and_the_pin_lead_to_the_exit(visitor):
    visitor.corners()
    visitor.press(*(("key", digit) for digit in PIN))
    assert PIN not in visitor.reads()
    visitor.press("done", "Exit the kiosk")
    assert not visitor.app.loop.running


@pytest.mark.parametrize("order", [(0, 3, 2, 1), (1, 2, 3, 0), (0, 1, 1, 2, 3)])
def test_other_taps_in_the_corners_open_nothing(visitor, order):
    visitor.corners(order)
    assert visitor.at(Menu)


def test_slow_taps_in_the_corners_open_nothing(visitor):
    for corner in range(4):
        visitor.corners([corner])
        visitor.away(3500)
    assert visitor.at(Menu)


def test_the_corners_work_during_the_countdown(visitor):
    visitor.wake()
    visitor.hurry(lambda: visitor.countdown)
    visitor.corners()
    assert visitor.at(PinPad)
    assert not visitor.countdown


def test_with_no_pin_only_the_chord_exits(tmp_path):
    with kiosk(tmp_path, pin=None) as visitor:
        visitor.corners()
        assert visitor.at(Menu)
        assert visitor.app.loop.running
        visitor.hurry(lambda: visitor.countdown)
        visitor.chord()
        assert not visitor.app.loop.running


def test_the_chord_asks_once_and_back_returns_to_where_it_was(visitor):
    visitor.chord()
    visitor.chord()
    assert visitor.at(PinPad)
    visitor.press("back")
    assert visitor.at(Attract)
    assert visitor.app.loop.running


def test_wrong_pins_double_the_wait_also_across_a_restart(tmp_path):
    with kiosk(tmp_path, idle_seconds=60) as visitor:
        visitor.chord()
        for seconds in (2, 4, 8):
            visitor.enter("1111")
            assert f"Try again in {seconds} seconds" in visitor.reads()
            visitor.away(seconds * 1000)
    with kiosk(tmp_path, idle_seconds=60) as visitor:
        visitor.staff()
        assert visitor.at(PinPad)
        visitor.away(8000)
        visitor.press("done")
        assert visitor.at(StaffPage)
        assert visitor.kept.wrong_pins == 0


def test_the_wait_has_an_end(tmp_path):
    with kiosk(tmp_path) as visitor:
        visitor.kept.set_wrong_pins(10**9)
    with kiosk(tmp_path) as visitor:
        visitor.chord()
        assert "Try again in 300 seconds" in visitor.reads()


def test_the_staffs_volume_holds_until_the_file_has_another(tmp_path):
    with kiosk(tmp_path, volume=50) as visitor:
        visitor.staff()
        visitor.press(("Volume", -1))
        visitor.abandon()
        assert visitor.context.audio.volume == 0.4
    with kiosk(tmp_path, volume=50) as visitor:
        assert visitor.context.audio.volume == 0.4
        assert visitor.app.storage.settings == Settings()
    with kiosk(tmp_path, volume=90) as visitor:
        assert visitor.context.audio.volume == 0.9


def test_scores_are_cleared_only_after_confirming(visitor):
    add_score(visitor.kept, 24, "ANA", 14, 9000)
    visitor.staff()
    visitor.press("Scores", "Clear scores", "Cancel")
    assert scores(visitor.kept, 24)
    visitor.press("Clear scores")
    confirm(visitor, "Clear scores")
    assert not scores(visitor.kept, 24)


def test_each_game_is_counted_once(visitor):
    visitor.wake()
    visitor.press("Play", "Leave the game", "Play")  # no card was turned in the first
    visitor.turn(pair=True)
    visitor.press("Pause", "Resume")
    visitor.finish()
    visitor.press("Play again")
    visitor.turn(pair=False)
    visitor.abandon()
    assert [day[:3] for day in visitor.kept.counts.days()] == [(date.today(), 2, 1)]
    visitor.staff()
    visitor.press("Totals")
    assert "Month | 2 | 1" in visitor.reads()
    assert not visitor.app.storage.history.count()
