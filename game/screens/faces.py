"""Choosing someone by their portrait."""

from collections.abc import Hashable

from game.players.looks import Look
from game.ui.buttons import Action, Tile, chosen_if
from game.ui.containers import Column, Container
from game.ui.portraits import Portrait
from game.ui.scales import BIG_BUTTON, BUTTON, GAP, LABEL, PAD, TIGHT
from game.ui.widgets import CENTRE, Icon, Text, Widget

FACE_WIDTH = 128


def face_tile(
    picture: Look | str, name: str, action: Action | None, key: Hashable, chosen: bool = False
) -> Widget:
    """Return a portrait or an icon over a name. With no action, it is someone already seated."""
    if isinstance(picture, Look):
        face: Widget = Portrait(
            picture, None if action else "check", height=BIG_BUTTON + PAD, grow=1
        )
    else:
        face = Container(Icon(picture, BUTTON), grow=1)
    column = Column(face, Text(name, LABEL, align=CENTRE, lines=2), gap=TIGHT)
    return Tile(column, name, action, key, chosen_if(chosen), pad=(TIGHT, GAP))
