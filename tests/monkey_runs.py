"""The places where the monkey is let loose. From there, its seed alone says what happens.

`python -m tests.monkey_runs EVENTS` goes round them all, with one seed after another.
"""

import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from datetime import date
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest

import tests.conftest  # noqa: F401 (the dummy drivers)
from game.cpu.solver import shared_solver
from game.kiosk.attract import Attract
from game.kiosk.staff import saving
from game.modes import MODES
from game.screens.files import chooser
from game.screens.files.places import Location
from game.storage.counts import Count
from game.storage.database import Database
from tests.kiosk.visitor import PIN, kiosk
from tests.luck import fixed_luck
from tests.modes.race.racing import line_up
from tests.monkey import Monkey
from tests.player import EASY, PERSON, Player, game, launched
from tests.screens.home import drop, make_photos
from tests.storage.scores import add_score

_EVENTS_IN_A_RUN = 5000
_EVERY_DAY = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_LASTING_THREADS = ("writer", "voice", "painting")


@contextmanager
def fenced(folder, seed):
    """Seed all luck, take time out of the threads' hands, and keep the file chooser in `folder`.

    Yields some paths to drop on the window.
    """
    make_photos(folder / "photos", 5)
    (folder / "words.csv").write_text("card,partner,fact\ndog,chien,It barks.\ncat,chat\nx.png,a\n")
    start = threading.Thread.start

    def run_at_once(thread):
        start(thread)
        if not thread.name.startswith(_LASTING_THREADS):
            thread.join()

    with fixed_luck(seed), pytest.MonkeyPatch.context() as patch:
        shared_solver.cache_clear()  # or MASTER would think faster in a later run
        patch.setattr(threading.Thread, "start", run_at_once)
        patch.setattr(Database, "written", True)
        patch.setattr(chooser, "places", lambda: [Location(folder, "Pictures", "picture")])
        patch.setattr(saving, "removable_drives", lambda: [Location(folder, "Stick", "drive")])
        yield [folder / name for name in ("photos", "photos/1.JPG", "words.csv", "missing")]


def _at_home(folder, seed, events, begin):
    with fenced(folder, seed) as drops, launched(folder / "data", tabletop=seed % 3 == 0) as player:
        begin(player)
        monkey = Monkey(player, seed, drops)
        monkey.play(events)
        player.app.storage.flush()
        assert player.app.storage.trouble is None
        for record in player.app.storage.history.latest(0, 1000):
            mode = MODES[record.mode]
            assert mode.from_line(mode.to_line(record)) == record
    return monkey


def at_the_menu(folder, seed, events):
    return _at_home(folder, seed, events, lambda player: None)


def in_a_game(folder, seed, events):
    setup = game(PERSON, PERSON, cards=6, deck="garden") if seed % 2 else game(PERSON, cards=4)
    return _at_home(folder, seed, events, lambda player: player.deal(setup))


def in_a_race(folder, seed, events):
    seats = [PERSON, EASY, PERSON][: 2 + seed % 2]
    return _at_home(folder, seed, events, lambda player: line_up(player, *seats, cards=4))


def in_the_deck_maker(folder, seed, events):
    source = folder / ("photos" if seed % 2 else "words.csv")
    return _at_home(folder, seed, events, lambda player: drop(player, source))


def in_a_kiosk(folder, seed, events, **file):
    with (
        fenced(folder, seed) as drops,
        kiosk(folder / "data", modes=tuple(MODES), **file) as visitor,
    ):
        monkey = Monkey(Player(visitor.app), seed, drops)

        def leave():
            visitor.hurry(lambda: visitor.at(Attract), 700_000)

        while monkey.events < events:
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
    with fenced(folder, seed) as drops, kiosk(folder / "data", **file) as visitor:
        add_score(visitor.kept, 8, "ANA", 5, 9000)
        visitor.kept.counts.add(Count(date(2030, 1, 1), started=3))
        visitor.chord()
        visitor.type(PIN)
        visitor.key(pygame.K_RETURN)
        monkey = Monkey(Player(visitor.app), seed, drops)
        while monkey.events < events:
            monkey.step()
            assert visitor.context.policy.only_decks
    return monkey


PLACES = (
    *(at_the_menu, in_a_game, in_a_race, in_the_deck_maker),
    *(in_a_kiosk, on_a_simple_visit, in_the_staff_panel),
)


def _run(place, seed):
    with TemporaryDirectory() as folder:
        try:
            monkey = place(Path(folder), seed, _EVENTS_IN_A_RUN)
        except Exception as error:
            error.add_note(f"{place.__name__}, seed {seed}")
            raise
    return monkey.events, monkey.names()


def main(wanted):
    with ProcessPoolExecutor() as pool:
        runs = pool.map(_run, cycle(PLACES), range(wanted // _EVENTS_IN_A_RUN))
        events, screens = zip(*runs, strict=True)
    print(f"{sum(events):,} events on {len(set().union(*screens))} screens raised no error.")


if __name__ == "__main__":
    main(int(sys.argv[1]))
