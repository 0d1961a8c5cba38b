"""The ways to play. Each is a folder here and a line below; `scenes.shared.context.Mode` says
what it must offer."""

from typing import TYPE_CHECKING

from game.modes.arcade.mode import ArcadeMode
from game.modes.classic.mode import ClassicMode
from game.modes.race.mode import RaceMode

if TYPE_CHECKING:
    from game.scenes.shared.context import Mode

MODES: dict[str, "Mode"] = {
    "classic": ClassicMode(),
    "arcade": ArcadeMode(),
    "race": RaceMode(),
}
