"""Race's achievements. The one with a reward takes no speed."""

from game.language import _
from game.modes.race.play.race import Race
from game.players.achievements import Achievement, Prize, Reward
from game.rules.standings import Result


def achievements() -> list[Achievement]:
    return [
        Achievement(
            "first-race",
            "flag",
            _("On your marks"),
            _("Finish a race, in any place."),
            lambda race, seat: True,
            Reward(Prize.BACK, "koi"),
        ),
        Achievement("win-race", "cup", _("First past the post"), _("Win a race."), _wins),
        Achievement(
            "second-wind",
            "again",
            _("Second wind"),
            _("Win a race after losing its first round."),
            lambda race, seat: _wins(race, seat) and race.placings[seat].places[0] > 1,
        ),
    ]


def _wins(race: Race, seat: int) -> bool:
    return race.placings[seat].result is Result.WIN
