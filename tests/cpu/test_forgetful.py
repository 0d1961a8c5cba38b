"""How EASY, NORMAL and HARD feel to play against."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.modes.classic.analysis.turns import turns
from game.modes.classic.play.presets import Preset
from game.players.characters import cast
from game.rules.setup import PLAYING_CARDS, Level, Seat, Setup
from tests.people import at_random, following_hints, played
from tests.worked import finished, table

CHILDREN = replace(Preset.CHILDREN.apply(Setup(), {}), deck=PLAYING_CARDS)
# Playing cards matched by colour lie in twos, as the animals do.
CHILDREN = replace(CHILDREN, house=replace(CHILDREN.house, match_colour=True))


@pytest.mark.parametrize(
    ("level", "least"), [(Level.EASY, 0.85), (Level.NORMAL, 0.95), (Level.HARD, 0.98)]
)
@pytest.mark.parametrize("cards", [12, 26, 36])
def test_a_partner_shown_one_turn_ago_is_nearly_always_found(cards, level, least):
    found = [
        turn.paired
        for number in range(1, 1500 // cards)
        for before, turn in pairwise(turns(finished(table(cards, level, level), number).record))
        if {before.first, before.second} & set(turn.partners)
    ]
    assert sum(found) / len(found) >= least


def test_the_character_does_not_change_the_choices():
    games = set()
    for character in cast():
        if character.level is Level.NORMAL:
            seat = Seat(Level.NORMAL, portrait=character.id)
            games.add(finished(Setup(24, seats=(seat, Seat(Level.EASY))), 1).record.flips)
    assert len(games) == 1


def seconds(record):
    """2 s a tap, 2.2 s for each card of the CPU's, and 1.7 s for a miss."""
    return sum((4.4 if turn.seat else 4) + 1.7 * (not turn.paired) for turn in turns(record))


def test_a_child_who_taps_at_random_is_done_within_five_minutes():
    lengths = sorted(seconds(played(CHILDREN, number, at_random)) for number in range(1, 201))
    assert lengths[190] < 300


def test_a_child_who_follows_the_hints_usually_wins():
    scores = [played(CHILDREN, number, following_hints).state.pairs for number in range(1, 201)]
    assert sum(child > cpu for child, cpu in scores) > 0.6 * len(scores)
