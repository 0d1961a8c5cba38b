"""Any card of any deck, as a sprite."""

from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.assets import ASSETS, back_drawing
from game.decks.deck import Deck
from game.engine.slow_steps import SLOW_PIXELS, slow_step
from game.engine.view import Size
from game.rules.cards import Face, PairCard, PlayingCard
from game.rules.grid import CARD_SHAPE
from game.themes import Artwork, Theme
from game.ui import artwork, pair_cards, picture_cards, playing_cards, shapes
from game.ui.sprites import cached, cached_art, clear, kept_while_shown, loaded


class CardStyle(NamedTuple):
    """All that decides how a card looks, apart from its size."""

    theme: Theme
    deck: Deck | None  # None once it has been removed
    language: str
    large_index: bool
    two_way: bool  # it is read from both sides of a tabletop
    back: str = ""  # the one chosen for decks that have none of their own

    @property
    def shape(self) -> float:
        return self.deck.shape if self.deck else CARD_SHAPE

    def size(self, width: float, height: float) -> Size:
        return card_size(width, height, self.shape)


def card_size(width: float, height: float, shape: float = CARD_SHAPE) -> Size:
    """Return the size of the largest card that fits in this space."""
    width = max(5, int(min(width, height * shape)))
    return width, int(width / shape)


def corner(size: Size) -> int:
    """Return the radius of a card's corners."""
    return round(min(size) * 0.07)


def back(size: Size, style: CardStyle) -> Surface:
    """Return the back in use: the operator's, the theme's, the deck's or the player's choice."""
    theme = style.theme
    if theme.own_back:
        return _operators_back(theme.own_back, size)
    if theme.insists_on_back:
        return _back(theme.back, size)
    own = style.deck and style.deck.back
    usual = back_drawing(style.back) if style.back else theme.back
    if own and not own.is_relative_to(ASSETS):
        return _photo_back(own, size, usual)
    return _back(usual if theme.is_place else own or usual, size)


@cached_art
def _operators_back(picture: Artwork, size: Size) -> Surface:
    return picture_cards.photo_back(artwork.filling(picture, size), size)


@cached_art
def _photo_back(photo: Path, size: Size, otherwise: Path) -> Surface:
    try:
        return picture_cards.photo_back(loaded(photo), size)
    except (OSError, pygame.error):  # it was there when the deck was read
        return _back(otherwise, size)


@cached_art
def _back(drawing: Path, size: Size) -> Surface:
    if size[0] > size[1]:
        return pygame.transform.rotate(playing_cards.back(drawing, size[::-1]), 90)
    return playing_cards.back(drawing, size)


@cached_art
def face(shown: Face, size: Size, style: CardStyle) -> Surface:
    if isinstance(shown, PlayingCard):
        return playing_cards.playing_face(shown, size, style.large_index)
    return pair_cards.pair_face(shown, size, style.deck, style.two_way)


def cheering(shown: Face, size: Size, style: CardStyle, cheer: float) -> Surface:
    """Return a face whose drawing jumps, as `cheer` runs from 0 to 1. Other faces lie still."""
    if isinstance(shown, PlayingCard) or not pair_cards.is_drawn(shown, style.deck):
        return face(shown, size, style)
    return _cheering(shown, size, style, cheer)


@cached
def _cheering(shown: PairCard, size: Size, style: CardStyle, cheer: float) -> Surface:
    return pair_cards.pair_face(shown, size, style.deck, style.two_way, cheer)


@kept_while_shown
def laid(shown: Face | None, size: Size, style: CardStyle, degrees: float = 0) -> Surface:
    """Return a card with its shadow, face down if `shown` is None."""
    side = face(shown, size, style) if shown else back(size, style)
    return tilted(side, degrees) if degrees else lying(side)


def shadow_margin(size: Size) -> int:
    return max(2, round(min(size) * 0.06))


def shadow(size: Size) -> Surface:
    return shapes.glow(size, shadow_margin(size), "#00000078")


@cached
def lying(card: Surface) -> Surface:
    """Return a card on its shadow, with the card `shadow_margin` from the left and top."""
    margin = shadow_margin(card.size)
    sprite = clear((card.width + 2 * margin, card.height + 2 * margin + margin // 2))
    sprite.blit(shadow(card.size), (0, margin // 2))
    sprite.blit(card, (margin, margin))
    return sprite


@cached_art
def tilted(card: Surface, degrees: float) -> Surface:
    """Return a card and its shadow, rotated anticlockwise."""
    if card.width * card.height > SLOW_PIXELS:
        return slow_step(_rotated, lying(card), degrees)
    return _rotated(lying(card), degrees)


def _rotated(sprite: Surface, degrees: float) -> Surface:
    # Rotating locks a surface, and a locked one cannot be blitted meanwhile.
    return pygame.transform.rotozoom(sprite.copy(), degrees, 1)
