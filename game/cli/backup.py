"""`concentration backup` and `concentration restore`."""

import os
from contextlib import closing
from datetime import datetime
from pathlib import Path

from game.backup.archive import FOLDERS, BackupManifest, BackupProgress
from game.backup.restoring import Restore
from game.backup.swapping import finish_killed_restore
from game.backup.writing import write_backup
from game.cli.output import show
from game.cli.stored import read_data
from game.errors import RefusedError
from game.storage import datafile


def back_up(file: Path, data_dir: Path) -> int:
    finish_killed_restore(data_dir)
    # Or a mistyped folder would put an empty backup in the place of a good one.
    if not any(os.path.lexists(data_dir / name) for name in (datafile.NAME, *FOLDERS)):
        raise RefusedError(f"there is nothing to back up in {data_dir}")
    with closing(read_data(data_dir)) as db:
        try:
            manifest = write_backup(file, data_dir, db, BackupProgress())
        except RefusedError as error:
            raise RefusedError(f"cannot write {file}. {error}") from error
    show(f"Backed up to {file}. {_contents(manifest)}")
    return 0


def restore(file: Path, data_dir: Path) -> int:
    finish_killed_restore(data_dir)
    with closing(Restore(file, data_dir)) as restoring:
        try:
            manifest = restoring.unpack(BackupProgress())
            aside = restoring.install()
        except RefusedError as error:
            raise RefusedError(f"cannot restore {file}. {error}") from error
    made = datetime.fromtimestamp(manifest.made)
    show(f"Restored the backup of {made:%Y-%m-%d %H:%M}. {_contents(manifest)}")
    if aside:
        show(f"What was there before is in {aside}")
    return 0


def _contents(manifest: BackupManifest) -> str:
    return f"Games: {manifest.games}. Players: {manifest.players}. Decks: {manifest.decks}."
