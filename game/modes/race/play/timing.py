"""How long each moment of a race lasts, in milliseconds. See docs/contributors/modes.md."""

from game.rules.setup import Level
from game.settings import Hold, Pace, Settings
from game.table import pacing

INTRODUCTION = pacing.DEAL + 200
BEAT = 700  # of the count of three
ROUND_RESULT = 3200
PAIR_SHOWN = pacing.FLIP + 350  # nobody waits for this: the next card can be turned at once
LAST_PAIR_SHOWN = pacing.FLIP + 600

_MISS = 800
_LAST_SECONDS = 6000
_A_CARD = {Level.EASY: 1350, Level.NORMAL: 1050, Level.HARD: 800, Level.MASTER: 580}
_SURE = 0.8  # of that time, for a card that it remembers
# Gentler than in the classic game, because here a CPU's speed is its strength.
_SCALE = {Pace.SLOW: 1.6, Pace.NORMAL: 1.0, Pace.FAST: 0.8}


def miss(settings: Settings) -> int:
    """How long a miss shows, on every table. Where it waits for a tap, this is the least."""
    if settings.hold in (Hold.BY_PACE, Hold.UNTIL_TAPPED):
        return pacing.FLIP + round(_MISS * _SCALE[settings.pace])
    return pacing.miss(settings)


def last_seconds(settings: Settings) -> int:
    """How long the others may go on, once a table is clear."""
    return round(_LAST_SECONDS * max(1, _SCALE[settings.pace]))


def reaching(settings: Settings, level: Level, chance: float, sure: bool) -> int:
    """How long a CPU takes to turn a card. `chance` is from 0 to 1."""
    usual = _A_CARD[level] * (_SURE if sure else 1) * _SCALE[settings.pace]
    return round(usual * (0.75 + chance / 2))
