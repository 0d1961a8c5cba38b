"""The lit cloth that lies behind every scene."""

import random
from functools import lru_cache
from math import hypot

import pygame
from pygame import Color, Surface

from game.engine.view import Size
from game.themes import Theme

_LIGHT = 48  # the light is worked out on a grid this small, and stretched
_WEAVE = 128
_NAP = 5  # enough grain to read as cloth, and to hide the bands of a dark gradient


@lru_cache(maxsize=1)
def felt(theme: Theme, size: Size) -> Surface:
    """The screen's own, of which only one is kept."""
    return woven(theme, size)


def woven(theme: Theme, size: Size) -> Surface:
    cloth = pygame.transform.smoothscale(_light(theme), size)
    weave = _weave()
    tiles = [(weave, (x, y)) for x in range(0, size[0], _WEAVE) for y in range(0, size[1], _WEAVE)]
    cloth.fblits(tiles, pygame.BLEND_RGB_ADD)
    return cloth


def _light(theme: Theme) -> Surface:
    centre, middle, edge = (Color(colour) - Color(2, 2, 2) for colour in theme.felt)
    light = Surface((_LIGHT, _LIGHT), depth=32)
    for y in range(_LIGHT):
        for x in range(_LIGHT):
            far = min(1, hypot(x / (_LIGHT - 1) - 0.5, y / (_LIGHT - 1) - 0.46) / 0.7) ** 1.4 * 2
            light.set_at(
                (x, y), centre.lerp(middle, far) if far < 1 else middle.lerp(edge, far - 1)
            )
    return light


def _weave() -> Surface:
    grain = random.Random(0).randbytes(_WEAVE * _WEAVE)
    grey = pygame.image.frombytes(grain, (_WEAVE, _WEAVE), "P")
    grey.set_palette([(level % _NAP,) * 3 for level in range(256)])
    weave = Surface(grey.size, depth=32)
    weave.blit(grey)
    return weave
