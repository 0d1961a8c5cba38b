"""A kiosk's boards for the classic game, as plain tuples."""

from game.modes.classic.screens.high_scores import board_of
from game.storage.leaderboard import Score


def add_score(kiosk, cards, initials, turns, elapsed):
    kiosk.leaderboard.add(board_of(cards), Score(turns, elapsed, initials))


def scores(kiosk, cards):
    top = kiosk.leaderboard.top(board_of(cards))
    return [(score.initials, score.points, score.elapsed) for score in top]
