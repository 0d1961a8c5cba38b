"""The settings that follow a person to the table."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from game.settings import Hold, Settings


@dataclass(frozen=True)
class Access:
    """Each field has the name of a setting, and its default asks for nothing."""

    large_text: bool = False
    large_index: bool = False
    reduced_motion: bool = False
    steady_hand: bool = False
    captions: bool = False
    speech: bool = False
    hold: Hold = Hold.BY_PACE


def beyond(settings: Settings, wishes: Iterable[Access]) -> dict[str, Any]:
    """By name, the most helpful value that anyone asks for, where the settings give less."""
    found: dict[str, Any] = {}
    for wish in wishes:
        for name, value in asdict(wish).items():
            if _helpfulness(value) > _helpfulness(found.get(name, getattr(settings, name))):
                found[name] = value
    return found


def _helpfulness(value: bool | Hold) -> int:
    """A choice lists its values from the least help to the most."""
    return value if isinstance(value, bool) else list(type(value)).index(value)
