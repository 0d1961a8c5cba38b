"""Reading the data file, for the commands that print from it."""

from pathlib import Path
from sqlite3 import Connection

from game.errors import RefusedError
from game.storage import datafile

_PATIENCE = 5.0  # seconds, for a running game's lock


def read_data(data_dir: Path) -> Connection:
    path = data_dir / datafile.NAME
    try:
        return datafile.read(path, _PATIENCE)
    except datafile.NewerError as error:
        raise RefusedError(f"{path} is from a newer version of the game") from error
    except datafile.DamagedError as error:
        raise RefusedError(f"{path} is damaged") from error
    except datafile.UnavailableError as error:
        raise RefusedError(f"cannot read {path}: {error}") from error
