"""The faces and backs of the playing cards, drawn at the exact size they are shown.

Measures are in the units of the SVG files, where a card is 500 by 700. Whatever appears at both
ends of a card is drawn once and printed twice, the second time after a half turn.
"""

from math import ceil
from pathlib import Path

import pygame
from pygame.typing import ColorLike

from game.assets import ASSETS
from game.engine.view import Size
from game.language import pgettext
from game.rules.cards import PlayingCard, Suit
from game.text.fonts import font
from game.text.typefaces import Typeface
from game.themes import INK, PAPER
from game.ui.vector import drawing, rasterise, shapes

RED = "#c0262d"

_ART = ASSETS / "art"
_WIDTH, _HEIGHT = 500, 700
# A court figure runs past the middle of the card, where its slanting sash hides the join.
_COURT_DEPTH = 400
_CORNER = 0.07
# On a card narrower than this many pixels, fine lines cost time and only muddy the picture.
_FINE_FROM = 120

_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_UNDERLINED = ("6", "9")
# These reach below the baseline, with a tail or a line, and need more room.
_DEEP = ("J", "Q", *_UNDERLINED)
_CAP_HEIGHT = 0.66

_LEFT, _CENTRE, _RIGHT = 180, 250, 320
_TOP, _MIDDLE = 128, 350
_TOP_PAIR = ((_LEFT, _TOP), (_RIGHT, _TOP))
_TWO_PAIRS = ((_LEFT, 92), (_RIGHT, 92), (_LEFT, 266), (_RIGHT, 266))
_MIDDLE_PAIR = ((_LEFT, _MIDDLE), (_RIGHT, _MIDDLE))
_LOW_PAIR = ((_LEFT + 4, 160), (_RIGHT - 4, 160))
_Places = tuple[tuple[int, int], ...]
# For each rank: the size of a pip, the pips at both ends, and those printed only once.
_PIPS: dict[str, tuple[int, _Places, _Places]] = {
    "2": (164, ((_CENTRE, 170),), ()),
    "3": (150, ((_CENTRE, 145),), ((_CENTRE, _MIDDLE),)),
    "4": (112, _LOW_PAIR, ()),
    "5": (112, _LOW_PAIR, ((_CENTRE, _MIDDLE),)),
    "6": (108, _TOP_PAIR, _MIDDLE_PAIR),
    "7": (108, _TOP_PAIR, (*_MIDDLE_PAIR, (_CENTRE, 239))),
    "8": (108, (*_TOP_PAIR, (_CENTRE, 239)), _MIDDLE_PAIR),
    "9": (96, _TWO_PAIRS, ((_CENTRE, _MIDDLE),)),
    "10": (96, (*_TWO_PAIRS, (_CENTRE, 180)), ()),
}


def blank(size: Size) -> pygame.Surface:
    """Paint the paper card, with nothing printed on it."""
    card = pygame.Surface(size, pygame.SRCALPHA)
    card.fill(PAPER)
    # Rasterising one corner is several times quicker than rasterising the whole card.
    radius = min(size) * _CORNER
    side = int(radius) + 1
    outline = f'<rect width="{3 * side}" height="{3 * side}" rx="{radius}" fill="{PAPER}"/>'
    corner = rasterise(outline, (side, side), (side, side))
    # Clear pixels keep the paper's colour, or scaling the card would give it a dark fringe.
    corner.fill("#ffffff00", special_flags=pygame.BLEND_RGBA_MAX)
    for right in (False, True):
        for bottom in (False, True):
            place = (right * (size[0] - side), bottom * (size[1] - side))
            mask = pygame.transform.flip(corner, right, bottom)
            card.blit(mask, place, special_flags=pygame.BLEND_RGBA_MIN)
    return card


def index(rank: str) -> str:
    """Return what decks print for this rank in the language in use."""
    return {
        "A": pgettext("card index of the ace", "A"),
        "J": pgettext("card index of the jack", "J"),
        "Q": pgettext("card index of the queen", "Q"),
        "K": pgettext("card index of the king", "K"),
    }.get(rank, rank)


