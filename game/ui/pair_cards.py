"""The faces of a deck of pairs: drawings, photos, text and sounds."""

import hashlib

import pygame
from pygame import Surface

from game.assets import ASSETS
from game.decks.deck import Deck
from game.engine.view import Size
from game.language import in_language
from game.rules.cards import PairCard
from game.ui import picture_cards, text_cards, vector
from game.ui.text_cards import BLUE, RUST, TINTS, Tint

_PLAIN_LETTERS = "ABCDEFGHJKLPRTUVXY"  # none of which is another, upside down
_LOUDSPEAKER = 0.72  # of a card's short side


def pair_face(
    face: PairCard, size: Size, deck: Deck | None, two_way: bool, cheer: float = 0
) -> Surface:
    """Paint one card of a pair. With `two_way`, it can be read from both sides of a table."""
    if not (deck and (side := deck.side(face))):
        return _stand_in(face, size, two_way)
    alike = deck.pair_of(face).alike
    if not side.picture:
        tint = RUST if face.is_partner and not alike else BLUE
        if side.sound and not side.text:
            return _sound_face(size, tint)
        return text_cards.text_face(in_language(side.text), size, tint, two_way)
    try:
        if is_drawn(face, deck):
            # Printed twice, three apples would no longer be the partner of a 3.
            return picture_cards.drawing_face(side.picture, size, two_way and alike, cheer)
        return picture_cards.photo_face(side.picture, size)
    except (OSError, pygame.error):
        return _stand_in(face, size, two_way)


def is_drawn(face: PairCard, deck: Deck | None) -> bool:
    """Whether the card shows one of the game's own drawings."""
    side = deck.side(face) if deck else None
    return bool(side and side.picture and side.picture.is_relative_to(ASSETS))


def _sound_face(size: Size, tint: Tint) -> Surface:
    """Paint a card with a loudspeaker. It has no top or bottom, so it needs no second copy."""
    card = text_cards.frame(size, tint)
    side = max(1, round(min(size) * _LOUDSPEAKER))
    loudspeaker = vector.rasterise(vector.shapes("loudspeaker"), (200, 200), (side, side))
    card.blit(loudspeaker, loudspeaker.get_rect(center=card.get_rect().center))
    return card


def _stand_in(face: PairCard, size: Size, two_way: bool) -> Surface:
    """Paint a face for a card whose pair or picture is gone, so that its game can be finished.

    Only its partner has the same tint and letters.
    """
    first, *others = hashlib.sha256(face.pair.encode()).digest()[:5]
    letters = "".join(_PLAIN_LETTERS[byte % len(_PLAIN_LETTERS)] for byte in others)
    between = "" if two_way or size[0] > size[1] else "\n"
    text = letters[:2] + between + letters[2:]
    return text_cards.text_face(text, size, TINTS[first % len(TINTS)], two_way)
