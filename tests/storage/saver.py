"""A process that plays and saves, and prints how many of its flips are safe."""

import subprocess
import sys
from itertools import count
from pathlib import Path

from game.modes import MODES
from game.storage.storage import Storage
from tests.storage.making import LOSS, dealt, played

FLIPS = 2 * len(LOSS)  # in each game


def launch(folder, flips=-1):
    command = [sys.executable, "-m", "tests.storage.saver", folder, str(flips)]
    return subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE)


def play(folder, flips):
    storage = Storage(folder, MODES)
    record = storage.unfinished()
    for made in count(1):
        if record is None or len(record.flips) == FLIPS:
            record = dealt()
        whole = played(dealt(number=record.number), LOSS)
        record = record.with_flip(whole.flips[len(record.flips)], record.elapsed + 100)
        storage.save(record)
        storage.flush()
        assert storage.trouble is None
        print(made, flush=True)
        if made == flips:
            return


if __name__ == "__main__":
    play(Path(sys.argv[1]), int(sys.argv[2]))
