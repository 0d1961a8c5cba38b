"""Play kiosk games through the real scenes on simulated time: `python build/soak.py [GAMES]`.

Linux only. It fails if memory or the cost of a frame grows by 5% after the warm-up.
"""

import os
import random
import sys
import time
from collections.abc import Callable, Hashable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from game.app.app import App
from game.bench.clicks import click
from game.kiosk.attract import Attract
from game.kiosk.exhibit import Exhibit
from game.kiosk.host import KioskHost
from game.kiosk.keys import KioskFile
from game.modes.classic.play.director import Phase
from game.modes.classic.screens.table import TableScene
from game.rules.setup import Level, Seat, Setup
from game.scenes.shared.page import Page

FRAME_MS = 200
PARTS = 10
WARM_PARTS = 3
MOST_GROWTH = 0.05
_FILE = KioskFile(language="en", idle_seconds=5, countdown_seconds=1)
_GAMES = (
    Setup(8, seats=(Seat(),)),
    Setup(12, "animals", (Seat(), Seat(Level.EASY))),
    Setup(16, seats=(Seat(name="Visitor"), Seat(Level.MASTER), Seat())),
    Setup(24, seats=(Seat(), Seat(Level.NORMAL))),
)


class Visitor:
    def __init__(self, app: App) -> None:
        self.app = app
        self.costs: list[float] = []
        self._chance = random.Random(0)

    def visit(self, setup: Setup) -> None:
        """Wake the kiosk, play a game to its end, look at the review, and walk away."""
        self._click((400, 240))
        self.app.context.capabilities.store.save_setup(setup)
        self._press("play")
        while isinstance(table := self.app.loop.stack.top, TableScene):
            self._play(table)
        for _ in range(6):
            self._frame()
        self._press(next(c.key for c in self._page.controls.all.values() if c.label == "Review"))
        self._until(lambda: isinstance(self.app.loop.stack.top, Attract))
        for _ in range(15):
            self._frame()

    def _play(self, table: TableScene) -> None:
        state = table.director.match.state
        if table.director.phase is not Phase.PICKING:
            self._frame()
            return
        slots = [slot for slot in sorted(state.left) if state.can_flip(slot)]
        if state.open is not None and self._chance.random() < 0.8:
            slots = [slot for slot in slots if state.deal[slot].key == state.deal[state.open].key]
        self._click(table.table.board.rects[self._chance.choice(slots)].center)

    @property
    def _page(self) -> Page:
        page = self.app.loop.stack.top
        assert isinstance(page, Page)
        return page

    def _press(self, key: Hashable) -> None:
        self._click(self._page.controls.all[key].rect.center)

    def _click(self, at: tuple[int, int]) -> None:
        self._until(lambda: not self.app.loop.stack.changing)
        click(at)
        self._frame()

    def _until(self, done: Callable[[], bool]) -> None:
        while not done():
            self._frame()

    def _frame(self) -> None:
        start = time.thread_time()
        if self.app.loop.frame(FRAME_MS):
            self.costs.append(time.thread_time() - start)
        self.app.loop.stack.top.prepare()


def _resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _yardstick() -> float:
    """Fixed work, timed beside the frames, because a shared machine's speed drifts."""
    start = time.thread_time()
    sorted(str(number) for number in range(3000))
    return time.thread_time() - start


def main(games: int) -> int:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    host, memory, cost = partial(KioskHost, Exhibit(_FILE, {})), [], []
    with (
        TemporaryDirectory() as data,
        closing(App(Path(data), (800, 480), {"fullscreen": False}, host)) as app,
    ):
        app.host.welcome()
        visitor = Visitor(app)
        print("games  memory MB  frame ms  frame/yardstick")
        for part in range(1, PARTS + 1):
            visitor.costs, yardsticks = [], []
            for index in range(games // PARTS):
                visitor.visit(_GAMES[index % len(_GAMES)])
                yardsticks.append(_yardstick())
            frame = median(visitor.costs)
            memory.append(_resident_megabytes())
            cost.append(frame / median(yardsticks))
            played = part * (games // PARTS)
            print(f"{played:5} {memory[-1]:10.1f} {frame * 1000:9.3f} {cost[-1]:16.3f}", flush=True)
        finished = sum(day.finished for day in app.storage.kiosk.counts.days())
    growth = [
        mean(figures[-3:]) / mean(figures[WARM_PARTS - 1 :][:3]) - 1 for figures in (memory, cost)
    ]
    print(
        f"{finished} games finished. After warm-up: memory {growth[0]:+.1%}, frame {growth[1]:+.1%}"
    )
    return 0 if finished == played and max(growth) < MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
