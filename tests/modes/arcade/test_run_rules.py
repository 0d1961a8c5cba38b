"""The rules of a table and of a run, its stored line, and `simulate`."""

import json
from datetime import date
from itertools import pairwise

import pytest

from game.cli import main
from game.decks.built_in import built_in_deck
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.simulation import PlayStyle, play_out
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.line import from_line, to_line
from game.modes.arcade.rules.progress import GENTLE_CHARMS, Ask, Terms
from game.modes.arcade.rules.route import HOSTS, Course, Difficulty
from game.modes.arcade.rules.run import daily_run, new_run
from game.modes.arcade.rules.table import HalfTurn, PairMark, TurnState
from game.rules.setup import Level, Seat
from game.storage.lines import BadRecordError
from tests.modes.arcade.making import dealt, play, table_of, take
from tests.modes.arcade.runner import run_at, with_final_lost, with_table_played

FOUR = "ABCD/ABCD"


def test_each_pair_raises_the_combo_and_the_last_pays_triple():
    table, paid = take(table_of(FOUR, number=2), "ABCD")
    assert paid == [20, 40, 60, 240]
    assert turns.tally(table) == (360, 180, 0)


def test_exploring_keeps_the_combo_and_a_slip_halves_it_and_costs_a_heart():
    table, _paid = take(table_of("ABCDEF/ABCDEF"), "ABC")
    table, flip = play(table, 3, 4)
    assert (table.combo, table.hearts, flip.slip) == (4, 5, False)
    table, flip = play(table, 5, 4)
    assert (table.combo, table.hearts, set(flip.right)) == (2, 4, {11})
    assert turns.tally(take(table, "DEF")[0]).perfect == 0


def test_gold_pays_triple_and_so_is_worth_keeping():
    gold = table_of(FOUR, marks={"A": PairMark.GOLD})
    assert [take(gold, order)[1] for order in ("ABCD", "BCDA")] == [
        [30, 20, 30, 120],
        [10, 20, 30, 360],
    ]


def test_a_heart_heals_and_a_lamp_turns_up_its_neighbours():
    table = table_of(FOUR, marks={"A": PairMark.LAMP, "D": PairMark.HEART})._replace(hearts=2)
    table, _paid = take(table, "AD")
    assert (table.hearts, table.face_up) == (3, {1, 5})


def test_a_turn_of_triples_ends_at_the_first_card_that_differs():
    table, flip = play(table_of("ABA/BAB"), 0, 2, 1)
    assert (flip.outcome, table.hearts) == (TurnState.MISS, 5)
    assert play(table, 0, 2, 4)[1].outcome is TurnState.PAIR


def test_a_flash_shows_one_card_of_each_pair():
    table = table_of(FOUR, twists="flash")
    assert sorted(table.cards[slot].key for slot in table.seen) == list("ABCD")


def test_two_seen_cards_trade_places_after_the_third_miss():
    table, flip = play(table_of("ABCDE/ABCDE", twists="swap"), 0, 1, 2, 3, 4, 5)
    (shift,) = flip.movements
    one, other = shift.places
    assert (table.places[one], table.places[other]) == (other, one)
    assert {one, other} <= table.seen


def test_a_row_slides_along_after_the_third_pair():
    table, _paid = take(table_of("ABCDE/ABCDE", twists="slide"), "ABC")
    rows = (1, 2, 3, 4, 0, 5, 6, 7, 8, 9), (0, 1, 2, 3, 4, 6, 7, 8, 9, 5)
    assert table.places in rows


def test_the_table_turns_once_half_way():
    table, flip = play(table_of(FOUR, twists="turntable"), 0, 4, 1, 5)
    assert (flip.movements, table.places) == ((HalfTurn(),), (7, 6, 5, 4, 3, 2, 1, 0))
    assert play(table, 2, 6)[1].movements == ()


def test_the_tide_brings_new_pairs_into_the_gaps():
    table = dealt(Terms(1), 9, "magnus", ()).table
    first = list(dict.fromkeys(card.key for card in table.cards))
    after, _paid = take(table, first[:2])
    new = [after.cards[slot].key for slot in after.left if after.cards[slot].key not in first]
    assert (len(after.left), len(new), len(set(new))) == (len(table.left), 4, 2)
    assert after.unseen == after.left


@pytest.mark.parametrize("gentle", [False, True])
def test_the_host_begins_a_duel_after_a_flash_but_not_in_gentle(gentle):
    table = table_of("ABC/ABC", twists="flash", rival=Level.EASY, gentle=gentle)
    assert table.hosts_turn != gentle


