"""The files of Arcade's small drawings, and a marked pair's badge as a table is told of it."""

from pathlib import Path

from game.assets import ASSETS
from game.language import _
from game.modes.arcade.rules.table import Mark
from game.table import cues


def drawing(kind: str, name: str) -> Path:
    """A file in assets/arcade. `kind` is charms, marks, medals or twists."""
    return ASSETS / "arcade" / kind / f"{name}.svg"


def badge(mark: Mark) -> cues.Mark:
    names = {
        Mark.GOLD: _("Gold"),
        Mark.HEART: _("Heart"),
        Mark.LAMP: _("Lamp"),
        Mark.GIFT: _("Gift"),
    }
    return cues.Mark(drawing("marks", mark), names[mark])
