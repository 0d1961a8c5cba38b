"""The cues that Arcade adds for its own gauges and speech. Its cards need only the shared ones."""

from dataclasses import dataclass

from game.modes.arcade.rules.progress import RunProgress
from game.modes.arcade.rules.table import FlipResult, Stage, Table
from game.table.cues import Cue


@dataclass(frozen=True)
class Asked(Cue):
    """The player has something to choose before the next table."""


@dataclass(frozen=True)
class Decided(Cue):
    """A choice has been made, which may change the host, the charms and the hearts."""

    progress: RunProgress


@dataclass(frozen=True)
class Announced(Cue):
    """The next table is introduced, before it is dealt."""

    stage: Stage
    tells_twists: bool
    must_win: bool


@dataclass(frozen=True)
class Dealt(Cue):
    """A table is being dealt, or dealt again to resume it."""

    table: Table


@dataclass(frozen=True)
class Begun(Cue):
    """A new table's cards are down, and these charms have shaped it."""

    table: Table
    fired: tuple[str, ...]


@dataclass(frozen=True)
class Scored(Cue):
    """What a flip has done to the score, the combo and the hearts. Its card is up in `ms`."""

    flip: FlipResult
    table: Table
    score: int
    ms: int


@dataclass(frozen=True)
class Awaited(Cue):
    """A turn may begin, or go on."""

    table: Table


@dataclass(frozen=True)
class Cleared(Cue):
    """A table's last cards are gone, and its points are counted up over `ms`."""

    table: Table
    progress: RunProgress
    ms: int
