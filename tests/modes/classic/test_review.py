"""Worked games on this table:

0 AS   1 2S    2 3S    3 AH
4 2H   5 3H    6 AD    7 2D
8 3D   9 AC   10 2C   11 3C
"""

import pytest

from game.modes.classic.analysis.moments import Feat, Mistake, Moment
from game.modes.classic.analysis.review import SeatReview, review
from game.rules.setup import Level
from tests.people import as_people, at_random, played
from tests.worked import PERSON, card, finished, table, worked

GAME = [
    *(0, 1),  # seat 0 misses, and could not have known
    *(3, 2),  # seat 1 draws an ace, and forgets the one in slot 0
    *(0, 3),  # seat 0 remembers both
    *(4, 1),  # and matches a new two from memory
    *(6, 9),  # and is lucky
    *(5, 7),  # and forgets the three in slot 2
    *(2, 5),  # seat 1 pairs two shown cards, which a guess does one time in five
    *(7, 10),  # and finds an old card's partner by luck
    *(8, 11),  # and takes the last two, both unseen
]


def lessons(record):
    return [moment for moment in review(record).moments if isinstance(moment.kind, Mistake)]


def test_a_whole_game():
    first, second = review(worked(GAME, PERSON, PERSON)).seats
    assert first == SeatReview(
        (0, 0, 0, 1, 2, 3, 3, 3, 3, 3), remembered=2, lucky=1, missed=1, longest_streak=3
    )
    assert second == SeatReview(
        (0, 0, 0, 0, 0, 0, 0, 1, 2, 3), remembered=0, lucky=3, missed=1, longest_streak=3
    )


def test_its_moments():
    assert tuple(lessons(worked(GAME, PERSON, PERSON))) == (
        Moment(3, 1, Mistake.FORGOT_PARTNER, card("AH"), (3, 0), 1, taken_by=0),
        Moment(11, 0, Mistake.FORGOT_PARTNER, card("3H"), (5, 2), 1, taken_by=1),
    )


def test_luck_alone_remembers_nothing_and_makes_no_mistake():
    lucky = review(worked([0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11], PERSON, PERSON))
    assert [(seat.lucky, seat.longest_streak) for seat in lucky.seats] == [(6, 6), (0, 0)]
    assert [(moment.kind, moment.times) for moment in lucky.moments] == [(Feat.STREAK, 6)]


def test_a_partner_seen_twice():
    (moment,) = review(worked([0, 1, 0, 2, 3, 11], PERSON)).moments
    assert moment == Moment(5, 0, Mistake.FORGOT_PARTNER, card("AH"), (3, 0), 2, None)


def test_the_card_next_door():
    (moment,) = review(worked([0, 1, 3, 4], PERSON)).moments
    assert (moment.kind, moment.slots) == (Mistake.NEXT_DOOR, (3, 0))


def test_the_colour_rule_decides_what_was_known():
    assert review(worked([0, 1, 3, 2], PERSON)).seats[0].missed == 1
    assert review(worked([0, 1, 3, 2], PERSON, match_colour=True)).seats[0].missed == 0


def test_a_collected_card_is_no_longer_a_known_partner():
    assert review(worked([0, 1, 3, 0, 6, 2], PERSON)).seats[0].missed == 0


def test_a_streak_spans_other_turns_when_there_is_no_extra_turn():
    game = review(worked([0, 3, 1, 2, 6, 9], PERSON, PERSON, extra_turn=False))
    assert game.seats[0].longest_streak == 2


def test_a_team_mate_takes_nothing_away():
    moments = lessons(worked(GAME, PERSON, PERSON, together=True))
    assert [moment.taken_by for moment in moments] == [None, None]


def test_moments_are_about_people_when_there_are_any():
    assert {moment.seat for moment in review(worked(GAME, PERSON, Level.EASY)).moments} == {0}


def test_masters_tactics_are_not_lapses():
    game = review(worked(GAME, Level.EASY, Level.MASTER))
    assert [seat.missed for seat in game.seats] == [1, 0]
    assert [moment.seat for moment in lessons(worked(GAME, Level.EASY, Level.MASTER))] == [0]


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
        if moment.kind is Mistake.FORGOT_PARTNER:
            assert match.record.flips[: moment.flip].count(moment.slots[1]) == moment.times


def test_a_known_pair_left_for_later_is_a_mistake_only_if_a_rival_takes_it():
    flips = [0, 1, 2, 3, 4, 11]  # both aces are known when the third turn begins
    deal = "AS 2S 3S AH  4S 4H 5S 5H  2H 3H 6S 6H"
    rules = {"deal": deal.replace("H", "C"), "match_colour": True}
    assert lessons(worked([*flips, 0, 3], PERSON, **rules)) == []
    assert lessons(worked([*flips, 6, 7], PERSON, PERSON, **rules)) == []
    (moment,) = lessons(worked([*flips, 0, 3], PERSON, PERSON, **rules))
    assert (moment.kind, moment.flip, moment.taken_by) == (Mistake.OVERLOOKED_PAIR, 4, 1)


def test_one_forgotten_ace_is_one_mistake():
    assert review(worked([0, 1, 3, 2, 6, 11, 9, 7], PERSON)).seats[0].missed == 1


def test_the_same_miss_three_times_is_noticed_once():
    game = review(worked([0, 1, 1, 0, 0, 1], PERSON))
    assert game.seats[0].missed == 1
    assert [(moment.kind, moment.times) for moment in game.moments] == [(Mistake.SAME_MISS, 3)]


def test_a_card_remembered_for_long_is_a_good_moment():
    record = as_people(finished(table(36, Level.MASTER), 1).record)
    (moment,) = (one for one in review(record).moments if one.kind is Feat.LONG_MEMORY)
    earlier = record.flips[: moment.flip]
    last_seen = max(n for n, slot in enumerate(earlier) if slot == moment.slots[1])
    assert moment.times == moment.flip // 2 - last_seen // 2 >= 4


@pytest.mark.parametrize("by_colour", [False, True])
def test_the_figures_tell_random_forgetful_and_perfect_players_apart(by_colour):
    def solo(level):
        setup = table(24, level, match_colour=by_colour)
        games = (as_people(played(setup, number, at_random)) for number in range(1, 31))
        seats = [review(record).seats[0] for record in games]
        return sum(s.remembered for s in seats) / 30, sum(s.missed for s in seats) / 30

    random, forgetful, perfect = map(solo, (PERSON, Level.EASY, Level.MASTER))
    assert random[0] < 0.5
    assert 5 < forgetful[0] < perfect[0]
    assert random[1] > forgetful[1] > perfect[1] == 0


def test_a_first_look_shows_every_card_to_the_people_alone():
    game = review(worked([0, 1, 2, 4], PERSON, Level.EASY, first_look=True))
    assert [moment.slots[0] for moment in game.moments] == [0]
    sweep = [0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11]
    assert review(worked(sweep, PERSON, first_look=True)).seats[0].remembered == 6
    assert review(worked(sweep, Level.EASY, first_look=True)).seats[0].remembered == 0
