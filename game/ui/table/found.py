"""A found card that is left on the table."""

from pygame import BLEND_RGBA_MULT, Surface

from game.themes import INK, Colour
from game.ui import shapes
from game.ui.sprites import cached

_FADED = "#e0e0e088"


@cached
def out_of_play(face: Surface, finder: Colour) -> Surface:
    """Faded into the felt, with a tick in the colour of the seat that found it."""
    sprite, side = face.copy(), max(14, min(face.size) * 3 // 10)
    sprite.fill(_FADED, special_flags=BLEND_RGBA_MULT)
    disc = shapes.panel((side, side), side // 2, finder, INK, max(1, side // 16))
    tick = shapes.icon("check", side * 3 // 4, INK)
    place = disc.get_rect(topright=(face.width - side // 6, side // 6))
    sprite.blits([(disc, place), (tick, tick.get_rect(center=place.center))])
    return sprite
