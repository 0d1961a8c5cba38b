"""How long each moment of a game lasts, in milliseconds."""

from game.players.characters import Manner
from game.settings import Hold, Pace, Settings

DEAL = 1100
FLIP = 240
FLIGHT = 400
HINTS = (3000, 2500, 2500)  # the wait for each step of a hint
# A tap this soon after a card is face up is the rest of a double tap.
DOUBLE_TAP = 250
SKIP_AFTER = FLIP + DOUBLE_TAP  # the earliest that a tap ends a hold
ANSWER = 700  # from a wrong card being turned until the right one is

_MISS = 1500
_PAIR = 450
_MOMENT = 850  # the pair that settles the game, and the last
_GOOD_LOOK = 2000
_FIRST_LOOK, _FIRST_LOOK_A_CARD = 2500, 250
_FACT, _FACT_A_BYTE = 2500, 60  # by bytes, because a script with longer ones says more in each
TACTICS = 1200  # time to read why a CPU does something odd
_MANNERS = {Manner.EAGER: 0.8, Manner.FIDGETY: 0.95, Manner.STEADY: 1, Manner.DREAMY: 1.15}
_SCALE = {Pace.SLOW: 2.0, Pace.NORMAL: 1.0, Pace.FAST: 0.5}


def paced(ms: float, settings: Settings) -> int:
    return round(ms * _SCALE[settings.pace])


def miss(settings: Settings) -> int:
    """How long a miss shows. Where it waits for a tap, this is the least."""
    if settings.hold in (Hold.BY_PACE, Hold.UNTIL_TAPPED):
        return FLIP + paced(_MISS, settings)
    return FLIP + int(settings.hold) * 1000


def pair(settings: Settings, haste: float = 1) -> int:
    return FLIP + paced(_PAIR * haste, settings)


def moment(settings: Settings) -> int:
    return FLIP + max(_MOMENT, paced(_MOMENT, settings))


def good_look(settings: Settings) -> int:
    return FLIP + max(_GOOD_LOOK, paced(_GOOD_LOOK, settings))


def first_look(settings: Settings, cards: int) -> int:
    return paced(_FIRST_LOOK + _FIRST_LOOK_A_CARD * cards, settings)


def reading(settings: Settings, text: str) -> int:
    ms = _FACT + _FACT_A_BYTE * len(text.encode(errors="replace"))
    return max(ms, paced(ms, settings))


def haste(streak: int, pairs_left: int) -> float:
    """The share of its usual time that a CPU takes: less on a sweep, and as the table empties."""
    return max(0.18, min(0.45**streak, pairs_left / 14))


def thinking(
    settings: Settings,
    chance: float,
    *,
    second: bool,
    sure: bool,
    manner: Manner = Manner.STEADY,
    haste: float = 1,
) -> int:
    """How long a CPU thinks about a card. `chance` is from 0 to 1."""
    if second:
        least, most = (400, 500) if sure else (520, 700)
    else:
        least, most = 600, 1100
    usual = paced((least + (most - least) * chance) * _MANNERS[manner], settings)
    return round((FLIP * second + usual) * haste)
