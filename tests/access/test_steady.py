"""With a steady hand, a repeat does nothing, wherever and on whichever screen it lands."""

import pygame
import pytest

from game.screens.menu.scene import Menu
from game.screens.pause import PausePage
from game.settings import Hold
from tests.kiosk.visitor import kiosk
from tests.player import PERSON, game


@pytest.fixture(params=[True, False])
def steady(request, player):
    player.change(steady_hand=request.param, hold=Hold.UNTIL_TAPPED)
    player.deal(game(PERSON))
    return request.param


@pytest.mark.parametrize("repeat", ["click", "elsewhere", "key"])
def test_a_repeat_does_not_pass_to_the_next_screen(player, steady, repeat):
    player.press(("pause", 0))
    table = player.app.loop.stack.scenes[0]
    player.wait(1000)
    rects = table.view.board.rects
    at = max((rect.clip(player.find("resume").rect) for rect in rects), key=lambda r: r.h).center
    player.key(pygame.K_RETURN) if repeat == "key" else player.click(at)
    player.wait(450)
    if repeat == "key":
        table.controls.focus = 0
        player.key(pygame.K_RETURN)
    else:
        player.click(at if repeat == "click" else rects[0].center)
    assert bool(player.flips) is not steady


def test_escape_twice_pauses_once(player, steady):
    player.key(pygame.K_ESCAPE)
    player.wait(450)
    player.key(pygame.K_ESCAPE)
    assert player.at(PausePage) is steady


@pytest.mark.parametrize("lands", ["gap", "felt", "first card", "far card"])
def test_a_repeat_does_not_end_a_look_and_a_later_tap_does(player, steady, lands):
    first, second = player.two(pair=False)
    player.click(player.card(first))
    player.wait(1000)
    player.click(player.card(second))
    player.wait(600)
    rect = player.rects[second]
    places = {"gap": (rect.right + 1, rect.centery), "felt": (2, 2)}
    at = (places | {"first card": player.card(first), "far card": player.card(23)})[lands]
    player.click(at)
    assert player.director.lasts_until_tap is steady
    player.wait(400)
    player.click(at)
    assert not player.director.lasts_until_tap


def test_a_repeat_of_the_tap_that_wakes_a_kiosk_starts_no_game(tmp_path):
    with kiosk(tmp_path, asked={"steady_hand": True}) as visitor:
        visitor.wake()
        visitor.wait(200)
        visitor.touch(visitor.where("play"))
        assert visitor.at(Menu)


def test_a_repeat_of_the_tap_that_ends_a_countdown_turns_no_card(tmp_path):
    with kiosk(tmp_path, asked={"steady_hand": True}) as visitor:
        visitor.deal(game(PERSON))
        visitor.until(lambda: visitor.countdown)
        for _ in range(2):
            visitor.touch(visitor.card(0))
            visitor.wait(600)
        assert not visitor.countdown
        assert not visitor.flips
