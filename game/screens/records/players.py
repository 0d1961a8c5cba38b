"""The row of portraits that says whose records are shown."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.players.looks import Look
from game.ui.buttons import Kind, icon_button, ink, tile
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import GAP, HAIR, LABEL, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_NAME = 118


class Whose(NamedTuple):
    id: str
    name: str
    look: Look | None  # None is everyone


def player_row(
    sheet: Sheet,
    box: Box,
    all_of: Sequence[Whose],
    chosen: Whose,
    choose: Callable[[Whose], object],
) -> None:
    """Only the chosen one is named. Of too many, an arrow leads on to the next few."""
    room = int((box.w - _NAME + TIGHT) // (TOUCH + 2 * TIGHT))
    shown = all_of
    if len(all_of) > room:
        room -= 1
        start = all_of.index(chosen) // room * room
        shown, later = all_of[start : start + room], all_of[start + room :]
        more, box = box.right(TOUCH, TIGHT)
        icon_button(sheet, more, "next", _("More players"), partial(choose, (later or all_of)[0]))
    widths = [TOUCH + TIGHT + _NAME * (whose == chosen) for whose in shown]
    row = box.right(sum(widths) + TIGHT * (len(shown) - 1))[0]
    for whose, cell in zip(shown, row.columns(widths, TIGHT), strict=True):
        kind = Kind.CHOSEN if whose == chosen else Kind.PLAIN
        tile(sheet, cell, whose.name, partial(choose, whose), ("player", whose.id), kind)
        face, name = cell.inset(TIGHT, HAIR).left(TOUCH - TIGHT, TIGHT)
        if whose.look:
            portrait(sheet, face, whose.look)
        else:
            sheet.icon("people", face.inset(GAP), ink(sheet.theme, kind))
        if whose == chosen:
            sheet.text(whose.name, name, LABEL, ink(sheet.theme, kind), Align.CENTRE)
