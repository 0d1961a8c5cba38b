"""The step from the first release's data file loses nothing, whatever happens during it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from game.modes import MODES
from game.storage import database as database_module
from game.storage import datafile, schema
from game.storage.database import Trouble
from game.storage.storage import Storage
from tests.releases.first import AT_HOME, NAMES, OMAR, copy_to, ids_by_name
from tests.releases.migrating import launch, mute, on_writing
from tests.storage.making import sql, stored, until
from tests.storage.scores import scores
from tests.storage.test_disk import PRIVATELY, SMALL_DISK, fill_up, need_a_disk

STRIDE = int(os.environ.get("CONCENTRATION_KILL_STRIDE", 13))  # in SQL statements
LATEST = [(len(schema.MIGRATIONS),)]


def everything(folder):
    """What the next start finds."""
    with closing(Storage(folder, MODES)) as storage:
        assert storage.trouble is None
        players, statistics = storage.roster.all(), storage.history.statistics("classic")
        records = [(statistics.tally(player), statistics.bests(player)) for player in players]
        games, board = storage.history.latest(0, 99), scores(storage.kiosk, 8)
        return players, records, games, board, storage.last_setup, storage.settings.theme


def version(folder):
    return sql(folder, "PRAGMA user_version")


def traces(name, folder):
    """Each way in which the name is still spelt in the data file or beside it."""
    held = b"".join(path.read_bytes() for path in folder.iterdir() if path.is_file())
    return [form for form in (name, json.dumps(name)[1:-1]) if form.encode() in held]


@pytest.mark.long
def test_a_kill_at_any_statement_loses_nothing(data, tmp_path):
    whole, sound, half_written = everything(data), (data / datafile.NAME).read_bytes(), 0
    for statement in count(1, STRIDE):
        folder = copy_to(tmp_path / str(statement))
        with launch(folder, statement) as process:
            process.communicate()
        assert everything(folder) == whole
        if process.returncode == 0:
            break
        half_written += (folder / datafile.NAME).read_bytes() != sound
        with closing(Storage(folder, MODES)) as storage:
            mute(storage)
        assert (everything(folder), version(folder)) == (whole, LATEST)
    assert half_written


def migrate_without_room(folder, make_room):
    whole = everything(folder)
    with closing(Storage(folder, MODES)) as storage:
        mute(storage)
        assert storage.trouble is Trouble.CANNOT_SAVE
        assert storage.history.count() == AT_HOME
        assert (everything(folder), version(folder)) == (whole, [(1,)])
        make_room()
        until(lambda: storage.trouble is None)
    assert (everything(folder), version(folder)) == (whole, LATEST)


def test_a_file_that_may_not_grow_loses_nothing(data, monkeypatch):
    """SQLite answers SQLITE_FULL at the first new page."""
    monkeypatch.setattr(database_module, "RETRY_SECONDS", 0.01)
    limited = on_writing(lambda db: db.execute("PRAGMA max_page_count = 1"))
    monkeypatch.setattr(datafile, "_open", limited)
    migrate_without_room(data, monkeypatch.undo)


def migrate_on_full_disks(disk):
    subprocess.run([*SMALL_DISK, disk], check=True)
    database_module.RETRY_SECONDS = 0.01
    for free_pages in range(0, 10, 2):
        folder = copy_to(disk / "data")
        (disk / "spare").write_bytes(bytes(4096 * free_pages))
        make_room = fill_up(disk)
        (disk / "spare").unlink()
        migrate_without_room(folder, make_room)
        shutil.rmtree(folder)


def test_a_disk_that_fills_up_part_way_loses_nothing(tmp_path):
    need_a_disk(tmp_path)
    child = [*PRIVATELY, sys.executable, "-m", "tests.releases.test_migration", tmp_path]
    subprocess.run(child, cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize("junk", ["NULL", "7", "'[]'", "'{\"setup\":1}'", "CAST(x'ff00' AS TEXT)"])
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET line = {} WHERE id = '7bbd0f39235ea29f'",
        "UPDATE people SET name = {} WHERE name = CAST('美咲' AS BLOB)",
        "UPDATE settings SET value = {} WHERE name = 'setup'",
        "UPDATE settings SET value = json_set(value, '$.seats[0].hints', hex({})) "
        "WHERE name = 'setup'",
    ],
    ids=["game", "person", "set-up", "seat"],
)
def test_a_garbled_row_holds_up_no_other(data, damage, junk):
    before = everything(data)[1][0]
    sql(data, damage.format(junk))
    with closing(Storage(data, MODES)) as storage:
        mute(storage)
        assert storage.trouble is None
        assert list(ids_by_name(storage))[:2] == ["Zoë", OMAR]
    assert (everything(data)[1][0], version(data)) == (before, LATEST)
    assert len(stored(data)) >= AT_HOME - 1
    assert sql(data, "SELECT count(*) FROM games") == [(AT_HOME,)]


def test_copies_that_migrate_at_once_agree(data):
    whole = everything(data)
    with launch(data) as one, launch(data) as other:
        for process in one, other:
            process.stdout.readline()
        for process in one, other:
            process.stdin.close()
    assert (one.returncode, other.returncode) == (0, 0)
    assert (everything(data), version(data)) == (whole, LATEST)
    assert sql(data, "SELECT count(*) FROM players") == [(len(NAMES),)]


@pytest.mark.parametrize("name", NAMES)
def test_forgetting_a_migrated_player_leaves_no_byte_of_the_name(data, storage, name):
    assert traces(name, data)
    storage.history.forget(ids_by_name(storage)[name])
    storage.close()
    assert traces(name, data) == []
    assert all(traces(other, data) for other in NAMES if other != name)


def test_a_forgotten_player_does_not_come_back_when_another_copy_saves(data, storage):
    with closing(Storage(data, MODES)) as other:
        game, setup, zoe = other.unfinished(), other.last_setup, ids_by_name(other)["Zoë"]
        assert game.setup.seats[0].player == zoe
        storage.history.forget(zoe)
        storage.flush()
        other.save(game.with_flip(min(game.state.left - {game.state.open}), game.elapsed + 1))
        other.roster.save(other.roster.all()[zoe])
        other.save_setup(replace(setup, seats=setup.seats[:1]))
    assert traces("Zoë", data) == []
    with closing(Storage(data, MODES)) as later:
        assert zoe not in [*later.roster.all(), *later.history.players()]
        assert later.unfinished().setup.seats[0].player is None
        assert later.last_setup.seats[0].player is None


if __name__ == "__main__":
    migrate_on_full_disks(Path(sys.argv[1]))
