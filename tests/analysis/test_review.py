"""Worked games on this table:

0 AS   1 2S    2 3S    3 AH
4 2H   5 3H    6 AD    7 2D
8 3D   9 AC   10 2C   11 3C
"""

import pytest

from game.analysis.moments import Lesson, Moment
from game.analysis.review import SeatReview, review
from game.rules.setup import Level
from tests.worked import PERSON, card, finished, table, worked

GAME = [
    *(0, 1),  # seat 0 misses, and could not have known
    *(3, 2),  # seat 1 draws an ace, and forgets the one in slot 0
    *(0, 3),  # seat 0 remembers both
    *(4, 1),  # and matches a new two from memory
    *(6, 9),  # and is lucky
    *(5, 7),  # and forgets the three in slot 2
    *(2, 5),  # seat 1 remembers both
    *(7, 10),  # and finds an old card's partner by luck
    *(8, 11),  # and takes the last two, both unseen
]


def test_a_whole_game():
    first, second = review(worked(GAME, PERSON, PERSON)).seats
    assert first == SeatReview(
        (0, 0, 0, 1, 2, 3, 3, 3, 3, 3), remembered=2, lucky=1, missed=1, longest_streak=3
    )
    assert second == SeatReview(
        (0, 0, 0, 0, 0, 0, 0, 1, 2, 3), remembered=1, lucky=2, missed=1, longest_streak=3
    )
    assert (first.recall, second.recall) == (2 / 3, 1 / 2)


def test_its_moments():
    assert review(worked(GAME, PERSON, PERSON)).moments == (
        Moment(3, 1, Lesson.FORGOT_PARTNER, card("AH"), (3, 0), 1, taken_by=0),
        Moment(11, 0, Lesson.FORGOT_PARTNER, card("3H"), (5, 2), 1, taken_by=1),
    )


def test_luck_alone_gives_no_recall_and_no_moments():
    lucky = review(worked([0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11], PERSON, PERSON))
    assert [(seat.lucky, seat.longest_streak) for seat in lucky.seats] == [(6, 6), (0, 0)]
    assert [seat.recall for seat in lucky.seats] == [None, None]
    assert lucky.moments == ()


def test_a_partner_seen_twice():
    (moment,) = review(worked([0, 1, 0, 2, 3, 11], PERSON)).moments
    assert moment == Moment(5, 0, Lesson.FORGOT_PARTNER, card("AH"), (3, 0), 2, None)


def test_the_card_next_door():
    (moment,) = review(worked([0, 1, 3, 4], PERSON)).moments
    assert (moment.kind, moment.slots) == (Lesson.NEXT_DOOR, (3, 0))


def test_a_pair_that_lay_known_as_the_turn_began():
    game = review(worked([0, 1, 2, 3, 1, 5], PERSON))
    assert game.seats[0].missed == 1
    assert game.moments == (Moment(4, 0, Lesson.OVERLOOKED_PAIR, card("AH"), (3, 0), 1, None),)


def test_the_colour_rule_decides_what_was_known():
    assert review(worked([0, 1, 3, 2], PERSON)).seats[0].missed == 1
    assert review(worked([0, 1, 3, 2], PERSON, match_colour=True)).seats[0].missed == 0


def test_a_collected_card_is_no_longer_a_known_partner():
    assert review(worked([0, 1, 3, 0, 6, 2], PERSON)).seats[0].missed == 0


def test_a_streak_spans_other_turns_when_there_is_no_extra_turn():
    game = review(worked([0, 3, 1, 2, 6, 9], PERSON, PERSON, extra_turn=False))
    assert game.seats[0].longest_streak == 2


def test_a_team_mate_takes_nothing_away():
    moments = review(worked(GAME, PERSON, PERSON, together=True)).moments
    assert [moment.taken_by for moment in moments] == [None, None]


def test_moments_are_about_people_when_there_are_any():
    assert [moment.seat for moment in review(worked(GAME, PERSON, Level.EASY)).moments] == [0]


def test_masters_tactics_are_not_lapses():
    game = review(worked(GAME, Level.EASY, Level.MASTER))
    assert [seat.missed for seat in game.seats] == [1, 0]
    assert [moment.seat for moment in game.moments] == [0]


def test_a_miss_that_a_rival_punished_outranks_an_earlier_one():
    moments = review(worked([0, 1, 3, 2, 6, 11, 6, 0], PERSON, PERSON)).moments
    assert [(moment.flip, moment.taken_by) for moment in moments] == [(5, 1)]


@pytest.mark.parametrize("number", range(5))
def test_a_long_game_adds_up_and_keeps_three_moments(number):
    match = finished(table(36, Level.EASY, Level.EASY), number)
    game = review(match.record)
    for seat, score in zip(game.seats, match.state.pairs, strict=True):
        assert seat.remembered + seat.lucky == seat.pairs[-1] == score
        assert len(seat.pairs) == match.state.turns + 1
    assert len({slot for moment in game.moments for slot in moment.slots}) == 6
    assert list(game.moments) == sorted(game.moments, key=lambda moment: moment.flip)
    for moment in game.moments:
        assert match.seen[moment.flip].seat == moment.seat
        assert match.record.flips[: moment.flip].count(moment.slots[1]) == moment.times_seen
