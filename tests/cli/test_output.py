"""Every command, with an output that is full, absent, or a pipe that nobody reads."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.storage.making import WIN, game, sql, store

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")

ROOT = Path(__file__).parents[2]
FULL, ABSENT, UNREAD = ">/dev/full", ">&-", ">&0"
CALLS = [
    "--help",
    "--version",
    "simulate --games 2",
    "simulate --games 2 --mode arcade",
    "simulate --games 2 --mode arcade --json",
    "export --data-dir {folder}",
    "report --data-dir {folder}",
    "check build/kiosk/kiosk.toml",
    "check {folder}/words.csv",
    "check {folder}/words.csv --json",
]


@pytest.fixture
def call(tmp_path):
    store(tmp_path, game(WIN), game(WIN))
    (tmp_path / "words.csv").write_text("a,b\nc,d\ne,f\ng,h\n")
    reader, unread = os.pipe()
    os.close(reader)

    def call(words, redirection):
        command = [sys.executable, "-m", "game"]
        command += [word.format(folder=tmp_path) for word in words.split()]
        shell = ["sh", "-c", f'"$@" {redirection}', "sh", *command]
        return subprocess.run(shell, stdin=unread, capture_output=True, text=True, cwd=ROOT)

    yield call
    os.close(unread)


@pytest.mark.parametrize("words", CALLS)
def test_a_lost_result_is_refused_in_one_line_unless_the_reader_left(call, words):
    for output in FULL, ABSENT:
        done = call(words, output)
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        assert done.stderr.startswith("concentration: cannot write")
    done = call(words, UNREAD)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_deck_that_makes_no_game_still_fails_when_the_reader_left(call, tmp_path):
    (tmp_path / "empty").mkdir()
    done = call("check {folder}/empty", UNREAD)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize("errors", [FULL, ABSENT, UNREAD])
def test_a_warning_with_nowhere_to_go_changes_neither_result_nor_exit_code(call, tmp_path, errors):
    sql(tmp_path, "UPDATE games SET line = 'junk' WHERE played = 1")
    done = call("export --data-dir {folder}", f"2{errors}")
    assert (done.returncode, done.stdout.count("\n")) == (0, 1)
    done = call("simulate --games 0", f"2{errors}")
    assert (done.returncode, done.stdout) == (2, "")
