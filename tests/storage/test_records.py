import random
from dataclasses import replace

import pytest

from game.players.player import GUEST
from game.rules.setup import HouseRules, Level, Seat, Setup
from game.rules.standings import Result
from game.storage.statistics import Best, NewBests, Tally
from tests.storage.making import (
    ANN,
    BOB,
    DRAW,
    EASY,
    HARD,
    LOSS,
    NOBODY,
    WIN,
    contents,
    game,
    played,
    save,
    stored,
)


@pytest.fixture
def after(storage):
    def after(*games):
        for record in games:
            save(storage, record)
        return storage.history.statistics("classic")

    return after


def test_players_are_people_most_recent_first(after, storage):
    odd = Seat(name="\ud800\0'", player="odd")
    after(game(WIN, ANN, EASY), game(WIN, NOBODY), game("m", BOB, odd), game(WIN, HARD))
    assert storage.history.players() == [BOB.player, odd.player, GUEST, ANN.player]
    assert storage.roster.all()[odd.player].name == odd.name


@pytest.mark.parametrize("twin", [NOBODY, BOB])
def test_people_who_cannot_be_told_apart_count_for_nobody(after, storage, twin):
    records = after(game(WIN, twin, twin, ANN))
    assert GUEST not in storage.history.players()
    assert records.tally(twin.player or GUEST) == []
    assert records.tally(ANN.player) == [Tally(None, "cards", 8, 0, 0, 1, twin.player or GUEST)]


def test_a_loss_is_against_the_winner_whoever_else_sat_there(after, storage):
    records = after(game(WIN, ANN, BOB, HARD), game(WIN, EASY, BOB, HARD))
    assert records.tally(ANN.player) == [Tally(Level.HARD, "cards", 8, 1, 0, 0)]
    to_easy = Tally(Level.EASY, "cards", 8, 0, 0, 1)
    assert records.tally(BOB.player) == [Tally(None, "cards", 8, 0, 0, 1, ANN.player), to_easy]
    storage.history.forget(ANN.player)
    assert records.tally(BOB.player) == [Tally(None, "cards", 8, 0, 0, 1), to_easy]


def test_results_are_tallied_by_strongest_cpu_deck_and_size(after):
    records = after(
        game(WIN, ANN, HARD, EASY),
        *(game(turns, ANN, EASY) for turns in (WIN, WIN, WIN, DRAW, DRAW, LOSS, "m")),
        game(WIN, ANN, EASY, deck="animals"),
        game("p" * 6, ANN, EASY, cards=12),
        game(WIN, BOB, ANN),
        game(WIN, ANN),
        game(WIN, ANN, BOB, house=HouseRules(together=True)),
    )
    assert records.tally(ANN.player) == [
        Tally(None, "cards", 8, 0, 0, 1, BOB.player),
        Tally(Level.EASY, "animals", 8, 1, 0, 0),
        Tally(Level.EASY, "cards", 8, 3, 2, 1),
        Tally(Level.EASY, "cards", 12, 1, 0, 0),
        Tally(Level.HARD, "cards", 8, 1, 0, 0),
    ]


def test_bests_in_turns_and_in_time_may_come_from_different_games(after):
    records = after(game(WIN, ANN, step=900), game(LOSS, ANN), game(WIN, BOB, step=1))
    assert records.bests(ANN.player) == [Best("cards", 8, turns=4, elapsed=1000)]


@pytest.mark.parametrize(
    "record",
    [
        game(WIN, replace(ANN, hints=True)),
        game(WIN, ANN, repeat=True),
        game(WIN, ANN, house=HouseRules(match_colour=True)),
        game(WIN, ANN, EASY),
        game("ppp", ANN),
    ],
    ids=["hints", "repeat", "colour", "not solo", "unfinished"],
)
def test_some_games_set_no_best(after, record):
    records = after(record)
    assert records.bests(ANN.player) == []
    assert records.is_best(record) == NewBests(turns=False, time=False)


