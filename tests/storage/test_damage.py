import errno
import os
import random
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.modes import MODES
from game.settings import Pace, Settings
from game.storage import datafile, schema
from game.storage.database import Trouble
from game.storage.recovery import Loss
from game.storage.storage import Storage
from tests.storage.making import ANN, WIN, contents, game, played, sql, store, stored

PAGE = 4096
DAMAGE = {
    "not a database": lambda data: b"Dear diary, " * 500,
    "cut to nothing": lambda data: b"",
    "cut in the header": lambda data: data[:50],
    "cut in half": lambda data: data[: len(data) // 2],
    "cut in the last page": lambda data: data[:-3000],
    "zeroed after the first page": lambda data: data[:PAGE].ljust(len(data), b"\0"),
    "a garbled column": lambda data: data.replace(b"may_set_best", b"may_\xffet_best"),
    "a garbled table": lambda data: data.replace(
        b"CREATE TABLE games", b"CREATE \xff\xffBLE games"
    ),
    "no version": lambda data: data[:60] + bytes(4) + data[64:],
}


def damage(folder, how):
    path = folder / datafile.NAME
    path.write_bytes(data := how(path.read_bytes()))
    return data


def set_aside(folder):
    return [path.read_bytes() for path in folder.glob("damaged-*.sqlite")]


@pytest.mark.parametrize("how", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_game_starts(start, tmp_path, how):
    store(tmp_path, *(games := [game(WIN) for _ in range(30)]))
    damaged = damage(tmp_path, how)
    storage = start()
    storage.save(record := game("m"))
    storage.flush()
    assert storage.trouble is Trouble.DAMAGED
    assert set_aside(tmp_path) == [damaged]
    *recovered, last = stored(tmp_path)
    assert last == record
    assert recovered == [one for one in games if one.id in {kept.id for kept in recovered}]
    assert recovered == games or storage.loss is not Loss.NOTHING


@pytest.mark.parametrize("how", DAMAGE.values(), ids=DAMAGE)
def test_damage_during_play_loses_nothing(start, tmp_path, how):
    store(tmp_path, *(games := [game(WIN) for _ in range(30)]))
    storage = start()
    damaged = damage(tmp_path, how)
    storage.save(record := game("m"))
    storage.flush()
    assert storage.trouble is Trouble.DAMAGED
    assert set_aside(tmp_path) == [damaged]
    assert stored(tmp_path) == [*games, record]


def test_a_file_deleted_during_play_comes_back(storage, tmp_path):
    storage.save(earlier := game(WIN))
    storage.flush()
    (tmp_path / datafile.NAME).unlink()
    storage.save(record := game("m"))
    storage.flush()
    assert stored(tmp_path) == [earlier, record]


def test_a_failed_first_save_leaves_no_file_to_be_taken_for_damage(start, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        storage = start()
        storage.save(game("m"))
        storage.close()
    assert storage.trouble is Trouble.CANNOT_SAVE
    assert contents(tmp_path) == {}


def test_the_first_save_needs_no_hard_links(tmp_path, monkeypatch):
    def refuse(path, target):
        raise PermissionError

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    store(tmp_path, record := game("m"))
    assert (stored(tmp_path), list(contents(tmp_path))) == ([record], [datafile.NAME])


def test_each_damaged_file_is_kept(start, tmp_path):
    for junk in b"first" * 99, b"second" * 99:
        (tmp_path / datafile.NAME).write_bytes(junk)
        start().close()
    assert sorted(set_aside(tmp_path)) == [b"first" * 99, b"second" * 99]


def test_random_damage_never_stops_play(tmp_path, caplog):
    store(tmp_path, *(game(WIN, ANN) for _ in range(5)), unfinished := game("m"))
    sound, chance, troubles = (tmp_path / datafile.NAME).read_bytes(), random.Random(1), set()
    used = [at for at, byte in enumerate(sound) if byte]
    for _ in range(20):
        data = bytearray(sound)
        for at in chance.sample(used, 2):
            data[at] = chance.randrange(256)
        (tmp_path / datafile.NAME).write_bytes(data)
        with closing(Storage(tmp_path, MODES)) as storage:
            records = storage.history.statistics("classic")
            for player in storage.history.players():
                (
                    records.tally(player),
                    records.bests(player),
                    storage.history.beaten("classic", player),
                )
            storage.save(record := played(unfinished, "p"))
            assert storage.unfinished().flips == record.flips
        troubles.add(storage.trouble)
    assert {None, Trouble.DAMAGED} <= troubles
    assert not caplog.records


@pytest.mark.parametrize(
    "line", ["replace(line, '\"flips\":[', '\"flips\":[99,')", "NULL", "7", "CAST(x'ff00' AS TEXT)"]
)
def test_an_impossible_game_is_skipped_alone_and_left_in_the_file(start, tmp_path, line):
    store(tmp_path, first := game("m"), second := game(WIN), bad := game("p"))
    sql(tmp_path, f"UPDATE games SET line = {line} WHERE id = ?", bad.id)
    assert start().unfinished() == first
    storage = start()
    assert storage.history.latest(0, 2) == [second, first]
    assert storage.history.count() == 2
    storage.save(game("o"))
    storage.close()
    assert storage.trouble is None
    assert (bad.id,) in sql(tmp_path, "SELECT id FROM games")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", "101"),
        ("volume", '"loud"'),
        ("theme", "{"),
        ("setup", '{"cards":7}'),
        ("reach", None),
        ("language", b"\xff"),
        ("unheard_of", "1"),
    ],
)
def test_an_impossible_setting_is_skipped_alone(storage, start, tmp_path, name, value):
    storage.save_settings(settings := Settings(pace=Pace.SLOW, muted=True))
    storage.close()
    sql(tmp_path, "INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)
    assert start().settings == settings


@pytest.mark.parametrize("running", [False, True], ids=["at the start", "during play"])
def test_data_from_a_newer_version_is_left_byte_for_byte(start, tmp_path, running):
    store(tmp_path, game(WIN))
    early = start()
    sql(tmp_path, "DROP TABLE people")
    sql(tmp_path, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    before = contents(tmp_path)
    storage = early if running else start()
    storage.history.forget_all()
    storage.save(record := game("m"))
    storage.save_settings(replace(storage.settings, volume=1))
    storage.close()
    assert storage.trouble is Trouble.NEWER
    assert storage.unfinished() == record
    assert contents(tmp_path) == before


def test_the_lines_of_unfinished_games_are_given_only_from_a_whole_file(start, tmp_path):
    store(tmp_path, first := game("m"), game(WIN), second := game("p"))
    lines = start().unfinished_lines()
    assert [MODES["classic"].from_line(line) for line in lines] == [first, second]
    sql(tmp_path, "PRAGMA user_version = 99")
    assert start().unfinished_lines() is None
    sql(tmp_path, f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
    damage(tmp_path, DAMAGE["cut in half"])
    storage = start()
    storage.flush()
    assert storage.unfinished_lines() is None
