"""Dwell: the pointer chooses what it rests on. It may be a gaze, which is never still."""

from collections.abc import Hashable, Sequence
from math import pi

from pygame import Rect, Surface, Vector2

from game.access.scanning import HIGHLIGHT
from game.access.targets import Target
from game.engine.canvas import Canvas
from game.engine.view import Point
from game.ui import shapes, vector
from game.ui.sprites import cached

_SMOOTHING_MS = 90
_DRAINING = 2  # a glance away costs twice its length, and not all
_AWAY_MS = 300  # the pointer has left what it chose
_SHOWN_AFTER = 0.15  # of the time, so that no ring flickers under a passing look
_STEPS = 30
# In units: round the place of a choice, where the next screen's controls are not chosen too.
_SPENT = 50
_RING = 46


class Dwell:
    """Fills a ring on the target under a smoothed pointer, and chooses it when that is full."""

    def __init__(self) -> None:
        self._at: Vector2 | None = None
        self.filled: dict[Hashable, float] = {}  # by target, the share of its ring
        self._under: Target | None = None
        self._spent: tuple[Hashable, Rect] | None = None
        self._away_ms = 0

    @property
    def progress(self) -> tuple[Target, int] | None:
        """What is being chosen, and how many steps of its ring are full."""
        share = self.filled.get(self._under.key, 0) if self._under else 0
        return (
            (self._under, round(share * _STEPS)) if self._under and share > _SHOWN_AFTER else None
        )

    def forget(self) -> None:
        self.filled, self._under = {}, None

    def spend(self, at: Point, unit: float) -> None:
        """Block further choices at this point, until the pointer has been away from it."""
        spot = Rect(at, (0, 0)).inflate(2 * _SPENT * unit, 2 * _SPENT * unit)
        under = self._under
        self._spent = (under.key, spot.clip(under.rect)) if under else (None, spot)
        self._away_ms = 0
        self.forget()

    def advance(
        self, ms: int, pointer: Point | None, targets: Sequence[Target], whole_ms: int, unit: float
    ) -> Target | None:
        """Let time pass, and return the target whose ring has just filled, if any."""
        if pointer is None:
            self._at = None
            self.forget()
            return None
        at = self._at = (self._at or Vector2(pointer)).lerp(pointer, min(1, ms / _SMOOTHING_MS))
        under = next((target for target in targets if target.rect.collidepoint(at)), None)
        self._under = under = None if self._is_spent(ms, at, under, unit) else under
        step = ms / whole_ms
        gained = {under.key: self.filled.get(under.key, 0) + step} if under else {}
        drained = {key: share - _DRAINING * step for key, share in self.filled.items()}
        self.filled = {key: share for key, share in drained.items() if share > 0} | gained
        if not under or self.filled[under.key] < 1:
            return None
        self.spend((at.x, at.y), unit)
        return under

    def _is_spent(self, ms: int, at: Vector2, under: Target | None, unit: float) -> bool:
        if self._spent is None:
            return False
        key, spot = self._spent
        again = under is not None and under.key == key
        if again or spot.inflate(_SPENT * unit / 2, _SPENT * unit / 2).collidepoint(at):
            self._away_ms = max(0, self._away_ms - ms)
        else:
            self._away_ms += ms
        if self._away_ms >= _AWAY_MS:
            self._spent = None
        if under and again:
            return not under.repeats
        return bool(spot.collidepoint(at))

    def draw(self, canvas: Canvas, unit: float) -> None:
        """Draw the ring in the middle of its target, which gives the eye somewhere to rest."""
        if self.progress:
            target, steps = self.progress
            rect = target.rect
            frame = shapes.ring(rect.size, target.radius, HIGHLIGHT, max(2, round(2.5 * unit)))
            canvas.centre(frame, rect.center)
            canvas.centre(_ring(min(round(_RING * unit), *rect.size), steps), rect.center)


@cached
def _ring(pixels: int, steps: int) -> Surface:
    circle, length = '<circle cx="50" cy="50" r="38" fill="none"', 2 * pi * 38
    dash = f'stroke-dasharray="{length * steps / _STEPS:.2f} {length:.2f}"' * (steps < _STEPS)
    drawing = (
        f'{circle} stroke="#000000" stroke-opacity="0.8" stroke-width="22"/>'
        f'{circle} stroke="{HIGHLIGHT}" stroke-width="14" transform="rotate(-90 50 50)" {dash}/>'
    )
    return vector.rasterise(drawing, (100, 100), (pixels, pixels))
