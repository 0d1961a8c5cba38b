"""What holds for every level."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.modes.classic.play.match import Match
from game.modes.classic.play.record import new_record
from game.modes.classic.play.simulation import deals, play_out
from game.rules.setup import USUAL_SIZES, Level
from tests.worked import cut, finished, table


def with_unseen_cards_shuffled(record, random):
    deal = list(record.deal)
    unseen = [slot for slot in range(len(deal)) if slot not in record.flips]
    for slot, source in zip(unseen, random.sample(unseen, len(unseen)), strict=True):
        deal[slot] = record.deal[source]
    return replace(record, deal=tuple(deal), number=record.number + 1)


@pytest.mark.parametrize("cards", [24, 26])
@pytest.mark.parametrize("level", Level)
def test_shuffling_the_unseen_cards_does_not_change_a_choice(level, cards):
    record, random = finished(table(cards, level, level), 3).record, Random(1)
    for played, slot in enumerate(record.flips):
        match = Match(with_unseen_cards_shuffled(cut(record, played), random))
        assert match.opponents[match.state.turn].choose().slot == slot


@pytest.mark.parametrize("level", Level)
def test_being_asked_changes_nothing(level):
    setup = table(24, level, level)
    match = Match(new_record(setup, 4))
    while not match.state.finished:
        opponent = match.opponents[match.state.turn]
        assert opponent.choose() == opponent.choose()
        opponent.remembered().clear()
        match.flip(opponent.choose().slot, 0)
    assert match.record.flips == finished(setup, 4).record.flips


def test_two_cpus_of_one_level_forget_different_cards():
    record = finished(table(24, Level.NORMAL, Level.NORMAL), 1).record
    tables = (Match(cut(record, played)).opponents for played in range(20))
    assert any(cpus[0].remembered() != cpus[1].remembered() for cpus in tables)


def scores(setup, games):
    return [play_out(Match(record)).state.pairs for record in deals(setup, games, seed=1)]


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(Level)))
@pytest.mark.parametrize("cards", [24, 36, 52])
def test_a_level_wins_70_to_90_per_cent_against_the_one_below(cards, lower, higher):
    assert 70 <= sum(high > low for low, high in scores(table(cards, lower, higher), 100)) <= 90


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(Level)))
@pytest.mark.parametrize("by_colour", [False, True])
@pytest.mark.parametrize("cards", [8, 12, 16, 20])
def test_the_levels_stay_in_order_on_small_games(cards, by_colour, lower, higher):
    setup = table(cards, lower, higher, match_colour=by_colour)
    assert sum(high - low for low, high in scores(setup, 60)) > 0


@pytest.mark.parametrize("by_colour", [False, True])
@pytest.mark.parametrize("cards", USUAL_SIZES)
def test_all_levels_finish_a_game_on_every_deck(cards, by_colour):
    assert sum(finished(table(cards, *Level, match_colour=by_colour), 1).state.pairs) == cards // 2
