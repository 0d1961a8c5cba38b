"""Random use of the whole game, in short runs."""

import shutil

import pygame
import pytest

from tests.monkey import Monkey
from tests.monkey_runs import PLACES, fenced, in_a_kiosk, in_the_deck_maker
from tests.painting import painted_in_full
from tests.player import launched

pytestmark = pytest.mark.long

EVENTS = 2000


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("place", PLACES)
def test_the_game_stands_up_to_the_monkey(tmp_path, place, seed):
    assert len(place(tmp_path, seed, EVENTS).names()) > 1


@pytest.mark.parametrize("place", [in_the_deck_maker, in_a_kiosk])
def test_a_seed_repeats_its_run(tmp_path, place):
    trails = []
    for _run in range(2):
        trails.append(place(tmp_path / "home", 2, EVENTS // 2).trail)
        shutil.rmtree(tmp_path / "home")
    assert trails[0] == trails[1]


@pytest.mark.parametrize("seed", [10, 11])
def test_repainting_what_changed_gives_the_pixels_of_a_full_redraw(tmp_path, seed):
    with (
        fenced(tmp_path, seed) as drops,
        launched(tmp_path / "data", tabletop=seed == 10) as player,
    ):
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
