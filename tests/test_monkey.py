"""Random use of the whole game, in short runs."""

import pygame
import pytest

from tests.monkey import Monkey
from tests.monkey_runs import PLACES, fenced
from tests.painting import painted_in_full
from tests.player import launched

EVENTS = 2000


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("place", PLACES)
def test_the_game_stands_up_to_the_monkey(tmp_path, place, seed):
    assert len(place(tmp_path, seed, EVENTS).visited) > 2


@pytest.mark.parametrize("seed", [10, 11])
def test_repainting_what_changed_gives_the_pixels_of_a_full_redraw(tmp_path, seed):
    with fenced(tmp_path) as drops, launched(tmp_path / "data", tabletop=seed == 10) as player:
        painter, drawn = player.app.display.painter, []
        paint = painter.paint

        def paint_both_ways(items, backdrop):
            drawn.append(paint(items, backdrop))
            whole = painted_in_full(items, backdrop, painter.size)
            assert pygame.image.tobytes(player.screen, "RGB") == pygame.image.tobytes(whole, "RGB")
            return drawn[-1]

        painter.paint = paint_both_ways
        player.press("Play")
        monkey = Monkey(player, seed, drops)
        while sum(drawn) < 400:
            monkey.step()
