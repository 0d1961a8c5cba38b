"""A kiosk's visitors play every mode, on simulated time: `python -m tests.soak [GAMES]`.

Linux only. It fails if memory or the cost of a frame grows by 5% after the warm-up.
"""

import os
import random
import sys
import time
from contextlib import closing
from functools import partial
from itertools import cycle, product
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

import tests.conftest  # noqa: F401 (the dummy drivers)
from game.app.app import App
from game.cli.exhibit_loading import load_exhibit
from game.kiosk.attract import Attract
from game.kiosk.host import KioskHost
from tests.modes.arcade import runner
from tests.modes.race import racing
from tests.player import Player
from tests.screens.home import make_photos

FRAME_MS = 200
PARTS, WARM_PARTS = 10, 3
MOST_GROWTH = 0.05
KIOSK_FILE = """
language = "en"
visit = "simple"
modes = ["classic", "arcade", "race"]
decks = ["cards", "garden", "photos"]
sizes = [8, 12, 24]
idle_seconds = 6
countdown_seconds = 1
"""


class Visitor(Player):
    def __init__(self, app):
        self.costs, self._chance = [], random.Random(0)
        super().__init__(app)
        self.frame_ms = FRAME_MS

    def step(self):
        """Every frame is drawn, and timed."""
        start = time.thread_time()
        if self.app.loop.frame(FRAME_MS):
            self.costs.append(time.thread_time() - start)
        self.scene.prepare()

    def visit(self, deck, play):
        """Wake the kiosk, play a game to its end, and walk away."""
        self.wait(3000)
        self.click(self.screen.get_rect().center)
        self.wait(1000)
        self.press(("deck", deck))
        play(self)
        self.until(lambda: self.at(Attract))

    def classic(self, difficulty):
        self.press(("game", difficulty))
        self.my_turn()
        while self.playing("classic"):
            may_miss = self.state.pairs_left > 2
            self.turn(pair=not may_miss or self._chance.random() < 0.7)
            self.my_turn()
        self.wait(1400)

    def arcade(self):
        self.press("Arcade")
        runner.clear(self, self._chance.randrange(3))
        runner.lose(self)

    def race(self):
        self.press("Race")
        racing.get_going(self)
        while self.playing("race"):
            racing.clear(self, 0)
            racing.next_round(self)


GAMES = (*(partial(Visitor.classic, difficulty=n) for n in range(3)), Visitor.arcade, Visitor.race)


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def yardstick():
    """Fixed work, timed beside the frames, because a shared machine's speed drifts."""
    start = time.thread_time()
    sorted(str(number) for number in range(3000))
    return time.thread_time() - start


def growth(figures):
    return mean(figures[-3:]) / mean(figures[WARM_PARTS - 1 :][:3]) - 1


def soak(folder, games):
    """Returns how many games were finished, and the larger of the two growths."""
    make_photos(folder / "photos", 40)
    (folder / "kiosk.toml").write_text(KIOSK_FILE)
    exhibit = load_exhibit(folder / "kiosk.toml", folder / "data")
    host, visits = partial(KioskHost, exhibit), cycle(product(exhibit.decks, GAMES))
    memory, cost = [], []
    with closing(App(folder / "data", (800, 480), {"fullscreen": False}, host)) as app:
        app.host.welcome()
        visitor = Visitor(app)
        print("games  memory MB  frame ms  frame/yardstick")
        for played in range(games // PARTS, games + 1, games // PARTS):
            visitor.costs, yardsticks = [], []
            for _game in range(games // PARTS):
                visitor.visit(*next(visits))
                yardsticks.append(yardstick())
            frame = median(visitor.costs)
            memory.append(resident_megabytes())
            cost.append(frame / median(yardsticks))
            print(f"{played:5} {memory[-1]:10.1f} {frame * 1000:9.3f} {cost[-1]:16.3f}", flush=True)
        finished = sum(day.finished for day in app.storage.kiosk.counts.days())
    print(f"{finished} games finished. Memory {growth(memory):+.1%}, frame {growth(cost):+.1%}")
    return finished, max(growth(memory), growth(cost))


if __name__ == "__main__":
    wanted = (int(sys.argv[1]) if sys.argv[1:] else 1500) // PARTS * PARTS
    with TemporaryDirectory() as temporary:
        games_finished, most_grown = soak(Path(temporary), wanted)
    sys.exit(games_finished != wanted or most_grown >= MOST_GROWTH)
