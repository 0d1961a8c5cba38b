"""Plays the real game by clicks on simulated time, and saves its frames for the docs."""

import time
from collections.abc import Callable, Hashable
from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image

from game.app.app import App
from game.bench.robot import click
from game.screens.page import Page

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
WIDE = (1280, 720)
_FRAME_MS = 40
_LONGEST_WAIT_MS = 600_000
_STILL_BYTES, _FILM_BYTES = 150_000, 3_000_000
_FILM_QUALITY = 68  # much lower, and the dimming before a jackpot breaks into blocks


class Camera:
    def __init__(self, app: App) -> None:
        self.app = app
        self.film: list[Image.Image] | None = None

    def at(self, kind: type) -> bool:
        return isinstance(self.app.loop.stack.top, kind)

    def image(self) -> Image.Image:
        """The screen, once the art that the game paints in its spare time is on it."""
        loop = self.app.loop
        while loop.canvas.deferred:
            loop.prepare(time.perf_counter(), 1)
            loop.frame(0)
        screen = self.app.display.painter.screenshot()
        return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))

    def wait(self, ms: int) -> None:
        for _ in range(ms // _FRAME_MS):
            self.app.loop.frame(_FRAME_MS)
            while self.app.loop.stack.top.prepare():
                pass
            if self.film is not None:
                self.film.append(self.image())

    def until(self, done: Callable[[], object]) -> None:
        for _ in range(_LONGEST_WAIT_MS // _FRAME_MS):
            if done():
                return
            self.wait(_FRAME_MS)
            time.sleep(0.002)  # a thread lives in real time
        raise SystemExit(f"still waiting, in {type(self.app.loop.stack.top).__name__}")

    def tap(self, *names: Hashable, rest: int = 600) -> None:
        """Each is a control's key or its label."""
        stack = self.app.loop.stack
        for name in names:
            assert isinstance(stack.top, Page)
            controls = stack.top.controls.all
            labelled = {control.label: control for control in controls.values()}
            control = controls.get(name) or labelled[str(name)]
            click(stack.view(stack.top).outward(control.rect).center)
            self.wait(rest)

    def shoot(self, name: str) -> None:
        save_still(name, self.image())


def save_still(name: str, picture: Image.Image) -> None:
    """As the best JPEG that is small enough."""
    for quality in range(88, 40, -2):
        file = BytesIO()
        picture.save(file, "JPEG", quality=quality, optimize=True, progressive=True)
        if file.tell() <= _STILL_BYTES:
            (FOLDER / f"{name}.jpg").write_bytes(file.getvalue())
            return
    raise SystemExit(f"{name} does not fit in {_STILL_BYTES} bytes")


def save_film(name: str, film: list[Image.Image]) -> None:
    """As an animated WebP, which keeps the colours that a GIF would lose."""
    first, *rest = film
    file = BytesIO()
    first.save(
        file,
        "WEBP",
        save_all=True,
        append_images=rest,
        duration=_FRAME_MS,
        quality=_FILM_QUALITY,
        method=4,
        kmax=0,  # no key frames, so that the pixels which stay still are stored once
    )
    if file.tell() > _FILM_BYTES:
        raise SystemExit(f"{name} takes {file.tell()} bytes, which is over {_FILM_BYTES}")
    (FOLDER / f"{name}.webp").write_bytes(file.getvalue())
