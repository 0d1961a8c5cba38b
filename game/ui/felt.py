"""The lit cloth that lies behind every scene."""

import random
from functools import lru_cache
from itertools import product, takewhile
from math import hypot

import pygame
from pygame import Color, Surface

from game.colours import READABLE, contrast, from_channels, luminance, mixed
from game.engine.view import Size
from game.themes import Artwork, Theme
from game.ui import artwork

_LIGHT = 48  # the light is worked out on a grid this small, and stretched
_PROBE = (128, 128)  # a speck that is lost at this size is too small to hide a letter
_WEAVE = 128
_SPARE = 0.1  # contrast, for what rounding takes
_NAP = 5  # enough grain to read as cloth, and to hide the bands of a dark gradient


@lru_cache(maxsize=1)
def felt(theme: Theme, size: Size) -> Surface:
    """Return the screen's backdrop. Only the latest is kept."""
    return _veiled(theme.background, theme, size) if theme.background else woven(theme, size)


def visible_share(picture: Artwork, theme: Theme) -> float:
    """Return how much of an operator's background may show through the theme's colour.

    Text must keep its contrast on the worst part of the picture.
    """
    whole = artwork.fitted(picture, _PROBE).size
    probe = _on_cloth(picture, theme, whole)
    spots = {from_channels(probe.get_at(at)[:3]) for at in product(*map(range, whole))}
    worst = (min if theme.light else max)(spots, key=luminance)
    inks = theme.text, theme.quiet, theme.accent

    def is_readable(share: float) -> bool:
        ground = mixed(theme.panel, worst, share)
        return all(contrast(ink, ground) >= READABLE + _SPARE for ink in inks)

    shares = takewhile(is_readable, (step / 50 for step in range(51)))
    return max(shares, default=0)


def _on_cloth(picture: Artwork, theme: Theme, size: Size) -> Surface:
    cloth = Surface(size, depth=32)
    cloth.fill(theme.felt[1])
    cloth.blit(artwork.filling(picture, size))
    return cloth


def _veiled(picture: Artwork, theme: Theme, size: Size) -> Surface:
    """Return an operator's background, dimmed as far as text needs."""
    cloth, veil = _on_cloth(picture, theme, size), Surface(size, depth=32)
    veil.fill(theme.panel)
    veil.set_alpha(round(255 * (1 - visible_share(picture, theme))))
    cloth.blit(veil)
    return cloth


def woven(theme: Theme, size: Size) -> Surface:
    """Paint the theme's cloth: lit in the middle, with a fine grain."""
    cloth = pygame.transform.smoothscale(_light(theme), size)
    weave = _weave()
    tiles = [(weave, (x, y)) for x in range(0, size[0], _WEAVE) for y in range(0, size[1], _WEAVE)]
    cloth.fblits(tiles, pygame.BLEND_RGB_ADD)
    return cloth


@lru_cache(maxsize=2)
def _light(theme: Theme) -> Surface:
    centre, middle, edge = (Color(colour) - Color(2, 2, 2) for colour in theme.felt)
    light = Surface((_LIGHT, _LIGHT), depth=32)
    for y in range(_LIGHT):
        for x in range(_LIGHT // 2):
            far = min(1, hypot(x / (_LIGHT - 1) - 0.5, y / (_LIGHT - 1) - 0.46) / 0.7) ** 1.4 * 2
            colour = centre.lerp(middle, far) if far < 1 else middle.lerp(edge, far - 1)
            light.set_at((x, y), colour)
            light.set_at((_LIGHT - 1 - x, y), colour)
    return light


def _weave() -> Surface:
    grain = random.Random(0).randbytes(_WEAVE * _WEAVE)
    grey = pygame.image.frombytes(grain, (_WEAVE, _WEAVE), "P")
    grey.set_palette([(level % _NAP,) * 3 for level in range(256)])
    weave = Surface(grey.size, depth=32)
    weave.blit(grey)
    return weave
