"""How long a CPU is seen to think."""

from game.cpu.opponent import Choice
from game.play import pacing
from game.play.match import Match
from game.players.looks import looks
from game.rules.dealing import chance
from game.settings import Settings


def thinking_ms(match: Match, choice: Choice, settings: Settings, haste: float) -> int:
    state, record = match.state, match.record
    character = looks(record.setup.seats)[state.turn].character
    assert character
    return pacing.thinking(
        settings,
        chance(record.seed, f"think:{len(record.flips)}"),
        second=state.open is not None,
        sure=choice.remembered,
        manner=character.manner,
        haste=haste,
    )
