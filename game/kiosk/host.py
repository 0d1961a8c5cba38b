"""Runs a kiosk: resets it between visitors, closes it, admits staff and recovers from errors."""

import gc
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from hmac import compare_digest
from itertools import cycle

from game.decks.built_in import built_in_ids
from game.decks.catalogue import Catalogue
from game.engine.loop import Loop
from game.engine.scene import Overlay
from game.engine.stack import Layer
from game.engine.view import Facing
from game.kiosk.attract import Attract, demonstrable
from game.kiosk.exhibit import Exhibit
from game.kiosk.frame import KioskFrame
from game.kiosk.hours import Closing
from game.kiosk.idle import IdleTimer
from game.kiosk.lock import InputLock
from game.kiosk.notices import ClosedScreen, ErrorPause
from game.kiosk.staff.access import StaffGesture, StaffSession
from game.kiosk.staff.controls import Reloading
from game.kiosk.staff.page import StaffPage
from game.kiosk.visit import GameCounter, Visit
from game.language import use_venue_languages
from game.screens.context import Context
from game.screens.pin import PinChecker
from game.screens.policy import Part
from game.screens.stores import Stores
from game.storage.storage import Storage

# Errors that are further apart than this have nothing to do with one another.
_HEALTHY_SECONDS = 180
_ERROR_PAUSE_MS, _LONGEST_ERROR_PAUSE_MS = 5000, 60_000
# Even the error pause may fail at every frame. That must not take a whole core, or flood the log.
_ERROR_SLEEP_SECONDS = 0.5
_POLL_MS = 500


