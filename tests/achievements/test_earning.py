"""What each achievement takes, and who keeps it."""

import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from game.modes import MODES
from game.modes.arcade.play.simulation import PlayStyle, play_out
from game.modes.arcade.rules.run import new_run
from game.players.player import GUEST
from game.rules.setup import HouseRules, Level, Seat, Setup
from game.storage import datafile
from game.storage.storage import Storage
from tests.modes.race.measure import race_of, run
from tests.storage.making import (
    ANN,
    BOB,
    EASY,
    HARD,
    LOSS,
    NOBODY,
    PLAYERS,
    WIN,
    game,
    save,
    sql,
    store,
)  # fmt: skip
from tests.storage.sample import SAMPLES
from tests.worked import finished

MASTER, HELPED = Seat(Level.MASTER), Seat(hints=True, head_start=True)
SWEEP = "p" * 8


def earned(record):
    return {one.id for one in MODES[record.mode].achievements() if one.is_earned(record, 0)}


def kept(folder, player):
    with closing(Storage(folder, MODES)) as storage:
        return storage.history.achievements.of(player)


def as_person(record, seat=NOBODY):
    """A CPU's game, as if a person had made its moves."""
    return replace(record, setup=replace(record.setup, seats=(seat, *record.setup.seats[1:])))


@pytest.mark.parametrize(
    ("achievement", "enough", "not_enough"),
    [
        ("other-deck", game(WIN, deck="animals"), game(WIN)),
        ("own-deck", game(WIN, deck="holiday"), game(WIN, deck="animals")),
        ("together", game(LOSS, house=HouseRules(together=True)), game(WIN)),
        ("whole-deck", game("p" * 26, cards=52), game("p" * 18, cards=36)),
        ("beat-cpu", game(WIN, HELPED, EASY), game(WIN, ANN, BOB)),
        ("beat-cpu", game(WIN), game("ppmpp")),
        ("streak", game("p" * 5, HELPED, cards=10), game(WIN)),
        ("comeback", game("mpppmppppp", cards=16), game("mppmpppppp", cards=16)),
        ("three-stars", game(SWEEP, ANN, cards=16), game(SWEEP, ANN, cards=16, repeat=True)),
        ("three-stars", game(SWEEP, ANN, cards=16), game("m" * 20 + SWEEP, ANN, cards=16)),
        ("beat-hard", game(SWEEP, ANN, HARD, cards=16), game(WIN, ANN, HARD)),
        (
            "beat-hard",
            game(SWEEP, ANN, HELPED, MASTER, cards=16),
            game(SWEEP, HELPED, HARD, cards=16),
        ),
        ("beat-master", game(SWEEP, ANN, MASTER, cards=16), game(SWEEP, ANN, HARD, cards=16)),
    ],
)
def test_a_classic_achievement_takes_what_it_says(achievement, enough, not_enough):
    assert enough.finished
    assert achievement in earned(enough) - earned(not_enough)


def test_memory_is_rewarded_and_luck_and_hints_are_not():
    feats = {"long-memory", "no-mistakes"}
    perfect = finished(Setup(52, seats=(MASTER,), house=HouseRules(match_colour=True)), 1).record
    assert feats <= earned(as_person(perfect))
    assert not feats & earned(as_person(perfect, HELPED))
    assert not feats & earned(game(SWEEP, ANN, cards=16))


def test_a_perfect_run_earns_most_of_arcade_and_a_poor_one_does_not():
    fresh = new_run(NOBODY, "cards", 1)
    daily = play_out(replace(fresh, day=date(2030, 1, 1)), PlayStyle(Level.MASTER))
    feats = {"daily-run", "three-tables", "multiplier", "whole-hearts", "eight-tables", "big-pair"}
    assert earned(daily) == feats | {f"beat-{host}" for host in daily.progress.beaten}
    assert not earned(play_out(fresh, PlayStyle(Level.EASY))) & {
        "daily-run",
        "whole-hearts",
        "eight-tables",
    }


def test_a_race_rewards_taking_part_winning_and_coming_back():
    races = [run(race_of(Level.NORMAL, Level.NORMAL, cards=8, number=n)) for n in range(1, 13)]
    outcomes = {(r.placings[0].places[0], r.placings[0].place): earned(r) for r in races}
    assert outcomes[2, 2] == {"first-race"}
    assert outcomes[1, 1] == {"first-race", "win-race"}
    assert outcomes[2, 1] == {"first-race", "win-race", "second-wind"}


def test_ids_and_rewards_are_each_used_once():
    every = [one for mode in MODES.values() for one in mode.achievements()]
    rewards = [one.reward for one in every if one.reward]
    assert len({one.id for one in every}) == len(every)
    assert len(set(rewards)) == len(rewards)


def test_each_player_keeps_their_own_and_only_for_a_finished_game(tmp_path):
    store(tmp_path, game(WIN, ANN, BOB, EASY), game("pp", NOBODY), game(WIN, NOBODY, NOBODY))
    assert kept(tmp_path, ANN.player) == {"first-game", "beat-cpu"}
    assert kept(tmp_path, BOB.player) == {"first-game"}
    assert kept(tmp_path, GUEST) == set()


def test_every_saved_member_of_a_team_earns(tmp_path):
    team = Seat(members=tuple(player.member() for player in PLAYERS))
    store(tmp_path, game("p", ANN, BOB), game(LOSS, team, EASY))
    assert kept(tmp_path, ANN.player) == kept(tmp_path, BOB.player) == {"first-game", "together"}


def test_they_outlast_their_game_and_go_with_their_player(tmp_path):
    store(tmp_path, record := game(WIN, ANN, BOB, NOBODY))
    with closing(Storage(tmp_path, MODES)) as storage:
        storage.history.delete(record)
        storage.history.forget(ANN.player)
        storage.flush()
        assert sql(tmp_path, "SELECT player FROM achievements") == [(GUEST,), (BOB.player,)]
        storage.history.forget_all()
    assert kept(tmp_path, None) == set()


def test_two_open_copies_lose_none_and_bring_nobody_back(tmp_path):
    store(tmp_path, game("p", ANN, BOB))
    with closing(Storage(tmp_path, MODES)) as one, closing(Storage(tmp_path, MODES)) as other:
        save(one, game(WIN, ANN, EASY))
        one.history.forget(BOB.player)
        one.flush()
        save(other, game(WIN, ANN, BOB, deck="animals"))
    assert kept(tmp_path, ANN.player) == {"first-game", "beat-cpu", "other-deck"}
    assert kept(tmp_path, BOB.player) == set()


def test_games_of_the_first_release_count_once_and_in_silence(tmp_path):
    shutil.copyfile(SAMPLES / "version-1.sqlite", tmp_path / datafile.NAME)
    with closing(Storage(tmp_path, MODES)) as storage:
        history = storage.history
        assert not any(map(history.take_earned, history.latest(0, 10)))
        [annika] = [one.id for one in storage.roster.all().values() if one.name == "Annika"]
        assert history.achievements.of(annika) == {"first-game", "beat-cpu"}
        history.forget(GUEST)
    assert kept(tmp_path, annika) == {"first-game", "beat-cpu"}
    assert kept(tmp_path, GUEST) == set()
