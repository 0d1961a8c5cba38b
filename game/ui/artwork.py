"""Draws the operator's logo, background and card back."""

from functools import lru_cache
from io import BytesIO
from math import ceil

import pygame
from pygame import Rect, Surface

from game.colours import Colour, contrast, from_channels
from game.engine.view import Size
from game.themes import INK, PAPER, Artwork, Theme
from game.ui import shapes
from game.ui.sprites import cached, clear

_PROBE = (128, 128)
_SEEN = 2.5  # the least contrast at which a shape's edge is made out


def fitted(picture: Artwork, space: Size) -> Surface:
    """Return all of a picture, as large as the space allows."""
    if picture.size:
        pixels = pygame.image.frombuffer(picture.content, picture.size, "RGBA")
        width, height = pixels.get_rect().fit(Rect((0, 0), space)).size
        drawn = pygame.transform.smoothscale(pixels, (max(1, width), max(1, height)))
    else:
        try:
            drawn = pygame.image.load_sized_svg(BytesIO(picture.content), space)
        except pygame.error:  # it has no size, or none that is a pixel here
            return clear((1, 1))
    sprite = clear(drawn.size)
    sprite.blit(drawn)
    return sprite


def filling(picture: Artwork, size: Size) -> Surface:
    """Return as much of a picture's middle as has this shape."""
    width, height = picture.size or fitted(picture, (512, 512)).size
    # A ribbon of a picture is not enlarged without bound; its middle is stretched instead.
    side = min(ceil(max(size[0] / width, size[1] / height) * max(width, height)), 2 * max(size))
    whole = fitted(picture, (side, side))
    middle = Rect((0, 0), size).fit(whole.get_rect())
    middle.size = max(1, middle.w), max(1, middle.h)
    return pygame.transform.smoothscale(whole.subsurface(middle.clamp(whole.get_rect())), size)


def is_blank(picture: Artwork) -> bool:
    return not fitted(picture, _PROBE).get_bounding_rect(16)


@lru_cache(maxsize=8)
def plate_for(picture: Artwork, theme: Theme) -> Colour | None:
    """Return a colour to put behind a logo whose outline would be lost against this theme."""
    probe = fitted(picture, _PROBE)
    solid = pygame.mask.from_surface(probe)
    if solid.count() > 0.95 * probe.width * probe.height:  # it brings its own ground
        return None
    points = [point for part in solid.connected_components() for point in part.outline()]
    outline = [from_channels(probe.get_at(point)[:3]) for point in points]
    lost = sum(contrast(colour, theme.felt[1]) < _SEEN for colour in outline)
    return (INK if theme.light else PAPER) if 3 * lost > len(outline) else None


@cached
def logo(picture: Artwork, space: Size, theme: Theme) -> Surface:
    """Return the logo, on a plate if it needs one."""
    plate = plate_for(picture, theme)
    if plate is None:
        return fitted(picture, space)
    margin = min(space) // 8
    mark = fitted(picture, (space[0] - 2 * margin, space[1] - 2 * margin))
    sprite = shapes.plate((mark.width + 2 * margin, mark.height + 2 * margin), margin, plate)
    sprite.blit(mark, (margin, margin))
    return sprite
