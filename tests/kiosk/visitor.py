"""Launches a kiosk for the test player."""

from contextlib import contextmanager
from functools import partial

import pygame

from game.app.app import App
from game.assets import ASSETS
from game.kiosk.attract import Attract
from game.kiosk.config import KioskFile
from game.kiosk.exhibit import Exhibit
from game.kiosk.host import KioskHost
from game.kiosk.pictures import read_artwork
from game.language import use_language
from game.rules.setup import Seat
from tests.player import Player

PIN = "0427"
LOGO = read_artwork(ASSETS / "art/icon.svg", 100)
IDLE_MS, COUNTDOWN_MS = 5000, 2000
_FILE = {"language": "en", "idle_seconds": 5, "countdown_seconds": 2, "pin": PIN}
_SOLO = {"cards": 8, "seats": (Seat(),)}


@contextmanager
def kiosk(data, size=(800, 480), asked=(), **file):
    exhibit = Exhibit(KioskFile(**_FILE | _SOLO | file), {})
    app = App(data, size, {"fullscreen": False, **dict(asked)}, partial(KioskHost, exhibit))
    try:
        pygame.event.clear()
        app.host.welcome()
        yield Visitor(app)
    finally:
        app.close()
        use_language("en")
        pygame.mouse.set_visible(True)


class Visitor(Player):
    @property
    def countdown(self):
        return self.app.host.idle.countdown

    @property
    def frame(self):
        return self.app.host.frame

    @property
    def kept(self):
        return self.app.storage.kiosk

    def wait(self, ms):
        """In long steps, but for the last."""
        self.away(ms - 100)
        super().wait(self.frame_ms)

    def away(self, ms):
        """Let time pass with nothing drawn, which is much quicker."""
        for _ in range(ms // 100):
            self.app.loop.advance(100)

    def wake(self):
        self.settle()
        self.touch(self.screen.get_rect().center)
        self.settle()

    def chord(self):
        self.key(pygame.K_q, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
        self.settle()

    def corners(self, order=(0, 1, 2, 3)):
        inside = self.screen.get_rect().inflate(-8, -8)
        corners = inside.topleft, inside.topright, inside.bottomright, inside.bottomleft
        for index in order:
            self.touch(corners[index])
            self.away(300)

    def enter(self, text):
        self.type(text)
        self.press("done")

    def staff(self):
        self.chord()
        self.enter(PIN)

    def hurry(self, condition, most_ms=600_000):
        for _ in range(most_ms // 100):
            if condition():
                return
            self.away(100)
        raise AssertionError(f"still waiting in {type(self.scene).__name__}")

    def settle(self):
        self.hurry(lambda: not self.app.loop.stack.changing)

    def my_turn(self):
        self.hurry(lambda: not self.playing("classic") or self.during("picking"))

    def win(self):
        """Play the default game, without a miss, as far as its results."""
        self.wake()
        self.press("Play")
        self.finish()

    def abandon(self):
        self.hurry(lambda: self.at(Attract), 60_000)
