"""Runs frames as the loop does, without the sleep between them, and times each part."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect, Surface

from game.engine.loop import Loop

FRAME_MS = 1000 / 60
# Compose is input, steps, saving, and painting what changed. Prepare is work ahead of need.
PARTS = ("compose", "present", "prepare")
# In milliseconds. A plain tuple, because thousands of any other kind would slow the collector.
Cost = tuple[float, ...]


class Stopwatch:
    def __init__(self) -> None:
        self.costs: dict[str, list[Cost]] = defaultdict(list)
        self.presented: dict[str, int] = defaultdict(int)
        self.first_showings: dict[str, float] = {}  # each screen's slowest whole frame
        self.baselines: list[float] = []
        self._screen: str | None = None

    def frame(self, loop: Loop, scenario: str | None, if_moving: bool) -> None:
        """A frame of no scenario is run and not counted."""
        start = time.perf_counter()
        loop.advance(FRAME_MS)
        changed = loop.compose()
        composed = time.perf_counter()
        if changed:
            loop.present()
        presented = time.perf_counter()
        loop.prepare(start, FRAME_MS / 1000)
        spans = (composed - start, presented - composed, time.perf_counter() - presented)
        cost = tuple(span * 1000 for span in spans)
        if scenario and (changed or not if_moving):
            self.costs[scenario].append(cost)
            self.presented[scenario] += changed
        if self._screen:
            self.first_showings[self._screen] = max(self.first_showings[self._screen], sum(cost))

    @contextmanager
    def showing(self, screen: str) -> Iterator[None]:
        """The frames run meanwhile are this screen's first showing, unless it has had one."""
        if screen not in self.first_showings:
            self._screen, self.first_showings[screen] = screen, 0
        yield
        self._screen = None

    def baseline(self, loop: Loop, backdrop: Surface, card: Surface, places: list[Rect]) -> None:
        """Time what a game without a canvas would paint in every frame."""
        screen = loop.display.surface
        for _ in range(5):
            start = time.perf_counter()
            screen.blit(backdrop)
            for place in places:
                screen.blit(card, card.get_rect(center=place.center))
            self.baselines.append((time.perf_counter() - start) * 1000)
            loop.present()  # as after any frame, so that the caches are no warmer
        loop.repaint()
        loop.frame(FRAME_MS)
