import os
import random
import time
from contextlib import closing

from game.modes import MODES
from game.players.player import GUEST
from game.storage.storage import Storage
from tests.storage.making import stored
from tests.storage.saver import FLIPS, launch

KILLS = int(os.environ.get("CONCENTRATION_KILLS", 5))


def test_a_kill_loses_at_most_the_flip_being_written(tmp_path):
    chance, flips = random.Random(1), 0
    for _ in range(KILLS):
        with launch(tmp_path) as player:
            first = player.stdout.readline()
            time.sleep(chance.uniform(0, 0.1))
            player.kill()
            safe = flips + (first + player.stdout.read()).count(b"\n")
        assert first

        games = stored(tmp_path)
        flips = sum(len(record.flips) for record in games)
        assert flips in (safe, safe + 1)
        assert all(len(record.flips) == FLIPS for record in games[:-1])
        with closing(Storage(tmp_path, MODES)) as storage:
            assert (
                sum(row.losses for row in storage.history.statistics("classic").tally(GUEST))
                == flips // FLIPS
            )
            assert storage.unfinished() == (games[-1] if flips % FLIPS else None)
