"""Measures each target of docs/contributors/performance.md, and says whether it holds.

    python build/measure.py [1080p|4k] [software|textures|launch|memory|collection|table]...

Linux only, with Xvfb, openbox, xdotool and Mesa. The exit code is 1 if a target is missed.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from collection import store_decks, store_games, store_players
from inside import bench_without_the_pixels, in_fresh_process, opening_ms, peak_megabytes
from project import ROOT
from xvfb import Screen, wait_until, xvfb

from game.rules.grid import Grid
from game.rules.setup import Seat, Setup
from game.settings import Settings
from game.ui.layout import Box, unit
from game.ui.table_plan import ROOM, card_rects, plan_table

GAME = [sys.executable, "-m", "game"]
SEATS = (Seat(),) * 8  # with no CPU, every tap comes in a person's turn
PLAYERS = ",".join(["human"] * len(SEATS))
TABLE = ["play", "--cards", "52", "--seed", "1", "--players", PLAYERS]
IDLE_SECONDS = 30
TAPS = 12
OPENINGS = 5
GAMES, DECKS, PLAYERS_KEPT = 10_000, 50, 200
SIZES = {"1080p": (1920, 1080), "4k": (3840, 2160)}
BARE = """
import os, time
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_FRAMEBUFFER_ACCELERATION="0")
import pygame
pygame.display.init()
window = pygame.Window(size=pygame.display.get_desktop_sizes()[0], borderless=True)
window.get_surface().fill("green")
window.flip()
time.sleep(9)
"""


class Result(NamedTuple):
    name: str
    figure: float
    target: float  # the most that it may be
    unit: str

    @property
    def holds(self) -> bool:
        return self.figure <= self.target

    def __str__(self) -> str:
        return f"{self.name}: {self.figure:.2f} {self.unit} (at most {self.target})"


def _is_4k(screen: Screen) -> bool:
    return screen.size == SIZES["4k"]


def software(screen: Screen) -> Iterator[Result]:
    command = [*GAME, "bench", "--renderer", "software", "--json"]
    report = json.loads(subprocess.check_output(command, cwd=ROOT, env=screen.environment))
    for name, ms in report["scenarios"].items():
        ratio, target = ms["frame_p99_ms"] / ms["full_frame_ms"], 2 if _is_4k(screen) else 6
        unit = f"x a full frame of {ms['full_frame_ms']:.1f} ms"
        yield Result(f"{name}, 99th percentile", ratio, target, unit)
    if not _is_4k(screen):
        flip = report["scenarios"]["flip"]
        ratio = flip["compose_median_ms"] / flip["baseline_ms"]
        yield Result("composing a flip, median", ratio, 0.25, "x the baseline")


def textures(screen: Screen) -> Iterator[Result]:
    if _is_4k(screen):
        report = in_fresh_process(screen.display, bench_without_the_pixels, screen.size)
        assert (report["renderer"], report["size"]) == ("gpu", screen.size)
        for name, ms in report["scenarios"].items():
            ratio = ms["frame_median_ms"] / ms["full_frame_ms"]
            unit = f"x a full frame of {ms['full_frame_ms']:.1f} ms"
            yield Result(f"{name}, own share, median", ratio, 0.5, unit)


def launch(screen: Screen) -> Iterator[Result]:
    bare, menu = screen.launch_seconds([sys.executable, "-c", BARE], [*GAME, *screen.options])
    yield Result("to the menu", menu / bare, 2, f"x a bare window's {bare:.3f} s")


def memory(screen: Screen) -> Iterator[Result]:
    with TemporaryDirectory() as data:
        peak = in_fresh_process(screen.display, peak_megabytes, Path(data))
    yield Result("peak, tapping through screens", peak, 300 if _is_4k(screen) else 130, "MB")


def table(screen: Screen) -> Iterator[Result]:
    scale = unit(screen.size, ROOM)
    whole = Box(0, 0, *(side / scale for side in screen.size))
    plan = plan_table(whole, Setup(52, seats=SEATS), Settings())
    cards = card_rects(Grid(52, 13), plan.grid.pixels(scale))
    with screen.showing([*GAME, *TABLE, *screen.options]) as (pid, _):
        time.sleep(4)
        before = _cpu_seconds(pid)
        time.sleep(IDLE_SECONDS)
        busy = (_cpu_seconds(pid) - before) / IDLE_SECONDS
        yield Result("waiting for a person", 100 * busy, 1, "% of a core")
        taps = []
        for card in cards[:TAPS]:
            taps.append(_tap_ms(screen, card.center))
            time.sleep(2.3)
        yield Result(f"the slowest of {TAPS} taps", max(taps), 33, "ms")


def collection(screen: Screen) -> Iterator[Result]:
    if _is_4k(screen):
        return
    with TemporaryDirectory() as folder:
        none, games, few, many, decks = (Path(folder, str(number)) for number in range(5))
        store_games(none, 0)
        store_games(games, GAMES)
        store_players(few, 20)
        store_players(many, PLAYERS_KEPT)
        store_decks(decks, DECKS)

        def ratio(keys: list[str], large: Path, small: Path) -> float:
            times = [
                in_fresh_process(None, opening_ms, data, screen.size, keys)
                for data in (large, small) * OPENINGS
            ]
            return median(times[::2]) / median(times[1::2])

        for page, keys in ("the menu", []), ("Records", ["Records"]):
            yield Result(
                f"{page}, {PLAYERS_KEPT} players", ratio(keys, many, few), 1.5, "x with 20"
            )
        chooser = ratio(["Decks"], decks, none)
        yield Result(f"the chooser, {DECKS} decks", chooser, 1.5, "x with none")
        yield Result(f"Records, {GAMES} games", ratio(["Records"], games, none), 1.3, "x with none")
        commands = ([*GAME, "--data-dir", str(data)] for data in (games, none))
        full, empty = screen.launch_seconds(*commands)
        yield Result(f"launch, {GAMES} games", full / empty, 1.3, "x with none")


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def _tap_ms(screen: Screen, at: tuple[int, int]) -> float:
    """From xdotool's word that the button is up, to a change in the card's row of pixels."""
    press = ["mousemove", *map(str, at), "mousedown", "1", "sleep", "0.4"]
    release = ["getmouselocation", "sleep", "0.1", "getmouselocation", "mouseup", "1"]
    command = ["stdbuf", "-oL", "xdotool", *press, *release]
    with subprocess.Popen(command, env=screen.environment, stdout=subprocess.PIPE) as xdotool:
        assert xdotool.stdout
        xdotool.stdout.readline()
        before = screen.row(at[1])
        xdotool.stdout.readline()
        start = time.perf_counter()
        wait_until(lambda: screen.row(at[1]) != before)
        return (time.perf_counter() - start) * 1000


PARTS: dict[str, Callable[[Screen], Iterator[Result]]] = {
    part.__name__: part for part in (software, textures, launch, memory, collection, table)
}


def main(words: list[str]) -> int:
    if unknown := set(words) - {*PARTS, *SIZES}:
        sys.exit(f"{', '.join(unknown)}: choose from {', '.join([*SIZES, *PARTS])}")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    missed = 0
    for size in [word for word in words if word in SIZES] or SIZES:
        with xvfb(*SIZES[size]) as screen:
            for part in [word for word in words if word in PARTS] or PARTS:
                for result in PARTS[part](screen):
                    missed += not result.holds
                    verdict = "holds" if result.holds else "MISSED"
                    print(f"{verdict:7}{size} {part}: {result}", flush=True)
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
