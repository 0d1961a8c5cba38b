"""Remake the pictures of the sample exhibit: `python build/exhibit_pictures.py`."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame
from camera import WIDE, Camera, save_still
from PIL import Image

from game.app.app import App
from game.bench.robot import click
from game.cli.exhibit_loading import load_exhibit
from game.engine.view import Size
from game.kiosk.attract import Attract
from game.kiosk.config_values import Colours
from game.kiosk.host import KioskHost
from game.modes.classic.screens.demo import ClassicDemo

SAMPLE = Path(__file__).parent / "kiosk" / "exhibit" / "kiosk.toml"
_TALL = (720, 1280)
_BETWEEN = 16
_PIN = "2580"


class Visitor(Camera):
    def wake(self) -> None:
        click(self.app.display.painter.screenshot().get_rect().move(0, 1).center)
        self.wait(800)

    def await_fact(self) -> None:
        attract = self.app.loop.stack.top
        assert isinstance(attract, Attract)
        demo = attract.demo
        assert isinstance(demo, ClassicDemo)
        self.until(lambda: demo.view.fact.shown == 1)

    def start_and_turn(self) -> None:
        """Choose the trees and Medium, and turn two cards."""
        self.tap(("deck", self.app.context.setup.deck), ("game", 1))
        self.wait(2400)
        self.tap(1, 6)


@contextmanager
def kiosk(size: Size, **changes: Any) -> Iterator[Visitor]:
    with TemporaryDirectory() as data:
        exhibit = load_exhibit(SAMPLE, Path(data))
        host = partial(KioskHost, replace(exhibit, file=replace(exhibit.file, **changes)))
        with closing(App(Path(data), size, {"fullscreen": False}, host)) as app:
            app.host.welcome()
            visitor = Visitor(app)
            visitor.wait(2400)
            yield visitor


def save(name: str, frames: list[Image.Image], columns: int, width: int = 1400) -> None:
    across, down = (side + _BETWEEN for side in frames[0].size)
    rows = len(frames) // columns
    whole = Image.new("RGB", (columns * across - _BETWEEN, rows * down - _BETWEEN), "white")
    for index, frame in enumerate(frames):
        whole.paste(frame, (index % columns * across, index // columns * down))
    whole.thumbnail((width, width), Image.Resampling.LANCZOS)
    save_still(f"exhibit-{name}", whole)


def visit() -> None:
    with kiosk(WIDE) as visitor:
        visitor.await_fact()
        visitor.shoot("exhibit")
        visitor.wake()
        frames = [visitor.image()]
        visitor.tap(("deck", visitor.app.context.setup.deck))
        frames.append(visitor.image())
        visitor.tap("back")
        visitor.start_and_turn()
        save("visit", [*frames, visitor.image()], 3, 1600)


def low_reach() -> None:
    with kiosk(_TALL) as visitor:
        visitor.await_fact()
        frames = [visitor.image()]
        visitor.wake()
        frames.append(visitor.image())
        assert isinstance(visitor.app.host, KioskHost)
        click(visitor.app.host.frame.controls.all["reach"].rect.center)
        visitor.wait(600)
        frames.append(visitor.image())
        visitor.start_and_turn()
        save("low-reach", [*frames, visitor.image()], 4)


def table_and_colours() -> None:
    with kiosk(WIDE, tabletop=True) as visitor:
        visitor.wake()
        visitor.tap(("place", 1), ("place", 3), ("place", 4))
        save("tabletop", [visitor.image()], 1, 900)
    frames = []
    for colours in (Colours("#a6192e", "#ffffff"), Colours("#ffd100", "#00205b")):
        with kiosk(WIDE, colours=colours, background=None) as visitor:
            visitor.wake()
            frames.append(visitor.image())
    save("colours", frames, 2)


def staff_panel() -> None:
    with kiosk(WIDE, pin=_PIN) as visitor:
        chord = pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_q, mod=chord))
        visitor.wait(600)
        visitor.tap(*_PIN, "done", "Decks")
        visitor.shoot("staff-panel")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    visit()
    low_reach()
    table_and_colours()
    staff_panel()
