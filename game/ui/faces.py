"""The faces and backs of the playing cards, drawn at the exact size they are shown.

Measures are in the units of the SVG files, where a card is 500 by 700.
"""

from io import BytesIO

import pygame
from pygame.typing import ColorLike

from game.assets import ASSETS
from game.play.settings import ThemeName
from game.rules.cards import Card, Suit
from game.ui.fonts import Face, font

Size = tuple[int, int]

PAPER = "#fbf6ea"
INK = "#1c2230"
RED = "#c0262d"

_WIDTH, _HEIGHT = 500, 700


def blank(size: Size) -> pygame.Surface:
    """The paper card, with nothing printed on it."""
    width, height = size
    shape = f'<rect width="{width}" height="{height}" rx="{width * 0.07}" fill="{PAPER}"/>'
    return _rasterise(shape, size, size)


def playing_face(card: Card, size: Size, large_index: bool) -> pygame.Surface:
    assert card.suit
    face = blank(size)
    colour = RED if card.suit.red else INK
    rank = font(Face.TITLE, size[0] // 3).render(card.rank, True, colour)
    face.blit(rank, (size[0] // 20, 0))
    sign = suit_sign(card.suit, size[0] // 2, colour)
    face.blit(sign, sign.get_rect(center=face.get_rect().center))
    return face


def back(theme: ThemeName, size: Size) -> pygame.Surface:
    card = blank(size)
    card.blit(_rasterise(_drawing(f"backs/{theme}"), (_WIDTH, _HEIGHT), size))
    return card


def suit_sign(suit: Suit, pixels: int, colour: ColorLike) -> pygame.Surface:
    """One pip in a square, for text and ornaments."""
    shape = f'<g fill="#ffffff">{_drawing(f"suits/{suit.name.lower()}")}</g>'
    sign = _rasterise(shape, (100, 100), (pixels, pixels))
    sign.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return sign


def _drawing(name: str) -> str:
    text = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


def _rasterise(shapes: str, units: Size, size: Size) -> pygame.Surface:
    svg = (
        f'<svg width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({size[0] / units[0]} {size[1] / units[1]})">{shapes}</g></svg>'
    )
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), size)
