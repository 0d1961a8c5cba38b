"""Looks after a kiosk: between visitors, when staff call, and when something goes wrong."""

import gc
import logging
import time
from dataclasses import replace
from functools import partial
from itertools import cycle

from game.engine.loop import Loop
from game.engine.scene import Scene
from game.engine.view import Facing
from game.kiosk.attract import Attract
from game.kiosk.error_pause import ErrorPause
from game.kiosk.exhibit import Exhibit
from game.kiosk.idle import Idle
from game.kiosk.lock import Lock
from game.kiosk.pin import Pin, PinPad
from game.kiosk.staff import StaffPage
from game.kiosk.staff_access import StaffAccess
from game.kiosk.tally import Tally
from game.kiosk.visit import Visit
from game.scenes.shared.context import Context
from game.storage.storage import Storage

# Errors that are further apart than this have nothing to do with one another.
_HEALTHY_SECONDS = 180
_INTERVAL_MS, _LONGEST_INTERVAL_MS = 5000, 60_000
# Even the interval may fail at every frame. That must not take a whole core, or flood the log.
_BREATH_SECONDS = 0.5


class KioskHost:
    def __init__(self, exhibit: Exhibit, storage: Storage) -> None:
        self._file, self._kept = exhibit.file, storage.kiosk
        settings = replace(exhibit.settings, volume=self._kept.volume(exhibit.file.volume))
        self._tally = Tally(self._kept.counts, self._deck_name)
        self._visit = Visit(self._kept, self._tally, settings, exhibit.setup)
        self.capabilities = exhibit.capabilities(self._visit, self._kept)
        self._decks = cycle(dict.fromkeys((exhibit.setup.deck, *exhibit.decks)))
        self._repeats, self._failed_at = 0, float("-inf")

    def take_charge(self, context: Context, loop: Loop) -> None:
        self._context, self._loop, self._stack = context, loop, loop.stack
        self._fresh = context.settings
        loop.display.lock()
        self._lock = Lock()
        self.idle = Idle(context, loop.stack, self._file, self.welcome)
        if self._file.pin:
            ask = partial(self._ask, Pin(self._file.pin, self._kept, lambda: self.idle.tweens.now))
            access = StaffAccess(chord=ask, corners=ask)
        else:
            access = StaffAccess(chord=context.go.quit, corners=None)
        # The staff come before the countdown, which keeps the tap that cancels it.
        for overlay in (self._lock, access, self.idle):
            loop.stack.add_overlay(overlay)

    def welcome(self) -> None:
        self._clear()
        # Closed scenes hold their sprites in cycles, whose size Python's collector cannot see.
        gc.collect()
        self._attract()

    def recover(self) -> bool:
        logging.exception("Unexpected error")
        now = time.monotonic()
        self._repeats = self._repeats + 1 if now - self._failed_at < _HEALTHY_SECONDS else 0
        self._failed_at = now
        self._loop.canvas.items.clear()  # the half of a frame
        self._loop.display.surface.set_clip(None)
        self._clear()
        self._loop.repaint()
        if self._repeats:
            time.sleep(_BREATH_SECONDS)
            ms = min(self._repeats * _INTERVAL_MS, _LONGEST_INTERVAL_MS)
            self._stack.reset(ErrorPause(self._context, ms, self._attract))
        else:
            # From the loop, so that an error in this is caught like any other.
            self._stack.top.tweens.after(0, self._attract)
        return True

    def _clear(self) -> None:
        # The scenes are dropped and not closed: a table would save the game that is being cleared.
        self._stack.scenes = [Scene()]
        self.idle.start_over()
        self._visit.begin(self._fresh)
        context = self._context
        context.settings, context.facing, context.input_mode.keys = (
            self._fresh,
            Facing.BOTTOM,
            False,
        )
        context.applied()
        self._lock.hide_pointer()

    def _attract(self) -> None:
        self._stack.reset(Attract(self._context, next(self._decks), self._attract))

    def _deck_name(self, deck_id: str) -> str:
        """For the report, in which it must be the same in every language."""
        return self._context.decks.own_names().get(deck_id, deck_id)

    def _ask(self, pin: Pin) -> None:
        self.idle.start_over()
        if not any(isinstance(scene, PinPad | StaffPage) for scene in self._stack.scenes):
            self._stack.push(PinPad(self._context, pin, self._admit))

    def _admit(self) -> None:
        self._stack.push(StaffPage(self._context, self._kept, self._set_volume))

    def _set_volume(self, volume: int) -> None:
        self._kept.set_volume(volume, in_place_of=self._file.volume)
        self._fresh = replace(self._fresh, volume=volume)
        self._context.change(lambda settings: replace(settings, volume=volume))
