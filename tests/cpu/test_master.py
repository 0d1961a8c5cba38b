from collections import Counter

import pytest

from game.cpu import CpuChoice, Tactic
from game.cpu.solver import shared_solver
from game.modes.classic.analysis.turns import turns
from game.modes.classic.play.match import Match
from game.modes.classic.play.record import new_record
from game.rules.setup import Level
from tests.cpu import brute_force
from tests.worked import PERSON, finished, table, worked

EASY, MASTER = Level.EASY, Level.MASTER


def masters_choices(setup, games):
    """Each choice of seat 0, with the match as it stood."""
    for number in range(games):
        match = Match(new_record(setup, number))
        while not match.state.finished:
            choice = match.opponents[match.state.turn].choose()
            if match.state.turn == 0:
                yield match, choice
            match.flip(choice.slot, 0)


def knowledge(match):
    """The face-down slots that have been shown, and a letter for each slot's kind."""
    kinds = [card.key for card in match.state.deal]
    letters = [chr(ord("a") + sorted(set(kinds)).index(kind)) for kind in kinds]
    return match.state.left & set(match.record.flips) - {match.state.open}, letters


def regret(match, slot):
    """The expected lead that this slot gives up, by brute force."""
    (shown, letters), first = knowledge(match), match.state.open
    seen = brute_force.together(*(letters[n] for n in shown))
    unseen = brute_force.together(*(letters[n] for n in match.state.left - shown - {first}))
    if first is not None:
        drawn = match.record.flips.count(first) == 1
        options = brute_force.second_cards(seen, unseen, letters[first], drawn)
        return max(options.values()) - options[letters[slot] if slot in shown else "?"]
    best = brute_force.lead(seen, unseen)
    if slot in shown:
        return best - brute_force.lead_from_seen(seen, unseen, letters[slot])
    return best - brute_force.lead_from_unseen(seen, unseen)


@pytest.mark.parametrize("rival", [EASY, MASTER])
@pytest.mark.parametrize(("cards", "by_colour"), [(8, False), (12, False), (16, False), (12, True)])
def test_every_move_is_as_good_as_brute_force(cards, by_colour, rival):
    setup = table(cards, MASTER, rival, match_colour=by_colour)
    assert max(regret(m, choice.slot) for m, choice in masters_choices(setup, 40)) < 1e-9


def test_it_names_its_tactic_whenever_a_move_looks_like_a_mistake():
    met = Counter()
    for match, choice in masters_choices(table(36, MASTER, MASTER), 100):
        (shown, letters), first = knowledge(match), match.state.open
        known = Counter(letters[slot] for slot in shown)
        if first is None:
            passes = choice.slot not in shown and max(known.values(), default=0) > 1
            old = False
        else:
            matches = choice.slot in shown and letters[choice.slot] == letters[first]
            passes = known[letters[first]] and not matches
            old = choice.slot in shown and not matches
        assert choice.tactic is (Tactic.PASS_PAIR if passes else Tactic.OLD_CARD if old else None)
        assert choice.remembered == (choice.slot in shown)
        met[choice.tactic, first is None] += 1
    assert len(met) == 5, "both passes, the old card and both plain moves must have come up"


@pytest.mark.parametrize("house", [{}, {"extra_turn": False}, {"together": True}])
@pytest.mark.parametrize("seats", [1, 2, 3, 8])
@pytest.mark.parametrize("cards", [24, 26, 30])
def test_every_turn_shows_an_unseen_card_or_takes_a_pair(cards, seats, house):
    for number in range(5):
        for turn in turns(finished(table(cards, *[MASTER] * seats, **house), number).record):
            assert turn.paired or turn.first not in turn.shown


@pytest.mark.parametrize(
    ("cards", "seats", "house", "solves", "shows_old_cards"),
    [
        (24, 4, {}, True, True),
        (24, 5, {}, False, False),
        (24, 2, {"extra_turn": False}, False, True),
        (16, 2, {"extra_turn": False}, False, False),
        (24, 3, {"extra_turn": False}, False, False),
        (24, 2, {"together": True}, True, False),
        (24, 1, {}, True, False),
    ],
)
def test_its_policy_suits_the_table(cards, seats, house, solves, shows_old_cards):
    setup = table(cards, *[MASTER] * seats, **house)
    shared_solver.cache_clear()
    assert Match(new_record(setup, 1)).opponents[0].study() is solves
    tactics = {choice.tactic for _, choice in masters_choices(setup, 10)}
    assert (Tactic.OLD_CARD in tactics) is shows_old_cards


def test_it_remembers_exactly_the_shown_cards():
    for match, _ in masters_choices(table(24, MASTER, EASY), 3):
        shown = match.state.left & set(match.record.flips)
        assert match.opponents[0].remembered() == {slot: match.state.deal[slot] for slot in shown}


def test_it_takes_a_pair_at_once_when_three_of_a_rank_are_seen():
    record = worked([0, 1, 3, 2, 6, 4], PERSON, MASTER)
    assert Match(record).opponents[1].choose() == CpuChoice(0, remembered=True)


def test_it_plays_the_same_with_and_without_study():
    setup = table(24, MASTER, MASTER)
    shared_solver.cache_clear()
    unstudied = finished(setup, 1).record.flips
    shared_solver.cache_clear()
    master = Match(new_record(setup, 1)).opponents[0]
    assert master.study()
    while master.study():
        pass
    assert finished(setup, 1).record.flips == unstudied
