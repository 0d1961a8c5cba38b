"""Remake the screenshots and the animation in docs/pictures: `python build/pictures.py`.

They are frames of the real game, played by clicks on simulated time.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.app.app import App
from game.bench.clicks import click
from game.engine.view import Size
from game.modes.classic.play.director import Phase
from game.modes.classic.screens.table import TableScene
from game.rules.setup import Level, Seat, Setup

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
FRAME_MS = 40
MOST_BYTES = 3_000_000
_YOU = Seat()


class Camera:
    def __init__(self, app: App) -> None:
        self.app = app
        self.film: list[Image.Image] | None = None

    @property
    def table(self) -> TableScene:
        scene = self.app.loop.stack.top
        assert isinstance(scene, TableScene)
        return scene

    def image(self) -> Image.Image:
        screen = self.app.display.surface
        return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))

    def save(self, name: str) -> None:
        self.image().save(FOLDER / f"{name}.jpg", quality=84, subsampling=0)

    def wait(self, ms: int) -> None:
        for _ in range(ms // FRAME_MS):
            self.app.loop.frame(FRAME_MS)
            while self.app.loop.stack.top.prepare():
                pass
            if self.film is not None:
                self.film.append(self.image())

    def until(self, done: Callable[[], bool]) -> None:
        while not done():
            self.wait(FRAME_MS)

    def turn(self, rank: str, other: str | None = None) -> None:
        """Turn a card of this rank, and its partner or one of the other rank."""
        director = self.table.director
        self.until(lambda: director.phase is Phase.PICKING)
        for wanted, pick in ((rank, min), (other or rank, max)):
            self.wait(440)
            state = director.match.state
            slot = pick(n for n in state.left if state.can_flip(n) and state.deal[n].key == wanted)
            click(self.table.table.board.rects[slot].center)
        self.wait(FRAME_MS)


@contextmanager
def _camera(size: Size = (1600, 900), **settings: object) -> Iterator[Camera]:
    asked = {"fullscreen": False, "language": "en", **settings}
    with TemporaryDirectory() as data, closing(App(Path(data), size, asked)) as app:
        app.go.menu()
        yield Camera(app)


def _stills() -> None:
    with _camera() as camera:
        camera.wait(1200)
        camera.save("menu")
        camera.app.go.play(
            Setup(36, seats=(_YOU, Seat(Level.NORMAL), Seat(Level.EASY)), first=0), 12
        )
        camera.turn("4")
        camera.turn("2", "9")
        camera.turn("7")
        camera.turn("A")
        camera.wait(440)
        camera.save("table")
        camera.app.go.play(Setup(12, "animals", (_YOU, Seat(Level.EASY)), first=0), 5)
        first, *others = sorted({card.key for card in camera.table.director.record.deal})
        camera.turn(first)
        camera.turn(*others[-2:])
        camera.wait(600)
        camera.save("animals")
        camera.app.go.rules(Setup())
        camera.wait(1200)
        camera.save("book")
    with _camera(tabletop=True) as camera:
        camera.app.go.play(Setup(52, seats=(_YOU,) * 8, first=0), 12)
        camera.turn("4")
        camera.turn("2", "9")
        camera.turn("K", "J")
        camera.wait(600)
        camera.save("tabletop")


def _animation() -> None:
    with _camera((854, 480)) as camera:
        film: list[Image.Image] = []
        camera.film = film
        camera.app.go.play(Setup(36, seats=(_YOU, Seat(Level.NORMAL)), first=0), 12)
        for ranks in (("A",), ("5",), ("9", "7")):
            camera.turn(*ranks)
        camera.until(lambda: len(camera.table.director.record.flips) == 8)
        camera.wait(2200)
    # One palette, undithered, so that the pixels which stay still are stored once.
    strip = Image.new("RGB", (film[0].width, film[0].height * 12))
    for index in range(12):
        strip.paste(film[len(film) * index // 12], (0, film[0].height * index))
    palette = strip.quantize(255, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in film[4:])
    path = FOLDER / "play.gif"
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
    if path.stat().st_size > MOST_BYTES:
        raise SystemExit(f"{path.name} is over {MOST_BYTES} bytes")


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    FOLDER.mkdir(exist_ok=True)
    _stills()
    _animation()
