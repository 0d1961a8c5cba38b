from dataclasses import replace
from datetime import date

import pytest

from game.modes.arcade.play.simulation import PlayStyle, play_out
from game.modes.arcade.rules.run import new_run
from game.modes.classic.play.line import from_line
from game.players.player import GUEST, Player
from game.rules.setup import Level, Member, Seat
from game.settings import Settings
from game.storage import datafile, locks
from game.storage.first_tries import FirstTry
from tests.modes.race.measure import race_of, run
from tests.storage.making import EASY, WIN, another_copy, contents, game, played, store, stored
from tests.storage.saver import FLIPS, launch


def save(storage, record):
    storage.save(record)
    storage.flush()
    return record


def finishes(storage):
    return sum(
        row.wins + row.draws + row.losses
        for row in storage.history.statistics("classic").tally(GUEST)
    )


def test_two_processes_keep_every_game(tmp_path, start):
    storage = start()
    with launch(tmp_path, flips=5 * FLIPS) as other:
        # A game here for each flip there keeps the two writing at once.
        own = [save(storage, game(WIN)) for _ in other.stdout]
    assert (other.returncode, storage.trouble) == (0, None)
    games = stored(tmp_path)
    assert [record for record in games if record in own] == own
    assert finishes(start()) == len(games) == len(own) + 5


def test_copies_that_continue_one_game_each_keep_their_own(tmp_path, start):
    store(tmp_path, shared := game("m"))
    copies = [start(), start(), start()]
    ways = [played(shared, turns) for turns in ("pp", "mp", "pm")]
    for _ in range(2):
        ways = [save(copy, played(way, "m")) for copy, way in zip(copies, ways, strict=True)]
    assert [record.flips for record in stored(tmp_path)] == [way.flips for way in ways]
    assert [copy.unfinished() for copy in copies] == ways


def test_a_copy_that_only_looked_at_the_game_takes_nothing_back(tmp_path, start):
    store(tmp_path, shared := game("m"))
    idle = start()
    finished = save(start(), played(shared, WIN))
    save(idle, replace(shared, elapsed=9000))
    assert stored(tmp_path) == [finished]


@pytest.mark.parametrize(("other_way", "games"), [("pppp", 1), ("mpppp", 2)])
def test_a_game_finished_by_both_counts_once(tmp_path, start, other_way, games):
    store(tmp_path, shared := game("m"))
    one, other = start(), start()
    save(one, played(shared, "pppp"))
    save(other, played(shared, other_way))
    assert len(stored(tmp_path)) == games
    assert [finishes(storage) for storage in (one, other, start())] == [1, 1, 1]


def a_race(seat):
    race = run(race_of(Level.HARD, Level.EASY, cards=4))
    return replace(race, setup=replace(race.setup, seats=(seat, EASY)))


GAMES_OF = {
    "classic": lambda player: game(WIN, player.seat(), EASY),
    "team": lambda player: game(WIN, Seat(members=(player.member(), Member())), EASY),
    "arcade": lambda player: play_out(new_run(player.seat(), "cards", 1), PlayStyle(Level.EASY)),
    "race": lambda player: a_race(player.seat()),
}


@pytest.mark.parametrize("kind", GAMES_OF)
@pytest.mark.parametrize("everyone", [False, True])
def test_a_second_copy_brings_no_forgotten_player_back(tmp_path, start, kind, everyone):
    one, player = start(), Player("Wilhelmina", id="0123456789abcdef")
    one.roster.save(player)
    one.flush()
    other = start()
    one.history.forget_all() if everyone else one.history.forget(player.id)
    one.close()

    theirs = GAMES_OF[kind](player)
    other.save_setup(theirs.setup)
    other.save(theirs)
    other.history.first_tries.note(player.id, FirstTry(date(2026, 1, 1), theirs.id, 10, 1, 0))
    other.roster.save(replace(player, hints=True))
    other.close()

    assert b"Wilhelmina" not in contents(tmp_path)[datafile.NAME]
    later = start()
    assert (later.roster.all(), later.history.count(player.id)) == ({}, 0)
    assert not later.history.first_tries.of(player.id)
    assert not later.history.achievements.of(player.id)
    assert later.last_setup.seats[0].player is None
    assert [kept.flips for kept in stored(tmp_path)] == [theirs.flips]


def test_each_copy_changes_only_its_own_settings(start):
    one, other = start(), start()
    one.save_settings(Settings(volume=5))
    other.save_settings(Settings(muted=True))
    one.close()
    other.close()
    assert start().settings == Settings(volume=5, muted=True)


def test_the_slower_copy_does_not_set_aside_the_new_file(tmp_path, start):
    path = tmp_path / datafile.NAME
    path.write_text("junk" * 99)
    damaged = datafile.identity(path)
    record = save(start(), game("m"))
    assert not datafile.replace_damaged(path, damaged, datafile.blank())
    assert stored(tmp_path) == [record]


def test_unfinished_lines_wait_for_another_copy_and_then_include_its_games(tmp_path, start):
    storage = start()
    with locks.running(tmp_path):
        assert storage.unfinished_lines() == []
        with another_copy(tmp_path):
            store(tmp_path, theirs := game("m"))
            assert storage.unfinished_lines() is None
        assert [from_line(line) for line in storage.unfinished_lines()] == [theirs]
