"""Remembers painted sprites by what they were painted from, within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from pathlib import Path
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import SRCALPHA, Surface, image

from game.engine.canvas import Canvas
from game.engine.view import Size

P = ParamSpec("P")

_LEAST_PIXELS = 2_000_000
# Letters, icons and sparks have a shelf of their own, so that one large card cannot push out
# hundreds of them. These are shares of the budget.
_SMALL_SPRITE, _SMALL_SHELF = 0.005, 0.25


class _NotYetError(Exception):
    """Slow art was asked for by someone who would rather go without."""


class _Shelf:
    """Drops what has gone unused for longest."""

    def __init__(self, share: float) -> None:
        self.sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self._share, self._pixels = share, 0

    def keep(self, key: Hashable, sprite: Surface, budget: int) -> None:
        self.sprites[key] = sprite
        self._pixels += sprite.width * sprite.height
        while self._pixels > budget * self._share and len(self.sprites) > 1:
            oldest = self.sprites.popitem(last=False)[1]
            self._pixels -= oldest.width * oldest.height


class _Cache:
    def __init__(self) -> None:
        self.budget = _LEAST_PIXELS
        self.refuses_art = False
        # Whatever is still held by a shelf or by a scene. A screen may show more than the budget.
        self.alive: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._small, self._large = _Shelf(_SMALL_SHELF), _Shelf(1 - _SMALL_SHELF)

    def shelve(self, key: Hashable, sprite: Surface) -> None:
        small = sprite.width * sprite.height < self.budget * _SMALL_SPRITE
        shelf = self._small if small else self._large
        try:
            shelf.sprites.move_to_end(key)
        except KeyError:
            shelf.keep(key, sprite, self.budget)


_cache = _Cache()


def _remembering(paint: Callable[P, Surface], slow: bool, shelved: bool) -> Callable[P, Surface]:
    @wraps(paint)
    def recall(*args: P.args, **named: P.kwargs) -> Surface:
        key = (paint, args, *named.items())
        if (sprite := _cache.alive.get(key)) is None:
            if slow and _cache.refuses_art:
                raise _NotYetError
            sprite = paint(*args, **named)
            if any(sprite is given for given in args):
                return sprite  # its own key would keep it alive for ever
            _cache.alive[key] = sprite
        if shelved:
            _cache.shelve(key, sprite)
        return sprite

    return recall


def cached(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """The same arguments give the same sprite, which is how the canvas sees that nothing moved."""
    return _remembering(paint, slow=False, shelved=True)


def cached_art(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """For what takes milliseconds to paint, which `if_ready` does not wait for."""
    return _remembering(paint, slow=True, shelved=True)


def passing(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a frame of a movement: the same sprite while it is shown, and no place on the shelf."""
    return _remembering(paint, slow=False, shelved=False)


def kept_while_shown(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """For art that may fill a screen, and would push all else off the shelf."""
    return _remembering(paint, slow=True, shelved=False)


def if_ready(paint: Callable[[], Surface], canvas: Canvas) -> Surface | None:
    """None if it needs slow art that this canvas lets wait until after the frame."""
    if canvas.put_off is None:
        return paint()
    _cache.refuses_art = True
    try:
        return paint()
    except _NotYetError:
        canvas.put_off.append(paint)
        return None
    finally:
        _cache.refuses_art = False


def budget_for(screen: Size) -> None:
    _cache.budget = max(_LEAST_PIXELS, screen[0] * screen[1])


def clear(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), SRCALPHA)


def loaded(path: Path) -> Surface:
    """A picture file of any depth or palette, in the one format that sprites have."""
    picture = image.load(path)
    sprite = clear(picture.size)
    sprite.blit(picture)
    return sprite
