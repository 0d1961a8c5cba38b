"""Choosing someone by their portrait."""

from collections.abc import Hashable
from math import ceil

from game.players.looks import Look
from game.ui.buttons import Action, Kind, button, ink
from game.ui.layout import Box
from game.ui.portraits import corner_badge, portrait
from game.ui.scales import BADGE, HAIR, LABEL, NEAR, TIGHT
from game.ui.sheet import Sheet
from game.ui.text import Align


def face_tile(
    sheet: Sheet,
    box: Box,
    picture: Look | str,
    name: str,
    action: Action | None,
    key: Hashable,
    chosen: bool = False,
) -> None:
    """A portrait or an icon, over a name. With no action, it is someone who is already seated."""
    kind = Kind.CHOSEN if chosen else Kind.PLAIN
    button(sheet, box, "", action, kind=kind, key=key, spoken=name)
    label, face = box.inset(TIGHT, NEAR).bottom(BADGE, HAIR)
    colour = ink(sheet.theme, kind) if action else sheet.theme.quiet
    if isinstance(picture, Look):
        portrait(sheet, face, picture)
    else:
        sheet.icon(picture, face.within(h=face.h / 2), colour)
    sheet.text(name, label, LABEL, colour, Align.CENTRE)
    if not action:
        corner_badge(sheet, face.within(w=face.h).within(h=face.w), "check")


def centred_grid(box: Box, count: int, width: float, height: float) -> tuple[Box, int]:
    """The part of the box that this many tiles need, and their columns. A few lie in the middle."""
    columns = min(count, max(2, round(box.w / width)))
    rows = ceil(count / columns)
    return box.within(columns * width * 1.25, rows * (height + NEAR)), columns
