"""Players who have only one switch, or only a pointer that is never still."""

from contextlib import contextmanager
from random import Random

import pygame
from pygame import Vector2

from game.access.bar import Command, Nudge
from game.access.targets import targets_of
from game.settings import Scan
from tests.player import Player, launched

UP, DOWN = Nudge.UP, Nudge.DOWN


def named(target, name):
    return target.key == name or (isinstance(name, str) and target.label.startswith(name))


class HandsFreePlayer(Player):
    """Chooses only among what is on the screen, and scrolls to look for the rest."""

    watches = False

    def __init__(self, app):
        super().__init__(app)
        self.frame_ms = 50

    @property
    def targets(self):
        return [*targets_of(self.scene, self.app.loop.stack), *self.app.hands_free.bar.targets]

    def sees(self, name):
        return next((target for target in self.targets if named(target, name)), None)

    def press(self, *names):
        for name in names:
            self.settle()
            self.wait(100)
            for way in (DOWN, UP):
                before = None
                while not self.sees(name) and self.sees(way) and before != self._scrolled:
                    before = self._scrolled
                    self.choose(way)
            self.until(lambda name=name: self.sees(name), 5000)
            self.choose(name)
        self.settle()

    @property
    def _scrolled(self):
        return self.scene.scroller.offset

    def play_out(self):
        """Until the results, knowing only the cards that have been turned."""
        table = self.scene
        match = table.director.match
        while True:
            self.until(lambda: self.scene is not table or not table.busy, 600_000)
            if self.scene is not table:
                return
            if table.awaits_tap:
                self.press(Command.GO_ON)
                continue
            state, turned = match.state, len(match.seen)
            known = {f.slot: f.card.key for f in match.seen if f.slot in state.left}
            free = sorted(state.left - {state.open})
            keys = [known[state.open]] if state.open is not None else []
            keys = keys or [key for key in known.values() if [*known.values()].count(key) > 1]
            slot = min(free, key=lambda slot: (known.get(slot) not in keys, slot in known))
            self.choose(slot)
            assert match.seen[turned].slot == slot


class SwitchUser(HandsFreePlayer):
    """Presses a moment after the highlight has come to what they want."""

    presses = 0

    @property
    def stop(self):
        return self.app.hands_free.scanner.stop

    def switch(self):
        self.presses += 1
        self.post(pygame.TEXTINPUT, text=" ")
        self.key(pygame.K_SPACE)

    def is_on(self, name):
        stop = self.stop
        return stop and not stop.way_out and any(named(target, name) for target in stop.targets)

    def choose(self, name):
        alone = False
        while not alone:
            self.until(lambda: self.is_on(name), 120_000)
            self.wait(250)
            if self.is_on(name):
                alone = len(self.stop.targets) == 1
                self.switch()


class Gazer(HandsFreePlayer):
    """The pointer shakes by `jitter` of the screen's height, and now and then darts far off."""

    jitter, darts = 0.02, 0.04

    def __init__(self, app):
        self.gaze, self._chance = None, Random(1)
        super().__init__(app)

    def step(self):
        if self.gaze:
            spread = self.jitter * self.screen.height
            spread *= 6 if self._chance.random() < self.darts else 1
            at = Vector2(self.gaze) + [self._chance.gauss(0, spread) for _ in "xy"]
            self.post(pygame.MOUSEMOTION, pos=tuple(at), rel=(0, 0), buttons=(0, 0, 0))
        super().step()

    def look_away(self, ms=500):
        self.gaze = (40, self.app.hands_free.bar.rect.centery)
        self.wait(ms)

    def choose(self, name):
        self.look_away()
        target, dwell = self.sees(name), self.app.hands_free.dwell
        self.gaze = target.rect.center
        self.until(lambda: dwell.progress and dwell.progress[1] > 20, 8000)
        assert dwell.progress[0].key == target.key
        self.until(lambda: dwell.filled.get(target.key, 0) < 0.2, 8000)
        self.look_away(50)


@contextmanager
def switch_user(data, size=(800, 480), **settings):
    with launched(data, size, **{"scan": Scan.ONE_SWITCH, "scan_ms": 750, **settings}) as player:
        yield SwitchUser(player.app)


@contextmanager
def gazer(data, size=(800, 480), **settings):
    with launched(data, size, dwell=True, **settings) as player:
        yield Gazer(player.app)
