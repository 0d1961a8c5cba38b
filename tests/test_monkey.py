"""Random use of the whole game, in short runs."""

import pygame
import pytest

from game.engine.software_painter import SoftwarePainter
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
        paint = loop.painter.paint

        def paint_both_ways(items, backdrop):
            target = loop.painter.target
            whole = target.copy()
            SoftwarePainter(whole).paint(items, backdrop)
            changed = paint(items, backdrop)
            assert pygame.image.tobytes(target, "RGB") == pygame.image.tobytes(whole, "RGB")
            drawn.append(bool(changed))
            return changed

        loop.painter.paint = paint_both_ways
        player.press("Play")
        monkey = Monkey(player, seed, drops)
        while sum(drawn) < 400:
            monkey.step()
