"""What a run's view is told. The run has already changed when a cue is given."""

from dataclasses import dataclass

from game.modes.arcade.play.run import Deal
from game.modes.arcade.play.stages import Stage
from game.modes.arcade.play.table import Flip, Table
from game.play.cues import AwaitsTap, Cue, Ended, Laid

__all__ = ["AwaitsTap", "Cue", "Ended", "Laid"]


@dataclass(frozen=True)
class Announced(Cue):
    """The next table's twists are shown, before it is dealt."""

    stage: Stage


@dataclass(frozen=True)
class Dealt(Cue):
    deal: Deal
    table: Table


@dataclass(frozen=True)
class Flashed(Cue):
    slots: tuple[int, ...]


@dataclass(frozen=True)
class Turned(Cue):
    flip: Flip
    table: Table


@dataclass(frozen=True)
class TurnedBack(Cue):
    slots: tuple[int, ...]


@dataclass(frozen=True)
class Collected(Cue):
    slots: tuple[int, ...]
    delay: int  # play has gone on early, and the match still has this long to be seen


@dataclass(frozen=True)
class Swapped(Cue):
    slots: tuple[int, ...]
    ms: int


@dataclass(frozen=True)
class Spun(Cue):
    """The table makes its half turn."""

    ms: int


@dataclass(frozen=True)
class Awaited(Cue):
    """A turn may begin, or go on."""

    table: Table


@dataclass(frozen=True)
class Cleared(Cue):
    table: Table
    heart_back: bool