def test_in_a_duel_a_miss_passes_the_turn_and_so_does_the_hosts_lead_of_two():
    table, _flip = play(table_of("ABC/ABC", rival=Level.EASY), 0, 1)
    table, flip = play(table, 0, 3, 1, 4)
    assert (flip.by_host, table.hosts_pairs, table.points, table.hosts_turn) == (True, 2, 0, False)
    table, flip = play(table, 2, 5)
    assert (table.points, table.hearts, table.duel_won) == (60, 5, False)


@pytest.mark.parametrize(
    ("rows", "gentle", "hosts_pairs", "passes"),
    [
        ("ABCDE/ABCDE", False, 0, True),
        ("ABCDE/ABCDE", False, 1, False),
        ("ABCDE/ABCDE", True, 0, False),
        ("ABC/ABC", False, 0, False),
    ],
)
def test_the_players_lead_of_two_passes_the_turn_but_not_in_gentle_or_at_the_jackpot(
    rows, gentle, hosts_pairs, passes
):
    table = table_of(rows, rival=Level.EASY, gentle=gentle)._replace(hosts_pairs=hosts_pairs)
    assert take(table, "AB")[0].hosts_turn == passes


@pytest.mark.parametrize(
    ("level", "heals"),
    [(2, [True, True, True]), (3, [True, False, True]), (4, [False, False, True])],
)
def test_higher_levels_give_fewer_hearts_back(level, heals):
    plain, duel = (take(table_of("ABC/ABC", rival=who), "ABC")[0] for who in (None, Level.EASY))
    tables = plain, duel._replace(hosts_pairs=4), duel
    assert [Difficulty(level).heals_after(table) for table in tables] == heals


def test_gentle_cannot_be_lost():
    run = play_out(new_run(Seat(), "cards", 1, difficulty=Difficulty.GENTLE), PlayStyle(Level.EASY))
    table, _flip = play(table_of(FOUR, gentle=True), *[0, 1] * 20)
    assert (run.won, run.finished, table.hearts) == (True, True, 5)


def decisions(run):
    """Every decision of a run that takes the first of everything, until it has won."""
    while (decision := run.progress.decision or None) or not run.won:
        if decision:
            yield run.progress, decision
            if decision.ask is Ask.GO_ON:
                return
        run = run.with_choice(0) if decision else with_table_played(run)


def test_a_run_asks_for_hosts_charms_and_prizes_and_holds_five():
    asked = list(decisions(new_run(Seat(), "cards", 3)))
    hosts = [decision.options for _progress, decision in asked if decision.ask is Ask.HOST]
    assert hosts == [("pip", "momo"), ("ziggy", "lola"), ("hugo", "samba")]
    prizes = [decision.options for _progress, decision in asked if decision.ask is Ask.PRIZE]
    assert len(prizes) == 2
    assert all(CHARMS[name].rare for name in prizes[0])
    assert any(decision.ask is Ask.DROP for _progress, decision in asked)
    assert max(len(progress.charms) for progress, _question in asked) == 5


@pytest.mark.parametrize("level", [Difficulty.GENTLE, Difficulty.FIRST])
def test_an_offer_has_three_new_charms_that_are_open_at_that_level(level):
    for number in range(15):
        for progress, decision in decisions(new_run(Seat(), "cards", number, difficulty=level)):
            if decision.ask in (Ask.CHARM, Ask.GIFT, Ask.PRIZE):
                unbeaten = [host for host in HOSTS.values() if host.id not in progress.beaten]
                closed = {name for host in unbeaten for name in host.charms}
                if level is Difficulty.GENTLE:
                    closed = {*CHARMS} - {*GENTLE_CHARMS}
                held = {charm.id for charm in progress.charms}
                assert len(set(decision.options) - closed - held) == 3


def test_a_winner_goes_on_through_the_last_two_hosts_and_beyond_with_any_deck():
    run = run_at(25, "cards")
    assert (run.won, run.finished) == (True, False)
    assert run.progress.hosts[3:5] == ("otto", "magnus")
    assert {deal.deck for deal in run.deals[:9]} == {"cards"}
    assert from_line(to_line(run)) == run


def test_each_visit_after_a_win_takes_a_heart_for_good_but_never_the_last():
    runs = [run_at(table).progress for table in (9, 10, 12, 13, 19, 22)]
    assert [(one.hearts, one.most_hearts) for one in runs] == [(n, n) for n in (5, 4, 4, 3, 1, 1)]


def test_the_best_combo_is_the_highest_that_the_gauge_has_shown():
    table, _flip = play(take(table_of("ABCDEF/ABCDEF"), "ABC")[0], 3, 4, 5, 4)
    assert (table.combo, table.best_combo) == (2, 4)


