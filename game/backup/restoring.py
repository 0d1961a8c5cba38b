"""Restores a backup: unpacks it beside the data, checks all of it, and then swaps it in."""

import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path
from zipfile import ZipFile

from game.backup import archive
from game.backup.archive import FOLDERS, BackupManifest, BackupProgress
from game.backup.swapping import UNPACKING, swap_in
from game.decks.store import DeckStore
from game.errors import RefusedError
from game.files import new_file
from game.language import _
from game.storage import datafile, locks

_BLOCK = 4096  # bytes that a file takes on the disk, at the least


class Restore:
    """One restore. Call `unpack`, then `install`, and always `close`.

    Until `install`, no data changes. Both raise RefusedError with the cause.
    """

    def __init__(self, file: Path, data: Path) -> None:
        self._file, self._data = file, data
        self._folder = data / UNPACKING
        self._cleanup = ExitStack()

    def unpack(self, progress: BackupProgress) -> BackupManifest:
        """Unpack the backup into a folder beside the data, and check it."""
        with archive.opened(self._file) as (zipped, manifest):
            self._make_folder()
            self._check_room(zipped)
            progress.total = sum(member.file_size for member in zipped.infolist())
            self._unpack_file(zipped, datafile.NAME, progress)
            self._check_data_file()
            for name, changed in manifest.files.items():
                self._unpack_file(zipped, name, progress)
                os.utime(self._folder / name, ns=(changed, changed))
        decks = DeckStore(self._folder)
        if any(map(decks.is_newer, decks.stamps())):
            raise archive.newer()
        return manifest

    def install(self) -> Path | None:
        """Swap it in. Return the folder that now holds what was there before, if anything was."""
        try:
            if locks.is_open_elsewhere(self._data):
                raise RefusedError(_("Another copy of the game is open. Close it first."))
            return swap_in(self._data)
        except OSError as error:
            raise archive.disk_refusal(error) from error

    def close(self) -> None:
        """Delete what was unpacked and not installed, and release the lock."""
        self._cleanup.close()

    def _make_folder(self) -> None:
        try:
            self._cleanup.enter_context(locks.restoring(self._data))
            shutil.rmtree(self._folder, ignore_errors=True)
            self._cleanup.callback(shutil.rmtree, self._folder, ignore_errors=True)
            # Even one that the backup lacks, so that the data folder's own is set aside.
            for name in FOLDERS:
                (self._folder / name).mkdir(parents=True)
        except OSError as error:
            raise archive.disk_refusal(error) from error

    def _check_room(self, zipped: ZipFile) -> None:
        needed = sum(member.file_size + _BLOCK for member in zipped.infolist())
        needed += zipped.getinfo(datafile.NAME).file_size  # it is written twice
        if needed > (free := shutil.disk_usage(self._data).free):
            text = _("It needs {needed} MB, and the disk has only {free} MB free.")
            raise RefusedError(text.format(needed=needed // 10**6 + 1, free=free // 10**6))

    def _unpack_file(self, zipped: ZipFile, name: str, progress: BackupProgress) -> None:
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipped.open(archive.member_name(name)) as source, new_file(path) as target:
            archive.copy(source, target, progress)

    def _check_data_file(self) -> None:
        """Check the data file, and write it anew so that only its rows come from outside."""
        path = self._folder / datafile.NAME
        try:
            db = datafile.read(path, 0)
        except datafile.NewerError as error:
            raise archive.newer() from error
        except (datafile.DamagedError, datafile.UnavailableError) as error:
            raise archive.damaged() from error
        try:
            with closing(db):
                datafile.overwrite(path, db)
        except (datafile.DamagedError, datafile.UnavailableError) as error:
            if isinstance(error.__cause__, OSError):
                raise archive.disk_refusal(error.__cause__) from error
            raise archive.damaged() from error
