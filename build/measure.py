"""Every figure of docs/contributors/performance.md.

    python build/measure.py [frames|launch|table|collection]

Linux only, with Xvfb, openbox and xdotool. It watches the real game from outside.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from collection import opening_ms, store_decks, store_games
from project import ROOT
from xvfb import Screen, wait_until, xvfb

from game.rules.grid import Grid
from game.rules.setup import Level, Seat, Setup
from game.settings import Settings
from game.table.plan import plan_table
from game.ui.layout import Box, unit
from game.ui.table_geometry import ROOM, card_rects

GAME = [sys.executable, "-m", "game"]
SEATS = (Seat(),) * 6 + (Seat(Level.NORMAL), Seat(Level.HARD))
PLAYERS = ",".join(seat.level or "human" for seat in SEATS)
TABLE = ["play", "--cards", "52", "--seed", "1", "--players", PLAYERS]
IDLE_SECONDS = 30
TAPS = 12
BENCHES, OPENINGS = 3, 7
GAMES, DECKS = 10_000, 50
BARE = """
import os, time
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_FRAMEBUFFER_ACCELERATION="0")
import pygame
pygame.display.init()
window = pygame.Window(size=pygame.display.get_desktop_sizes()[0], {}=True)
window.get_surface().fill("green")
window.flip()
time.sleep(9)
"""


def frames(screen: Screen) -> None:
    def bench() -> str:
        command = [*GAME, "bench", "--json"]
        return subprocess.check_output(command, cwd=ROOT, env=screen.environment, text=True)

    runs = [json.loads(bench()) for _ in range(BENCHES)]

    def scenario(name: str, figure: str) -> float:
        return float(median(run["scenarios"][name][figure] / run["baseline_ms"] for run in runs))

    print(f"  baseline: {median(run['baseline_ms'] for run in runs):.2f} ms")
    print(f"  too slow for 60 frames a second: {[run['too_slow'] for run in runs]}")
    print("  composing, in baselines: median, 99th percentile")
    for name in runs[0]["scenarios"]:
        middle, high = scenario(name, "compose_median_ms"), scenario(name, "compose_p99_ms")
        print(f"    {name:18}{middle:6.2f}{high:6.2f}")
    print("  the slowest frame of each first showing, in baselines")
    slowest = {
        name: median(run["first_showings_ms"][name] / run["baseline_ms"] for run in runs)
        for name in runs[0]["first_showings_ms"]
    }
    for name in sorted(slowest, key=slowest.__getitem__, reverse=True):
        print(f"    {name:18}{slowest[name]:6.1f}")


def launch(screen: Screen) -> None:
    kinds = ("borderless", "fullscreen_desktop")
    bare = ([sys.executable, "-c", BARE.format(kind)] for kind in kinds)
    plain, full, menu = screen.launch_seconds(*bare, [*GAME, *screen.options])
    print(f"  launch: {menu:.3f} s, {menu / plain:.2f} times a bare window's {plain:.3f} s", end="")
    print(f" ({menu / full:.2f} times a bare fullscreen one's {full:.3f} s)")


def table(screen: Screen) -> None:
    scale = unit(screen.size, ROOM)
    whole = Box(0, 0, *(side / scale for side in screen.size))
    plan = plan_table(whole, Setup(52, seats=SEATS), Settings())
    cards = card_rects(Grid(52, 13), plan.grid.pixels(scale))
    with screen.showing([*GAME, *TABLE, *screen.options]) as (pid, _):
        time.sleep(4)
        before = _cpu_seconds(pid)
        time.sleep(IDLE_SECONDS)
        print(f"  waiting: {(_cpu_seconds(pid) - before) / IDLE_SECONDS:.2%} of a core")
        taps = []
        for card in cards[:TAPS]:
            taps.append(_tap_ms(screen, card.center))
            time.sleep(2.3)
        print(f"  tap: median {median(taps):.0f} ms, worst {max(taps):.0f} ms", end="")
        print(f", after the long wait {taps[0]:.0f} ms")
        print(f"  memory on the table: {_megabytes(pid):.0f} MB")


def collection(screen: Screen) -> None:
    with TemporaryDirectory() as folder:
        none, few, games, decks = (Path(folder, name) for name in ("none", "few", "games", "decks"))
        store_games(none, 0)
        store_games(few, 20)
        store_games(games, GAMES)
        store_decks(decks, DECKS)
        commands = ([*GAME, "--data-dir", str(data)] for data in (none, games))
        empty, full = screen.launch_seconds(*commands)
        print(f"  launch with {GAMES} games: {full:.3f} s, {full / empty:.2f} times none")

        def openings(keys: list[str], *folders: Path) -> list[float]:
            times = [opening_ms(data, screen.size, keys) for data in folders * OPENINGS]
            return [median(times[index :: len(folders)]) for index in range(len(folders))]

        empty, some, full = openings(["Records"], none, few, games)
        print(f"  Records with {GAMES} games: {full:.0f} ms, {full / empty:.2f} times none", end="")
        print(f", {full / some:.2f} times 20 games")
        empty, full = openings(["New game", "deck"], none, decks)
        print(f"  deck chooser with {DECKS} decks: {full:.0f} ms, {full / empty:.2f} times none")


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def _megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6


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


PARTS: dict[str, Callable[[Screen], None]] = {
    part.__name__: part for part in (frames, launch, table, collection)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"{', '.join(unknown)}: choose from {', '.join(PARTS)}")
    for size in ((1920, 1080), (3840, 2160)):
        print(*size, sep="x", flush=True)
        with xvfb(*size) as display:
            for name in sys.argv[1:] or PARTS:
                PARTS[name](display)
