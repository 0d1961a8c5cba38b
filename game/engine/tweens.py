"""Values that move over time, and calls that wait for their moment.

    tweens.to(card, 240, lift=1).then(100, lift=0).call(landed)

Times are milliseconds of game time. Each scene owns a set, which stands still while it is covered.
"""

from collections.abc import Callable

import pytweening

Ease = Callable[[float], float]

LINEAR: Ease = pytweening.linear
SMOOTH: Ease = pytweening.easeInOutSine
SLOWING: Ease = pytweening.easeOutQuad
SETTLE: Ease = pytweening.easeOutCubic
SPRING: Ease = pytweening.easeOutBack


class Tween:
    """Moves attributes of one object to their goals, over a span of time."""

    def __init__(
        self, owner: "Tweens", target: object, span: range, ease: Ease, goals: dict[str, float]
    ) -> None:
        self.target, self.span, self.goals = target, span, goals
        self.origins: dict[str, float] | None = None  # read when it starts, not when it is planned
        self.done: Callable[[], object] | None = None
        self._owner, self._ease = owner, ease
        self._next: Tween | None = None

    def then(self, ms: int, *, ease: Ease = SMOOTH, delay: int = 0, **goals: float) -> "Tween":
        """Add a tween of the same target that starts when this one ends, and return it."""
        delay += self.span.stop - self._owner.now
        self._next = self._owner.to(self.target, ms, ease=ease, delay=delay, **goals)
        return self._next

    def call(self, done: Callable[[], object]) -> "Tween":
        """Have a function called when this tween ends."""
        self.done = done
        return self

    def cancel(self) -> None:
        """Stop this tween where it is, and all that were to follow it."""
        self._owner.live.pop(self, None)
        self.done = None  # which may refer to whatever holds this tween
        if self._next:
            self._next.cancel()

    def show(self, now: float) -> None:
        if self.origins is not None:
            over = now >= self.span.stop
            part = 1 if over else self._ease((now - self.span.start) / len(self.span))
            for name, goal in self.goals.items():
                setattr(self.target, name, self.origins[name] * (1 - part) + goal * part)


class Tweens:
    """A scene's clock, with its running and waiting tweens."""

    def __init__(self) -> None:
        self.now = 0
        self.live: dict[Tween, None] = {}  # a set that keeps its order

    def to(
        self, target: object, ms: int, *, ease: Ease = SMOOTH, delay: int = 0, **goals: float
    ) -> Tween:
        """Move attributes of `target`. On starting, it takes them over from any other tween."""
        start = self.now + delay
        tween = Tween(self, target, range(start, start + ms), ease, goals)
        self.live[tween] = None
        return tween

    def after(self, ms: int, done: Callable[[], object]) -> Tween:
        """Call a function after a delay."""
        return self.to(None, 0, delay=ms).call(done)

    def stop(self, target: object) -> None:
        """Cancel every tween of this target."""
        for tween in [tween for tween in self.live if tween.target is target]:
            tween.cancel()

    def clear(self) -> None:
        """Cancel every tween."""
        for tween in list(self.live):
            tween.cancel()

    def advance(self, ms: int) -> bool:
        """Move the clock on. Returns True if anything moved or was called."""
        self.now += ms
        if not self.live:
            return False
        moved = False
        for tween in tuple(self.live):
            if tween.span.start > self.now or tween not in self.live:
                continue
            moved = True
            if tween.origins is None:
                self._start(tween)
            if tween.span.stop <= self.now:
                tween.show(self.now)
                del self.live[tween]
                done, tween.done = tween.done, None
                if done:
                    done()
        return moved

    def show(self, ahead: float) -> bool:
        """Set the values for a frame that falls `ahead` of the last step. True if any is moving."""
        running = [tween for tween in self.live if tween.origins]
        for tween in running:
            tween.show(self.now + ahead)
        return bool(running)

    def _start(self, tween: Tween) -> None:
        for other in self.live:
            if other.target is tween.target and other.origins is not None:
                other.show(self.now)
                other.goals = {n: goal for n, goal in other.goals.items() if n not in tween.goals}
        tween.origins = {name: getattr(tween.target, name) for name in tween.goals}
