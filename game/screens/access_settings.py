"""What the access settings are called, in Settings and on a player's own page."""

from collections.abc import Callable
from typing import Any, get_args

from game.language import _, ngettext, pgettext
from game.settings import DwellTime, Hold, Scan, ScanTime, SpeechRate, TextSize
from game.ui.forms import Choice, Toggle
from game.ui.widgets import Widget
from game.ui.words import percent


def access_words() -> dict[str, tuple[str, str]]:
    """A label and a note for each access setting."""
    return {
        "large_text": (_("Larger text"), ""),
        "text_size": (_("Text size"), ""),
        "large_index": (_("Large ranks"), _("Cards are easier to read from far away.")),
        "reduced_motion": (_("Reduced motion"), _("Cards fade instead of moving.")),
        "steady_hand": (_("Steady hand"), _("Forgives long presses, slips and double taps.")),
        "scan": (_("Switch scanning"), ""),
        "scan_ms": (_("Time for each step"), ""),
        "dwell": (_("Dwell"), _("Hold the pointer still to choose.")),
        "dwell_ms": (_("Time to choose"), ""),
        "captions": (_("Captions"), _("Each card is named, with its place.")),
        "speech": (_("Speech"), _("Cards, turns and buttons are read aloud.")),
        "speech_rate": (_("Speech rate"), ""),
        "coordinates": (_("Coordinates"), _("Letters and numbers along the grid.")),
        "hold": (_("Time to see a miss"), ""),
    }


def value_names(name: str) -> dict[Any, str]:
    """Return a name for each value of an access setting that is more than on or off."""
    choices: dict[str, dict[Any, str]] = {
        "text_size": {size: percent(size) for size in get_args(TextSize)},
        "scan": {
            Scan.OFF: _("Off"),
            Scan.ONE_SWITCH: _("One switch"),
            Scan.TWO_SWITCHES: _("Two switches"),
        },
        "scan_ms": {ms: _seconds(ms) for ms in get_args(ScanTime)},
        "dwell_ms": {ms: _seconds(ms) for ms in get_args(DwellTime)},
        "speech_rate": {rate: percent(rate) for rate in get_args(SpeechRate)},
        "hold": {hold: hold_name(hold) for hold in Hold},
    }
    return choices[name]


def _seconds(ms: int) -> str:
    number = f"{ms / 1000:g}".replace(".", pgettext("decimal mark", "."))
    return _("{seconds} s").format(seconds=number)


def hold_name(hold: Hold) -> str:
    if hold is Hold.BY_PACE:
        return _("Automatic")
    if hold is Hold.UNTIL_TAPPED:
        return _("Until tapped")
    return ngettext("{count} second", "{count} seconds", int(hold)).format(count=int(hold))


def access_row(name: str, value: object, choose: Callable[[Any], object]) -> Widget:
    """Return the control for an access setting."""
    label, note = access_words()[name]
    if isinstance(value, bool):
        return Toggle(label, value, choose, note)
    return Choice(label, value_names(name), value, choose)
