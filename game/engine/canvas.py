"""Scenes say what to draw; the canvas repaints only what differs from the last frame.

A sprite is recognised by identity, so it must not be changed once it has been drawn.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import compress, count, filterfalse
from operator import ne
from weakref import WeakKeyDictionary

from pygame import Rect, Surface

from game.engine.view import Facing, Point, View

OPAQUE = 255
Item = tuple[Surface, int, int, int]  # sprite, left, top, alpha

# Pixel for pixel, many small areas cost more than one large one.
_WORTH_SCATTERING = 0.6
_MANY, _CELLS = 100, 6

_turned: WeakKeyDictionary[Surface, dict[Facing, Surface]] = WeakKeyDictionary()


class Canvas:
    def __init__(self) -> None:
        self.items: list[Item] = []
        # Slow painting that this frame went without. With None, a frame waits for all of it.
        self.put_off: list[Callable[[], object]] | None = None
        self._painted: list[Item] = []
        self._rects: list[Rect] = []  # one for each painted item
        self._backdrop: Surface | None = None

    def draw(self, sprite: Surface, topleft: Point, opacity: float = 1) -> None:
        if opacity > 0:
            alpha = OPAQUE if opacity >= 1 else round(opacity * OPAQUE)
            self.items.append((sprite, round(topleft[0]), round(topleft[1]), alpha))

    def centre(self, sprite: Surface, centre: Point, opacity: float = 1) -> None:
        self.draw(sprite, (centre[0] - sprite.width // 2, centre[1] - sprite.height // 2), opacity)

    def invalidate(self) -> None:
        """The target has lost its pixels."""
        self._backdrop = None

    def paint(self, target: Surface, backdrop: Surface) -> bool:
        """Bring the target up to date and start a new frame. False if nothing changed."""
        items, self.items = self.items, []
        areas = _joined(self._changes(items))
        if backdrop is not self._backdrop:
            self._backdrop, areas = backdrop, [target.get_rect()]
        for area in areas:
            target.set_clip(area)
            target.blit(backdrop, area, area)
            _blit(target, map(items.__getitem__, area.collidelistall(self._rects)))
        target.set_clip(None)
        return bool(areas)

    def _changes(self, items: list[Item]) -> list[Rect]:
        before, self._painted = self._painted, items
        # Most frames differ in one short stretch of the list, so only that is looked into.
        head = _alike(before, items)
        tail = _alike(before[head:][::-1], items[head:][::-1])
        was = slice(head, len(before) - tail)
        old, new = before[was], items[head : len(items) - tail]
        rects = dict(zip(old, self._rects[was], strict=True))
        gone, come = rects.keys() - new, set(new) - rects.keys()
        rects |= {item: Rect(item[1:3], item[0].size) for item in come}
        self._rects[was] = map(rects.__getitem__, new)
        stayed = [*filterfalse(gone.__contains__, old)], [*filterfalse(come.__contains__, new)]
        return [rects[item] for item in (*gone, *come, *_reordered(*stayed))]


def faded(items: Iterable[Item], opacity: float) -> list[Item]:
    return [(sprite, x, y, round(alpha * opacity)) for sprite, x, y, alpha in items]


def clipped(items: Iterable[Item], area: Rect) -> Iterator[Item]:
    """What lies between the area's top and bottom."""
    for item in items:
        sprite, left, top, alpha = item
        first, end = max(0, area.top - top), min(sprite.height, area.bottom - top)
        if end - first == sprite.height:
            yield item
        elif end > first:
            yield _rows(sprite, first, end), left, top + first, alpha


@lru_cache(maxsize=32)
def _rows(sprite: Surface, first: int, end: int) -> Surface:
    """The same sprite each time, so that the canvas sees that it has not changed."""
    return sprite.subsurface(0, first, sprite.width, end - first)


def turned(item: Item, view: View) -> Item:
    """From a reader's coordinates to the screen's."""
    sprite, left, top, alpha = item
    rect = view.outward(Rect(left, top, *sprite.size))
    if view.facing:
        known = _turned.setdefault(sprite, {})
        if view.facing not in known:
            known[view.facing] = view.facing.turn(sprite)
        sprite = known[view.facing]
    return sprite, rect.x, rect.y, alpha


def _blit(target: Surface, items: Iterable[Item]) -> None:
    for sprite, left, top, alpha in items:
        if alpha == OPAQUE:
            target.blit(sprite, (left, top))
        else:
            sprite.set_alpha(alpha)
            target.blit(sprite, (left, top))
            sprite.set_alpha(OPAQUE)


def _alike(one: list[Item], other: list[Item]) -> int:
    """How many items the lists start with in common."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


def _reordered(before: list[Item], after: list[Item]) -> Iterator[Item]:
    """The items to take out of both lists, for the rest to lie in the same order."""
    while before != after:
        index = _alike(before, after)
        went_later = index == len(after) or before[index + 1 : index + 2] == [after[index]]
        moved = (before if went_later else after)[index]
        yield moved
        before, after = ([item for item in side if item != moved] for side in (before, after))


def _joined(rects: list[Rect]) -> list[Rect]:
    """Areas may overlap, so they are joined only where that costs less to paint."""
    if len(rects) > _MANY:
        return _by_cell(rects)
    areas: list[Rect] = []
    for rect in rects:
        for index in reversed(rect.collidelistall(areas)):
            other = areas[index]
            both = rect.union(other)
            if both.w * both.h <= rect.w * rect.h + other.w * other.h:
                rect = both
                del areas[index]
        areas.append(rect)
    whole = areas[0].unionall(areas) if areas else Rect()
    return (
        [whole]
        if sum(area.w * area.h for area in areas) > _WORTH_SCATTERING * whole.w * whole.h
        else areas
    )


def _by_cell(rects: list[Rect]) -> list[Rect]:
    """A crowd, such as sparks: in each cell of a coarse grid, one area round all that is there."""
    whole = rects[0].unionall(rects)
    width, height = whole.w // _CELLS + 1, whole.h // _CELLS + 1
    areas = []
    for top in range(whole.top, whole.bottom, height):
        for left in range(whole.left, whole.right, width):
            cell = Rect(left, top, width, height)
            if here := cell.collideobjectsall(rects):
                areas.append(here[0].unionall(here).clip(cell))
    return areas