@pytest.mark.parametrize(
    "record",
    [
        game(WIN, replace(ANN, head_start=True)),
        game(WIN, ANN, deck="animals", house=HouseRules(match_colour=True)),
        game(WIN, ANN, house=HouseRules(together=True, extra_turn=False)),
    ],
    ids=["head start alone", "colour on pictures", "rules for company"],
)
def test_a_rule_that_does_not_apply_keeps_no_game_from_a_best(after, record):
    assert after(record).is_best(record) == NewBests(turns=True, time=True)


def test_a_best_must_beat_the_players_earlier_games(after):
    games = [
        game(WIN, BOB, step=1),
        game(LOSS, ANN),
        game(LOSS, ANN),
        game(WIN, ANN, step=900),
        game(WIN, ANN, step=10),
        game(LOSS, ANN, deck="animals"),
    ]
    both, neither = (True, True), (False, False)
    expected = [both, both, neither, (True, False), (False, True), both]
    assert list(map(after(*games).is_best, games)) == expected


def test_a_character_is_beaten_only_by_a_win_over_that_very_one(after, storage):
    momo, samba = (
        Seat(level, portrait=name) for level, name in ((Level.EASY, "momo"), (Level.HARD, "samba"))
    )
    after(game(WIN, ANN, EASY), game(WIN, ANN, momo), game(DRAW, ANN, samba), game(WIN, BOB, HARD))
    beaten = {
        who.name: {one.id for one in storage.history.beaten("classic", who.player)}
        for who in (ANN, BOB)
    }
    assert beaten == {"Annika": {"pip", "momo"}, "Bobby": {"hugo"}}


def test_recent_results_are_for_this_person_these_levels_and_this_size(after):
    records = after(
        game(LOSS, ANN, EASY, HARD),
        game(WIN, ANN, HARD, EASY),
        game(DRAW, ANN, HARD),
        game(DRAW, BOB, EASY, HARD),
        game(DRAW, ANN, EASY, HARD, BOB),
        game("m", ANN, EASY, HARD),
        game("p" * 6, ANN, EASY, HARD, cards=12),
    )
    assert records.recent_results(Setup(8, seats=(EASY, ANN, HARD))) == [Result.WIN, Result.LOSS]
    assert records.recent_results(Setup(8, seats=(EASY, HARD))) == []


def test_history_comes_in_pages_newest_first(after, storage):
    games = [game(turns) for turns in (WIN, "m", LOSS, DRAW, "o")]
    after(*games)
    assert storage.history.count() == 5
    assert storage.history.latest(1, 3) == [games[3], games[2], games[1]]


def test_a_forgotten_player_leaves_the_others_their_results(after, storage, start, tmp_path):
    after(game(WIN, ANN, EASY), game("m", ANN), game(LOSS, ANN, BOB), game(WIN, BOB))
    storage.save_setup(Setup(seats=(ANN, BOB)))
    storage.flush()
    storage.history.forget(ANN.player)
    storage.flush()
    for view in storage, start():
        assert view.history.players() == [BOB.player]
        assert view.history.statistics("classic").tally(BOB.player) == [
            Tally(None, "cards", 8, 1, 0, 0)
        ]
        assert view.history.statistics("classic").tally(GUEST) == []
        assert view.last_setup.seats == (NOBODY, BOB)
    assert [record.setup.seats for record in stored(tmp_path)] == [(NOBODY, BOB), (BOB,)]


@pytest.mark.parametrize("everyone", [False, True])
def test_forgotten_names_leave_the_file(storage, tmp_path, everyone):
    chance = random.Random(2)  # these games move rows about, so that deleting alone leaves traces
    games = [game("m", *chance.sample([ANN, BOB, EASY, HARD], 2)) for _ in range(400)]
    for batch in games, [played(record, WIN) for record in chance.sample(games, 200)]:
        for record in batch:
            save(storage, record)
        storage.flush()
    storage.save_setup(Setup(seats=(ANN, BOB)))
    storage.history.forget_all() if everyone else storage.history.forget(ANN.player)
    storage.close()
    (data,) = contents(tmp_path).values()
    assert b"Annika" not in data
    assert (b"Bobby" not in data) == everyone
