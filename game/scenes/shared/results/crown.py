"""The crown that a winner is given."""

from functools import partial

from pygame import Surface

from game.ui import vector
from game.ui.layout import Box
from game.ui.sheet import Sheet
from game.ui.sprites import cached

_CROWN = (100, 70)


def lay_crown(sheet: Sheet, box: Box) -> None:
    width = min(box.w, box.h * _CROWN[0] / _CROWN[1])
    sheet.picture(box, partial(_painted_crown, sheet.px(width)))


@cached
def _painted_crown(width: int) -> Surface:
    size = width, max(1, width * _CROWN[1] // _CROWN[0])
    return vector.rasterise(vector.shapes("crown"), _CROWN, size)
