"""The ways to play. Each is a folder here, with a subclass of `base.Mode` that is listed below."""

from typing import Any

from game.modes.arcade.mode import ArcadeMode
from game.modes.base import Mode
from game.modes.classic.mode import ClassicMode
from game.modes.race.mode import RaceMode

MODES: dict[str, Mode[Any]] = {
    mode.name: mode for mode in (ClassicMode(), ArcadeMode(), RaceMode())
}
DEFAULT_MODE = ClassicMode.name  # the one that Play starts, and that a command means by no --mode
