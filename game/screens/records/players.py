"""The row of portraits that chooses one player."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.players.looks import Look
from game.ui.buttons import IconButton, Tile, chosen_if
from game.ui.containers import Container, Row
from game.ui.layout import Box
from game.ui.portraits import Portrait
from game.ui.scales import GAP, HAIR, LABEL, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.widgets import CENTRE, END, Icon, Text, Widget

_NAME_WIDTH = 110  # of the chosen player's name, beside the portrait


class Whose(NamedTuple):
    """Someone who can be chosen."""

    id: str
    name: str
    look: Look | None  # None is everyone


def player_row(
    sheet: Sheet,
    box: Box,
    everyone: Sequence[Whose],
    chosen: Whose,
    choose: Callable[[Whose], object],
) -> None:
    """Draw as many portraits as fit. Of too many, an arrow leads on to the next few."""

    def tile(whose: Whose) -> Widget:
        face = Portrait(whose.look, width=TOUCH - TIGHT) if whose.look else Icon("people")
        name = Text(whose.name, LABEL, align=CENTRE, lines=1, width=_NAME_WIDTH)
        row = Row(Container(face, width=TOUCH), name if whose == chosen else None, gap=0)
        key, kind = ("player", whose.id), chosen_if(whose == chosen)
        return Tile(row, whose.name, partial(choose, whose), key, kind, HAIR, share=0)

    room = int((box.w - _NAME_WIDTH) // (TOUCH + GAP + TIGHT))
    shown, more = everyone, None
    if len(everyone) > room:
        room -= 1
        start = everyone.index(chosen) // room * room
        shown, later = everyone[start : start + room], everyone[start + room :]
        more = IconButton("next", _("More players"), partial(choose, (later or everyone)[0]))
    Row(*map(tile, shown), more, gap=TIGHT, align=END).place(sheet, box)
