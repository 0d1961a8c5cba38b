"""A data folder after years of play, and what opening a page costs there."""

import os
import random
from collections.abc import Hashable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from game.app.app import App
from game.bench.decks import make_photos
from game.bench.robot import Robot
from game.bench.stopwatch import Stopwatch
from game.decks.catalogue import Catalogue
from game.engine.view import Size
from game.modes import MODES
from game.modes.classic.play.record import Record, new_record
from game.players.player import Player
from game.rules.setup import Level, Seat, Setup
from game.storage.storage import Storage

_PLAYERS = Player("Ann", id="a1"), Player("Bob", id="b2")


def store_games(data: Path, count: int) -> None:
    """Finished classic games of 24 to 52 cards, all with one player in them."""
    chance = random.Random(1)
    with closing(Storage(data, MODES)) as storage:
        for player in _PLAYERS:
            storage.roster.save(player)
        for number in range(1, count + 1):
            storage.save(_game(chance, number))


def _game(chance: random.Random, number: int) -> Record:
    ann, bob = (player.seat() for player in _PLAYERS)
    others = chance.choice([(), (bob,), *((Seat(level),) for level in Level)])
    record = new_record(Setup(chance.choice([24, 36, 52]), seats=(ann, *others)), number, [])
    paired = sorted(range(record.setup.cards), key=lambda slot: record.deal[slot].key)
    # Cards that lie half the sorted deck apart are never a pair.
    half = len(paired) // 2
    misses = [slot for miss in zip(paired[:half], paired[half:], strict=True) for slot in miss]
    for slot in (*misses, *misses, *paired):
        record = record.with_flip(slot, record.elapsed + 1700)
    return record


def store_decks(data: Path, count: int) -> None:
    """Each of twelve photos."""
    catalogue = Catalogue(data)
    with TemporaryDirectory() as pictures:
        for number in range(count):
            folder = Path(pictures, f"Photos {number}")
            folder.mkdir()
            make_photos(folder, 12, (1200, 900))
            catalogue.start_import([folder]).wait()
    catalogue.reload()
    assert len(catalogue.own_names()) == count


def opening_ms(data: Path, size: Size, keys: Sequence[Hashable]) -> float:
    """All the work of the page that the last key opens, in a game that has just started."""
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(_open, data, size, keys).result()


def _open(data: Path, size: Size, keys: Sequence[Hashable]) -> float:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with closing(App(data, size, {"fullscreen": False, "language": "en"})) as app:
        app.start(app.host.welcome)
        watch = Stopwatch()
        robot = Robot(app, watch)
        robot.run(4000)
        robot.press(*keys[:-1])
        robot.run(1000)
        robot.click(keys[-1])
        robot.run(1000, "opening", if_moving=False)
        return sum(map(sum, watch.costs["opening"]))
