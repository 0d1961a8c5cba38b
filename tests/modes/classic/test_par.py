from math import log

import pytest

from game.modes.classic.analysis.par import par, stars, target
from game.rules.setup import SIZES, HouseRules, Seat, Setup


@pytest.mark.parametrize(
    ("cards", "turns"), [(24, 18.668689), (26, 20.463770), (36, 28.541875), (52, 41.699799)]
)
def test_the_known_values(cards, turns):
    assert par(Setup(cards)) == pytest.approx(turns, abs=5e-7)


def test_a_large_deck_of_twos_approaches_the_published_limit():
    limit = (3 - 2 * log(2)) * 26 + 7 / 8 - 2 * log(2)
    assert par(Setup(52, "holiday")) == pytest.approx(limit, abs=0.01)


@pytest.mark.parametrize("cards", SIZES)
def test_par_earns_three_stars_and_finishing_earns_one(cards):
    setup = Setup(cards)
    earned = [stars(turns, setup) for turns in range(cards // 2, 10 * cards)]
    assert earned == sorted(earned, reverse=True)
    assert set(earned) == {1, 2, 3}
    assert stars(round(par(setup)), setup) == 3


@pytest.mark.parametrize("cards", SIZES)
def test_the_target_is_the_last_count_of_turns_that_earns_three_stars(cards):
    setup = Setup(cards)
    assert (stars(target(setup), setup), stars(target(setup) + 1, setup)) == (3, 2)


@pytest.mark.parametrize("cards", SIZES)
@pytest.mark.parametrize("help_given", ["face_up", "first_look"])
def test_with_the_cards_shown_one_miss_for_each_pair_is_not_three_stars(cards, help_given):
    setup = Setup(cards, "sums", (Seat(),), house=HouseRules(**{help_given: True}))
    assert stars(cards // 2, setup) == 3
    assert stars(cards, setup) == 2
