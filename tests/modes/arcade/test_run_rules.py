import json
from datetime import date
from pathlib import Path

import pytest

from game.cli import main
from game.decks.built_in import built_in_deck
from game.modes.arcade.play.daily import daily_run
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.line import from_line, to_line
from game.modes.arcade.play.run import new_run
from game.modes.arcade.play.simulation import play_table
from game.modes.arcade.play.stages import Course, Stage, Twist
from game.modes.arcade.play.table import Outcome, begin, flip, laid
from game.rules.cards import Card, PairCard
from game.rules.setup import Level, Seat
from game.storage.lines import BadRecordError
from tests.modes.arcade.runner import run_at
from tests.storage.making import keeps

SAMPLE = (Path(__file__).parent / "format-1.jsonl").read_text().splitlines()


def played(letters, slots, *twists):
    cards = tuple(Card(letter, PairCard(letter)) for letter in letters)
    table, events = begin(laid(Stage(1, len(cards), twists), cards, 1, 5)), []
    for slot in slots:
        table, event = flip(table, slot)
        events.append(event)
    return table, events


def test_only_a_dog_eared_card_that_breaks_the_match_costs_a_heart():
    assert played("abcabc", [0, 1, 0, 2])[0].hearts == 5
    table, events = played("abcabc", [0, 1, 2, 1])
    assert (table.hearts, events[-1].right) == (4, (5,))
    assert (table.seen, table.multiplier) == ({0, 1, 2, 5}, 1)


def test_holding_pairs_scores_more_than_taking_them():
    _, taking = played("ababcc", [0, 1, 2, 0, 3, 1])
    _, holding = played("ababcc", [0, 1, 2, 3, 0, 2, 1, 3])
    assert [event.points for event in taking if event.points] == [10, 10]
    assert [event.points for event in holding if event.points] == [20, 10]


def test_lucky_pairs_count_up_and_leave_the_multiplier_raised():
    table, events = played("aabbcc", [0, 1, 2, 3])
    assert ([event.points for event in events], table.multiplier) == ([0, 10, 0, 20], 2)


def test_a_turn_of_triples_ends_at_the_first_card_that_differs():
    table, events = played("aabbab", [0, 1, 2, 0, 1, 2], Twist.TRIPLES)
    assert [event.outcome for event in events] == [Outcome.OPEN, Outcome.OPEN, Outcome.MISS] * 2
    assert (table.hearts, events[-1].right) == (4, (4,))


def test_a_flash_shows_one_card_of_each_pair():
    table, _ = played("abcabc", [], Twist.FLASH)
    assert (sorted(table.cards[slot].key for slot in table.seen), table.multiplier) == ([*"abc"], 0)


def test_two_seen_cards_trade_places_after_the_third_miss():
    table, events = played("abcdabcd", range(6), Twist.SWAP)
    one, other = events[-1].swap
    assert not any(event.swap for event in events[:-1])
    assert {one, other} <= table.seen
    assert (table.places[one], table.places[other]) == (other, one)


def test_the_table_turns_once_half_way():
    table, events = played("aabbccdd", range(6), Twist.TURNTABLE)
    assert [event.half_turn for event in events] == [False] * 3 + [True] + [False] * 2
    assert table.places == tuple(reversed(range(8)))


def test_a_deck_that_is_too_small_gives_way_for_those_tables_alone():
    deck = built_in_deck("counting")
    run = run_at(9, "counting")
    wanted = ["counting" if t.stage.matches <= deck.most_pairs else "animals" for t in run.tables]
    assert [deal.deck for deal in run.deals] == wanted
    assert set(wanted) == {"counting", "animals"}


def test_a_triple_of_an_unlike_pair_is_one_card_three_times():
    faces = [card.face for card in run_at(6, "sums").deals[4].cards]
    assert [faces.count(face) for face in faces] == [3] * 15


def test_endless_goes_on_with_any_deck():
    run = run_at(14, course=Course.ENDLESS)
    assert (run.finished, run.stage.number, run.hearts_lost) == (False, 22, 0)


def test_a_date_deals_the_same_cards_to_everyone_and_no_deal_number_does():
    day = date(2027, 3, 1)
    mine, yours = (deal_next(daily_run(Seat(name=name), day), []) for name in "ab")
    assert mine == yours
    assert mine != deal_next(daily_run(Seat(), date(2027, 3, 2)), [])
    assert mine != deal_next(new_run(Seat(), "animals", day.toordinal()), [])


@pytest.mark.parametrize("line", SAMPLE)
def test_a_stored_line_is_read_and_written_again_with_every_key(line):
    assert keeps(json.loads(to_line(from_line(line))), json.loads(line))


def test_the_daily_run_of_the_sample_is_still_dealt_the_same():
    run = from_line(SAMPLE[0])
    assert play_table(daily_run(Seat(), run.day), Level.MASTER).deals[0] == run.deals[0]


@pytest.mark.parametrize(
    "change",
    [
        {"score": 1},
        {"hearts": 9},
        {"format": 2},
        {"mode": "race"},
        {"tables": []},
        {"flips": [-1, 0, 0]},
        {"flips": [0, -1]},
        {"day": "soon"},
        {"course": "endless"},
    ],
)
def test_an_impossible_line_is_refused(change):
    with pytest.raises(BadRecordError):
        from_line(json.dumps(json.loads(to_line(run_at(2))) | change))


def test_simulate_reports_and_records_runs(tmp_path, capsys):
    call = "simulate --mode arcade --players master --games 2 --seed 1 --json --record"
    assert main([*call.split(), str(tmp_path / "runs")]) == 0
    seat = json.loads(capsys.readouterr().out)["seats"][0]
    assert (seat["mean_tables"], seat["mean_hearts_lost"]) == (8, 0)
    assert seat["mean_score"] == seat["least_score"] == seat["most_score"] == 19_830
    assert [from_line(line).won for line in (tmp_path / "runs").read_text().splitlines()] == [
        True
    ] * 2


def test_each_level_gets_further_than_the_last(capsys):
    scores = []
    for level in Level:
        main(f"simulate --mode arcade --players {level} --games 12 --seed 1 --json".split())
        scores.append(json.loads(capsys.readouterr().out)["seats"][0]["mean_score"])
    assert scores == sorted(set(scores))


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--cards 8", "--cards"),
        ("--match colour", "--match"),
        ("--players easy,hard", "one player"),
        ("--players human", "only CPUs"),
    ],
)
def test_what_a_run_cannot_have_is_refused(capsys, option, cause):
    assert main(["simulate", "--mode", "arcade", *option.split()]) == 2
    assert cause in capsys.readouterr().err
