"""Write this version's sample data file: python -m tests.storage.sample

Run it again whenever the format changes, until the version is released. After that, never.
"""

import shutil
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.modes import MODES
from game.players.player import Player
from game.rules.setup import Level, Seat, Setup
from game.settings import Pace, Settings
from game.storage import datafile, schema
from game.storage.storage import Storage
from tests.storage.making import DRAW, WIN, game
from tests.storage.scores import add_score

SAMPLES = Path(__file__).parent / "samples"
PLAYERS = Player("Zoë", "fox", 3, id="z1"), Player("علی\u200cرضا", "panda", hints=True, id="a2")
ZOE, ALI = (player.seat() for player in PLAYERS)
SETUP = Setup(10, "animals", (ZOE, ALI, Seat(), Seat(Level.HARD)), first=1)
SETTINGS = Settings(pace=Pace.SLOW, theme="midnight", language="es")
GAMES = [
    replace(record, id=f"sample{index}", started=1_800_000_000 + index)
    for index, record in enumerate(
        (
            game(WIN, ZOE, number=1),
            game(DRAW, ZOE, ALI, deck="animals", number=2),
            game("pmo", *SETUP.seats, cards=10, deck="animals", number=3),
        )
    )
]


def write(folder):
    with closing(Storage(folder, MODES)) as storage:
        for player in PLAYERS:
            storage.roster.save(player)
        for record in GAMES:
            storage.save(record)
        storage.save_settings(SETTINGS)
        storage.save_setup(SETUP)
        storage.kiosk.keep(GAMES[0])
        add_score(storage.kiosk, 8, "ZOE", 4, 800)
    shutil.copyfile(folder / datafile.NAME, SAMPLES / f"version-{len(schema.MIGRATIONS)}.sqlite")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        write(Path(temporary))
