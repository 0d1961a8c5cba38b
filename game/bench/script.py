"""All that is measured, in order: the game at home, and then a kiosk."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.app.app import App, Home, Host
from game.bench import arcade, classic, decks, kiosk, race, screens
from game.bench.robot import Robot
from game.bench.stopwatch import Stopwatch
from game.engine.view import Size
from game.kiosk.host import KioskHost
from game.settings import Pace
from game.storage.storage import Storage

SCENARIOS = tuple(
    name for part in (classic, screens, arcade, race, kiosk) for name in part.SCENARIOS
)


def play(watch: Stopwatch, size: Size | None, renderer: str) -> tuple[Size, str]:
    """Play it all, fullscreen if no size is given. Returns the size and the renderer in use."""
    with _launched(watch, size, renderer, Home) as robot:
        robot.look("menu", ms=2000)
        for part in (classic, screens, decks, arcade, race):
            part.play(robot)
        used = robot.app.display.size, robot.app.display.painter.name
    with _launched(watch, size, renderer, partial(KioskHost, kiosk.EXHIBIT)) as robot:
        kiosk.play(robot)
    return used


@contextmanager
def _launched(
    watch: Stopwatch, size: Size | None, renderer: str, host: Callable[[Storage], Host]
) -> Iterator[Robot]:
    asked = {"fullscreen": size is None, "pace": Pace.FAST, "muted": True}
    with TemporaryDirectory() as data, closing(App(Path(data), size, asked, host, renderer)) as app:
        app.start(app.host.welcome)
        yield Robot(app, watch)
