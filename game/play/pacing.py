"""How long each moment of a game lasts, in milliseconds."""

from game.settings import Hold, Pace, Settings

DEAL = 1100
FLIP = 240
FLIGHT = 400
LAST_PAIR = 450  # the empty table is seen before the results
HINT = 4000
# A tap this soon after a card is face up is the rest of a double tap.
DOUBLE_TAP = 250

_MISS = 1500
_PAIR = 450
_GOOD_LOOK = 2200
_TACTICS = 900  # time to read why a CPU does something odd
_SCALE = {Pace.SLOW: 2.0, Pace.NORMAL: 1.0, Pace.FAST: 0.5}


def _paced(ms: float, settings: Settings) -> int:
    return round(ms * _SCALE[settings.pace])


def miss(settings: Settings) -> int:
    """For a hold that lasts until a tap, this is the least that a shared look lasts."""
    if settings.hold in (Hold.BY_PACE, Hold.UNTIL_TAPPED):
        return FLIP + _paced(_MISS, settings)
    return FLIP + int(settings.hold) * 1000


def pair(settings: Settings) -> int:
    return FLIP + _paced(_PAIR, settings)


def good_look(settings: Settings) -> int:
    return FLIP + max(_GOOD_LOOK, _paced(_GOOD_LOOK, settings))


def thinking(settings: Settings, chance: float, *, second: bool, sure: bool, odd: bool) -> int:
    """`chance` is from 0 to 1. The first card is face up before the wait for the second begins."""
    if second:
        least, most = (400, 500) if sure else (520, 700)
    else:
        least, most = 600, 1100
    return FLIP * second + _paced(least + (most - least) * chance, settings) + _TACTICS * odd
