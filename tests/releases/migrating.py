"""A process that brings a data file up to date by saving one setting."""

import os
import signal
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.modes import MODES
from game.storage import datafile
from game.storage.storage import Storage


def launch(folder, fatal_statement=0):
    """It says when it has opened the file, and saves when its input ends."""
    command = [sys.executable, "-m", "tests.releases.migrating", folder, str(fatal_statement)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes)


def on_writing(prepare):
    """A stand-in for `datafile._open`, which hands each writing connection to `prepare`."""
    plainly = datafile._open

    def opened(path, mode, patience):
        db = plainly(path, mode, patience)
        if mode == "rw":
            prepare(db)
        return db

    return opened


def mute(storage):
    storage.save_settings(replace(storage.settings, muted=True))
    storage.flush()


def main(folder, fatal_statement):
    statements = count(1)

    def die_in_time(_statement):
        if next(statements) == fatal_statement:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    def watch(db):
        db.execute("PRAGMA cache_size = 1")  # so that the file changes before the commit
        db.set_trace_callback(die_in_time)

    datafile._open = on_writing(watch)
    with closing(Storage(folder, MODES)) as storage:
        print(flush=True)
        sys.stdin.read()
        mute(storage)
        assert storage.trouble is None


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
