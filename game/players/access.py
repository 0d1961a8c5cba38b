"""The access settings that a saved player brings to any table."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from game.settings import DwellTime, Hold, Scan, ScanTime, Settings, TextSize

WAYS_IN = ("scan", "scan_ms", "dwell", "dwell_ms")
# Each amount counts only while the setting that it belongs to is on.
_AMOUNTS = {"text_size": "large_text", "scan_ms": "scan", "dwell_ms": "dwell"}


@dataclass(frozen=True)
class Access:
    """A player's own access settings. Each field is named after a setting, and starts off."""

    large_text: bool = False
    text_size: TextSize = Settings.text_size
    large_index: bool = False
    reduced_motion: bool = False
    steady_hand: bool = False
    scan: Scan = Scan.OFF
    scan_ms: ScanTime = Settings.scan_ms
    dwell: bool = False
    dwell_ms: DwellTime = Settings.dwell_ms
    captions: bool = False
    speech: bool = False
    hold: Hold = Hold.BY_PACE


def applies(name: str, values: Access | Settings) -> bool:
    """Whether a setting has an effect. An amount has none while its own switch is off."""
    return name not in _AMOUNTS or _helpfulness(getattr(values, _AMOUNTS[name])) > 0


def beyond(settings: Settings, wishes: Iterable[Access]) -> dict[str, Any]:
    """By name, the settings for which some player asks for more help than `settings` give."""
    everyone: list[Access | Settings] = [settings, *wishes]
    found = {}
    for name in asdict(Access()):
        asked = [getattr(values, name) for values in everyone if applies(name, values)]
        if asked and (best := max(asked, key=_helpfulness)) != getattr(settings, name):
            found[name] = best
    return found


def _helpfulness(value: int | Hold | Scan) -> int:
    """Rank a value by how much it helps. An enum lists its values from the least help up."""
    return value if isinstance(value, int) else list(type(value)).index(value)
