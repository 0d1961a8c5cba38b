"""Random use of the whole game. CONCENTRATION_MONKEY sets the number of events for each seed."""

import os
from datetime import date
from itertools import count

import pygame
import pytest
from PIL import Image

from game.app import routes
from game.engine.canvas import Canvas
from game.kiosk.attract import Attract
from game.kiosk.staff import saving
from game.kiosk.staff.page import StaffPage
from game.modes import MODES
from game.modes.race.screens.scene import RaceScene
from game.scenes.pause import PausePage
from game.scenes.shared.files import chooser
from game.scenes.shared.files.places import Place
from game.storage.counts import Count
from tests.kiosk.visitor import PIN, kiosk
from tests.modes.race.racing import line_up
from tests.monkey import Monkey
from tests.player import EASY, PERSON, Player, launched

EVENTS = int(os.environ.get("CONCENTRATION_MONKEY", "3000"))


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr(routes, "random_deal_number", count(1).__next__)


@pytest.fixture(autouse=True)
def own_files_only(monkeypatch, tmp_path):
    """The file chooser would otherwise lead it into the real home folder, to read and to save."""
    monkeypatch.setattr(chooser, "places", lambda: [Place(tmp_path, "Pictures", "picture")])
    monkeypatch.setattr(saving, "drives", lambda: [Place(tmp_path, "Stick", "drive")])


@pytest.fixture
def drops(tmp_path):
    (tmp_path / "photos").mkdir()
    for index in range(5):
        Image.new("RGB", (40 + 30 * index, 90), (50 * index, 9, 9)).save(
            tmp_path / f"photos/{index}.png"
        )
    return [tmp_path / "photos", tmp_path / "photos/1.png", tmp_path / "missing"]


@pytest.mark.parametrize("seed", range(4))
def test_the_rules_hold_and_every_game_is_stored_whole(tmp_path, drops, seed):
    with launched(tmp_path / "data", tabletop=seed == 0) as player:
        monkey = Monkey(player, seed, drops)
        while monkey.events < EVENTS or not monkey.visited["ResultsPage"]:
            assert monkey.events < 10 * EVENTS, "no game ever ended"
            monkey.step()
        print(dict(monkey.visited))
        player.app.storage.flush()
        assert player.app.storage.trouble is None
        for record in player.app.storage.history.latest(0, 1000):
            mode = MODES[record.mode]
            assert mode.from_line(mode.to_line(record)) == record


@pytest.mark.parametrize("tabletop", [False, True])
def test_a_race_stands_up_to_the_monkey(tmp_path, drops, tabletop):
    with launched(tmp_path / "data", tabletop=tabletop) as player:
        monkey = Monkey(player, 30 + tabletop, drops)
        while monkey.events < EVENTS or not monkey.visited["RaceResults"]:
            assert monkey.events < 20 * EVENTS, "no race ever ended"
            if not player.at(RaceScene | PausePage):
                line_up(player, *[PERSON, EASY, PERSON][: monkey.chance.choice((2, 3))], cards=4)
            monkey.step()
        player.app.storage.flush()
        assert player.app.storage.trouble is None


def test_a_kiosk_keeps_the_monkey_in_and_comes_back_to_attract_mode(tmp_path, drops):
    with kiosk(tmp_path / "data") as visitor:
        monkey = Monkey(Player(visitor.app), 20, drops)

        def leave():
            visitor.hurry(lambda: visitor.at(Attract), 700_000)

        while monkey.events < EVENTS:
            for _ in range(monkey.chance.randrange(60)):
                monkey.step()
            monkey.chance.choice((visitor.chord, visitor.corners, leave))()
        print(dict(monkey.visited))
        assert visitor.app.loop.running
        assert not {"ProgressPage", "FileChooser", "SavingPage"} & set(monkey.visited)


def test_the_staff_panel_stands_up_to_the_monkey(tmp_path, drops):
    with kiosk(tmp_path / "data", idle_seconds=60) as visitor:
        visitor.app.go.quit = lambda: None  # it would find Exit within seconds
        monkey = Monkey(Player(visitor.app), 21, drops)
        while monkey.events < EVENTS or not monkey.visited["SavingPage"]:
            assert monkey.events < 10 * EVENTS, "it never came to save the report"
            if not any(isinstance(scene, StaffPage) for scene in visitor.app.loop.stack.scenes):
                visitor.kept.add_score(8, "ANA", 5, 9000)
                visitor.kept.counts.add(Count(date(2030, monkey.events % 12 + 1, 1), started=3))
                visitor.resize((800, 480))
                visitor.chord()
                visitor.type(PIN)
                visitor.key(pygame.K_RETURN)
            monkey.step()
            assert visitor.context.capabilities.only_decks
        print(dict(monkey.visited))


@pytest.mark.parametrize("seed", [10, 11])
def test_repainting_what_changed_gives_the_pixels_of_a_full_redraw(tmp_path, drops, seed):
    with launched(tmp_path / "data", tabletop=seed == 10) as player:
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
