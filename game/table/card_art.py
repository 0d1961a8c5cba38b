"""Changes to a card's sprite: dog-eared, marked, found and gone."""

from pathlib import Path

import pygame
from pygame import Surface

from game.engine.view import Size
from game.themes import INK, PAPER, Colour, Theme
from game.ui import cards, shapes, vector
from game.ui.sprites import cached

_BADGE = 0.42  # of a card's short side
_EAR = 0.42  # of a card's short side
_BELOW_THE_FOLD = '<path d="M0 0L20 20H0Z" fill="#ffffff"/>'
_FADED = "#e0e0e088"


def gap(size: Size, theme: Theme) -> Surface:
    """The faint outline of a card, where one has lain."""
    line = cards.shadow_margin(size) / 5
    return shapes.panel(size, cards.corner(size), "#00000018", theme.text + "20", line)


@cached
def dog_eared(back: Surface, upside_down: bool) -> Surface:
    """A card's back with its top right corner folded over."""
    side = max(2, round(min(back.size) * _EAR))
    kept = vector.rasterise(_BELOW_THE_FOLD, (20, 20), (side, side))
    flap = (
        '<path d="M0 0L20 20H2.5Q0 20 0 17.5Z" fill="#000000" fill-opacity="0.45"/>'
        f'<path d="M0.4 0.4L19.6 19.6L4 17.6Q2.6 17.4 2.4 16Z" fill="{PAPER}" stroke="{INK}" '
        'stroke-width="0.7" stroke-linejoin="round"/>'
    )
    sprite, corner = back.copy(), (back.width - side, 0)
    sprite.blit(kept, corner, special_flags=pygame.BLEND_RGBA_MULT)
    sprite.blit(vector.rasterise(flap, (20, 20), (side, side)), corner)
    return pygame.transform.flip(sprite, upside_down, upside_down)


@cached
def lying_dog_eared(back: Surface, upside_down: bool) -> Surface:
    """A dog-eared back with its shadow, which the folded corner does not cast."""
    margin, sprite = cards.shadow_margin(back.size), cards.lying(back).copy()
    side = round(min(back.size) * _EAR) + 2 * margin
    kept = vector.rasterise(_BELOW_THE_FOLD, (20, 20), (side, side))
    kept = pygame.transform.flip(kept, upside_down, upside_down)
    place = (0, back.height + 2 * margin - side) if upside_down else (sprite.width - side, 0)
    sprite.blit(kept, place, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@cached
def marked(face: Surface, drawing: Path) -> Surface:
    """A face with a badge in its top right corner."""
    sprite, side = face.copy(), max(16, round(min(face.size) * _BADGE))
    badge = vector.rasterise(vector.drawing(drawing), (200, 200), (side, side))
    sprite.blit(badge, badge.get_rect(topright=(sprite.width - side // 16, side // 16)))
    return sprite


@cached
def found(face: Surface, finder: Colour) -> Surface:
    """A face that is faded into the felt, with a tick in the colour of the seat that found it."""
    sprite = face.copy()
    sprite.fill(_FADED, special_flags=pygame.BLEND_RGBA_MULT)
    side = max(14, min(sprite.size) * 3 // 10)
    sprite.blit(tick(side, finder), (sprite.width - side - side // 6, side // 6))
    return sprite


@cached
def tick(side: int, colour: Colour) -> Surface:
    """A tick on a disc."""
    disc = shapes.plate((side, side), side // 2, colour, INK, max(1, side // 16))
    sign = shapes.icon("check", side * 3 // 4, INK)
    disc.blit(sign, sign.get_rect(center=disc.get_rect().center))
    return disc
