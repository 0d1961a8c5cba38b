"""Tells taps from hands, and counts a touch once however many times it is reported."""

from dataclasses import dataclass
from math import dist

from game.engine.intents import MOUSE, Pointer, Touch
from game.engine.view import Point

_TOGETHER_MS = 150
_ECHO_MS = 400
# SDL reports no physical sizes, so distances are shares of the screen's short side.
_HAND = 0.12
_ECHO = 0.04


@dataclass
class _Contact:
    at: Point
    since: float
    counts: bool = True


class Contacts:
    def __init__(self) -> None:
        self._down: dict[int, _Contact] = {}
        self._lifted: dict[int, _Contact] = {}

    def sift(self, pointer: Pointer, now: float, short_side: int) -> list[Pointer]:
        if pointer.touch is Touch.PRESS:
            return self._press(pointer, now, short_side)
        contact = self._down.get(pointer.id)
        if contact is None:
            hovers = pointer.id == MOUSE and not self._echoes(pointer, now, short_side)
            return [pointer._replace(touch=Touch.HOVER)] if hovers else []
        contact.at = pointer.at
        if pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            del self._down[pointer.id]
            if contact.counts:
                self._lifted[pointer.id] = _Contact(pointer.at, now)
        return [pointer] if contact.counts else []

    def _press(self, pointer: Pointer, now: float, short_side: int) -> list[Pointer]:
        self._lifted = {n: c for n, c in self._lifted.items() if now - c.since < _ECHO_MS}
        echo = self._echoes(pointer, now, short_side)
        contact = self._down[pointer.id] = _Contact(pointer.at, now, counts=not echo)
        if echo:
            return []
        landed = {n: c for n, c in self._down.items() if now - c.since < _TOGETHER_MS}
        fingers = {n: c for n, c in landed.items() if n != MOUSE}
        close = {n: c for n, c in fingers.items() if dist(c.at, contact.at) < _HAND * short_side}
        hand = fingers if len(fingers) > 2 else close
        if pointer.id == MOUSE or len(hand) < 2:
            return [pointer]
        cancelled = [Pointer(Touch.CANCEL, n, c.at) for n, c in hand.items() if c.counts]
        for member in hand.values():
            member.counts = False
        return cancelled

    def _echoes(self, pointer: Pointer, now: float, short_side: int) -> bool:
        """Some systems report a touch as a finger and again as a plain click, in either order."""
        lifted = [(n, c) for n, c in self._lifted.items() if now - c.since < _ECHO_MS]
        return any(
            (other == MOUSE) != (pointer.id == MOUSE)
            and dist(contact.at, pointer.at) < _ECHO * short_side
            for other, contact in (*self._down.items(), *lifted)
        )
