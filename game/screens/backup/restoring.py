"""Restoring a backup from Settings: choosing the file, confirming, and the outcome."""

from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import asdict

from game.backup.archive import BackupManifest, BackupProgress, read_manifest
from game.backup.restoring import Restore
from game.errors import RefusedError
from game.language import _
from game.screens.backup.waiting import WaitPage
from game.screens.context import Context
from game.screens.dialog import confirm_with_code, tell
from game.screens.files.chooser import FileChooser, Wanted
from game.storage.storage import Storage
from game.text.cleaning import legible
from game.text.writing import isolated
from game.ui.dates import in_full

T = TypeVar("T")
Install = Callable[[Restore], Path | None]


class Restoring:
    """The steps of one restore. `install` swaps the data in, and has the game go on with it."""

    def __init__(self, context: Context, storage: Storage, install: Install) -> None:
        self._context, self._storage, self._install = context, storage, install

    def choose_file(self) -> None:
        title = _("Which backup?")
        self._context.go.open(FileChooser(self._context, Wanted.BACKUP, title, self._read))

    def _read(self, files: Sequence[Path]) -> None:
        (file,) = files
        self._wait(lambda progress: read_manifest(file), partial(self._confirm, file))

    def _confirm(self, file: Path, manifest: BackupManifest) -> None:
        made = datetime.fromtimestamp(manifest.made)
        text = _(
            "It was made on {date} at {time}. Games: {games}. Players: {players}. Decks: {decks}. "
            "These take the place of all games, players, settings and decks here, "
            "which are set aside in a folder."
        ).format(date=in_full(made), time=f"{made:%H:%M}", **asdict(manifest))
        if self._storage.has_unsaved:
            text += "\n" + _("What could not be saved is lost.")
        start = partial(self._wait, partial(self._unpack, file), self._finish)
        title = _("Restore this backup?")
        confirm_with_code(self._context, title, text, _("Restore"), start)

    def _unpack(self, file: Path, progress: BackupProgress) -> tuple[Restore, BackupProgress]:
        restore = Restore(file, self._storage.folder)
        try:
            restore.unpack(progress)
        except Exception:
            restore.close()
            raise
        return restore, progress

    def _finish(self, unpacked: tuple[Restore, BackupProgress]) -> None:
        restore, progress = unpacked
        try:
            with closing(restore):
                if progress.cancelled:  # just as the last file was done
                    return
                aside = self._install(restore)
        except RefusedError as error:
            self._refused(str(error))
            return
        text = _("What was here before is in this folder: {folder}")
        text = text.format(folder=isolated(legible(str(aside.absolute())))) if aside else ""
        tell(self._context, _("The backup is restored"), text)

    def _wait(self, work: Callable[[BackupProgress], T], done: Callable[[T], object]) -> None:
        context = self._context
        context.go.open(WaitPage(context, _("Restore a backup"), work, done, self._refused))

    def _refused(self, cause: str) -> None:
        text = cause + "\n" + _("Nothing has changed.")
        tell(self._context, _("The backup is not restored"), text)
