"""Every kind of card as a sprite: playing cards, animals and photos."""

import json
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from game.assets import ASSETS
from game.engine.view import Size
from game.photos.albums import Albums
from game.rules.cards import Card
from game.rules.dealing import ANIMAL_NAMES
from game.rules.grid import CARD_SHAPE
from game.settings import ThemeName
from game.text.fonts import Typeface
from game.ui import faces, shapes, vector
from game.ui.sprites import cached, clear, loaded
from game.ui.text import word
from game.ui.theme import INK

_BORDER = 0.055
_WIDEST_PHOTO = 1.15  # a landscape photo keeps its middle, and still fills much of the card


class CardStyle(NamedTuple):
    """All that decides how a card looks, apart from its size."""

    theme: ThemeName
    large_index: bool
    two_way: bool  # pictures are printed both ways up, for a tabletop
    albums: Albums
    deck: str


def card_size(width: float, height: float) -> Size:
    """The largest card in this space."""
    width = max(5, int(min(width, height * CARD_SHAPE)))
    return width, int(width / CARD_SHAPE)


def corner(size: Size) -> int:
    return round(size[0] * 0.07)


@cached
def back(theme: ThemeName, size: Size) -> Surface:
    return faces.back(theme, size)


@cached
def face(card: Card, size: Size, style: CardStyle) -> Surface:
    if card.suit:
        return faces.playing_face(card, size, style.large_index)
    sprite = faces.blank(size)
    window = sprite.get_rect().inflate([-2 * max(1, round(size[0] * _BORDER))] * 2)
    space = (window.w, window.h // 2) if style.two_way else window.size
    picture = _animal(card, space) if card.rank in ANIMAL_NAMES else _photo(card, space, style)
    printed = clear(window.size)
    printed.blit(pygame.transform.scale(picture, window.size))  # fills an odd middle row
    printed.blit(picture)
    if style.two_way:
        printed.blit(pygame.transform.rotate(picture, 180), (0, window.h - picture.height))
    mask = shapes.panel(window.size, corner(size) // 2, "#ffffff")
    printed.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    sprite.blit(printed, window)
    return sprite


def shadow_margin(size: Size) -> int:
    return max(2, round(size[0] * 0.06))


def shadow(size: Size) -> Surface:
    return shapes.glow(size, shadow_margin(size), "#00000078")


@cached
def lying(card: Surface) -> Surface:
    """A card and its shadow in one sprite, with the card `shadow_margin` from the left and top."""
    margin = shadow_margin(card.size)
    sprite = clear((card.width + 2 * margin, card.height + 2 * margin + margin // 2))
    sprite.blit(shadow(card.size), (0, margin // 2))
    sprite.blit(card, (margin, margin))
    return sprite


@cached
def tilted(card: Surface, degrees: float) -> Surface:
    return pygame.transform.rotozoom(lying(card), degrees, 1)


@cache
def _tints() -> dict[str, str]:
    return dict(json.loads((ASSETS / "art" / "animals" / "tints.json").read_bytes()))


def _animal(card: Card, space: Size) -> Surface:
    tint = Color(_tints()[card.rank])
    picture = clear(space)
    picture.fill(tint)
    side = max(1, round(min(space) * 0.96))
    disc = shapes.panel((side, side), side // 2, "#ffffff70")
    animal = vector.rasterise(vector.shapes(f"animals/{card.rank}"), (200, 200), (side, side))
    for layer in (disc, animal):
        picture.blit(layer, layer.get_rect(center=picture.get_rect().center))
    return picture


def _photo(card: Card, space: Size, style: CardStyle) -> Surface:
    try:
        photo = loaded(style.albums.picture(style.deck, card.rank))
    except (OSError, pygame.error):
        return _stand_in(card, space)
    # Where the photo leaves room, a blur of it fills the card.
    picture = pygame.transform.smoothscale(pygame.transform.smoothscale(photo, (3, 4)), space)
    shape = space[0] / space[1]
    shown = max(shape, min(photo.width / photo.height, _WIDEST_PHOTO))
    crop = Rect(0, 0, round(1000 * shown), 1000).fit(photo.get_rect()).clip(photo.get_rect())
    if crop.w and crop.h:
        size = (space[0], round(space[0] / shown))
        sharp = pygame.transform.smoothscale(photo.subsurface(crop), size)
        picture.blit(sharp, sharp.get_rect(center=picture.get_rect().center))
    return picture


def _stand_in(card: Card, space: Size) -> Surface:
    """The deck has been removed, and its games can still be finished and reviewed."""
    picture = clear(space)
    picture.fill(Color.from_hsva(sum(card.rank.encode()) * 47 % 360, 35, 95, 100))
    mark = word(card.rank[:3].upper(), Typeface.NUMBER, space[0] * 2 // 5, INK)
    picture.blit(mark, mark.get_rect(center=picture.get_rect().center))
    return picture
