"""Smooth-edged plates, rings, glows and icons, at the exact pixel size."""

from functools import cache
from itertools import product
from math import hypot

import pygame
from pygame import Color, Rect, Surface

from game.engine.view import Size
from game.themes import Colour
from game.ui import vector
from game.ui.sprites import cached, clear

_SPOT = 14


def stretched(patch: Surface, size: Size) -> Surface:
    """Grow a sprite by repeating its middle column and row, so that only corners are painted."""
    for axis in (0, 1):
        extra = size[axis] - patch.size[axis]
        if extra <= 0:
            continue
        half, (width, height) = patch.size[axis] // 2, patch.size
        if axis == 0:
            grown = clear((size[0], height))
            line, gap = Rect(half, 0, 1, height), Rect(half, 0, extra, height)
            tail = Rect(half, 0, width - half, height)
        else:
            grown = clear((width, size[1]))
            line, gap = Rect(0, half, width, 1), Rect(0, half, width, extra)
            tail = Rect(0, half, width, height - half)
        grown.blit(patch)
        pygame.transform.scale(patch.subsurface(line), gap.size, grown.subsurface(gap))
        end = Rect(tail).move((extra, 0) if axis == 0 else (0, extra))
        pygame.transform.scale(patch.subsurface(tail), end.size, grown.subsurface(end))
        patch = grown
    return patch


def edge_with(patch: Surface, sprite: Surface) -> None:
    """Paint a square patch round a sprite's edge, as `stretched` would grow it."""
    half = patch.width // 2
    cuts = 0, half, patch.width - half, patch.width
    xs, ys = ((0, half, side - half, side) for side in sprite.size)
    for column, row in product(range(3), repeat=2):
        place = Rect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])
        if (column, row) != (1, 1) and min(place.size) > 0:
            size = cuts[column + 1] - cuts[column], cuts[row + 1] - cuts[row]
            part = patch.subsurface((cuts[column], cuts[row]), size)
            sprite.blit(pygame.transform.scale(part, place.size), place)


def _paint(attribute: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{Color(colour).a / 255:.3f}"'


def plate(
    size: Size, radius: int, fill: Colour | None, edge: Colour | None = None, line: float = 0
) -> Surface:
    """Return a new rounded rectangle, which may be painted on. Colours may carry alpha."""
    corner = 2 * (radius + int(line)) + 3
    small = max(1, min(size[0], corner)), max(1, min(size[1], corner))
    corners = _corners(small, radius, fill, edge, line)
    return stretched(corners.copy(), size)


@cached
def _corners(
    size: Size, radius: int, fill: Colour | None, edge: Colour | None, line: float
) -> Surface:
    width, height = size
    inset = line / 2 if edge else 0
    curve = max(0, min(radius, width / 2, height / 2) - inset)
    body = (
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{curve}" {_paint("fill", fill)} {_paint("stroke", edge)} stroke-width="{line}"/>'
    )
    half = (width + 1) // 2, (height + 1) // 2
    return _mirrored(vector.rasterise(body, half, half), size)


def _mirrored(quarter: Surface, size: Size) -> Surface:
    """Return the whole of a symmetrical sprite, from its top left quarter."""
    whole = clear(size)
    for right, below in product((False, True), repeat=2):
        place = right * (size[0] - quarter.width), below * (size[1] - quarter.height)
        part = pygame.transform.flip(quarter, right, below)
        whole.blit(part, place, special_flags=pygame.BLEND_RGBA_MAX)
    return whole


panel = cached(plate)


@cached
def ring(size: Size, radius: int, colour: Colour, line: int) -> Surface:
    """Return a ring for something of this size. Its dark rim shows on paper and on gold."""
    pad = 2 * line
    outer = (size[0] + 2 * pad, size[1] + 2 * pad)
    sprite = plate(outer, radius + pad, None, "#000000a0", pad)
    inner = (outer[0] - line // 2 * 2, outer[1] - line // 2 * 2)
    sprite.blit(plate(inner, radius + pad - line // 2, None, colour, line), (line // 2,) * 2)
    return sprite


@cached
def glow(size: Size, blur: int, colour: Colour) -> Surface:
    """Return a soft patch that reaches `blur` beyond `size`. In black, it is a shadow."""
    blur = max(1, blur)
    outer = (size[0] + 2 * blur, size[1] + 2 * blur)
    patch = (min(outer[0], 4 * blur + 1), min(outer[1], 4 * blur + 1))
    return stretched(pygame.transform.smoothscale(_spot(colour), patch), outer)


def _spot(colour: Colour) -> Surface:
    spot = _white_spot().copy()
    spot.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return spot


@cache
def _white_spot() -> Surface:
    spot = clear((2 * _SPOT + 1,) * 2)
    for y in range(spot.height):
        for x in range(spot.width):
            near = max(0, 1 - hypot(x - _SPOT, y - _SPOT) / _SPOT)
            spot.set_at((x, y), (255, 255, 255, int(255 * near**2 * (3 - 2 * near))))
    return spot


@cached
def icon(name: str, pixels: int, colour: Colour) -> Surface:
    """Return a square icon from assets/art/icons, in one colour."""
    drawing = vector.shapes(f"icons/{name}").replace("#000000", colour)
    return vector.rasterise(drawing, (24, 24), (max(1, pixels),) * 2)


def scaled(sprite: Surface, factor: float) -> Surface:
    """Return a resized copy to keep. For a movement, give the canvas a `scale` instead."""
    size = (max(1, round(sprite.width * factor)), max(1, round(sprite.height * factor)))
    return sprite if size == sprite.size else pygame.transform.smoothscale(sprite, size)
