"""A seat's face as the verdict falls, and the crown that a winner is given."""

from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.players.characters import Expression
from game.players.looks import Look
from game.table.results.show import Show
from game.ui import shapes, vector
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.sheet import Sheet
from game.ui.sprites import cached

_CROWN = (100, 70)


class Reaction(NamedTuple):
    """What a seat's face does when the verdict falls."""

    at: int  # when the verdict falls
    expression: Expression
    jumps: bool
    glows: bool
    crowned: bool


def draw_face(
    sheet: Sheet, box: Box, show: Show, look: Look, reaction: Reaction, early: bool
) -> None:
    """Draw a face with room above for a crown. Unless it is `early`, it comes with the verdict."""
    side = min(box.w, box.h)
    box = box.within(side, side)
    disc = box.bottom(side * 0.86, 0)[0].within(w=side * 0.86)
    if early:
        portrait(show.at(sheet, 0, reaction.at), disc, look)
    after = show.at(sheet, reaction.at, grows_from=0.5 if reaction.jumps else 1)
    if reaction.glows:
        after.picture(disc, partial(shapes.glow, (1, 1), sheet.px(side * 0.8), sheet.theme.glow))
    portrait(after, disc, look, reaction.expression)
    if reaction.crowned:
        top = box._replace(y=box.y - side * 0.08, h=side * 0.36)
        draw_crown(show.at(sheet, reaction.at, grows_from=2.4), top)


def draw_crown(sheet: Sheet, box: Box) -> None:
    width = min(box.w, box.h * _CROWN[0] / _CROWN[1])
    sheet.picture(box, partial(_painted_crown, sheet.px(width)))


@cached
def _painted_crown(width: int) -> Surface:
    size = width, max(1, width * _CROWN[1] // _CROWN[0])
    return vector.rasterise(vector.shapes("crown"), _CROWN, size)