class KioskHost:
    """Decides what a kiosk shows when nobody is playing. `load` reloads the exhibit."""

    def __init__(
        self, exhibit: Exhibit, storage: Storage, load: Callable[[], Exhibit] | None = None
    ) -> None:
        self.storage, self._data = storage, storage.kiosk
        self.reloading = Reloading(load or (lambda: exhibit))
        self.closing = Closing(exhibit.hours)
        self._counter = GameCounter(self._data.counts, self._deck_name)
        self._decks = Catalogue(storage.folder, storage.unfinished_lines)
        self._repeated_errors, self._failed_at = 0, float("-inf")
        self._prepare(exhibit)

    def take_charge(self, context: Context, loop: Loop) -> None:
        """Lock the display and install the kiosk's overlays, once the window is open."""
        self._context, self._loop, self._stack = context, loop, loop.stack
        self._visit_settings, of_file = context.settings, vars(self._visit.settings)
        # The command line's settings, which outlast a reload.
        self._overrides = {k: v for k, v in vars(context.settings).items() if v != of_file[k]}
        loop.display.lock()
        self._lock, self._poller = InputLock(), _Poller(self._poll)
        self._staff = StaffSession(context, loop.stack, self, self.welcome)
        self._install_overlays()

    def welcome(self) -> None:
        """Clear the last visit, and show attract mode or the closed screen."""
        self.closing.start_over()
        self._clear()
        # Closed scenes hold their sprites in cycles, whose size Python's collector cannot see.
        gc.collect()
        self._attract()

    def end_visit(self) -> None:
        """Clear the visit, but keep which way the screen faces and whether keys are in use."""
        self._stack.top.hide()  # so that a table counts its game
        mode = self._context.input_mode
        facing, keys = mode.facing, mode.keys
        self._clear()
        mode.facing, mode.keys = facing, keys

    def recover(self) -> bool:
        """Log the exception being handled and reset, after a pause if errors keep coming."""
        logging.exception("Unexpected error")
        now = time.monotonic()
        is_repeat = now - self._failed_at < _HEALTHY_SECONDS
        self._repeated_errors = self._repeated_errors + 1 if is_repeat else 0
        self._failed_at = now
        self._loop.canvas.items.clear()  # the half of a frame
        self._clear()
        self._loop.repaint()
        if self._repeated_errors:
            time.sleep(_ERROR_SLEEP_SECONDS)
            ms = min(self._repeated_errors * _ERROR_PAUSE_MS, _LONGEST_ERROR_PAUSE_MS)
            self._stack.reset(ErrorPause(self._context, ms, self._attract))
        else:
            # From the loop, so that an error in this is caught like any other.
            self._stack.top.tweens.after(0, self._attract)
        return True

    def _clear(self) -> None:
        """Drop every scene, and restore the settings that a visit starts with."""
        # The scenes are dropped and not closed: a table would save the game that is being cleared.
        self._stack.keep_only([])
        self.idle.start_over()
        self._visit.begin(self._visit_settings)
        mode = self._context.input_mode
        mode.facing, mode.keys = Facing.BOTTOM, False
        self._context.preferences.reset(self._visit_settings)
        self._lock.hide_pointer()

    def _attract(self) -> None:
        if self.closing.closed:
            self._stack.reset(ClosedScreen(self._context, self.closing))
        else:
            file, (mode, deck) = self.exhibit.file, next(self._demos)
            self._stack.reset(Attract(self._context, file, mode, deck, self._attract))

    def _poll(self, ms: int) -> None:
        """Finish a reload that is ready, and open or close the kiosk by its hours."""
        top, staff_are_here = self._stack.top, bool(self._staff.staff_scenes)
        shows_closed, empty = isinstance(top, ClosedScreen), isinstance(top, Attract | ClosedScreen)
        self._loop.display.rest(shows_closed)
        self.closing.advance(ms, self._visit.unfinished())
        if self.reloading.ready and (isinstance(top, StaffPage) or empty):
            self._finish_reloading()
        elif empty:
            if shows_closed != self.closing.closed:
                self.welcome()
        elif self.closing.overstayed and not (staff_are_here or isinstance(top, ErrorPause)):
            self.welcome()

    def _prepare(self, exhibit: Exhibit) -> None:
        """Switch to an exhibit, applying the volume and decks that the staff chose."""
        self.exhibit, self.closing.hours = exhibit, exhibit.hours
        catalogues = {code: one.translations for code, one in exhibit.catalogues.items()}
        use_venue_languages(catalogues, exhibit.file.spoken_language)
        known = {*exhibit.decks, *built_in_ids()}
        chosen = [deck for deck in self._data.decks(exhibit.decks) if deck in known]
        shown = exhibit.offering(chosen or exhibit.decks)
        settings = replace(shown.settings, volume=self._data.volume(shown.file.volume))
        self._visit = Visit(self._data, self._counter, settings, shown.setup)
        self.policy = shown.policy()
        leaderboard = self._data.leaderboard if self.policy.shows(Part.HIGH_SCORES) else None
        self.stores = Stores(self._visit, self._decks, leaderboard=leaderboard)
        decks = dict.fromkeys((shown.setup.deck, *shown.decks))
        self._demos = cycle(
            [(mode, deck) for deck in decks for mode in demonstrable(shown.file.modes)]
        )

    def _install_overlays(self) -> None:
        """Put the kiosk's overlays on the stack, in place of its earlier ones."""
        file = self.exhibit.file
        self.idle = IdleTimer(self._context, self._stack, file, self.welcome)
        if file.pin:
            pin = PinChecker(
                partial(compare_digest, file.pin), self._data, lambda: self._poller.tweens.now
            )
            ask = partial(self._ask_for_pin, pin)
            access = StaffGesture(chord=ask, corners=ask)
        else:
            access = StaffGesture(chord=self._context.go.quit, corners=None)
        self.frame = KioskFrame(self._context, self._stack)
        layers = {
            Layer.LOCK: (self._lock, access),
            Layer.HOST: (self.idle, self.frame, self._poller),
        }
        for layer, overlays in layers.items():
            self._stack.clear_layer(layer)
            self._stack.add_overlays(layer, *overlays)
        self._stack.arrange(self._stack.size)

    def _deck_name(self, deck_id: str) -> str:
        """Return a deck's name for the report, which is the same in every language."""
        return self._context.decks.own_names().get(deck_id, deck_id)

    @property
    def _staff_language(self) -> str | None:
        return self.exhibit.file.staff_language or self._visit_settings.language

    def _ask_for_pin(self, pin: PinChecker) -> None:
        self.idle.start_over()
        self._staff.ask(pin, self._staff_language)
        self._counter.flush()

    def set_volume(self, volume: int) -> None:
        """Store the staff's volume, for this visit and later ones."""
        self._data.set_volume(volume, in_place_of=self.exhibit.file.volume)
        self._visit_settings = replace(self._visit_settings, volume=volume)
        self._context.preferences.change(lambda settings: replace(settings, volume=volume))

    def offer(self, decks: Sequence[str]) -> None:
        """Store the staff's choice of decks, and offer those."""
        self._data.set_decks(decks, in_place_of=self.exhibit.decks)
        self._change_to(self.exhibit)

    def _finish_reloading(self) -> None:
        self._context.decks.reload()  # some may have been imported before another was refused
        if exhibit := self.reloading.take():
            self._change_to(exhibit)

    def _change_to(self, exhibit: Exhibit) -> None:
        """Apply a changed exhibit. It ends the current visit, whose deck may be gone."""
        self._prepare(exhibit)
        self._visit_settings = replace(self._visit.settings, **self._overrides)
        self._stack.keep_only(self._staff.staff_scenes)
        self._install_overlays()
        if self._staff.staff_scenes:
            self._context.preferences.reset(
                replace(self._visit_settings, language=self._staff_language)
            )
        else:
            self.welcome()


class _Poller(Overlay):
    """Calls `poll` every 500 ms with the time that has passed, whatever is on the screen."""

    def __init__(self, poll: Callable[[int], None]) -> None:
        super().__init__()
        self._poll = poll

    def update(self, ms: int) -> None:
        if self.tweens.now % _POLL_MS == 0:
            self._poll(_POLL_MS)
