"""Runs frames as the loop does, without the sleep between them, and times each part."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.loop import Loop

FRAME_MS = 1000 / 60
# Compose is input, steps, saving, and painting what changed. Prepare is work ahead of need.
PARTS = ("compose", "present", "prepare")
# In milliseconds. A plain tuple, because thousands of any other kind would slow the collector.
Cost = tuple[float, ...]
_FULL_FRAME_EVERY = 40  # frames of a scenario


class Baseline(NamedTuple):
    """What a game without a canvas would paint in every frame: the felt and 52 cards."""

    backdrop: Surface
    card: Surface
    places: list[Rect]

    def paint(self, screen: Surface) -> None:
        screen.blit(self.backdrop)
        for place in self.places:
            screen.blit(self.card, self.card.get_rect(center=place.center))


class Stopwatch:
    """Times frames by a clock that counts seconds."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self.costs: dict[str, list[Cost]] = defaultdict(list)
        self.presented: dict[str, int] = defaultdict(int)
        self.first_showings: dict[str, float] = {}  # each screen's slowest whole frame
        self.baseline: Baseline | None = None  # known once the first table is dealt
        # By scenario, the milliseconds to paint the baseline, and to paint and present it.
        self.baselines: dict[str, list[float]] = defaultdict(list)
        self.full_frames: dict[str, list[float]] = defaultdict(list)
        self._screen: str | None = None

    def frame(self, loop: Loop, scenario: str | None, if_moving: bool) -> None:
        """Run one frame, and count it towards the scenario if there is one."""
        began, start = time.perf_counter(), self._clock()
        loop.advance(FRAME_MS)
        changed = loop.compose()
        composed = self._clock()
        if changed:
            loop.present()
        presented = self._clock()
        loop.prepare(began, FRAME_MS / 1000)
        spans = (composed - start, presented - composed, self._clock() - presented)
        cost = tuple(span * 1000 for span in spans)
        if scenario and (changed or not if_moving):
            self.costs[scenario].append(cost)
            self.presented[scenario] += changed
            is_due = len(self.full_frames[scenario]) * _FULL_FRAME_EVERY < len(self.costs[scenario])
            if is_due and self.baseline:
                self._time_full_frames(loop, self.baseline, scenario)
        if self._screen:
            self.first_showings[self._screen] = max(self.first_showings[self._screen], sum(cost))

    @contextmanager
    def showing(self, screen: str) -> Iterator[None]:
        """Count the frames run meanwhile as this screen's first showing, unless it has had one."""
        if screen not in self.first_showings:
            self._screen, self.first_showings[screen] = screen, 0
        yield
        self._screen = None

    def _time_full_frames(self, loop: Loop, baseline: Baseline, scenario: str) -> None:
        """Time the baseline beside a scenario, so that a drifting machine affects both alike."""
        window = loop.display.window
        if loop.display.painter.name == "software":
            screen, present = window.get_surface(), window.flip
        else:  # the window has no surface, and a copy costs no more than presenting does
            screen, shown = baseline.backdrop.copy(), baseline.backdrop.copy()
            present = partial(_copy, screen, shown)
        times = []
        for _ in range(3):
            start = time.perf_counter()
            baseline.paint(screen)
            painted = time.perf_counter()
            present()
            times.append((time.perf_counter() - start, painted - start))
        whole, painting = sorted(times)[1]
        self.full_frames[scenario].append(whole * 1000)
        self.baselines[scenario].append(painting * 1000)
        loop.repaint()
        loop.compose()
        loop.present()


def _copy(source: Surface, target: Surface) -> None:
    target.blit(source)
