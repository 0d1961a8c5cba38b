"""Uses the game as a player does, a timed frame at a time."""

import time
from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

import pygame

from game.app.app import App
from game.bench.stopwatch import FRAME_MS, Stopwatch
from game.engine.scene import Scene
from game.engine.view import Point
from game.errors import FailedError
from game.screens.page import Page

S = TypeVar("S", bound=Scene)

_LOOK_MS = 800  # by then a screen has faded in, and done most of its work ahead
_MOST_FRAMES = 10_000
_LOST = "the benchmark lost its way; leave the mouse and the keys alone while it runs"


def click(at: Point) -> None:
    """Post a click to the same queue as a player's."""
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))


class Robot:
    """Clicks through the game, and runs its frames under a stopwatch."""

    def __init__(self, app: App, watch: Stopwatch) -> None:
        self.app, self.watch, self.stack = app, watch, app.loop.stack

    @property
    def page(self) -> Page:
        return self.at(Page)

    def at(self, kind: type[S]) -> S:
        if not isinstance(self.stack.top, kind):
            raise FailedError(_LOST)
        return self.stack.top

    def frame(self, scenario: str | None = None, if_moving: bool = True) -> None:
        """Run one frame. With `if_moving`, a still one is not counted, as it costs little."""
        if not self.app.loop.running:
            raise KeyboardInterrupt  # the window was closed
        self.watch.frame(self.app.loop, scenario, if_moving)

    def run(self, ms: int, scenario: str | None = None, if_moving: bool = True) -> None:
        for _ in range(round(ms / FRAME_MS)):
            self.frame(scenario, if_moving)

    def frames_until(self, done: Callable[[], object]) -> Iterator[None]:
        """Yield until `done`, for the caller to run a frame each time."""
        for _ in range(_MOST_FRAMES):
            if done():
                return
            yield
        raise FailedError(_LOST)

    def until(self, done: Callable[[], object], scenario: str | None = None) -> None:
        for _ in self.frames_until(done):
            self.frame(scenario)

    def wait_for(self, key: Hashable) -> None:
        """Run frames in real time until a control appears, as when a thread must finish."""
        for _ in self.frames_until(lambda: key in self.page.controls.all):
            self.frame()
            time.sleep(FRAME_MS / 1000)

    def click(self, key: Hashable) -> None:
        """Click a control. The game hears it in the next frame."""
        if key not in self.page.controls.all:
            raise FailedError(_LOST)
        scale = self.app.display.to_pixels((1, 1))[0]
        x, y = self.stack.outward(self.page.controls.all[key].visible).center
        click((x / scale, y / scale))

    def press(self, *keys: Hashable, scenario: str | None = None) -> None:
        """Click each in turn, and let any change of scene finish."""
        for key in keys:
            self.click(key)
            self.frame(scenario)
            self.until(lambda: not self.stack.changing, scenario)

    def look(self, screen: str, *keys: Hashable, ms: int = _LOOK_MS) -> None:
        """Time the first showing of the screen to which these keys lead."""
        with self.watch.showing(screen):
            self.press(*keys)
            self.run(ms)

    def scroll(self) -> None:
        """Scroll down the page's list by the wheel, and up again."""
        for notch in [-1, 0, 0, 0] * 8 + [1, 0, 0, 0] * 8:
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notch))
            self.frame("scroll")

    def go_to_menu(self) -> None:
        self.app.go.menu()
        self.run(_LOOK_MS)
