"""Remembers painted sprites by what they were painted from, within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from pathlib import Path
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import SRCALPHA, Surface, image

from game.engine.view import Size

P = ParamSpec("P")

_LEAST_PIXELS = 2_500_000


class _Cache:
    def __init__(self) -> None:
        self.sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0
        self.budget = _LEAST_PIXELS

    def keep(self, key: Hashable, sprite: Surface) -> None:
        self.sprites[key] = sprite
        self.pixels += sprite.width * sprite.height
        while self.pixels > self.budget and len(self.sprites) > 1:
            oldest = self.sprites.popitem(last=False)[1]
            self.pixels -= oldest.width * oldest.height


_cache = _Cache()


def cached(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """The same arguments give the same sprite, which is how the canvas sees that nothing moved."""

    @wraps(paint)
    def recall(*args: P.args, **named: P.kwargs) -> Surface:
        key = (paint, args, *named.items())
        sprite = _cache.sprites.get(key)
        if sprite is None:
            sprite = paint(*args, **named)
            _cache.keep(key, sprite)
        else:
            _cache.sprites.move_to_end(key)
        return sprite

    return recall


def kept_while_shown(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """For what may fill a screen: with all that it is painted from, that is over the budget."""
    shown: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    @wraps(paint)
    def recall(*args: P.args, **named: P.kwargs) -> Surface:
        key = (args, *named.items())
        if (sprite := shown.get(key)) is None:
            sprite = shown[key] = paint(*args, **named)
        return sprite

    return recall


def budget_for(screen: Size) -> None:
    """A screen's worth of sprites is all that one scene can show."""
    _cache.budget = max(_LEAST_PIXELS, screen[0] * screen[1])


def clear(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), SRCALPHA)


def loaded(path: Path) -> Surface:
    """A picture file of any depth or palette, in the one format that sprites have."""
    picture = image.load(path)
    sprite = clear(picture.size)
    sprite.blit(picture)
    return sprite
