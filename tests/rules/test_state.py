"""Properties of whole games, played at random."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.modes.classic.play.record import new_record
from game.rules.events import Outcome
from game.rules.setup import MOST_SEATS, SIZES, HouseRules, Seat, Setup
from game.rules.state import IllegalFlipError, flip

setups = st.builds(
    Setup,
    cards=st.sampled_from(SIZES),
    seats=st.integers(1, MOST_SEATS).map(lambda count: (Seat(),) * count),
    house=st.builds(HouseRules, st.booleans(), st.booleans(), st.booleans()),
)
records = st.builds(new_record, setups, st.integers(1, 10**6))


def moves(record):
    """The state before each flip, the flip, and the state after it."""
    random, state = Random(record.number), record.opening()
    while not state.finished:
        slots = sorted(state.left - {state.open})
        if state.open is not None and random.random() < 0.5:
            slots = [s for s in slots if state.deal[s].key == state.deal[state.open].key]
        after, event = flip(state, random.choice(slots))
        yield state, event, after
        state = after


@given(records)
def test_no_card_moves_or_goes_missing(record):
    for _, event, after in moves(record):
        assert event.card == record.deal[event.slot]
        assert after.deal == record.deal
        assert len(after.left) + 2 * sum(after.pairs) == record.setup.cards


@given(records)
def test_a_first_card_changes_nothing_but_what_shows(record):
    for before, event, after in moves(record):
        assert (event.seat, event.first) == (before.turn, before.open)
        assert (event.outcome is Outcome.FIRST) == (before.open is None)
        if before.open is None:
            assert after == before._replace(open=event.slot)


@given(records)
def test_a_second_card_settles_the_turn(record):
    house, seats = record.setup.house, len(record.setup.seats)
    for before, event, after in moves(record):
        if before.open is None:
            continue
        one, other = record.deal[before.open].face, event.card.face
        pair = one.rank == other.rank and (one.suit.red == other.suit.red or not house.match_colour)
        assert event.outcome is (Outcome.PAIR if pair else Outcome.MISS)
        assert before.left - after.left == ({before.open, event.slot} if pair else set())
        assert after.pairs[event.seat] == before.pairs[event.seat] + pair
        assert after.turn == (event.seat if pair and house.extra_turn else (event.seat + 1) % seats)
        assert (after.open, after.turns) == (None, before.turns + 1)


@given(records)
def test_only_a_face_down_card_can_be_turned(record):
    for _, event, after in moves(record):
        spent = [] if event.outcome is Outcome.MISS else [event.slot]
        for slot in (-1, record.setup.cards, *spent):
            with pytest.raises(IllegalFlipError):
                flip(after, slot)


@given(records)
def test_the_record_replays_to_the_same_game(record):
    game = list(moves(record))
    for clock, (_, event, _) in enumerate(game):
        record = record.with_flip(event.slot, clock)
    record.check()
    assert record.replay() == (game[-1][2], [event for _, event, _ in game])