def playing_face(card: PlayingCard, size: Size, large_index: bool) -> pygame.Surface:
    """Paint one of the 52 faces. With `large_index`, it shows little but its rank and suit."""
    rank, suit = card
    face, mark = blank(size), index(rank)
    if large_index:
        _print_half(face, _ART / f"large/{_COURTS.get(rank, 'number')}.svg", _MIDDLE)
        _print_rank(face, mark, suit, pygame.Rect(42, 46, 260, 212 if mark in _DEEP else 236))
        _print_pips(face, suit, 138, both_ends=((394, 120 if rank in _COURTS else 164),))
        return face
    if rank in _COURTS:
        _print_half(face, _ART / f"courts/{_COURTS[rank]}-{suit.name.lower()}.svg", _COURT_DEPTH)
    elif rank == "A":
        ace = shapes(f"aces/{suit.name.lower()}", size[0] >= _FINE_FROM)
        face.blit(rasterise(ace, (_WIDTH, _HEIGHT), size))
    else:
        _print_pips(face, suit, *_PIPS[rank])
    _print_rank(face, mark, suit, pygame.Rect(19, 30, 102, 108))
    sign_y = 212 if mark in _DEEP else 190
    _print_pips(face, suit, 66, both_ends=((70, sign_y),))
    return face


def back(half: Path, size: Size) -> pygame.Surface:
    """Paint a back from the drawing of its top half. It looks the same after a half turn."""
    card = blank(size)
    _print_half(card, half, _MIDDLE)
    return card


def suit_sign(suit: Suit, pixels: int, colour: ColorLike) -> pygame.Surface:
    """Paint one pip in a square, for text and ornaments."""
    pixels = max(1, pixels)
    sign = rasterise(shapes(f"suits/{suit.name.lower()}"), (100, 100), (pixels, pixels))
    sign.fill("#ffffff00", special_flags=pygame.BLEND_RGBA_MAX)
    sign.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return sign


def ink_of(suit: Suit) -> str:
    return RED if suit.red else INK


def _print_twice(card: pygame.Surface, art: pygame.Surface, place: tuple[int, int]) -> None:
    opposite = (card.width - place[0] - art.width, card.height - place[1] - art.height)
    card.blit(art, place)
    card.blit(pygame.transform.flip(art, True, True), opposite)


def _print_half(card: pygame.Surface, path: Path, depth: int) -> None:
    """Print a drawing of the top `depth` units of the card at both ends."""
    art = drawing(path, card.width >= _FINE_FROM)
    rows = ceil(card.height * depth / _HEIGHT)
    half = rasterise(art, (_WIDTH, _HEIGHT * rows / card.height), (card.width, rows))
    _print_twice(card, half, (0, 0))


def _print_pips(
    card: pygame.Surface, suit: Suit, units: int, both_ends: _Places, once: _Places = ()
) -> None:
    across, down = card.width / _WIDTH, card.height / _HEIGHT
    # Only a pip that leaves an even margin can sit exactly on the card's centre line.
    pixels = card.width - 2 * round((card.width - units * across) / 2)
    pip = suit_sign(suit, pixels, ink_of(suit))

    def corner(x: int, y: int) -> tuple[int, int]:
        left = (card.width - pixels) // 2 + round((x - _CENTRE) * across)
        return left, round(y * down - pixels / 2)

    for x, y in both_ends:
        _print_twice(card, pip, corner(x, y))
    for x, y in once:
        card.blit(pip, corner(x, y))


def _print_rank(card: pygame.Surface, rank: str, suit: Suit, box: pygame.Rect) -> None:
    """Print the rank as tall as `box`, narrowed if it would be wider."""
    scale = card.width / _WIDTH
    text = _lettering(rank, box.height * scale, ink_of(suit))
    widest = round(box.width * scale)
    if text.width > widest:
        text = pygame.transform.smoothscale(text, (widest, text.height))
    left, top = round(box.centerx * scale - text.width / 2), round(box.top * scale)
    _print_twice(card, text, (left, top))
    if rank in _UNDERLINED:
        weight = max(1, round(box.height * scale / 10))
        line = pygame.Surface((text.width, weight))
        line.fill(ink_of(suit))
        _print_twice(card, line, (left, top + text.height + max(1, weight * 2 // 3)))


def _lettering(rank: str, height: float, colour: str) -> pygame.Surface:
    """Render a rank cropped to its ink, with the figures of a 10 set close."""
    typeface = font(Typeface.TITLE, round(height / _CAP_HEIGHT))
    glyphs = [typeface.render(character, True, colour) for character in rank]
    inks = [glyph.get_bounding_rect() for glyph in glyphs]
    gap = max(1, round(height / 24))
    extent = inks[0].unionall(inks[1:])
    width = sum(ink.width + gap for ink in inks) - gap
    text = pygame.Surface((width, extent.height), pygame.SRCALPHA)
    text.fill(f"{colour}00")
    left = 0
    for glyph, ink in zip(glyphs, inks, strict=True):
        text.blit(glyph, (left, ink.top - extent.top), ink)
        left += ink.width + gap
    return text
