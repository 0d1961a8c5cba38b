"""A card in the middle of turning over."""

from math import cos, pi, sin

import pygame
from pygame import Rect, Surface

from game.ui.sprites import cached, clear, passing

FRAMES = 24
_LIFT = 0.10  # how much larger it looks at the top of the turn
_DEPTH = 0.085  # how much longer the near edge is than the middle
_SHADE = 70
_MOST_STRIPS = 20


def lift(turn: float) -> float:
    """From 0 on the table to 1 at the top."""
    return sin(pi * turn)


def shows_face(turn: float) -> bool:
    return round(turn * FRAMES) > FRAMES // 2


def frame(side: Surface, turn: float) -> Surface:
    """The nearest of the flip's frames. All backs share theirs; a face's are seldom seen twice."""
    turn = min(max(1, round(turn * FRAMES)), FRAMES - 1) / FRAMES
    return (_turning_face if shows_face(turn) else _turning_back)(side, turn)


def turning(side: Surface, turn: float) -> Surface:
    """The side that shows when `turn` runs from 0, face down, to 1, face up, in perspective."""
    raised = lift(turn)
    width = max(2, round(side.width * abs(cos(pi * turn)) * (1 + _LIFT * raised)))
    middle = round(side.height * (1 + _LIFT * raised) / 2)
    slant = round(side.height * _DEPTH * raised / 2)
    tallest = 2 * (middle + slant)
    flat = pygame.transform.smoothscale(side, (width, side.height))
    sprite = clear((width, tallest))
    strips = max(1, min(2 * slant + 1, width, _MOST_STRIPS))
    for index in range(strips):
        left, right = width * index // strips, width * (index + 1) // strips
        near = index / max(1, strips - 1)
        drop = round(2 * slant * (near if turn < 0.5 else 1 - near))
        place = Rect(left, drop, right - left, tallest - 2 * drop)
        strip = flat.subsurface(left, 0, place.w, side.height)
        pygame.transform.smoothscale(strip, place.size, sprite.subsurface(place))
    light = 255 - round(_SHADE * raised**4)
    sprite.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
    return sprite


_turning_face, _turning_back = passing(turning), cached(turning)
