"""The classic game's achievements."""

from functools import partial

from game.decks.built_in import built_in_ids
from game.language import _
from game.modes.classic.analysis.highlights import Merit, merits
from game.modes.classic.analysis.par import stars
from game.modes.classic.analysis.turns import turns
from game.modes.classic.play.record import ClassicGame
from game.players.achievements import Achievement, Prize, Reward
from game.rules.setup import PLAYING_CARDS, SIZES, Level
from game.rules.standings import leads_alone

_LARGE = 16  # cards. On a smaller table, luck does too much
_STREAK, _LONG_AGO = 5, 8


def achievements() -> list[Achievement]:
    return [*_for_trying(), *_for_skill()]


def _for_trying() -> list[Achievement]:
    return [
        Achievement(
            "first-game",
            "sprout",
            _("First steps"),
            _("Finish a classic game."),
            lambda game, seat: True,
            Reward(Prize.BACK, "honey"),
        ),
        Achievement(
            "other-deck",
            "picture",
            _("Something new"),
            _("Finish a classic game with a deck other than playing cards."),
            lambda game, seat: game.setup.deck != PLAYING_CARDS,
            Reward(Prize.PORTRAIT, "dinosaur"),
        ),
        Achievement(
            "together",
            "people",
            _("Side by side"),
            _("Finish a classic game in a team, or with “Play together”."),
            lambda game, seat: game.setup.rules.together or bool(game.setup.seats[seat].members),
            Reward(Prize.PORTRAIT, "ram"),
        ),
        Achievement(
            "own-deck",
            "pencil",
            _("Home-made"),
            _("Finish a classic game with a deck of your own."),
            lambda game, seat: game.setup.deck not in built_in_ids(),
            Reward(Prize.TABLE, "walnut"),
        ),
        Achievement(
            "whole-deck",
            "cards",
            _("The whole deck"),
            _("Finish a game of 52 cards."),
            lambda game, seat: game.setup.cards == max(SIZES),
        ),
    ]


def _for_skill() -> list[Achievement]:
    return [
        Achievement(
            "beat-cpu",
            "screen",
            _("Mind over machine"),
            _("Win a classic game against a CPU."),
            _beats_cpu,
            Reward(Prize.TABLE, "claret"),
        ),
        Achievement(
            "streak",
            "flame",
            _("On a roll"),
            _("Take five pairs in a row in a classic game."),
            _has_streak,
        ),
        Achievement(
            "comeback",
            "up",
            _("Comeback"),
            _("Win after being three pairs behind."),
            partial(_has_merit, Merit.COMEBACK),
        ),
        Achievement(
            "long-memory",
            "clock",
            _("Long memory"),
            _("Remember a card eight turns after it was shown, without help."),
            _has_long_memory,
        ),
        Achievement(
            "three-stars",
            "star",
            _("Star player"),
            _("Get three stars solo on 16 cards or more, without help."),
            _has_three_stars,
            Reward(Prize.PORTRAIT, "bat"),
        ),
        Achievement(
            "no-mistakes",
            "eye",
            _("Sharp eyes"),
            _("Forget nothing in a game of 16 cards or more, without help."),
            lambda game, seat: _is_trial(game, seat) and _has_merit(Merit.NO_MISTAKES, game, seat),
        ),
        Achievement(
            "beat-hard",
            "flash",
            _("Hard won"),
            _("Beat a Hard or Master CPU on 16 cards or more, without help."),
            partial(_beats, {Level.HARD, Level.MASTER}),
        ),
        Achievement(
            "beat-master",
            "trophy",
            _("Grandmaster"),
            _("Beat a Master CPU on 16 cards or more, without help."),
            partial(_beats, {Level.MASTER}),
            Reward(Prize.BACK, "deco"),
        ),
    ]


def _is_unhelped(game: ClassicGame, seat: int) -> bool:
    """Whether this seat played with no help. Another seat's help does not count."""
    own, rules = game.setup.seats[seat], game.setup.rules
    head_start = own.head_start and not game.setup.solo
    return not (own.hints or head_start or rules.face_up or rules.first_look or game.repeat)


def _is_trial(game: ClassicGame, seat: int) -> bool:
    """Whether the game was a fair test of skill: large enough, and with no help."""
    return game.setup.cards >= _LARGE and _is_unhelped(game, seat)


def _wins(game: ClassicGame, seat: int) -> bool:
    return game.setup.contest and leads_alone(game.state.pairs, seat)


def _beats_cpu(game: ClassicGame, seat: int) -> bool:
    return _wins(game, seat) and any(other.level for other in game.setup.seats)


def _beats(levels: set[Level], game: ClassicGame, seat: int) -> bool:
    met = any(other.level in levels for other in game.setup.seats)
    return met and _is_trial(game, seat) and _wins(game, seat)


def _has_streak(game: ClassicGame, seat: int) -> bool:
    return any(flip.seat == seat and flip.streak >= _STREAK for flip in game.replay()[1])


def _has_merit(merit: Merit, game: ClassicGame, seat: int) -> bool:
    return any(one.merit is merit for one in merits(game, turns(game), seat))


def _has_long_memory(game: ClassicGame, seat: int) -> bool:
    return _is_unhelped(game, seat) and any(
        turn.seat == seat and turn.remembered and turn.age >= _LONG_AGO for turn in turns(game)
    )


def _has_three_stars(game: ClassicGame, seat: int) -> bool:
    return game.setup.solo and _is_trial(game, seat) and stars(game.state.turns, game.setup) == 3
