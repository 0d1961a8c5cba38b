"""Saving a backup: from Settings, or as the way out when the game cannot be saved."""

from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from msgspec.structs import asdict

from game.backup.archive import BackupProgress
from game.backup.writing import write_backup
from game.files import unused_path
from game.language import _
from game.screens.backup.waiting import WaitPage
from game.screens.context import Context
from game.screens.dialog import Dialog, tell
from game.screens.files.chooser import FileChooser, Wanted
from game.storage.database import Trouble
from game.storage.storage import Storage
from game.text.cleaning import legible
from game.text.writing import isolated
from game.ui.buttons import Action


def back_up(context: Context, storage: Storage) -> None:
    """Ask for a folder, save a backup there, and say what it holds."""
    _save(context, storage, partial(tell, context, _("The backup is saved")))


class UnsavedDialog(Dialog):
    """Asks before quitting with changes that could not be saved. `stop` ends the game."""

    def __init__(self, context: Context, storage: Storage, stop: Action) -> None:
        def saved(text: str) -> None:
            answers = {_("Stay"): None, _("Quit"): stop}
            context.go.open(Dialog(context, _("The backup is saved"), text, answers))

        if storage.trouble is Trouble.NEWER:
            cause = _("The saved data is from a newer version of the game.")
        else:
            cause = _("The disk is full or cannot be written.")
        text = _("If you quit now, what has not been saved is lost.")
        answers: dict[str, Action | None] = {_("Stay"): None}
        if context.stores.history:  # a kiosk opens no file chooser
            text = _(
                "If you quit now, what has not been saved is lost. "
                "You can keep it in a backup, on another drive."
            )
            answers[_("Back up")] = partial(_save, context, storage, saved)
        answers[_("Quit anyway")] = stop
        super().__init__(context, _("Quit without saving?"), f"{cause}\n{text}", answers)


def _save(context: Context, storage: Storage, then: Callable[[str], object]) -> None:
    """Ask for a folder and write the backup there. `then` is given a text that says where."""

    def write(folder: Path, progress: BackupProgress) -> str:
        file = unused_path(folder, f"Concentration {date.today()}", ".zip")
        with closing(storage.snapshot()) as db:
            manifest = write_backup(file, storage.folder, db, progress)
        where = {"file": isolated(file.name), "folder": isolated(legible(folder.name or "/"))}
        text = _(
            "It is the file “{file}” in “{folder}”. Games: {games}. Players: {players}. "
            "Decks: {decks}. It holds names and photos, and is safest on another drive."
        ).format(**where, **asdict(manifest))
        if storage.trouble is Trouble.NEWER:
            text += "\n" + _(
                "Your saved data is from a newer version, so this backup has only your decks and "
                "what you have played since the game started."
            )
        return text

    def start(folders: Sequence[Path]) -> None:
        failed = partial(tell, context, _("The backup is not saved"))
        work = partial(write, folders[0])
        context.go.open(WaitPage(context, _("Back up everything"), work, then, failed))

    context.go.open(FileChooser(context, Wanted.FOLDER, _("Where shall the backup go?"), start))
