"""A black X display with a window manager, whose pixels can be watched from outside."""

import mmap
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from project import ROOT

_PATIENCE = 30  # seconds
_LAUNCHES = 21


def wait_until(seen: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not seen():
        if time.monotonic() > deadline:
            sys.exit("the screen did not change")
        time.sleep(0.001)


class Screen:
    def __init__(self, display: str, size: tuple[int, int], pixels: mmap.mmap, data: str) -> None:
        self.display, self.size, self._pixels = display, size, pixels
        self.options = ["--data-dir", data]
        self.environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        # The game would otherwise be compiled anew at every start.
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def row(self, y: int) -> bytes:
        width, height = self.size
        start = len(self._pixels) - 4 * width * (height - y)
        return self._pixels[start : start + 4 * width]

    def painted(self) -> bool:
        return any(self._pixels[-4:-1])

    @contextmanager
    def showing(self, command: Sequence[str]) -> Iterator[tuple[int, float]]:
        """Run a program. Gives its process id, and the seconds until it had filled the screen."""
        wait_until(lambda: not self.painted())
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=ROOT, env=self.environment) as program:
            try:
                wait_until(self.painted)
                yield program.pid, time.perf_counter() - start
            finally:
                program.kill()

    def launch_seconds(self, *commands: Sequence[str]) -> list[float]:
        """Medians. They run in turn, so that any other load falls on all alike."""

        def launch(command: Sequence[str]) -> float:
            with self.showing(command) as (_, seconds):
                return seconds

        _warming_up, *rounds = ([*map(launch, commands)] for _ in range(1 + _LAUNCHES))
        return [statistics.median(times) for times in zip(*rounds, strict=True)]


@contextmanager
def xvfb(width: int, height: int) -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", folder]
        shape = ["-screen", "0", f"{width}x{height}x24"]
        with subprocess.Popen([*command, *shape], stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                display = f":{int(server.stdout.readline())}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                screen = Screen(display, (width, height), pixels, folder)
                with _window_manager(screen):
                    yield screen
            finally:
                server.terminate()


@contextmanager
def _window_manager(screen: Screen) -> Iterator[None]:
    def is_running() -> bool:
        ask = ["xdotool", "get_num_desktops"]
        return not subprocess.run(ask, env=screen.environment, capture_output=True).returncode

    quiet = subprocess.DEVNULL
    with subprocess.Popen(["openbox"], env=screen.environment, stdout=quiet) as openbox:
        try:
            wait_until(is_running)
            yield
        finally:
            openbox.kill()
