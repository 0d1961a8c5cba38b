from dataclasses import replace

import pytest

from game.modes.classic.analysis.highlights import Highlight, Merit, highlights
from game.rules.setup import Level, Seat
from tests.people import as_people, at_random, played
from tests.worked import PERSON, finished, table, worked

# AS 2S 3S AH / 2H 3H AD 2D / 3D AC 2C 3C
SWEEP = [0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11]


def test_a_sweep_is_a_streak_and_those_who_had_no_turn_are_thanked():
    assert highlights(worked(SWEEP, PERSON, PERSON, Level.EASY)) == {
        0: Highlight(Merit.STREAK, 6),
        1: Highlight(Merit.TOOK_PART),
    }


def test_someone_with_no_pair_still_discovered_cards():
    assert highlights(worked([0, 1, *SWEEP], PERSON, PERSON))[0] == Highlight(Merit.NEW_CARDS, 2)


def test_only_a_winner_came_back():
    def merits(flips, **house):
        record = worked(flips, PERSON, PERSON, deal=deal, **house)
        return highlights(record)[1]

    deal = "AS AH AD AC 2S 2H 2D 2C 3S 3H 3D 3C 4S 4H 4D 4C"
    assert merits([*range(6), 6, 8, *range(6, 16)]) == Highlight(Merit.COMEBACK, 3)
    assert merits([*range(8), 8, 12, *range(8, 16)]).merit is not Merit.COMEBACK
    assert merits([*range(6), 6, 8, *range(6, 16)], together=True).merit is not Merit.COMEBACK


def test_a_perfect_memory_is_praised_unless_hints_were_on():
    record = as_people(finished(table(24, Level.MASTER), 1).record)
    assert highlights(record)[0].merit is Merit.NO_MISTAKES
    helped = replace(record, setup=replace(record.setup, seats=(Seat(hints=True),)))
    assert highlights(helped)[0].merit is Merit.STREAK


def test_random_tapping_is_never_called_faultless():
    games = (played(table(12, PERSON), number, at_random) for number in range(1, 41))
    assert Merit.NO_MISTAKES not in {highlights(record)[0].merit for record in games}


@pytest.mark.parametrize("number", range(1, 6))
def test_three_people_hear_three_different_things(number):
    record = as_people(finished(table(36, *[Level.NORMAL] * 3), number).record)
    assert len({highlight.merit for highlight in highlights(record).values()}) == 3
