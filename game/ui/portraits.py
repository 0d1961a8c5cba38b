"""A seat's face, on a disc of its colour."""

from functools import partial

from pygame import Surface

from game.assets import ASSETS
from game.players.characters import Expression
from game.players.looks import GUEST_PORTRAIT, Look, looks, portrait_names
from game.rules.setup import Setup
from game.themes import SEAT_COLOURS, Colour
from game.ui import vector
from game.ui.layout import Box
from game.ui.sheet import Sheet
from game.ui.sprites import cached


def seat_colour(setup: Setup, seat: int) -> Colour:
    return SEAT_COLOURS[looks(setup.seats)[seat].colour]


def portrait(sheet: Sheet, box: Box, look: Look, expression: Expression = Expression.CALM) -> None:
    """As large as the box allows. Only a character has expressions."""
    sheet.picture(box, partial(painted, look, min(sheet.size(box)), expression))


def seat_portrait(sheet: Sheet, box: Box, setup: Setup, seat: int) -> None:
    portrait(sheet, box, looks(setup.seats)[seat])


@cached
def painted(look: Look, pixels: int, expression: Expression) -> Surface:
    if look.character:
        path = look.character.drawing(expression)
    else:
        name = look.portrait if look.portrait in portrait_names() else GUEST_PORTRAIT
        path = ASSETS / "portraits" / f"{name}.svg"
    disc = f'<circle cx="100" cy="104" r="91.5" fill="{SEAT_COLOURS[look.colour]}"/>'
    return vector.rasterise(disc + vector.drawing(path), (200, 200), (pixels, pixels))