def test_reaching_a_tables_target_puts_a_rare_charm_on_offer():
    progress = with_table_played(run_at(1)).progress
    (table,) = progress.done
    short = progress._replace(done=(table._replace(points=table.stage.target - 1),))
    rares = [sum(CHARMS[name].rare for name in one.decision.options) for one in (progress, short)]
    assert (table.stage.target, rares) == (140, [1, 0])


def test_a_lost_final_is_played_again_for_its_points_on_new_cards_or_ends_the_run():
    lost = with_final_lost()
    final, again, left = lost.progress.done[-1], lost.with_choice(0), lost.with_choice(1)
    assert (left.finished, left.won, left.score) == (True, False, lost.score)
    assert (again.score, again.progress.hearts) == (
        lost.score - turns.tally(final).total,
        final.hearts,
    )
    assert (final.stage.rival, again.progress.stage.rival) == (Level.HARD, Level.NORMAL)
    won = with_table_played(again)
    assert won.deals[-1] != lost.deals[-1]
    assert won.won
    assert from_line(to_line(won)) == won


def test_no_charm_is_offered_twice_running_and_none_for_gold_before_gold_is_met():
    for number in range(5):
        asked = decisions(new_run(Seat(), "cards", number, beaten=tuple(HOSTS)))
        offers = [{*one.options} for _, one in asked if one.ask in (Ask.CHARM, Ask.GIFT, Ask.PRIZE)]
        assert not any(a & b for a, b in pairwise([{"crown", "nugget", "magpie"}, *offers]))


def test_the_host_begins_a_duel_after_a_flash():
    assert [dealt(Terms(1), 2, host, ()).table.hosts_turn for host in ("pip", "momo")] == [
        True,
        False,
    ]


def test_a_kiosks_run_is_one_visit():
    run = play_out(new_run(Seat(), "cards", 1, Course.SHORT), PlayStyle(Level.MASTER))
    assert (run.won, run.progress.cleared, len(run.progress.hosts)) == (True, 3, 1)


def test_a_triple_of_an_unlike_pair_is_one_card_three_times():
    deal = deal_next(run_at(7, hosts=["hugo"]).progress, [built_in_deck("sums")])
    assert len(set(deal.cards)) * 3 == len(deal.cards)


def test_a_date_gives_everyone_the_same_run_and_no_deal_number_does():
    def beginning(run):
        progress = run.with_choice(0).progress
        return progress.charms, progress.day_rules, deal_next(progress, [])

    day = date(2027, 3, 1)
    mine = beginning(daily_run(Seat(), day))
    assert mine == beginning(daily_run(Seat(name="Ann"), day))
    assert [len(part) for part in mine[:2]] == [1, 1]
    assert mine[1:] != beginning(daily_run(Seat(), date(2027, 3, 2)))[1:]
    assert mine[2] != beginning(new_run(Seat(), "animals", day.toordinal()))[2]


@pytest.mark.parametrize(
    "change",
    [
        {"score": 1},
        {"hearts": 9},
        {"format": 3},
        {"mode": "race"},
        {"tables": []},
        {"flips": [-2, -1, 0, 0]},
        {"flips": [-9, -1]},
        {"flips": [0, -1]},
        {"flips": [-1]},
        {"day": "soon"},
        {"level": 6},
        {"beaten": ["nobody"]},
        {"earlier": [False, 99, 7, 0, 0, 5, False]},
    ],
)
def test_an_impossible_line_is_refused(change):
    with pytest.raises(BadRecordError):
        from_line(json.dumps(json.loads(to_line(run_at(2))) | change))


def test_simulate_reports_and_records_runs(tmp_path, capsys):
    call = "simulate --mode arcade --players master --games 2 --seed 1 --json --record"
    assert main([*call.split(), str(tmp_path / "runs")]) == 0
    seat = json.loads(capsys.readouterr().out)["seats"][0]
    runs = [from_line(line) for line in (tmp_path / "runs").read_text().splitlines()]
    assert (seat["wins"], seat["mean_tables"], seat["mean_hearts_lost"]) == (2, 9, 0)
    assert [seat["least_score"], seat["most_score"]] == sorted(run.score for run in runs)
    assert seat["mean_score"] == seat["balance"]["as_played"]


def test_each_level_outscores_the_last_and_a_weak_memory_should_not_hold_pairs(capsys):
    seats = []
    for level in Level:
        main(f"simulate --mode arcade --players {level} --games 15 --seed 1 --json".split())
        seats += json.loads(capsys.readouterr().out)["seats"]
    scores = [seat["mean_score"] for seat in seats]
    assert scores == sorted(set(scores))
    assert all(seat["balance"]["at_once"] > seat["balance"]["holding_all"] for seat in seats[:2])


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
