"""Swaps an unpacked backup with what is in the data folder, safely against a kill.

One rename decides it: the unpacked folder becomes `before-restore-DATE-TIME/incoming`. Before
that, nothing has changed. After it, whoever next opens the data folder finishes the swap.
"""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from game.errors import FailedError, RefusedError
from game.files import unused_path
from game.storage import datafile, locks
from game.storage.leftovers import BEFORE_RESTORE

UNPACKING = "restore-unpacking"  # in the data folder

_INCOMING = "incoming"
_PATIENCE = 10.0  # seconds, for another program to finish its swap


def swap_in(data: Path) -> Path | None:
    """Put the unpacked backup in place. Returns the folder of what was there, if anything was.

    After an OSError, everything is as it was.
    """
    aside = unused_path(data, f"{BEFORE_RESTORE}{time.strftime('%Y%m%d-%H%M%S')}")
    aside.mkdir()
    moved: list[tuple[Path, Path]] = []
    try:
        _move(data / UNPACKING, aside / _INCOMING, moved)
        _swap(data, aside, moved)
    except OSError:
        for source, target in reversed(moved):
            target.rename(source)
        aside.rmdir()
        raise
    _tidy(aside)
    return aside if aside.exists() else None


def finish_killed_restore(data: Path) -> None:
    """Finish a swap that a kill interrupted, and delete a backup that was still being unpacked."""
    try:
        if _unfinished(data):
            with locks.restoring(data, _PATIENCE):
                for incoming in _unfinished(data):
                    _swap(data, incoming.parent, [])
                    _tidy(incoming.parent)
    except OSError as error:
        raise FailedError(f"cannot finish restoring a backup: {error}") from error
    with suppress(OSError, RefusedError):
        if (data / UNPACKING).exists():
            with locks.restoring(data):
                shutil.rmtree(data / UNPACKING)


def current_data_file(data: Path) -> Path:
    """The data file that the next start will use, found without changing anything."""
    waiting = (incoming / datafile.NAME for incoming in _unfinished(data))
    return next((path for path in waiting if path.exists()), data / datafile.NAME)


def _unfinished(data: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(data.glob(f"{BEFORE_RESTORE}*/{_INCOMING}"))
    return []


def _swap(data: Path, aside: Path, moved: list[tuple[Path, Path]]) -> None:
    """Move in each thing that is still waiting, once its namesake has been set aside."""
    for new in sorted((aside / _INCOMING).iterdir()):
        place = data / new.name
        for old in (datafile.journal(place), place):
            if os.path.lexists(old):
                _move(old, unused_path(aside, old.name), moved)
        _move(new, place, moved)


def _move(source: Path, target: Path, moved: list[tuple[Path, Path]]) -> None:
    source.rename(target)
    moved.append((source, target))


def _tidy(aside: Path) -> None:
    """Delete these folders if they are empty."""
    with suppress(OSError):
        (aside / _INCOMING).rmdir()
        aside.rmdir()
