"""Random use of the whole game, in short runs."""

import pygame
import pytest

from game.engine.canvas import Canvas
from tests.monkey import Monkey
from tests.monkey_runs import PLACES, fenced
from tests.player import launched

EVENTS = 2000


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("place", PLACES)
def test_the_game_stands_up_to_the_monkey(tmp_path, place, seed):
    assert len(place(tmp_path, seed, EVENTS).visited) > 2


@pytest.mark.parametrize("seed", [10, 11])
def test_repainting_what_changed_gives_the_pixels_of_a_full_redraw(tmp_path, seed):
    with fenced(tmp_path) as drops, launched(tmp_path / "data", tabletop=seed == 10) as player:
        loop, drawn = player.app.loop, []
        paint = loop.canvas.paint

        def paint_both_ways(target, backdrop):
            whole, fresh = target.copy(), Canvas()
            fresh.items = loop.canvas.items.copy()
            fresh.paint(whole, backdrop)
            changed = paint(target, backdrop)
            assert pygame.image.tobytes(target, "RGB") == pygame.image.tobytes(whole, "RGB")
            drawn.append(changed)
            return changed

        loop.canvas.paint = paint_both_ways
        player.press("Play")
        monkey = Monkey(player, seed, drops)
        while sum(drawn) < 400:
            monkey.step()
