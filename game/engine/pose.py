"""A sprite that is scaled, rotated or turning over: its geometry, and its pixels on demand."""

from functools import lru_cache
from math import ceil, cos, pi, radians, sin
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, SRCALPHA, Surface, transform

from game.engine.view import Size

_LIFT = 0.10  # how much larger a card looks at the top of its flip
_DEPTH = 0.085  # how much longer its near edge is than its middle
_SHADE = 70  # how much darker it is when seen edge on, out of 255
_MOST_STRIPS = 20


class Pose(NamedTuple):
    """A sprite that is stretched to a size, then flipped, then rotated. Make one with `posed`."""

    sprite: Surface
    stretched: Size
    flip: float  # from 0 to 1, a half turn about its upright axis. At both ends it lies flat
    degrees: float  # anticlockwise
    fleeting: bool  # it is part of a movement, and never rests like this
    width: int  # of the box round the result
    height: int

    @property
    def size(self) -> Size:
        return self.width, self.height


class Outline(NamedTuple):
    """A flipping sprite in perspective: a trapezium with upright sides."""

    width: int
    left_height: int
    right_height: int
    light: int  # out of 255


def lift(flip: float) -> float:
    """How high a flipping card is: 0 on the table, and 1 at the top."""
    return sin(pi * flip)


@lru_cache(maxsize=64)
def outline(size: Size, flip: float) -> Outline:
    if not flip:
        return Outline(size[0], size[1], size[1], 255)
    raised = lift(flip)
    width = max(2, round(size[0] * abs(cos(pi * flip)) * (1 + _LIFT * raised)))
    middle = max(1, round(size[1] * (1 + _LIFT * raised) / 2))
    slant = round(size[1] * _DEPTH * raised / 2) * (1 if flip < 0.5 else -1)
    light = 255 - round(_SHADE * raised**4)
    return Outline(width, 2 * (middle + slant), 2 * (middle - slant), light)


def posed(
    sprite: Surface,
    size: tuple[float, float],
    flip: float = 0,
    degrees: float = 0,
    fleeting: bool = False,
) -> Surface | Pose:
    """Returns the pose, or the sprite itself if the pose would not change it."""
    stretched = max(1, round(size[0])), max(1, round(size[1]))
    flip, degrees = flip if 0 < flip < 1 else 0, degrees % 360
    if stretched == sprite.size and not (flip or degrees):
        return sprite
    width, left, right, _ = outline(stretched, flip)
    height = max(left, right)
    if degrees % 90:
        across, down = abs(cos(radians(degrees))), abs(sin(radians(degrees)))
        box = ceil(width * across + height * down), ceil(width * down + height * across)
    else:
        box = (height, width) if degrees % 180 else (width, height)
    return Pose(sprite, stretched, flip, degrees, fleeting or bool(flip), *box)


def render(pose: Pose, smooth: bool = True) -> Surface:
    """Paint the pose on the processor. The result shares its centre with the pose's box."""
    sprite = pose.sprite
    scale = transform.smoothscale if smooth else transform.scale
    if pose.flip:
        shape = outline(pose.stretched, pose.flip)
        sprite = _in_perspective(scale(sprite, (shape.width, sprite.height)), shape)
    elif sprite.size != pose.stretched:
        sprite = scale(sprite, pose.stretched)
    if not pose.degrees:
        return sprite
    if pose.degrees % 90 and not sprite.get_flags() & SRCALPHA:
        sprite = sprite.convert(Surface((1, 1), SRCALPHA))  # or its corners would be filled
    # A flip is over too soon for rough edges to be seen, and smooth ones take eight times as long.
    if pose.flip or not smooth or not pose.degrees % 90:
        return transform.rotate(sprite, pose.degrees)
    return transform.rotozoom(sprite, pose.degrees, 1)


def _in_perspective(squeezed: Surface, shape: Outline) -> Surface:
    """Shade a squeezed side, and stretch it in upright strips to the trapezium's height."""
    width, left, right, light = shape
    if light < 250:
        squeezed.fill((light, light, light), special_flags=BLEND_RGB_MULT)
    if not squeezed.get_flags() & SRCALPHA:
        squeezed = squeezed.convert(Surface((1, 1), SRCALPHA))
    tallest = max(left, right)
    sprite = Surface((width, tallest), SRCALPHA)
    strips = min(abs(left - right) // 2 + 1, width, _MOST_STRIPS)
    for index in range(strips):
        start, end = width * index // strips, width * (index + 1) // strips
        height = left + (right - left) * (2 * index + 1) // (4 * strips) * 2
        strip = squeezed.subsurface(start, 0, end - start, squeezed.height)
        place = sprite.subsurface(start, (tallest - height) // 2, end - start, height)
        transform.scale(strip, place.size, place)
    return sprite
