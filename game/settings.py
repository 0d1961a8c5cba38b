"""What a player may change, and the game remembers."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from game.assets import back_drawing, folders_in
from game.language import languages, venue_languages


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


class Scan(StrEnum):
    """How many switches a person scans with. Whoever has two can also use one."""

    OFF = "off"
    TWO_SWITCHES = "two"
    ONE_SWITCH = "one"


Reach = Literal[100, 85, 70, 55]
SpeechRate = Literal[70, 85, 100, 125, 150, 200, 250]
TextSize = Literal[125, 150, 175, 200]
ScanTime = Literal[500, 750, 1000, 1500, 2000, 3000, 4000, 6000]
DwellTime = Literal[500, 750, 1000, 1500, 2000, 3000]


@dataclass(frozen=True)
class Settings:
    pace: Pace = Pace.NORMAL
    fullscreen: bool = True
    tabletop: bool = False
    reach: Reach = 100  # the tabletop grid's size, in per cent
    theme: str = "emerald"
    back: str = ""  # in place of the theme's
    large_index: bool = False
    volume: int = 70
    music_volume: int = 50
    music_in_games: bool = False
    muted: bool = False
    large_text: bool = False
    text_size: TextSize = 125  # of larger text, in per cent
    reduced_motion: bool = False
    hold: Hold = Hold.BY_PACE
    steady_hand: bool = False
    scan: Scan = Scan.OFF
    scan_ms: ScanTime = 1500  # for each step, with one switch
    # The names of keys or buttons that are switches, beside the usual ones.
    first_switch: str = ""
    second_switch: str = ""
    dwell: bool = False
    dwell_ms: DwellTime = 1000
    low_reach: bool = False  # a kiosk keeps to the lower part of a tall screen
    captions: bool = False
    speech: bool = False
    speech_rate: SpeechRate = 100  # in per cent
    coordinates: bool = False  # printed along the grid
    pin: str = ""  # as `screens/pin.py` hashes it. With one, the menu shows only the players
    language: str | None = None  # None follows the system

    def __post_init__(self) -> None:
        for volume in (self.volume, self.music_volume):
            if not 0 <= volume <= 100:
                raise ValueError(f"a volume is from 0 to 100, not {volume}")
        if self.theme not in folders_in("themes"):
            raise ValueError(f"there is no theme {self.theme}")
        if self.back and not back_drawing(self.back).is_file():
            raise ValueError(f"there is no card back {self.back}")
        if self.language not in (None, *languages(), *venue_languages()):
            raise ValueError(f"there is no language {self.language}")

    @property
    def text_scale(self) -> float:
        return self.text_size / 100 if self.large_text else 1


# What each word of `--access` turns on.
ACCESS_WORDS: dict[str, dict[str, object]] = {
    "scan": {"scan": Scan.ONE_SWITCH},
    "dwell": {"dwell": True},
    "speech": {"speech": True},
    "captions": {"captions": True},
    "steady": {"steady_hand": True},
    "large": {"large_text": True},
}
