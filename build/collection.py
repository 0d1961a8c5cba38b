"""A data folder after years of play."""

import random
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bench.decks import make_photos
from game.decks.catalogue import Catalogue
from game.modes import MODES
from game.modes.classic.play.record import ClassicGame, new_record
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
            storage.save(_game(chance, number, *_PLAYERS))


def _game(chance: random.Random, number: int, player: Player, *rivals: Player) -> ClassicGame:
    others = chance.choice(
        [(), tuple(one.seat() for one in rivals), *((Seat(level),) for level in Level)]
    )
    record = new_record(
        Setup(chance.choice([24, 36, 52]), seats=(player.seat(), *others)), number, []
    )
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


def store_players(data: Path, count: int) -> None:
    """Store players who have each finished one game."""
    chance = random.Random(1)
    with closing(Storage(data, MODES)) as storage:
        for number in range(1, count + 1):
            player = Player(f"Player {number}", id=f"p{number}")
            storage.roster.save(player)
            storage.save(_game(chance, number, player))
