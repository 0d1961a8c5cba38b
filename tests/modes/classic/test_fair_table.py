"""Young children at a table of any size, and whose game it then is.

`python -m tests.modes.classic.test_fair_table` prints the figures in the docs.
"""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.decks.built_in import built_in_deck
from game.modes.classic.play.presets import Preset, own_game
from game.modes.classic.play.record import new_record
from game.players.player import Player
from game.rules.events import Outcome
from game.rules.setup import MOST_SEATS, PLAYING_CARDS, Level, Seat, Setup
from game.rules.state import flip
from game.table.hints import helpful_card

MUM, DAD, TOT = Player("Mum"), Player("Dad"), Player("Tot", hints=True, head_start=True)
PLAYERS = {player.id: player for player in (MUM, DAD, TOT)}
FAMILY = Setup(seats=(MUM.seat(), DAD.seat(), TOT.seat()))


def childrens_game(people):
    return Preset.CHILDREN.apply(Setup(seats=(Seat(),) * people), {}, [0])


def play(setup, number, recall):
    """Each seat's turns and pairs. The child follows the hints, and otherwise taps at random.

    At each flip, the others can place each card that they have seen with the chance `recall`.
    """
    pairs = built_in_deck(setup.deck).draw(setup.cards, number)
    state, random = new_record(setup, number, pairs).opening(), Random(number)
    known, turns = {}, Counter()
    while not state.finished:
        placed = {
            slot: key
            for slot, key in known.items()
            if state.turn == 0 or slot == state.open or random.random() < recall
        }
        slot = helpful_card(placed, state.left, state.open)
        if slot is None:
            face_down = sorted(state.left - {state.open})
            unseen = [slot for slot in face_down if slot not in placed]
            slot = random.choice(unseen if state.turn else face_down)
        state, seen = flip(state, slot)
        known[slot] = seen.card.key
        turns[seen.seat] += seen.outcome is Outcome.FIRST
    return [turns[seat] for seat in range(len(setup.seats))], state.pairs


def fair_share(setup, games, recall):
    """The share of games in which every seat has three turns and the child has a pair."""
    results = (play(setup, number, recall) for number in range(1, games + 1))
    return sum(min(turns) >= 3 and pairs[0] > 0 for turns, pairs in results) / games


@pytest.mark.parametrize(
    ("people", "recall"), [(2, 1), (3, 1), (4, 1), *((n, 0.7) for n in range(2, MOST_SEATS + 1))]
)
def test_every_seat_has_three_turns_and_the_child_a_pair(people, recall):
    assert fair_share(childrens_game(people), 200, recall) >= 0.95


def test_a_child_alone_still_goes_again_after_a_pair():
    setup = childrens_game(1)
    assert (setup.cards, setup.rules.extra_turn) == (12, True)


def test_after_a_family_game_each_face_starts_that_person_s_own():
    family = replace(Preset.CHILDREN.apply(FAMILY, PLAYERS, [2]), deck="vehicles")
    mums = Setup(52, seats=(MUM.seat(), Seat(Level.HARD)))
    assert own_game(MUM, [family, mums], built_in_deck).cards == 52

    dads = own_game(DAD, [family], built_in_deck)
    assert (dads.cards, dads.deck, dads.seats[1].level) == (36, PLAYING_CARDS, Level.NORMAL)
    assert not dads.assisted

    tots = own_game(TOT, [family], built_in_deck)
    assert (tots.cards, tots.deck, tots.seats[1].level) == (12, "vehicles", Level.EASY)
    assert tots.rules.extra_turn


def test_a_game_that_a_child_sat_in_on_is_still_the_parent_s():
    played = [replace(FAMILY, cards=52)]
    assert own_game(MUM, played, built_in_deck).cards == 52
    assert own_game(TOT, played, built_in_deck).cards == 12


if __name__ == "__main__":
    for people in range(2, MOST_SEATS + 1):
        setup = childrens_game(people)
        again = replace(setup, house=replace(setup.house, extra_turn=True))
        shares = (f"{fair_share(one, 2000, n):.1%}" for one in (setup, again) for n in (0.7, 1))
        print(people, setup.cards, *shares)
