"""The faces of a deck of pairs: drawings and photos."""

from pathlib import Path

import pygame
from pygame import Color, Rect, Surface

from game.decks.deck import Deck
from game.engine.view import Size
from game.rules.cards import PairCard
from game.text.fonts import Typeface
from game.themes import INK, PAPER
from game.ui import playing_cards, shapes, vector
from game.ui.sprites import clear, loaded
from game.ui.text import word

_BORDER = 0.055
_WIDEST_PHOTO = 1.15  # a landscape photo keeps its middle, and still fills much of the card


def pair_face(face: PairCard, size: Size, deck: Deck | None, two_way: bool) -> Surface:
    sprite = playing_cards.blank(size)
    window = sprite.get_rect().inflate([-2 * max(1, round(min(size) * _BORDER))] * 2)
    space = (window.w, window.h // 2) if two_way else window.size
    picture = _picture(face, space, deck)
    printed = clear(window.size)
    printed.blit(pygame.transform.scale(picture, window.size))  # fills an odd middle row
    printed.blit(picture)
    if two_way:
        printed.blit(pygame.transform.rotate(picture, 180), (0, window.h - picture.height))
    mask = shapes.panel(window.size, round(min(size) * 0.035), "#ffffff")
    printed.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    sprite.blit(printed, window)
    return sprite


def _picture(face: PairCard, space: Size, deck: Deck | None) -> Surface:
    side = deck and deck.side(face)
    if not (side and side.picture):
        return _stand_in(face, space)
    try:
        return (_drawing if side.picture.suffix == ".svg" else _photo)(side.picture, space)
    except (OSError, pygame.error):
        return _stand_in(face, space)


def _drawing(path: Path, space: Size) -> Surface:
    picture = clear(space)
    picture.fill(vector.ground(path) or PAPER)
    side = max(1, round(min(space) * 0.96))
    disc = shapes.panel((side, side), side // 2, "#ffffff70")
    art = vector.rasterise(vector.drawing(path), (200, 200), (side, side))
    for layer in (disc, art):
        picture.blit(layer, layer.get_rect(center=picture.get_rect().center))
    return picture


def _photo(path: Path, space: Size) -> Surface:
    photo = loaded(path)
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


def _stand_in(face: PairCard, space: Size) -> Surface:
    """The pair has been removed, and its games can still be finished and reviewed."""
    picture = clear(space)
    picture.fill(Color.from_hsva(sum(map(ord, face.pair)) * 47 % 360, 35, 95, 100))
    mark = word(face.pair[:3].upper(), Typeface.NUMBER, space[0] * 2 // 5, INK)
    picture.blit(mark, mark.get_rect(center=picture.get_rect().center))
    return picture
