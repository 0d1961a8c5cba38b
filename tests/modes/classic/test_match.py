import pytest

from game.modes.classic.play.match import Match
from game.modes.classic.play.record import new_record
from game.modes.classic.play.simulation import play_out
from game.rules.setup import Level
from game.rules.state import IllegalFlipError
from tests.worked import PERSON, finished, table, worked


def everything(match):
    minds = {seat: list(cpu.remembered().items()) for seat, cpu in match.opponents.items()}
    return match.record, match.state, list(match.seen), minds


@pytest.mark.parametrize(
    "setup",
    [
        table(24, *Level),
        table(16, Level.MASTER, Level.EASY),
        table(16, Level.HARD, Level.MASTER, match_colour=True, extra_turn=False),
    ],
)
def test_a_game_resumed_at_any_flip_goes_on_as_it_would_have(setup):
    whole = finished(setup, 2).record.flips
    match = Match(new_record(setup, 2))
    for slot in whole:
        match.flip(slot, 0)
        resumed = Match(match.record)
        assert everything(resumed) == everything(match)
        assert play_out(resumed).record.flips == whole


def test_a_persons_flip_reaches_the_record_the_table_and_the_cpus():
    match = Match(worked([], PERSON, Level.EASY))
    flip = match.flip(5, clock=1200)
    assert (match.record.flips, match.record.times) == ((5,), (1200,))
    assert (match.state.open, match.seen) == (5, [flip])
    assert {seat: cpu.remembered() for seat, cpu in match.opponents.items()} == {1: {5: flip.card}}


def test_an_illegal_flip_changes_nothing():
    match = Match(worked([5], PERSON, Level.HARD))
    before = everything(match)
    with pytest.raises(IllegalFlipError):
        match.flip(5, 0)
    assert everything(match) == before
