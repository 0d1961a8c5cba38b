"""What a player may change, and the game remembers."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from game.rules.setup import Setup


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Hold(StrEnum):
    """How long a miss stays face up."""

    BY_PACE = "pace"
    SECONDS_3 = "3"
    SECONDS_5 = "5"
    SECONDS_10 = "10"
    SECONDS_15 = "15"
    UNTIL_TAPPED = "tap"


class ThemeName(StrEnum):
    EMERALD = "emerald"
    MIDNIGHT = "midnight"
    CONTRAST = "contrast"


Reach = Literal[100, 85, 70, 55]


@dataclass(frozen=True)
class Settings:
    pace: Pace = Pace.NORMAL
    fullscreen: bool = True
    tabletop: bool = False
    reach: Reach = 100  # the tabletop grid's size, in per cent
    theme: ThemeName = ThemeName.EMERALD
    large_index: bool = False
    volume: int = 70
    muted: bool = False
    large_text: bool = False
    reduced_motion: bool = False
    hold: Hold = Hold.BY_PACE
    steady_hand: bool = False
    captions: bool = False
    speech: bool = False
    language: Literal["en", "es", "fr", "de"] | None = None  # None follows the system
    setup: Setup = field(default_factory=Setup)  # the last one played

    def __post_init__(self) -> None:
        if not 0 <= self.volume <= 100:
            raise ValueError(f"the volume is from 0 to 100, not {self.volume}")
