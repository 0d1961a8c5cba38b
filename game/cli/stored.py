"""Reading the data file, for the commands that change nothing in the data folder."""

from pathlib import Path
from sqlite3 import Connection

from game.backup.swapping import current_data_file
from game.cli.output import warn
from game.errors import RefusedError
from game.storage import datafile
from game.storage.recovery import Loss, read_or_recover

_PATIENCE = 5.0  # seconds, for a running game's lock


def read_data(data_dir: Path) -> Connection:
    """The data in memory. Of a damaged file it is what can be recovered, with a warning."""
    path = current_data_file(data_dir)
    try:
        db, loss = read_or_recover(path, _PATIENCE)
    except datafile.NewerError as error:
        raise RefusedError(f"{path} is from a newer version of the game") from error
    except datafile.UnavailableError as error:
        raise RefusedError(f"cannot read {path}: {error}") from error
    if loss is Loss.ALL:
        raise RefusedError(f"{path} is damaged, and nothing in it can be read")
    if loss:
        outcome = "no game is missing" if loss is Loss.NOTHING else "some may be missing"
        warn(f"{path} is damaged: it was read as far as possible, and {outcome}")
    return db
