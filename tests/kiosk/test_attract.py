import gc

import pygame
import pytest

from game.engine.audio import Audio
from game.engine.view import Facing
from game.kiosk.attract import Attract
from game.screens.menu.scene import Menu
from tests.kiosk.visitor import kiosk


def test_cpus_play_game_after_game_unheard_and_unrecorded(visitor, monkeypatch):
    heard = []
    monkeypatch.setattr(Audio, "play", lambda audio, name: heard.append(audio.volume))
    games = []
    for _ in range(2):
        visitor.hurry(lambda: visitor.state.finished)
        games.append(visitor.record)
        visitor.hurry(lambda: not visitor.flips)
        assert visitor.at(Attract)
    assert [game.setup.deck for game in games] == ["cards", "animals"]
    assert heard == []
    assert not visitor.kept.counts.days()
    assert not visitor.kept.was_dealt(games[0].number)
    assert not visitor.app.storage.history.count()
    visitor.settle()
    gc.collect()
    live = (thing for thing in gc.get_objects() if isinstance(thing, Attract))
    assert sum(scene.context.go is visitor.app.go for scene in live) == 1


def test_the_invitation_moves_and_there_are_no_buttons(tmp_path):
    with kiosk(tmp_path, title="Pairs at the Museum") as visitor:
        pictures = set()
        for _ in range(3):
            visitor.wait(500)
            pictures.add(pygame.image.tobytes(visitor.screen.subsurface(0, 410, 800, 50), "RGB"))
        assert len(pictures) == 3
        assert "Pairs at the Museum" in visitor.reads()
        assert not visitor.scene.controls.all


def test_two_taps_start_a_game_and_neither_flips_a_card(visitor):
    visitor.wait(1500)
    visitor.touch(visitor.card(0))
    assert visitor.at(Menu)
    visitor.press("Play")
    visitor.my_turn()
    assert visitor.playing("classic")
    assert visitor.flips == ()


def test_the_waking_touch_does_not_press_the_button_that_appears_under_it(visitor):
    visitor.wake()
    play = visitor.where("Play")
    visitor.abandon()
    visitor.settle()
    visitor.finger(pygame.FINGERDOWN, play)
    visitor.wait(600)
    visitor.finger(pygame.FINGERUP, play)
    visitor.wait(600)
    assert visitor.at(Menu)


@pytest.mark.parametrize(("y", "facing"), [(60, Facing.TOP), (420, Facing.BOTTOM)])
def test_a_tabletop_invites_both_sides_and_faces_whoever_wakes_it(tmp_path, y, facing):
    with kiosk(tmp_path, tabletop=True) as visitor:
        visitor.wait(1500)
        # The middle of the near invitation, and the same point as seen from the far side.
        for point in ((600, 400), (199, 79)):
            assert visitor.screen.get_at(point) == pygame.Color(visitor.context.theme.accent)
        visitor.touch((400, y))
        assert visitor.scene.facing is facing
