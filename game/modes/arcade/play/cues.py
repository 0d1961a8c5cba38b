"""The cues that Arcade adds for its own gauges and speech. Its cards need only the shared ones."""

from dataclasses import dataclass

from game.modes.arcade.play.stages import Stage
from game.modes.arcade.play.table import Flip, Table
from game.table.cues import Cue


@dataclass(frozen=True)
class Announced(Cue):
    """The next table's twists are shown, before it is dealt."""

    stage: Stage


@dataclass(frozen=True)
class Dealt(Cue):
    """A table is being dealt, or dealt again to resume it."""

    table: Table


@dataclass(frozen=True)
class Scored(Cue):
    """What a flip has done to the score, the multiplier and the hearts."""

    flip: Flip
    table: Table


@dataclass(frozen=True)
class Awaited(Cue):
    """A turn may begin, or go on."""

    table: Table


@dataclass(frozen=True)
class Cleared(Cue):
    """A table's last cards are gone."""

    table: Table
    heart_back: bool
