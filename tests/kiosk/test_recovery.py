import time

import pygame
import pytest

from game.kiosk.attract import Attract
from game.kiosk.notices import ErrorPause
from game.modes.classic.play.director import ClassicDirector
from game.storage import kiosk as stored
from game.ui.sheet import Sheet
from tests.kiosk.visitor import kiosk
from tests.player import launched


def fail(*arguments):
    raise ZeroDivisionError("a made-up fault")


@pytest.fixture
def run(monkeypatch):
    """Runs the real loop on a made-up clock, calling `look` at each sleep, until it is true."""

    def run(app, look, opening=lambda: None):
        now = 0

        def sleep(seconds):
            nonlocal now
            now += max(seconds, 0.2)
            if look(now) or now > 200:
                app.loop.stop()

        monkeypatch.setattr(time, "sleep", sleep)
        monkeypatch.setattr(time, "perf_counter", lambda: now + time.process_time())
        app.run(opening)

    return run


def test_an_error_is_logged_and_leads_to_attract_mode(visitor, run, caplog):
    visitor.wake()
    visitor.press("Play")
    visitor.turn(pair=True)
    visitor.scene.draw = visitor.scene.hide = fail
    run(visitor.app, lambda now: visitor.at(Attract))
    assert visitor.at(Attract)
    assert caplog.text.count("ZeroDivisionError: a made-up fault") == 1
    assert visitor.context.stores.games.unfinished() is None


def test_an_error_in_the_first_screen_is_survived(visitor, run):
    run(visitor.app, lambda now: now > 1, opening=fail)
    assert visitor.at(Attract)


def test_a_repeating_error_is_tried_ever_less_often(visitor, run, caplog, monkeypatch):
    monkeypatch.setattr(ClassicDirector, "advance", fail)
    run(visitor.app, lambda now: now > 40)
    assert visitor.at(ErrorPause)
    assert 3 <= caplog.messages.count("Unexpected error") <= 5


def test_staff_can_exit_while_nothing_can_be_drawn(tmp_path, run, monkeypatch):
    with kiosk(tmp_path, pin=None) as visitor:
        monkeypatch.setattr(Sheet, "draw", fail)
        sleeps = []

        def look(now):
            sleeps.append(now)
            if len(sleeps) == 10:
                visitor.post(
                    pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_CTRL | pygame.KMOD_SHIFT
                )

        run(visitor.app, look)
        assert len(sleeps) == 11


def test_at_home_an_error_still_ends_the_game(tmp_path, run):
    with launched(tmp_path) as player, pytest.raises(ZeroDivisionError):
        run(player.app, lambda now: True, opening=fail)


def test_old_deals_are_forgotten_and_nothing_else_with_them(visitor, monkeypatch):
    monkeypatch.setattr(stored, "MOST_DEALS", 3)
    visitor.kept.set_wrong_pins(2)
    for number in range(5):
        visitor.kept.note_deal(number)
    assert [number for number in range(5) if visitor.kept.was_dealt(number)] == [2, 3, 4]
    assert visitor.kept.wrong_pins == 2
