"""What is on offer where the game runs. The defaults are a home; a kiosk offers less."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from game.language import _
from game.rules.record import Record
from game.rules.setup import SIZES, Level
from game.settings import Settings
from game.storage.kiosk import KioskData
from game.storage.statistics import Statistics


class GameStore(Protocol):
    """Where games and settings go."""

    @property
    def settings(self) -> Settings: ...
    def save_settings(self, settings: Settings) -> None: ...
    def save(self, record: Record) -> None: ...
    def unfinished(self) -> Record | None: ...
    def was_dealt(self, record: Record) -> bool: ...


@dataclass(frozen=True)
class Capabilities:
    store: GameStore
    title: str = "Concentration"
    logo: Path | None = None
    decks: tuple[str, ...] | None = None  # None is all, and players may add and remove their own
    sizes: tuple[int, ...] = SIZES
    levels: tuple[Level, ...] = tuple(Level)
    statistics: Statistics | None = None
    high_scores: KioskData | None = None
    owns_screen: bool = True  # players may quit, and change the window, the table and the volume
    keeps_games: bool = True  # an unfinished game outlasts its player's visit

    @property
    def way_out(self) -> str:
        return _("Save and exit") if self.keeps_games else _("Leave the game")
