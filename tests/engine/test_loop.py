"""The real loop, on a clock that moves only while it sleeps."""

import gc
import weakref
from types import SimpleNamespace

import pygame
import pytest

from game.engine import loop
from game.modes import MODES
from tests.player import NORMAL, PERSON, game, launched


def run_for(player, monkeypatch, seconds, at_each_sleep=lambda now: None):
    """Returns the times at which frames ran."""
    clock, frames = SimpleNamespace(now=0.0), []
    running, frame = player.app.loop, player.app.loop.frame

    def sleep(length):
        clock.now += length
        at_each_sleep(clock.now)
        running.running = clock.now < seconds

    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(running, "frame", lambda ms: frames.append(clock.now) or frame(ms))
    running.run()
    return frames


def test_waiting_for_a_person_takes_few_frames_and_the_clock_keeps_time(tmp_path, monkeypatch):
    with launched(tmp_path) as player:
        player.deal(game(PERSON, NORMAL))
        player.turn(pair=True)
        player.my_turn()
        player.wait(3000)
        before = player.clock
        frames = run_for(player, monkeypatch, 20)
        assert len(frames) < 20 * 12
        assert player.clock - before == pytest.approx(20_000, abs=200)


@pytest.mark.parametrize("tap_at", [5.30, 5.33, 5.36, 5.39])
def test_a_tap_after_a_long_wait_is_heard_at_once(tmp_path, monkeypatch, tap_at):
    with launched(tmp_path) as player:
        player.deal(game(PERSON, NORMAL))
        place, tapped = player.card(0), []

        def tap(now):
            if now >= tap_at and not tapped:
                tapped.append(now)
                player.mouse(pygame.MOUSEBUTTONDOWN, place)
                player.mouse(pygame.MOUSEBUTTONUP, place)

        frames = run_for(player, monkeypatch, 6, tap)
        assert tapped[0] in frames
        assert player.flips == (0,)


@pytest.mark.parametrize(("paints", "waited_ms"), [(True, 0), (False, 100)])
def test_a_new_screen_fades_in_once_it_is_painted_or_has_had_its_time(player, paints, waited_ms):
    stack = player.app.loop.stack
    player.app.start(player.app.go.menu)
    player.settle()
    player.app.go.settings()
    while paints and stack.top.prepare():
        pass
    passed = 0
    while stack.leaving:
        player.app.loop.frame(10)
        passed += 10
    assert passed == 120 + waited_ms


def test_cpus_play_on_with_no_long_gap_between_frames(tmp_path, monkeypatch):
    with launched(tmp_path) as player:
        player.app.go.play(game(NORMAL, NORMAL), 1)
        frames = run_for(player, monkeypatch, 10)
        assert len(player.flips) >= 2
        assert max(map(float.__sub__, frames[1:], frames)) < 0.04


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("button", [*MODES, "Rules", "Decks", "Records", "Settings", "Play"])
def test_closed_scenes_are_freed_without_the_collector(player, no_collector, button):
    menu = weakref.ref(player.scene)
    player.press(button)
    player.wait(1000)
    opened = weakref.ref(player.scene)
    player.app.go.menu()
    player.settle()
    assert (menu(), opened()) == (None, None)


@pytest.mark.parametrize("mode", MODES)
def test_a_closed_table_is_freed_without_the_collector(player, no_collector, mode):
    player.app.go.play(game(PERSON, NORMAL, cards=12), 1, mode)
    player.wait(6000)
    table = weakref.ref(player.app.loop.stack.scenes[0].tables[0].view)
    player.app.go.menu()
    player.settle()
    assert table() is None
