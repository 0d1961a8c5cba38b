from dataclasses import replace

import pytest

from game.modes.classic.play.record import new_record
from game.rules.cards import card_with, playing_card
from game.rules.setup import Seat, Setup
from tests.worked import PERSON, worked

GOOD = worked([0, 3, 1], PERSON, PERSON)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"deal": GOOD.deal[:8]}, "has 8 cards, not 12"),
        ({"deal": (card_with(playing_card("KS")), *GOOD.deal[1:])}, "does not pair up"),
        ({"first": 2}, "no such seat"),
        ({"columns": 0}, "do not lie in"),
        ({"times": (0, 0)}, "times"),
        ({"times": (5, 4, 6), "elapsed": 6}, "times"),
        ({"times": (1, 2, 3), "elapsed": 2}, "times"),
        ({"flips": (0, 0, 1)}, "slot 0"),
        ({"flips": (0, 3, 3)}, "slot 3"),
    ],
)
def test_a_game_that_could_not_have_been_played_is_refused(damage, cause):
    GOOD.check()
    with pytest.raises(ValueError, match=cause):
        replace(GOOD, **damage).check()


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"cards": 25}, "not 25"),
        ({"seats": ()}, "not 0"),
        ({"seats": (Seat(),) * 9}, "not 9"),
        ({"first": 2}, "no such seat"),
    ],
)
def test_an_impossible_setup_is_refused(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        Setup(**wrong)


@pytest.mark.parametrize(("first", "starters"), [(None, {0, 1, 2}), (0, {0}), (2, {2})])
def test_any_seat_may_start_unless_one_is_chosen(first, starters):
    setup = Setup(8, seats=(Seat(),) * 3, first=first)
    assert {new_record(setup, number).first for number in range(30)} == starters
