import os
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli import export
from game.errors import RefusedError
from game.modes import MODES
from game.modes.classic.play.line import from_line
from game.rules.setup import Seat
from game.storage import datafile
from game.storage.storage import Storage
from tests.storage.making import EASY, NOBODY, WIN, contents, game, sql, store

EXPORT = "import sys, pathlib, game.cli.export as e; sys.exit(e.run(pathlib.Path(sys.argv[1])))"
# With so small a cache, SQLite changes the file before it commits.
DIE_WRITING = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE games SET line = zeroblob(100000)")
os._exit(0)
"""


def python(program, argument, **options):
    command = [sys.executable, "-c", program, argument]
    return subprocess.run(command, cwd=Path(__file__).parents[2], **options)


def games_in(text):
    return [from_line(line) for line in text.splitlines()]


def test_every_game_comes_out_oldest_first_and_no_file_changes(tmp_path, capsys):
    games = [replace(game(t, NOBODY, EASY), started=n) for n, t in enumerate(["mo", WIN, WIN])]
    with closing(Storage(tmp_path, MODES)) as storage:
        storage.save(games[2])
        storage.kiosk.keep(games[1])
        storage.save(games[0])
    before = contents(tmp_path)
    assert export.run(tmp_path) == 0
    out, err = capsys.readouterr()
    assert (games_in(out), err) == (games, "")
    assert contents(tmp_path) == before


def test_no_data_is_no_games_and_creates_nothing(tmp_path, capsys):
    assert export.run(tmp_path) == export.run(tmp_path / "absent") == 0
    assert capsys.readouterr() == ("", "")
    assert contents(tmp_path) == {}


def test_an_impossible_game_is_skipped_and_reported(tmp_path, capsys):
    store(tmp_path, bad := game(WIN), good := game(WIN))
    sql(tmp_path, "UPDATE games SET line = '{' WHERE id = ?", bad.id)
    assert export.run(tmp_path) == 0
    out, err = capsys.readouterr()
    assert games_in(out) == [good]
    assert err.startswith(f"skipped game '{bad.id}': not JSON")


def test_half_a_write_is_neither_exported_nor_repaired(tmp_path, capsys):
    store(tmp_path, record := game(WIN))
    sound = contents(tmp_path)
    python(DIE_WRITING, tmp_path / datafile.NAME, check=True)
    before = contents(tmp_path)
    assert before[datafile.NAME] != sound[datafile.NAME]
    assert export.run(tmp_path) == 0
    assert games_in(capsys.readouterr().out) == [record]
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda folder: sql(folder, "PRAGMA user_version = 99"), "newer version"),
        (lambda folder: os.truncate(folder / datafile.NAME, 500), "is damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_left(tmp_path, spoil, message):
    store(tmp_path, game(WIN))
    spoil(tmp_path)
    before = contents(tmp_path)
    with pytest.raises(RefusedError, match=message):
        export.run(tmp_path)
    assert contents(tmp_path) == before


def test_a_damaged_file_is_exported_as_far_as_it_can_be_read_and_left(tmp_path, capsys):
    store(tmp_path, record := game(WIN))
    path = tmp_path / datafile.NAME
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    before = contents(tmp_path)
    assert export.run(tmp_path) == 0
    out, err = capsys.readouterr()
    assert games_in(out) == [record]
    assert "is damaged" in err
    assert contents(tmp_path) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports such a path as absent")
def test_a_file_given_for_the_folder_is_refused(tmp_path):
    store(tmp_path, game(WIN))
    with pytest.raises(RefusedError, match="cannot read"):
        export.run(tmp_path / datafile.NAME)


def test_names_survive_an_ascii_console(tmp_path):
    store(tmp_path, record := game(WIN, Seat(name="Зоя 🐙")))
    console = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = python(EXPORT, tmp_path, env=console, capture_output=True)
    assert games_in(done.stdout.decode()) == [record]


def test_a_closed_pipe_ends_it_quietly(tmp_path):
    store(tmp_path, game(WIN))
    reader, writer = os.pipe()
    os.close(reader)
    done = python(EXPORT, tmp_path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_refused(tmp_path):
    store(tmp_path, game(WIN))
    with Path("/dev/full").open("w") as full:
        done = python(EXPORT, tmp_path, stdout=full, stderr=subprocess.PIPE, text=True)
    assert "RefusedError: cannot write the games" in done.stderr.splitlines()[-1]
