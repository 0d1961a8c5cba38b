"""On this table, 0, 3, 8 and 11 are the corners:

0  1  2  3
4  5  6  7
8  9 10 11
"""

import pytest

from game.cpu.memory import Memory, Retention
from game.rules.cards import card_with, playing_card
from game.rules.grid import Grid

ACE = card_with(playing_card("AS"), False)
GRID = Grid(12, 4)


def memory(slot=5, age=3, sightings=1, gone=(), seed=1):
    mind = Memory(GRID, Retention(lapse=0.1, span=2), seed)
    for _ in range(sightings):
        mind.see(slot, ACE)
    for other in gone:
        mind.remove(other)
    for _ in range(age):
        mind.end_turn()
    return mind


def test_a_card_is_sure_in_the_turn_that_shows_it_and_then_fades():
    by_age = [memory(age=age).confidence(5) for age in range(10)]
    assert by_age[0] == 1
    assert by_age == sorted(set(by_age), reverse=True)
    assert by_age[-1] < 0.05


def test_repeats_corners_and_an_emptier_table_each_help():
    plain = memory().confidence(5)
    assert memory(sightings=2).confidence(5) > plain
    assert memory(gone=(9, 10)).confidence(5) > plain
    better = [slot for slot in range(12) if memory(slot).confidence(slot) > plain]
    assert better == [0, 3, 8, 11]


def test_confidence_is_the_share_of_such_cards_that_are_placed():
    placed = sum(5 in memory(seed=seed).placed() for seed in range(1000))
    assert placed / 1000 == pytest.approx(memory().confidence(5), abs=0.05)


def test_a_misplaced_card_is_next_door_and_never_in_an_empty_slot():
    recalled = [memory(gone=(1, 4), seed=seed).recall() for seed in range(100)]
    assert {one.slot for found in recalled for one in found} == {5, 6, 9}
    assert [] in recalled


def test_a_card_that_is_gone_or_unseen_is_not_recalled():
    mind = memory(age=0, gone=(5,))
    assert (mind.recall(), mind.confidence(5), mind.confidence(6)) == ([], 0, 0)
