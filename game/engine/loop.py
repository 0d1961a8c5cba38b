"""The frame loop: input, fixed steps of game time, a picture, and work ahead in the time left."""

import time
from collections.abc import Callable, Iterator

import pygame

from game.engine.canvas import Canvas
from game.engine.devices import Devices, device_of
from game.engine.display import Display
from game.engine.events import waiting_events
from game.engine.intents import KEYBOARD
from game.engine.slow_steps import attempt
from game.engine.stack import Stack
from game.engine.view import Size

STEP_MS = 10
# After a stall or a night asleep the game goes on from where it was, with no burst of moves.
_MOST_CATCH_UP_MS = 200
# While a window is dragged to size, art is not rasterised anew at every pixel.
_RESIZE_EVERY_MS = 150
_SMALLEST = 320
_SLOWEST_RATE, _FASTEST_RATE = 60, 144
# Waking costs more than all else when nothing moves. This is as seldom as still answers a tap
# within two frames, and any event brings back the full rate for a while.
_IDLE_RATE, _ALERT_MS = 33, 600
_LOOKS_WHILE_DOZING = 3  # for an event, between two frames in which all waits for a person
# A desktop does not count a gamepad as someone at work, and would blank the screen in mid-game.
_AWAKE_AFTER_GAMEPAD_MS = 10 * 60_000
_RESTING_RATE = 5  # a kiosk that is closed
_VSYNC_SLACK = 0.8  # of a frame: the limit on the rate, should a driver ignore vsync
_SPARE_SHARE = 0.3  # of a frame; the last piece of work may run on past it
_URGENT_SHARE = 0.42  # while one scene fades out, the next has only a few frames to get ready


def _layout_size(display: Display) -> Size:
    width, height = display.size
    return max(_SMALLEST, width), max(_SMALLEST, height)


class Loop:
    """Runs the stack's scenes in a window."""

    def __init__(self, display: Display, backdrop: Callable[[Size], pygame.Surface]) -> None:
        self.display = display
        self.devices = Devices(display)
        self.stack = Stack(_layout_size(display))
        self.canvas = Canvas()
        self.running = True
        self.chores: Iterator[Callable[[], object]] = iter(())  # for time that no scene needs
        self.backdrop = backdrop
        self._was_late = False
        self._waited = 0.0  # seconds of this frame that went on waiting for the screen's refresh
        self._now = self._lag = self._resize_after = self._alert_until = self._awake_until = 0.0

    def run(self) -> None:
        moving_rate = min(max(self.display.refresh_rate, _SLOWEST_RATE), _FASTEST_RATE)
        last = time.perf_counter()
        while self.running:
            start = time.perf_counter()
            drew = self.frame((start - last) * 1000)
            last = start
            still_rate = _RESTING_RATE if self.display.resting else _IDLE_RATE
            length = 1 / (moving_rate if drew or self._now < self._alert_until else still_rate)
            has_work = self.prepare(start, length)
            # The refresh sets the pace. A timer at the same rate would drift, and miss some.
            least = length * _VSYNC_SLACK if self._waited else length
            time.sleep(max(0, start + least - time.perf_counter()))
            if not (drew or has_work or self._now < self._alert_until) and self._may_doze():
                self._doze(length)

    def _may_doze(self) -> bool:
        """Whether frames may be skipped. Scanning and a gamepad's repeats need the clock."""
        top = self.stack.top
        by_clock = self._now < self._awake_until or self.devices.scanning
        return top.may_doze and not (by_clock or top.tweens.live)

    def _doze(self, seconds: float) -> None:
        """Sleep through a few frames, or until an event comes."""
        for _ in range(_LOOKS_WHILE_DOZING):
            if pygame.event.peek():
                return
            time.sleep(seconds)

    def stop(self) -> None:
        self.running = False

    def frame(self, passed_ms: float) -> bool:
        """Run one frame. Returns True if the picture changed."""
        self.advance(passed_ms)
        changed = self.compose()
        if changed:
            self.present()
        return changed

    def advance(self, passed_ms: float) -> None:
        """Handle the waiting events, and step the scenes through the time that has passed."""
        self._now, self._waited = self._now + passed_ms, 0
        for event in waiting_events():
            self._alert_until = self._now + _ALERT_MS
            if self.display.notice(event):
                self.repaint()
            self.devices.listening = self.stack.top.wants_any_press
            for intent in self.devices.read(event, self._now, self.stack.own_areas):
                if device_of(event) != KEYBOARD:
                    self._awake_until = self._now + _AWAKE_AFTER_GAMEPAD_MS
                self.stack.handle(intent, device_of(event))
        for pad, move in self.devices.gamepads.repeats(self._now):
            self.stack.handle(move, pad)
        self.display.keep_awake(self._now < self._awake_until)
        self.display.type_at(self.stack.typing_at)
        size = _layout_size(self.display)
        if size != self.stack.size and self._now >= self._resize_after:
            self._resize_after = self._now + _RESIZE_EVERY_MS
            self.stack.arrange(size)
        if not self.display.minimised:
            self._lag += min(passed_ms, _MOST_CATCH_UP_MS)
        while self._lag >= STEP_MS:
            self._lag -= STEP_MS
            self.stack.update(STEP_MS)

    def compose(self) -> bool:
        """Draw and paint the scenes. Returns True if there is a new picture to present."""
        if self.display.minimised or not self.stack.draw(self.canvas, self._lag):
            return False
        items, self.canvas.items = self.canvas.items, []
        return self.display.paint(items, self.backdrop(self.stack.size))

    def present(self) -> None:
        start = time.perf_counter()
        if not self.display.painter.present():
            self.repaint()
        if self.display.painter.waits_for_refresh:
            self._waited = time.perf_counter() - start

    def prepare(self, start: float, length: float) -> bool:
        """Work ahead in small pieces while the frame has time. Returns False once all is done."""
        urgent = self.stack.leaving or self.canvas.deferred
        until = start + self._waited + length * (_URGENT_SHARE if urgent else _SPARE_SHARE)
        # Deferred art waits for one late frame at most, or a slow machine would never show it.
        if self._was_late:
            self._paint_deferred()
        self._was_late = time.perf_counter() >= until
        while time.perf_counter() < until:
            if not (self._paint_deferred() or self.stack.top.prepare() or self._do_a_chore()):
                return False
        return True

    def _paint_deferred(self) -> bool:
        if not self.canvas.deferred:
            return False
        paint = self.canvas.deferred.pop(0)
        if attempt(paint):
            self.stack.top.stale = True
        else:
            self.canvas.deferred.insert(0, paint)
        return True

    def _do_a_chore(self) -> bool:
        if self.stack.changing or (chore := next(self.chores, None)) is None:
            return False
        chore()
        return True

    def repaint(self) -> None:
        """Have the next frame drawn and painted in full."""
        self.display.painter.invalidate()
        self.stack.top.stale = True
