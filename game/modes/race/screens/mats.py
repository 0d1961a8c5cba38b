"""The coloured mat that each table of a race lies on, with a place marked for each card."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect, Surface

from game.rules.setup import Setup
from game.table import card_art
from game.themes import Colour, Theme
from game.ui import shapes
from game.ui.scales import PANEL_RADIUS
from game.ui.sheet import Sheet

_RIM = 3


class Mat(NamedTuple):
    """Where one mat lies on the screen and how it is painted, in pixels."""

    area: Rect
    places: list[Rect]  # of its cards
    radius: int
    fill: Colour
    edge: Colour
    line: int


def mat_for(
    sheet: Sheet, area: Rect, places: list[Rect], setup: Setup, seat: int, colour: Colour
) -> Mat:
    """A seat's mat. A person who races only CPUs has a bold one, and theirs are faint."""
    if setup.people == (seat,):
        fill, edge, line = colour + "38", sheet.theme.accent, 2 * _RIM
    elif len(setup.people) == 1:
        fill, edge, line = colour + "14", sheet.theme.visible(colour), 1
    else:
        fill, edge, line = colour + "38", sheet.theme.visible(colour), _RIM
    return Mat(area, places, sheet.px(PANEL_RADIUS), fill, edge, sheet.px(line))


def with_mats(felt: Surface, mats: Iterable[Mat], theme: Theme) -> Surface:
    """Return the felt with the mats on it. As one opaque sprite, they repaint fastest."""
    floor = felt.copy()
    for area, places, radius, fill, edge, line in mats:
        floor.blit(shapes.plate(area.size, radius, fill, edge, line), area)
        floor.blits([(card_art.gap(place.size, theme), place) for place in places])
    return floor
