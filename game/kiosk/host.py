"""Looks after a kiosk: between visitors, when staff call, and when something goes wrong."""

import gc
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle

from game.access.steady import Steady
from game.decks.built_in import built_in_ids
from game.engine.loop import Loop
from game.engine.scene import Overlay, Scene
from game.engine.view import Facing
from game.kiosk.attract import Attract, demonstrable
from game.kiosk.closing import Closing
from game.kiosk.counter import GameCounter
from game.kiosk.error_pause import ErrorPause
from game.kiosk.exhibit import Exhibit
from game.kiosk.frame import KioskFrame
from game.kiosk.idle import Idle
from game.kiosk.lock import Lock
from game.kiosk.pin import Pin
from game.kiosk.rest import Rest
from game.kiosk.staff.door import Door
from game.kiosk.staff.page import StaffPage
from game.kiosk.staff.reloading import Reloading
from game.kiosk.staff_access import StaffAccess
from game.kiosk.visit import Visit
from game.kiosk.watch import Watch
from game.scenes.shared.context import Context
from game.storage.storage import Storage

# Errors that are further apart than this have nothing to do with one another.
_HEALTHY_SECONDS = 180
_INTERVAL_MS, _LONGEST_INTERVAL_MS = 5000, 60_000
# Even the interval may fail at every frame. That must not take a whole core, or flood the log.
_BREATH_SECONDS = 0.5


class KioskHost:
    """`load` reads the exhibit again, for the staff."""

    def __init__(
        self, exhibit: Exhibit, storage: Storage, load: Callable[[], Exhibit] | None = None
    ) -> None:
        self.storage, self._kept = storage, storage.kiosk
        self.reloading = Reloading(load or (lambda: exhibit))
        self.closing = Closing(exhibit.hours)
        self._counter = GameCounter(self._kept.counts, self._deck_name)
        self._overlays: list[Overlay] = []
        self._repeats, self._failed_at = 0, float("-inf")
        self._prepare(exhibit)

    def take_charge(self, context: Context, loop: Loop) -> None:
        self._context, self._loop, self._stack = context, loop, loop.stack
        self._fresh, of_file = context.settings, vars(self._visit.settings)
        # The command line's settings, which outlast a reload.
        self._asked = {k: v for k, v in vars(context.settings).items() if v != of_file[k]}
        loop.display.lock()
        self._lock, self._watch = Lock(), Watch(self._look_round)
        self._door = Door(context, loop.stack, self, self.welcome)
        self._lay_overlays()

    def welcome(self) -> None:
        self.closing.start_over()
        self._clear()
        # Closed scenes hold their sprites in cycles, whose size Python's collector cannot see.
        gc.collect()
        self._attract()

    def end_visit(self) -> None:
        self._stack.top.hide()  # so that a table counts its game
        facing, keys = self._context.facing, self._context.input_mode.keys
        self._clear()
        self._context.facing, self._context.input_mode.keys = facing, keys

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
        context.settings = self._fresh
        context.facing = Facing.BOTTOM
        context.input_mode.keys = False
        context.applied()
        self._lock.hide_pointer()

    def _attract(self) -> None:
        if self.closing.closed:
            self._stack.reset(Rest(self._context, self.closing))
        else:
            file, (mode, deck) = self.exhibit.file, next(self._demos)
            self._stack.reset(Attract(self._context, file, mode, deck, self._attract))

    def _look_round(self, ms: int) -> None:
        top, staff_are_here = self._stack.top, bool(self._door.staff_scenes)
        resting, empty = isinstance(top, Rest), isinstance(top, Attract | Rest)
        self._loop.display.rest(resting)
        self.closing.advance(ms, self._visit.unfinished())
        if self.reloading.ready and (isinstance(top, StaffPage) or empty):
            self._finish_reloading()
        elif empty:
            if resting != self.closing.closed:
                self.welcome()
        elif self.closing.overstayed and not (staff_are_here or isinstance(top, ErrorPause)):
            self.welcome()

    def _prepare(self, exhibit: Exhibit) -> None:
        """Take the file's exhibit, with the staff's own volume and decks."""
        self.exhibit, self.closing.hours = exhibit, exhibit.hours
        known = {*exhibit.decks, *built_in_ids()}
        chosen = [deck for deck in self._kept.decks(exhibit.decks) if deck in known]
        shown = exhibit.offering(chosen or exhibit.decks)
        settings = replace(shown.settings, volume=self._kept.volume(shown.file.volume))
        self._visit = Visit(self._kept, self._counter, settings, shown.setup)
        self.capabilities = shown.capabilities(self._visit, self._kept)
        decks = dict.fromkeys((shown.setup.deck, *shown.decks))
        self._demos = cycle(
            [(mode, deck) for deck in decks for mode in demonstrable(shown.file.modes)]
        )

    def _lay_overlays(self) -> None:
        file = self.exhibit.file
        self.idle = Idle(self._context, self._stack, file, self.welcome)
        if file.pin:
            ask = partial(self._ask, Pin(file.pin, self._kept, lambda: self._watch.tweens.now))
            access = StaffAccess(chord=ask, corners=ask)
        else:
            access = StaffAccess(chord=self._context.go.quit, corners=None)
        self.frame = KioskFrame(self._context, self._stack)
        # The staff come before the countdown, which keeps the tap that cancels it.
        own = [self._lock, access, self.idle, self.frame, self._watch]
        others = [overlay for overlay in self._stack.overlays if overlay not in self._overlays]
        steady = [overlay for overlay in others if isinstance(overlay, Steady)]
        rest = [overlay for overlay in others if overlay not in steady]
        # Steady hand must hear that tap too, to know its repeat.
        self._overlays, self._stack.overlays = own, [*own[:2], *steady, *own[2:], *rest]
        self._stack.arrange(self._stack.size)

    def _deck_name(self, deck_id: str) -> str:
        """For the report, in which it must be the same in every language."""
        return self._context.decks.own_names().get(deck_id, deck_id)

    # For the staff.

    @property
    def _staff_language(self) -> str | None:
        return self.exhibit.file.staff_language or self._fresh.language

    def _ask(self, pin: Pin) -> None:
        self.idle.start_over()
        self._door.ask(pin, self._staff_language)
        self._counter.settle()

    def set_volume(self, volume: int) -> None:
        self._kept.set_volume(volume, in_place_of=self.exhibit.file.volume)
        self._fresh = replace(self._fresh, volume=volume)
        self._context.change(lambda settings: replace(settings, volume=volume))

    def offer(self, decks: Sequence[str]) -> None:
        self._kept.set_decks(decks, in_place_of=self.exhibit.decks)
        self._change_to(self.exhibit)

    def _finish_reloading(self) -> None:
        self._context.decks.reload()  # some may have been imported before another was refused
        if exhibit := self.reloading.take():
            self._change_to(exhibit)

    def _change_to(self, exhibit: Exhibit) -> None:
        """This ends the visit that the staff broke into, whose deck may be gone."""
        self._prepare(exhibit)
        self._context.capabilities = self.capabilities
        self._fresh = replace(self._visit.settings, **self._asked)
        self._stack.scenes = self._door.staff_scenes
        self._lay_overlays()
        if self._stack.scenes:
            self._context.settings = self._fresh
            self._door.speak(self._staff_language)
        else:
            self.welcome()
