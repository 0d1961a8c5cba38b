"""Caches painted sprites by their arguments, within a memory budget."""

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
# Letters, icons and sparks have a list of their own, so that one large card cannot push out
# hundreds of them. These are shares of the budget.
_SMALL_SPRITE, _SMALL_SHARE = 0.005, 0.25


class _NotCachedError(Exception):
    """Raised when slow art is not cached, and this frame has no time to paint it."""


class _RecentSprites:
    """Keeps the most recently used sprites, up to a share of the budget."""

    def __init__(self, share: float) -> None:
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self._share, self._pixels = share, 0

    def keep(self, key: Hashable, sprite: Surface, budget: int) -> None:
        try:
            self._sprites.move_to_end(key)
        except KeyError:
            self._sprites[key] = sprite
            self._pixels += sprite.width * sprite.height
            while self._pixels > budget * self._share and len(self._sprites) > 1:
                oldest = self._sprites.popitem(last=False)[1]
                self._pixels -= oldest.width * oldest.height


class _Cache:
    def __init__(self) -> None:
        self.budget = _LEAST_PIXELS
        self.refuses_slow_art = False
        # Every sprite that is kept here or held by a scene. A screen may show more than the budget.
        self.alive: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._small, self._large = _RecentSprites(_SMALL_SHARE), _RecentSprites(1 - _SMALL_SHARE)

    def keep(self, key: Hashable, sprite: Surface) -> None:
        is_small = sprite.width * sprite.height < self.budget * _SMALL_SPRITE
        (self._small if is_small else self._large).keep(key, sprite, self.budget)


_cache = _Cache()


def _caching(paint: Callable[P, Surface], slow: bool, kept: bool) -> Callable[P, Surface]:
    @wraps(paint)
    def lookup(*args: P.args, **named: P.kwargs) -> Surface:
        key = (paint, args, *named.items())
        if (sprite := _cache.alive.get(key)) is None:
            if slow and _cache.refuses_slow_art:
                raise _NotCachedError
            sprite = paint(*args, **named)
            if any(sprite is given for given in args):
                return sprite  # its own key would keep it alive for ever
            _cache.alive[key] = sprite
        if kept:
            _cache.keep(key, sprite)
        return sprite

    return lookup


def cached(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """Return the same sprite for the same arguments. That is how a painter sees no change."""
    return _caching(paint, slow=False, kept=True)


def cached_art(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """Like `cached`, for art that takes milliseconds to paint. `if_ready` does not wait for it."""
    return _caching(paint, slow=True, kept=True)


def kept_while_shown(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """Like `cached_art`, but only while a scene holds the sprite. It is for very large art."""
    return _caching(paint, slow=True, kept=False)


def if_ready(paint: Callable[[], Surface], canvas: Canvas) -> Surface | None:
    """Return the sprite, or None if it needs slow art. That is then painted between frames."""
    if canvas.deferred is None:
        return paint()
    _cache.refuses_slow_art = True
    try:
        return paint()
    except _NotCachedError:
        canvas.deferred.append(paint)
        return None
    finally:
        _cache.refuses_slow_art = False


def budget_for(screen: Size) -> None:
    """Let the cache keep as many pixels as the screen has."""
    _cache.budget = max(_LEAST_PIXELS, screen[0] * screen[1])


def clear(size: Size) -> Surface:
    """Return a new transparent sprite."""
    return Surface((max(1, size[0]), max(1, size[1])), SRCALPHA)


def loaded(path: Path) -> Surface:
    """Load a picture of any depth or palette, in the one format that sprites have."""
    picture = image.load(path)
    sprite = clear(picture.size)
    sprite.blit(picture)
    return sprite
