"""The other files in the data folder that can hold players' names, and erasing names from them."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.players.player import Player
from game.storage import datafile
from game.storage.lines import to_json
from game.storage.recovery import read_or_recover
from game.storage.roster import EVERY_PLAYER, players_in

LOG = "concentration.log"
BEFORE_RESTORE = "before-restore-"  # starts the name of a folder that a restore set aside

_PATIENCE = 1.0  # seconds, for another program's lock


def erase_everyone(folder: Path) -> None:
    """Delete every data file that was set aside, and the logs. Decks that were set aside stay."""
    for path in _data_files(folder):
        datafile.delete(path)
    _erase_scraps(folder)


def erase_player(folder: Path, player: Player, forget: Callable[[Connection, str], None]) -> None:
    """Rewrite each data file that was set aside and names this player, with all the others in it.

    They are also looked for by name: after a loss, they may have been saved again with a new id.
    """
    marks = player.id.encode(), to_json(player.name).encode()
    for path in _data_files(folder):
        copies = [one.read_bytes() for one in (path, datafile.journal(path)) if one.exists()]
        if not any(mark in content for mark in marks for content in copies):
            continue
        with suppress(datafile.NewerError), closing(read_or_recover(path, _PATIENCE)[0]) as db:
            saved = players_in(db.execute(EVERY_PLAYER)).values()
            for one in {player.id, *(one.id for one in saved if one.name == player.name)}:
                forget(db, one)
            datafile.overwrite(path, db)
    _erase_scraps(folder)


def _folders(folder: Path) -> list[Path]:
    """The data folder, and those that restores set aside: the game may have been run on them."""
    return [folder, *folder.glob(f"{BEFORE_RESTORE}*")]


def _data_files(folder: Path) -> set[Path]:
    """The data files that were set aside, also where only the journal is left."""
    found = [path for one in _folders(folder) for path in one.glob(f"{datafile.DAMAGED}*.sqlite*")]
    found += folder.glob(f"{BEFORE_RESTORE}*/{datafile.NAME}*")
    return {path.with_suffix(".sqlite") for path in found}


def _erase_scraps(folder: Path) -> None:
    """Erase the logs, and whatever a kill left half written."""
    for one in _folders(folder):
        for path in (*one.glob(f"{LOG}.*"), *one.glob(f"*{datafile.PARTIAL}")):
            path.unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            os.truncate(one / LOG, 0)  # not deleted, because the game may have it open
