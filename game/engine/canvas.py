"""Scenes say what to draw; the canvas repaints only what differs from the last frame.

A sprite is recognised by identity, so it must not be changed once it has been drawn.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from pygame import Rect, Surface

from game.engine.view import Facing, Point, View

OPAQUE = 255
Item = tuple[Surface, int, int, int]  # sprite, left, top, alpha


class Canvas:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._painted: list[Item] = []
        self._backdrop: Surface | None = None
        self._turned: WeakKeyDictionary[Surface, tuple[Facing, Surface]] = WeakKeyDictionary()

    def draw(self, sprite: Surface, topleft: Point, opacity: float = 1) -> None:
        if opacity > 0:
            alpha = min(OPAQUE, round(opacity * OPAQUE))
            self.items.append((sprite, round(topleft[0]), round(topleft[1]), alpha))

    def centre(self, sprite: Surface, centre: Point, opacity: float = 1) -> None:
        self.draw(sprite, (centre[0] - sprite.width // 2, centre[1] - sprite.height // 2), opacity)

    @contextmanager
    def within(self, view: View) -> Iterator[None]:
        """Whatever is drawn inside is in the reader's coordinates."""
        start = len(self.items)
        yield
        if view.facing or view.area.topleft != (0, 0):
            self.items[start:] = [self._outward(item, view) for item in self.items[start:]]

    def _outward(self, item: Item, view: View) -> Item:
        sprite, left, top, alpha = item
        rect = view.outward(Rect(left, top, *sprite.size))
        if view.facing:
            turned = self._turned.get(sprite)
            if turned is None or turned[0] != view.facing:
                turned = self._turned[sprite] = view.facing, view.facing.turn(sprite)
            sprite = turned[1]
        return sprite, rect.x, rect.y, alpha

    def invalidate(self) -> None:
        """The target has lost its pixels."""
        self._backdrop = None

    def paint(self, target: Surface, backdrop: Surface) -> bool:
        """Bring the target up to date and start a new frame. False if nothing changed."""
        items, self.items = self.items, []
        whole = backdrop is not self._backdrop
        areas = [target.get_rect()] if whole else _changes(self._painted, items)
        self._painted, self._backdrop = items, backdrop
        if areas:
            rects = _rects(items)
            for area in areas:
                target.set_clip(area)
                target.blit(backdrop, area, area)
                _blit(target, (items[index] for index in area.collidelistall(rects)))
            target.set_clip(None)
        return bool(areas)


def faded(items: Iterable[Item], opacity: float, drop: int = 0) -> list[Item]:
    return [(sprite, x, y + drop, round(alpha * opacity)) for sprite, x, y, alpha in items]


def _rects(items: Iterable[Item]) -> list[Rect]:
    return [Rect((left, top), sprite.size) for sprite, left, top, _ in items]


def _blit(target: Surface, items: Iterable[Item]) -> None:
    for sprite, left, top, alpha in items:
        if alpha == OPAQUE:
            target.blit(sprite, (left, top))
        else:
            sprite.set_alpha(alpha)
            target.blit(sprite, (left, top))
            sprite.set_alpha(OPAQUE)


def _changes(before: list[Item], after: list[Item]) -> list[Rect]:
    changed = set(before).symmetric_difference(after)
    stayed = [item for item in before if item not in changed]
    staying = [item for item in after if item not in changed]
    if stayed != staying:  # the same sprites in another order, or one of them doubled
        changed.update(staying)
    merged: list[Rect] = []
    for rect in _rects(changed):
        while (index := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged
