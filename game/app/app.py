"""The running game: it opens the window and the data, and wires the parts together."""

import gc
import logging
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import pygame

from game.app.overlays import Desktop, Soundtrack, SpeechKeys
from game.app.pin_lock import PinLock
from game.app.routes import Router
from game.app.system_language import system_language
from game.assets import ASSETS
from game.decks.catalogue import Catalogue
from game.engine.audio import Audio
from game.engine.display import Display
from game.engine.intents import Switch
from game.engine.loop import Loop
from game.engine.stack import Layer
from game.engine.view import Facing, Size
from game.engine.voice import Voice
from game.language import use_language
from game.modes import DEFAULT_MODE, MODES
from game.screens.context import Context, Screen, Venue
from game.screens.notice import Notice
from game.screens.policy import Policy
from game.screens.preferences import Preferences
from game.screens.stores import Stores
from game.settings import Scan
from game.storage import locks
from game.storage.storage import Storage
from game.ui import sprites
from game.ui.felt import felt

if TYPE_CHECKING:
    from game.access.hands_free import HandsFree
    from game.backup.restoring import Restore


class Host(Venue, Protocol):
    """Runs the game in one kind of place: a home or a kiosk."""

    def take_charge(self, context: Context, loop: Loop) -> None:
        """Install its overlays, once the window is open."""

    def welcome(self) -> None:
        """Show the first screen."""

    def end_visit(self) -> None:
        """Clear up after players who have left their game."""

    def recover(self) -> bool:
        """Deal with the unexpected error that is being handled. False lets it end the game."""


def home_stores(storage: Storage) -> Stores:
    decks = Catalogue(storage.folder, storage.unfinished_lines)
    return Stores(storage, decks, storage.roster, storage.history)


class Home:
    """The host that offers everything, and keeps everything."""

    def __init__(self, storage: Storage) -> None:
        self.policy, self.stores = Policy(DEFAULT_MODE, tuple(MODES)), home_stores(storage)

    def take_charge(self, context: Context, loop: Loop) -> None:
        self._go = context.go
        loop.stack.add_overlays(Layer.HOST, Desktop(context, loop.stack))

    def welcome(self) -> None:
        self._go.menu()

    def end_visit(self) -> None:
        """At home, everything is kept."""

    def recover(self) -> bool:
        return False


