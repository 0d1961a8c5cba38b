"""The rules of a race, with no window."""

import json
from pathlib import Path
from statistics import mean

import pytest

from game.modes.race.play.dealing import SIZES, cards_for, deals, table_size
from game.modes.race.play.line import from_line, to_line
from game.modes.race.play.scoring import Finish, is_decided, placings
from game.rules.setup import Level, Seat, Setup
from game.storage.lines import BadRecordError
from tests.modes.race.measure import directed, race_of, run

SAMPLE = (Path(__file__).parent / "format-1.jsonl").read_text().strip()


def rounds(*times):
    return [[Finish(4, 4, time, 6, 1) for time in one] for one in times]


@pytest.mark.parametrize("cards", SIZES[1:])
def test_every_table_has_the_same_cards_in_an_order_of_its_own(cards):
    pack = cards_for(Setup(cards))
    for number in range(20):
        dealt = deals(pack, [cards] * 8, number, 0)
        assert all(sorted(deal) == sorted(pack) for deal in dealt)
        assert len({tuple(card.key for card in deal) for deal in dealt}) == 8
        assert dealt != deals(pack, [cards] * 8, number, 1)


def test_a_person_with_help_has_fewer_cards():
    for seat in (Seat(hints=True), Seat(head_start=True)):
        assert [table_size(cards, seat) for cards in SIZES] == [4, 4, 6, 8, 10, 14]


@pytest.mark.parametrize(
    ("times", "decided", "results"),
    [
        ([(1, 2)], False, "win loss"),
        ([(1, 2), (1, 2)], True, "win loss"),
        ([(1, 2), (2, 1)], False, "draw draw"),
        ([(1, 1), (1, 1)], False, "draw draw"),
        ([(1, 1), (2, 1)], True, "loss win"),
        ([(1, 1), (1, 1), (1, 1)], True, "draw draw"),
        ([(1, 2, 3), (2, 3, 1), (2, 1, 3)], True, "win loss loss"),
        ([(1, 2, 3), (2, 3, 1), (3, 1, 2)], True, "draw draw draw"),
        ([(1, 2, 3), (1, 2, 3)], True, "win loss loss"),
    ],
)
def test_rounds_decide_and_then_places(times, decided, results):
    played = rounds(*times)
    assert is_decided(played) == decided
    assert [one.result for one in placings(played, len(times[0]))] == results.split()


def test_tables_that_are_not_clear_are_placed_by_the_share_taken():
    played = [[Finish(3, 6, None, 9, 1), Finish(3, 4, None, 9, 1), Finish(6, 6, 9000, 9, 1)]]
    assert [one.places for one in placings(played, 3)] == [(3,), (2,), (1,)]


def test_a_stronger_level_clears_a_table_sooner():
    def time(level):
        races = (run(race_of(level, level, number=number)) for number in range(4))
        return mean(f.time for race in races for one in race.finishes for f in one if f.time)

    times = [time(level) for level in Level]
    assert times == sorted(times, reverse=True)


@pytest.mark.parametrize("level", Level)
def test_a_cpus_next_card_does_not_depend_on_cards_that_it_has_not_seen(level):
    def next_card(reverse):
        director = directed(race_of(level, level))
        racer = director.racers[0]
        while len(racer.table.seen) < 4:
            director.advance(10)
        state, seen = racer.table.state, {flip.slot for flip in racer.table.seen}
        unseen = [slot for slot in range(len(state.deal)) if slot not in seen]
        moved = dict(zip(unseen, unseen[::-1] if reverse else unseen, strict=True))
        deal = tuple(state.deal[moved.get(slot, slot)] for slot in range(len(state.deal)))
        racer.table = racer.table._replace(state=state._replace(deal=deal))
        while len(racer.table.seen) < 5:
            director.advance(10)
        return racer.table.seen[-1].slot

    assert next_card(reverse=True) == next_card(reverse=False)


def test_the_stored_sample_still_reads_and_is_written_the_same():
    race = from_line(SAMPLE)
    assert race.finished
    assert [one.result for one in race.placings] == ["loss", "win"]
    assert json.loads(to_line(race)) == json.loads(SAMPLE) | {"mode": "race"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer version"),
        ({"wins": [9, 0]}, "score does not go"),
        ({"cards": ["AH", "AS", "2H", "3S"]}, "do not pair up"),
        ({"grids": [{"cards": 4, "columns": 2}]}, "a table for each"),
        ({"grids": [{"cards": 8, "columns": 2}] * 2}, "cannot be laid"),
        ({"rounds": []}, "round begins"),
        ({"rounds": [{"moves": [], "clock": 0, "over": True}]}, "before any table was clear"),
        ({"rounds": [{"moves": [[5, 0, 0]], "clock": 0, "over": False}]}, "no seat 5"),
        ({"rounds": [{"moves": [[0, 9, 0]], "clock": 0, "over": False}]}, "no face-down card"),
        ({"rounds": [{"moves": [[0, 0, 7]], "clock": 0, "over": False}]}, "times do not go"),
    ],
)
def test_a_race_that_could_not_have_been_run_is_refused_with_its_cause(change, cause):
    with pytest.raises(BadRecordError, match=cause):
        from_line(json.dumps(json.loads(SAMPLE) | change))
