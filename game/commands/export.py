"""`concentration export`: every stored game as JSON Lines, oldest first."""

import errno
import os
import sys
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from game.errors import RefusedError
from game.storage import datafile
from game.storage.format import BadRecordError, from_line, to_line
from game.storage.games import every_line

_PATIENCE = 5.0  # seconds, for a running game's lock
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows reports the second


def run(data_dir: Path) -> int:
    with closing(_read(data_dir / datafile.NAME)) as db:
        try:
            _print_games(db)
        except OSError as error:
            # Python flushes once more on the way out, and would complain of the same thing.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if error.errno not in _CLOSED_PIPE:
                raise RefusedError(f"cannot write the games: {error.strerror}") from error
    return 0


def _read(path: Path) -> Connection:
    try:
        return datafile.read(path, _PATIENCE)
    except datafile.NewerError as error:
        raise RefusedError(f"{path} is from a newer version of the game") from error
    except datafile.DamagedError as error:
        raise RefusedError(f"{path} is damaged") from error
    except datafile.UnavailableError as error:
        raise RefusedError(f"cannot read {path}: {error}") from error


def _print_games(db: Connection) -> None:
    for game, line in every_line(db):
        try:
            print(to_line(from_line(line)))
        except BadRecordError as error:
            print(f"skipped game {game!a}: {error}", file=sys.stderr)
    sys.stdout.flush()
