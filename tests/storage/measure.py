"""Time the library with 10,000 stored games: python -m tests.storage.measure"""

import os
import random
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from game.modes import MODES
from game.modes.classic.records.recall import recalls
from game.rules.setup import Level, Seat
from game.storage import datafile
from game.storage.storage import Storage
from tests.player import launched
from tests.storage.making import ANN, BOB, dealt, game, played, store


def some_game(chance):
    cards = chance.choice([24, 36, 52])
    others = chance.choice([(), (BOB,), *((Seat(level),) for level in Level)])
    return game("m" * cards + "p" * (cards // 2), ANN, *others, cards=cards, step=1700)


def report(name, action, times=21):
    costs = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        costs.append((time.perf_counter() - start) * 1000)
    print(f"{name:30} median {statistics.median(costs):7.2f} ms, worst {max(costs):7.2f} ms")


def main(folder):
    chance = random.Random(1)
    store(
        folder, *(some_game(chance) for _ in range(10_000)), solo := game("p" * 18, ANN, cards=36)
    )
    print(f"{(folder / datafile.NAME).stat().st_size / 1e6:.1f} MB")
    report("open and close", lambda: Storage(folder, MODES).close())
    report("open and close, no file", lambda: Storage(folder / "none", MODES).close())
    store(folder / "one", game("p" * 4, ANN, BOB))
    for name, data in (
        ("10,000 games", folder),
        ("1 game", folder / "one"),
        ("no game", folder / "none"),
    ):
        with launched(data) as player:
            report(f"open Records, {name}", player.app.go.records)
            report(f"open the menu, {name}", player.app.go.menu)
    with closing(Storage(folder, MODES)) as storage:
        records, long = storage.history.statistics("classic"), played(dealt(cards=52), "m" * 100)
        history = storage.history
        report("players", history.players)
        report("tally", lambda: records.tally(ANN.player))
        report("head to head", lambda: records.head_to_head(ANN.player))
        report("bests", lambda: records.bests(ANN.player))
        report("is_best", lambda: records.is_best(solo))
        report("recall, 20 games", lambda: recalls(history, ANN.player, 20))
        report("recent_results", lambda: records.recent_results(long.setup))
        report("history, the last 10", lambda: history.latest(9990, 10))
        report("a player's last 10", lambda: history.latest(9990, 10, ANN.player))
        report("count", history.count)
        report("unfinished", storage.unfinished)
        report("was_dealt", lambda: storage.was_dealt(long))
        report("save, 200 flips", lambda: storage.save(long))
        report("save and flush", lambda: (storage.save(long), storage.flush()))
        report("forget", lambda: history.forget(ANN.player), times=1)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
