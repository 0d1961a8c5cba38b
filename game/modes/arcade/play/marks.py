"""The files of Arcade's small drawings, and a marked pair's badge as a table is told of it."""

from pathlib import Path

from game.assets import ASSETS
from game.language import _
from game.modes.arcade.rules.table import PairMark
from game.table import cues


def drawing(kind: str, name: str) -> Path:
    """A file in assets/arcade. `kind` is charms, marks, medals or twists."""
    return ASSETS / "arcade" / kind / f"{name}.svg"


def badge(mark: PairMark) -> cues.Mark:
    names = {
        PairMark.GOLD: _("Gold"),
        PairMark.HEART: _("Heart"),
        PairMark.LAMP: _("Lamp"),
        PairMark.GIFT: _("Gift"),
    }
    return cues.Mark(drawing("marks", mark), names[mark])
