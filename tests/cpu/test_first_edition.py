import pytest

from game.cpu import CpuChoice
from game.cpu.first_edition import FirstEdition, Limits
from tests.worked import PERSON, worked

PERFECT = Limits(capacity=12, forget=0, slip=0)


def watcher(flips, limits, seed=1, **house):
    record = worked(flips, PERSON, PERSON, **house)
    opponent = FirstEdition(record.grid, 1, seed, limits)
    for flip in record.replay()[1]:
        opponent.see(flip)
    return opponent


def test_it_learns_from_every_seat_and_drops_collected_cards():
    assert set(watcher([0, 1, 2, 4, 3, 0], PERFECT).remembered()) == {1, 2, 4}


def test_the_card_shown_longest_ago_goes_first():
    limits = PERFECT._replace(capacity=3)
    assert set(watcher([0, 1, 2, 4, 0, 5], limits).remembered()) == {4, 0, 5}


def test_it_forgets_only_after_a_miss():
    limits = PERFECT._replace(forget=1)
    assert set(watcher([0], limits).remembered()) == {0}
    assert watcher([0, 1], limits).remembered() == {}


def test_it_forgets_at_the_stated_rate():
    limits = PERFECT._replace(forget=0.25)
    kept = sum(len(watcher([0, 1], limits, seed).remembered()) for seed in range(500))
    assert kept / 1000 == pytest.approx(0.75, abs=0.05)


def test_it_plays_a_recalled_pair():
    assert watcher([0, 1, 2, 4], PERFECT).choose() == CpuChoice(4, remembered=True)
    assert watcher([0, 1, 2, 4, 4], PERFECT).choose() == CpuChoice(1, remembered=True)


def test_it_minds_the_colour_rule():
    assert watcher([0, 1, 3], PERFECT).choose().remembered
    assert not watcher([0, 1, 3], PERFECT, match_colour=True).choose().remembered


def test_otherwise_it_tries_any_card_that_it_does_not_recall():
    tried = {watcher([0, 1, 2], PERFECT, seed).choose() for seed in range(100)}
    assert tried == {CpuChoice(slot, remembered=False) for slot in range(3, 12)}


def test_a_slip_lands_on_a_face_down_neighbour():
    # It wants slot 5. Of the neighbours, 1 and 4 have been collected.
    clumsy = PERFECT._replace(slip=1)
    assert {watcher([1, 4, 5, 0, 2], clumsy, seed).choose().slot for seed in range(30)} == {6, 9}


def test_a_card_with_no_neighbour_left_is_not_missed():
    assert watcher([1, 4, 0, 2, 3], PERFECT._replace(slip=1)).choose().slot == 0
