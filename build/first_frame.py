"""Time the frozen and the unfrozen game to their first frame: `python build/first_frame.py`.

Linux only. The clock runs from starting the process until Xvfb's screen shows the menu's felt.
"""

import mmap
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from project import FOLDER, NAME, ROOT

WIDTH, HEIGHT = 1920, 1080
RUNS = 21
MOST = 1.3
_PATIENCE = 30  # seconds

Look = Callable[[], bool]


@contextmanager
def _screen(folder: str) -> Iterator[tuple[str, Look]]:
    """A black display, and a look at whether its last row has been painted."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", folder]
    shape = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen([*command, *shape], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            display = f":{int(server.stdout.readline())}"
            with Path(folder, "Xvfb_screen0").open("rb") as file:
                pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            yield display, lambda: any(pixels[-4:-1])
        finally:
            server.terminate()


def _wait_until(seen: Look) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not seen():
        if time.monotonic() > deadline:
            sys.exit("the screen did not change")
        time.sleep(0.001)


def _seconds(command: list[str], display: str, painted: Look) -> float:
    _wait_until(lambda: not painted())
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    # Unfrozen, the game would otherwise be compiled anew at every start.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=ROOT, env=environment) as game:
        try:
            _wait_until(painted)
            return time.perf_counter() - start
        finally:
            game.kill()


def main() -> int:
    games = ([sys.executable, "-m", "game"], [str(FOLDER / NAME)])
    with TemporaryDirectory() as work, _screen(work) as (display, painted):
        options = ["--data-dir", work, "--windowed", f"{WIDTH}x{HEIGHT}"]
        # In turn, so that any other load falls on both. The first round only warms the caches.
        _, *rounds = (
            [_seconds([*game, *options], display, painted) for game in games]
            for _ in range(1 + RUNS)
        )
    unfrozen, frozen = (statistics.median(times) for times in zip(*rounds, strict=True))
    ratio = frozen / unfrozen
    print(f"unfrozen {unfrozen:.3f} s, frozen {frozen:.3f} s: {ratio:.2f} times (at most {MOST})")
    return 0 if ratio <= MOST else 1


if __name__ == "__main__":
    sys.exit(main())
