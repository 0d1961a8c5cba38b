"""Small signs for rules, corners and confetti: the four suits, or four that suit any deck."""

from pygame import Surface

from game.rules.cards import Suit
from game.themes import Colour
from game.ui import playing_cards, vector
from game.ui.sprites import cached

NEUTRAL = ("spark", "flower", "star", "leaf")
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


@cached
def ornament(name: str, pixels: int, colour: Colour) -> Surface:
    markup = f'<g fill="{colour}">{vector.shapes(f"ornaments/{name}")}</g>'
    return vector.rasterise(markup, (20, 20), (max(1, pixels),) * 2)


@cached
def one_of_four(index: int, pixels: int, colour: Colour, suits: bool) -> Surface:
    if suits:
        return playing_cards.suit_sign(_SUITS[index], pixels, colour)
    return ornament(NEUTRAL[index], pixels, colour)
