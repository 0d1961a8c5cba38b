from dataclasses import replace

import pytest

from game.modes.classic.analysis.series import Series, series
from game.rules.setup import Level, Seat
from tests.worked import PERSON, cut, worked

SWEEP = [0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11]
ANN, BEN = Seat(player="ann"), Seat(player="ben")


def won_by_the_first_of(*seats, hours_ago=0):
    record = worked(SWEEP, *[PERSON] * len(seats))
    started = 1_000_000 - 3600 * hours_ago
    return replace(record, setup=replace(record.setup, seats=seats), started=started)


def test_wins_follow_the_players_wherever_they_sit():
    latest = [won_by_the_first_of(ANN, BEN)]
    latest += [won_by_the_first_of(BEN, ANN, hours_ago=hours) for hours in (2, 4)]
    assert series(latest[0], latest) == Series(3, (1, 2))


def test_guests_go_by_their_seats_and_an_abandoned_game_is_passed_over():
    now, before = (won_by_the_first_of(Seat(), Seat()) for _ in range(2))
    assert series(now, [cut(won_by_the_first_of(ANN), 2), before]) == Series(2, (2, 0))


@pytest.mark.parametrize(
    "between",
    [
        won_by_the_first_of(ANN, Seat(Level.EASY)),
        won_by_the_first_of(ANN),
        won_by_the_first_of(ANN, BEN, hours_ago=4),
    ],
)
def test_other_players_or_a_long_break_end_the_evening(between):
    now, earlier = (won_by_the_first_of(ANN, BEN) for _ in range(2))
    assert series(now, [now, between, earlier]) == Series(1, (1, 0))
