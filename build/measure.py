"""Launch time, memory, idle CPU and the answer to a tap: `python build/measure.py`.

Linux only, with Xvfb and xdotool. It watches the real game from outside.
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from xvfb import Screen, wait_until, xvfb

from game.rules.grid import Grid
from game.rules.setup import Seat, Setup
from game.settings import Settings
from game.ui.layout import Box, unit
from game.ui.table.plan import ROOM, card_rects, plan_table

GAME = [sys.executable, "-m", "game"]
EIGHT = ["play", "--cards", "52", "--seed", "1", "--players", ",".join(["human"] * 8)]
IDLE_SECONDS = 30
TAPS = 12
# The quickest that pygame shows anything: the same fast path as the game takes.
BARE = """
import os, time
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_FRAMEBUFFER_ACCELERATION="0")
import pygame
pygame.display.init()
window = pygame.Window(size=pygame.display.get_desktop_sizes()[0])
window.get_surface().fill("green")
window.flip()
time.sleep(9)
"""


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


def measure(screen: Screen) -> None:
    bare, menu = screen.launch_seconds([sys.executable, "-c", BARE], [*GAME, *screen.options])
    print(f"  launch: {menu:.3f} s, {menu / bare:.2f} times a bare window's {bare:.3f} s")
    scale = unit(screen.size, ROOM)
    whole = Box(0, 0, *(side / scale for side in screen.size))
    plan = plan_table(whole, Setup(52, seats=(Seat(),) * 8), Settings())
    cards = card_rects(Grid(52, 13), plan.grid.pixels(scale))
    with screen.showing([*GAME, *EIGHT, *screen.options]) as (pid, _):
        time.sleep(4)
        before = _cpu_seconds(pid)
        time.sleep(IDLE_SECONDS)
        print(f"  waiting: {(_cpu_seconds(pid) - before) / IDLE_SECONDS:.2%} of a core")
        taps = []
        for card in cards[:TAPS]:
            taps.append(_tap_ms(screen, card.center))
            time.sleep(2.3)
        print(f"  tap: median {statistics.median(taps):.0f} ms, worst {max(taps):.0f} ms", end="")
        print(f", after the long wait {taps[0]:.0f} ms")
        print(f"  memory on the table: {_megabytes(pid):.0f} MB")


if __name__ == "__main__":
    for size in ((1920, 1080), (3840, 2160)):
        print(*size, sep="x", flush=True)
        with xvfb(*size) as display:
            measure(display)