class App:
    """The running game. `asked` holds the command line's settings, which are not stored."""

    def __init__(
        self,
        data: Path,
        size: Size | None,
        asked: Mapping[str, Any],
        host: Callable[[Storage], Host] = Home,
        renderer: str = "auto",
    ) -> None:
        self._asked = asked
        self.hands_free: HandsFree | None = None
        self._has_steady_hand = False
        self._running = ExitStack()  # holds the lock that keeps a restore away
        self.storage = Storage(data, MODES)
        self.host = host(self.storage)
        settings = replace(self.host.stores.games.settings, **asked)
        self.display = Display(self.host.policy.title, settings.fullscreen, size, renderer)
        self.loop = Loop(self.display, self._backdrop)
        self.go = Router(self.loop, self.host.end_visit, self)
        preferences = Preferences(settings, lambda: self.host.stores, self._apply)
        self.context = self.go.context = context = Context(
            self.host, preferences, self.go, Screen(self.loop), MODES, Audio(ASSETS), Voice()
        )
        stack = self.loop.stack
        self.go.pin_lock = PinLock(context, stack)
        stack.add_overlays(Layer.TOP, self.go.pin_lock)
        self.host.take_charge(context, self.loop)
        self._apply()
        notice, soundtrack = Notice(context, lambda: self.storage), Soundtrack(context.audio, stack)
        stack.add_overlays(Layer.TOP, SpeechKeys(context, stack), notice, soundtrack)

    def run(self, opening: Callable[[], None]) -> None:
        """Call `opening` for the first screen, and go on until the loop is stopped."""
        self.start(opening)
        while self.loop.running:
            self._attempt(self.loop.run)

    def start(self, opening: Callable[[], None]) -> None:
        """Show the first frame, and then start all that it did not need."""
        gc.freeze()  # what is loaded by now stays to the end, and need never be looked through
        self.loop.canvas.deferred = []  # from now on, no frame waits for slow art
        self.loop.stack.waits_for_painting = True
        self._attempt(opening)
        self._attempt(lambda: self.loop.frame(0))
        self._attempt(self._start_the_rest)

    def _attempt(self, step: Callable[[], object]) -> None:
        """Run a step, and let the host recover from an unexpected error in it."""
        try:
            step()
        except Exception:
            if not self.host.recover():
                raise

    def _start_the_rest(self) -> None:
        """Start what the first frame does not need. Some of it is slow."""
        from game.app.warm_up import chores

        self.display.settle()
        self.loop.repaint()
        logging.info("Renderer: %s", self.display.painter.name)
        self.display.set_icon(ASSETS / "art/icon.svg")
        self.loop.chores = chores()
        self.context.decks.reload()
        self.context.audio.start()
        self.loop.devices.gamepads.start()
        self._running.enter_context(locks.running(self.storage.folder))

    def install(self, restore: "Restore") -> Path | None:
        """Swap in an unpacked backup, and show the menu with its players, settings and decks.

        Returns where the earlier data went. After a RefusedError, the game goes on as it was.
        """
        data = self.storage.folder
        self._running.close()
        try:
            aside = self.storage.close_after(restore.install)
        finally:
            self._running.enter_context(locks.running(data))
        self._take_up(Storage(data, MODES))
        return aside

    def _take_up(self, storage: Storage) -> None:
        """Go on at home with other data. Scanning, dwell and speech stay on, if they are."""
        context, before = self.context, self.context.settings
        scanning = ["scan", "scan_ms", "first_switch", "second_switch"]
        names = scanning if before.scan is not Scan.OFF else []
        names += ["dwell", "dwell_ms"] if before.dwell else []
        names += ["speech", "speech_rate"] if before.speech else []
        kept = {name: getattr(before, name) for name in names if name not in self._asked}
        storage.save_settings(replace(storage.settings, **kept))
        self.storage, self.host.stores = storage, home_stores(storage)
        self.loop.stack.keep_only([])  # they hold the old data
        context.preferences.reset(replace(storage.settings, **self._asked))
        self.go.menu()

    def close(self) -> None:
        """Save what is in play, and shut the window."""
        try:
            if self.loop.stack.scenes:
                self.loop.stack.top.hide()
        finally:
            self.storage.close()
            self._running.close()
            self.context.voice.speaker.close(meanwhile=pygame.event.pump)
            self.display.close()

    def _backdrop(self, size: Size) -> pygame.Surface:
        sprites.budget_for(size)
        return felt(self.context.theme, size)

    def _apply(self) -> None:
        """Put the settings in force into effect."""
        context, stack = self.context, self.loop.stack
        settings = context.settings
        language = settings.language or system_language()
        use_language(language, self.host.policy.formal)
        context.voice.on, context.voice.language = settings.speech, language
        context.voice.rate = settings.speech_rate
        context.audio.volume = 0 if settings.muted else settings.volume / 100
        context.audio.music_volume = 0 if settings.muted else settings.music_volume / 100
        context.input_mode.steady = settings.steady_hand
        context.input_mode.on_glass = settings.tabletop
        self.loop.devices.scanning = settings.scan is not Scan.OFF
        self.loop.devices.switches = {
            settings.first_switch: Switch.FIRST,
            settings.second_switch: Switch.SECOND,
        }
        if not settings.tabletop:
            context.input_mode.facing = Facing.BOTTOM
            for scene in stack.scenes:
                scene.facing = Facing.BOTTOM
        self.display.set_fullscreen(settings.fullscreen)
        self.display.painter.invalidate()  # a change of window mode brings a blank surface
        stack.calm = settings.reduced_motion
        self._add_aids()
        stack.arrange(stack.size)

    def _add_aids(self) -> None:
        """Add an aid's overlay when it is first turned on. Until then no frame waits for it."""
        context, stack, settings = self.context, self.loop.stack, self.context.settings
        if settings.steady_hand and not self._has_steady_hand:
            from game.access.steady import Steady

            self._has_steady_hand = True
            stack.add_overlays(Layer.STEADY_HAND, Steady(context.input_mode, stack))
        if (settings.dwell or settings.scan is not Scan.OFF) and not self.hands_free:
            from game.access.hands_free import HandsFree

            self.hands_free = HandsFree(context, stack)
            stack.add_overlays(Layer.HANDS_FREE, self.hands_free)
