"""The places where the monkey is let loose. `python -m tests.monkey_runs EVENTS` goes round them
all, and fails if a screen was never reached."""

import pkgutil
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from datetime import date
from importlib import import_module
from itertools import count, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest

import game as package
import tests.conftest  # noqa: F401 (the dummy drivers)
from game.app import routes
from game.kiosk.attract import Attract
from game.kiosk.notices import ErrorPause
from game.kiosk.staff import saving
from game.kiosk.staff.page import StaffPage
from game.modes import MODES
from game.screens.files import chooser
from game.screens.files.places import Location
from game.screens.page import Page
from game.screens.pause import PausePage
from game.storage.counts import Count
from tests.kiosk.visitor import PIN, kiosk
from tests.modes.race.racing import line_up
from tests.monkey import Monkey
from tests.player import EASY, PERSON, Player, game, launched
from tests.screens.home import drop, make_photos
from tests.storage.scores import add_score

_EVENTS_IN_A_RUN = 10_000
_EVERY_DAY = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


@contextmanager
def fenced(folder):
    """Seeded deals, and a file chooser that cannot lead into the real home folder."""
    make_photos(folder / "photos", 5)
    (folder / "words.csv").write_text("card,partner,fact\ndog,chien,It barks.\ncat,chat\nx.png,a\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(routes, "random_deal_number", count(1).__next__)
        patch.setattr(chooser, "places", lambda: [Location(folder, "Pictures", "picture")])
        patch.setattr(saving, "removable_drives", lambda: [Location(folder, "Stick", "drive")])
        yield [folder / name for name in ("photos", "photos/1.JPG", "words.csv", "missing")]


@contextmanager
def _home(folder, seed):
    with fenced(folder) as drops, launched(folder / "data", tabletop=seed % 3 == 0) as player:
        yield player, Monkey(player, seed, drops)
        player.app.storage.flush()
        assert player.app.storage.trouble is None
        for record in player.app.storage.history.latest(0, 1000):
            mode = MODES[record.mode]
            assert mode.from_line(mode.to_line(record)) == record


def at_home(folder, seed, events):
    with _home(folder, seed) as (player, monkey):
        if seed % 2:  # by luck alone it seldom seats two people, or finishes a deck of pairs
            player.remember(game(PERSON, PERSON, cards=6, deck="garden"))
        while monkey.goes_on(events, "ResultsPage"):
            if monkey.events > events and not player.playing("classic"):
                player.resize((800, 480))
                player.app.go.play(game(PERSON, cards=4))
            monkey.step()
    return monkey


def in_a_race(folder, seed, events):
    with _home(folder, seed) as (player, monkey):
        while monkey.goes_on(events, "RaceResults"):
            if not (player.playing("race") or player.at(PausePage)):
                line_up(player, *[PERSON, EASY, PERSON][: monkey.chance.choice((2, 3))], cards=4)
            monkey.step()
    return monkey


def in_the_deck_maker(folder, seed, events):
    with _home(folder, seed) as (player, monkey):
        while monkey.goes_on(events, "PairPage"):
            if not any(
                ".deck_maker." in scene.__module__ for scene in player.app.loop.stack.scenes
            ):
                player.app.go.menu()
                player.resize((800, 480))
                drop(player, folder / monkey.chance.choice(("photos", "words.csv")))
            monkey.step()
    return monkey


def in_a_kiosk(folder, seed, events, **file):
    with fenced(folder) as drops, kiosk(folder / "data", modes=tuple(MODES), **file) as visitor:
        monkey = Monkey(Player(visitor.app), seed, drops)

        def leave():
            visitor.hurry(lambda: visitor.at(Attract), 700_000)

        while monkey.goes_on(events):
            for _ in range(monkey.chance.randrange(60)):
                monkey.step()
            monkey.chance.choice((visitor.chord, visitor.corners, leave))()
        assert visitor.app.loop.running
    assert not {"ProgressPage", "FileChooser", "SavingPage"} & monkey.names()
    return monkey


def on_a_simple_visit(folder, seed, events):
    return in_a_kiosk(folder, seed, events, visit="simple", tabletop=seed % 3 == 0)


def in_the_staff_panel(folder, seed, events):
    file = {"idle_seconds": 60, "closed_days": _EVERY_DAY if seed % 3 == 0 else ()}
    with fenced(folder) as drops, kiosk(folder / "data", **file) as visitor:
        visitor.app.go.quit = lambda: None  # it would find Exit within seconds
        monkey = Monkey(Player(visitor.app), seed, drops)
        while monkey.goes_on(events, "SavingPage"):
            if not any(isinstance(scene, StaffPage) for scene in visitor.app.loop.stack.scenes):
                add_score(visitor.kept, 8, "ANA", 5, 9000)
                visitor.kept.counts.add(Count(date(2030, monkey.events % 12 + 1, 1), started=3))
                visitor.resize((800, 480))
                visitor.chord()
                visitor.type(PIN)
                visitor.key(pygame.K_RETURN)
            monkey.step()
            assert visitor.context.policy.only_decks
    return monkey


PLACES = (at_home, in_a_race, in_the_deck_maker, in_a_kiosk, on_a_simple_visit, in_the_staff_panel)


def _run(place, seed):
    with TemporaryDirectory() as folder:
        try:
            monkey = place(Path(folder), seed, _EVENTS_IN_A_RUN)
        except Exception as error:
            error.add_note(f"{place.__name__}, seed {seed}")
            raise
    return monkey.events, monkey.visited


def _screens(kind):
    """Every kind of page that no other is made from."""
    for page in kind.__subclasses__():
        yield from _screens(page) if page.__subclasses__() else [page]


def main(wanted):
    for module in pkgutil.walk_packages(package.__path__, "game."):
        if module.name != "game.__main__":
            import_module(module.name)
    runs = wanted // _EVENTS_IN_A_RUN
    places = islice(cycle((at_home, at_home, *PLACES, at_home, at_home)), runs)
    with ProcessPoolExecutor() as pool:
        events, visited = zip(*pool.map(_run, places, range(runs)), strict=True)
    screens = set(_screens(Page)) - {ErrorPause}  # which only an error leads to
    missed = sorted(page.__name__ for page in screens.difference(*visited))
    print(f"{sum(events):,} events reached {len(screens) - len(missed)} of {len(screens)} screens.")
    return f"Never reached: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
