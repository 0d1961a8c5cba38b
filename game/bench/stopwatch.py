"""Runs frames as the loop does, without the sleep between them, and times each part."""

import time
from collections import defaultdict
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.loop import Loop

FRAME_MS = 1000 / 60


class Cost(NamedTuple):
    """In milliseconds."""

    compose: float  # input, steps, saving, and painting what changed
    present: float
    prepare: float  # work ahead of need, in the time that was left


class Stopwatch:
    def __init__(self, loop: Loop) -> None:
        self.costs: dict[str, list[Cost]] = defaultdict(list)
        self.presented: dict[str, int] = defaultdict(int)
        self.baselines: list[float] = []
        self._loop = loop

    def frame(self, scenario: str | None) -> None:
        """A frame of no scenario is run and not counted."""
        loop, start = self._loop, time.perf_counter()
        loop.advance(FRAME_MS)
        changed = loop.compose()
        composed = time.perf_counter()
        if changed:
            loop.present()
        presented = time.perf_counter()
        loop.prepare(start, FRAME_MS / 1000)
        spans = (composed - start, presented - composed, time.perf_counter() - presented)
        if scenario:
            self.costs[scenario].append(Cost(*(span * 1000 for span in spans)))
            self.presented[scenario] += changed

    def baseline(self, backdrop: Surface, card: Surface, places: list[Rect]) -> None:
        """Time what a game without a canvas would paint in every frame."""
        screen = self._loop.display.surface
        for _ in range(5):
            start = time.perf_counter()
            screen.blit(backdrop)
            for place in places:
                screen.blit(card, card.get_rect(center=place.center))
            self.baselines.append((time.perf_counter() - start) * 1000)
            self._loop.present()  # as after any frame, so that the caches are no warmer
        self._loop.repaint()
        self.frame(None)
