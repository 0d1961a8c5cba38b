"""Tells taps from hands, and counts a touch once however many times it is reported."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from pygame import Rect

from game.engine.intents import MOUSE, Pointer, Touch
from game.engine.view import Point

_TOGETHER_MS = 150
_LINGER_MS = 600  # a hand that is laid down slowly gives itself away by staying
_ECHO_MS = 400
# SDL reports no physical sizes, so distances are shares of the screen's short side.
_CLOSE = 0.12  # two fingers of one hand
_SPREAD = 0.22  # from each to the next, of three or more
_ECHO = 0.04


@dataclass
class _Contact:
    at: Point
    since: float
    counts: bool = True
    area: int | None = None  # which person's own area it landed in


class Contacts:
    def __init__(self) -> None:
        self._down: dict[int, _Contact] = {}
        self._lifted: dict[int, _Contact] = {}

    def sift(
        self, pointer: Pointer, now: float, short_side: int, areas: Sequence[Rect]
    ) -> list[Pointer]:
        """Each of `areas` is one person's own, so one finger in each is never a hand."""
        if pointer.touch is Touch.PRESS:
            return self._press(pointer, now, short_side, areas)
        contact = self._down.get(pointer.id)
        if contact is None:
            hovers = pointer.id == MOUSE and not self._echoes(pointer, now, short_side)
            return [pointer._replace(touch=Touch.HOVER)] if hovers else []
        contact.at = pointer.at
        cancelled = []
        if pointer.touch is Touch.RELEASE:
            lingering = {n: c for n, c in self._down.items() if now - c.since > _LINGER_MS}
            cancelled = _cancel(_hand(pointer.id, lingering, short_side))
        if pointer.touch in (Touch.RELEASE, Touch.CANCEL):
            del self._down[pointer.id]
            if contact.counts:
                self._lifted[pointer.id] = _Contact(pointer.at, now)
        return [pointer] if contact.counts else cancelled

    def _press(
        self, pointer: Pointer, now: float, short_side: int, areas: Sequence[Rect]
    ) -> list[Pointer]:
        self._lifted = {n: c for n, c in self._lifted.items() if now - c.since < _ECHO_MS}
        echo = self._echoes(pointer, now, short_side)
        area = next((n for n, rect in enumerate(areas) if rect.collidepoint(pointer.at)), None)
        self._down[pointer.id] = _Contact(pointer.at, now, not echo, area)
        if echo:
            return []
        landed = {n: c for n, c in self._down.items() if now - c.since < _TOGETHER_MS}
        return _cancel(_hand(pointer.id, landed, short_side)) or [pointer]

    def _echoes(self, pointer: Pointer, now: float, short_side: int) -> bool:
        """Some systems report a touch as a finger and again as a plain click, in either order."""
        lifted = [(n, c) for n, c in self._lifted.items() if now - c.since < _ECHO_MS]
        return any(
            (other == MOUSE) != (pointer.id == MOUSE)
            and dist(contact.at, pointer.at) < _ECHO * short_side
            for other, contact in (*self._down.items(), *lifted)
        )


def _hand(finger: int, among: dict[int, _Contact], short_side: int) -> dict[int, _Contact]:
    """The hand that this finger is part of, which is empty if it is by itself."""
    fingers = {n: contact for n, contact in among.items() if n != MOUSE}
    if finger not in fingers:
        return {}
    for reach, least in ((_SPREAD, 3), (_CLOSE, 2)):
        group = _linked(finger, fingers, reach * short_side)
        owners = {contact.area for contact in group.values()} - {None}
        if len(group) >= least and len(owners) < len(group):
            return group
    return {}


def _linked(finger: int, fingers: dict[int, _Contact], reach: float) -> dict[int, _Contact]:
    """All that can be reached from this one, in steps from finger to finger."""
    found = [finger]
    for member in found:
        at = fingers[member].at
        found += [n for n, c in fingers.items() if n not in found and dist(c.at, at) < reach]
    return {n: fingers[n] for n in found}


def _cancel(hand: dict[int, _Contact]) -> list[Pointer]:
    cancelled = [Pointer(Touch.CANCEL, n, c.at) for n, c in hand.items() if c.counts]
    for member in hand.values():
        member.counts = False
    return cancelled
