"""A disk that is full, and a folder that cannot be written."""

import errno
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from game.modes import MODES
from game.storage import database as database_module
from game.storage.database import Trouble
from game.storage.storage import Storage
from tests.storage.making import WIN, contents, game, played, store, stored, until

# A mount of its own, which nothing outside the child process sees.
PRIVATELY = ["unshare", "--map-root-user", "--mount"]
SMALL_DISK = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs"]


def need_a_disk(folder):
    trial = [*PRIVATELY, *SMALL_DISK, folder]
    if not shutil.which("unshare") or subprocess.run(trial, capture_output=True).returncode:
        pytest.skip("this system lets no process mount a disk of its own")


def fill_up(disk):
    with (disk / "filler").open("wb", buffering=0) as filler, pytest.raises(OSError) as caught:  # noqa: PT011
        filler.writelines(bytes(4096) for _ in range(1000))
    assert caught.value.errno == errno.ENOSPC
    return (disk / "filler").unlink


def write_protect(disk):
    subprocess.run(["mount", "-o", "remount,bind,ro", disk], check=True)
    return lambda: subprocess.run(["mount", "-o", "remount,bind,rw", disk], check=True)


def play_through(fault, disk):
    subprocess.run([*SMALL_DISK, disk], check=True)
    database_module.RETRY_SECONDS = 0.01
    for folder, earlier in (disk / "used", [game(WIN)]), (disk / "new", []):
        store(folder, *earlier)
        mend = fault(disk)
        with closing(Storage(folder, MODES)) as storage:
            storage.save(record := game("m"))
            storage.flush()
            storage.save(record := played(record, "p"))
            assert storage.trouble is Trouble.CANNOT_SAVE
            assert storage.history.latest(0, 9) == [record, *earlier]
            assert stored(folder) == earlier
            mend()
            until(lambda storage=storage: storage.trouble is None)
        assert stored(folder) == [*earlier, record]


@pytest.mark.parametrize("fault", ["fill_up", "write_protect"])
def test_play_goes_on_and_saving_resumes_by_itself(tmp_path, fault):
    need_a_disk(tmp_path)
    child = [*PRIVATELY, sys.executable, "-m", "tests.storage.test_disk", fault, tmp_path]
    subprocess.run(child, cwd=Path(__file__).parents[2], check=True)


def test_a_file_where_the_folder_should_be_is_left_alone(start, tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "RETRY_SECONDS", 0.01)
    folder = tmp_path / "data"
    folder.write_text("notes")
    storage = start(folder)
    storage.save(record := game("m"))
    storage.flush()
    assert storage.trouble is Trouble.CANNOT_SAVE
    assert contents(tmp_path) == {"data": b"notes"}
    folder.unlink()
    until(lambda: storage.trouble is None)
    assert stored(folder) == [record]


if __name__ == "__main__":
    play_through(globals()[sys.argv[1]], Path(sys.argv[2]))


def test_every_write_asks_for_the_drives_own_cache_to_be_emptied(tmp_path, monkeypatch):
    connect, asked = sqlite3.connect, []

    class Watched(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement in ("COMMIT", "VACUUM"):
                asked.append((statement, *super().execute("PRAGMA fullfsync").fetchone()))
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(connect, factory=Watched))
    with closing(Storage(tmp_path, MODES)) as storage:
        storage.history.forget_all()
    assert set(asked) == {("COMMIT", 1), ("VACUUM", 1)}
