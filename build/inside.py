"""Measurements that are taken from inside the game, each in a process of its own."""

import os
import pickle
import sys
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing
from itertools import cycle
from pathlib import Path
from subprocess import check_output
from typing import Any, TypeVar

import pygame

from game.app.app import App
from game.bench.robot import Robot
from game.bench.stopwatch import Stopwatch
from game.engine.scene import Overlay
from game.engine.stack import Layer
from game.engine.view import Size

T = TypeVar("T")

_SHRINK = 16
_TAP_MS, _TAPPING_MS = 500, 30_000
_MENU_KEYS = ("classic", "Rules", "Records", "Settings", "play", "arcade", "race")


def in_fresh_process(display: str | None, measure: Callable[..., T], *args: object) -> T:
    """Call one of this file's functions, on an X display or with no window."""
    video = {"SDL_VIDEODRIVER": "x11", "DISPLAY": display} if display else {}
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"} | video
    call = pickle.dumps((measure.__name__, args))
    result: T = pickle.loads(check_output([sys.executable, __file__], input=call, env=environment))
    return result


def bench_without_the_pixels(size: Size) -> dict[str, Any]:
    """Run the benchmark on textures, laid out for `size` but drawn into a tiny window.

    It counts the processor time of the game's thread. That leaves what a GPU would not take over:
    the game's own work, uploads and OpenGL's calls.
    """
    from unittest.mock import patch

    from game.cli.bench import measure
    from game.engine.texture_painter import TexturePainter

    class Shrinking(TexturePainter):
        def __init__(self, window: pygame.Window) -> None:
            super().__init__(window)
            self._renderer.scale = 1 / _SHRINK, 1 / _SHRINK

    os.environ["SDL_RENDER_VSYNC"] = "0"
    with patch("game.engine.texture_painter.TexturePainter", Shrinking):
        return measure(Stopwatch(time.thread_time), (size[0] // _SHRINK, size[1] // _SHRINK), "gpu")


def opening_ms(data: Path, size: Size, keys: Sequence[Hashable]) -> float:
    """Return the CPU time, on all threads, to open and paint the page that the last key leads to.

    With no keys, that page is the menu, as it is shown on coming back to it.
    """
    with closing(App(data, size, {"fullscreen": False, "language": "en"})) as app:
        app.start(app.host.welcome)
        robot = Robot(app, Stopwatch())

        def finish_page() -> None:
            while robot.page.prepare():
                pass
            robot.run(1000)

        for chore in app.loop.chores:
            chore()
        finish_page()
        for key in keys[:-1] if keys else ["Settings"]:
            robot.press(key)
            finish_page()
        start = time.process_time()
        robot.press(keys[-1] if keys else "back")
        finish_page()
        return (time.process_time() - start) * 1000


def peak_megabytes(data: Path) -> float:
    """Go between the menu and each of its screens twice a second, in the real loop."""
    with closing(App(data, None, {"fullscreen": True, "language": "en"})) as app:
        robot, timer, keys = Robot(app, Stopwatch()), Overlay(), cycle(_MENU_KEYS)

        def open_next() -> None:
            robot.click(next(keys))
            timer.tweens.after(_TAP_MS, go_back)

        def go_back() -> None:
            app.go.menu()
            timer.tweens.after(_TAP_MS, open_next)

        timer.tweens.after(_TAP_MS, open_next)
        timer.tweens.after(_TAPPING_MS, app.loop.stop)
        app.loop.stack.add_overlays(Layer.TOP, timer)
        app.run(app.host.welcome)
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


if __name__ == "__main__":
    name, arguments = pickle.load(sys.stdin.buffer)
    pickle.dump(globals()[name](*arguments), sys.stdout.buffer)
