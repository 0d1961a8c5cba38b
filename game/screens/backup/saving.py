"""Saving a backup: from Settings, or as the way out when the game cannot be saved."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from game.backup.archive import Manifest, Progress
from game.backup.writing import unused_name, write_backup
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


def contents(manifest: Manifest) -> str:
    """What a backup holds, in words."""
    text = _("Games: {games}. Players: {players}. Decks: {decks}.")
    return text.format(games=manifest.games, players=manifest.players, decks=manifest.decks)


def back_up(context: Context, storage: Storage) -> None:
    """Ask for a folder, save a backup there, and say what it holds."""

    def saved(text: str) -> None:
        advice = _("It holds names and photos, and is safest on another drive.")
        tell(context, _("The backup is saved"), f"{text} {advice}")

    _save(context, storage, saved)


class UnsavedDialog(Dialog):
    """Asks before quitting with changes that could not be saved. `stop` ends the game."""

    def __init__(self, context: Context, storage: Storage, stop: Action) -> None:
        def saved(text: str) -> None:
            answers = {_("Stay"): None, _("Quit"): stop}
            context.go.open(Dialog(context, _("The backup is saved"), text, answers))

        if storage.trouble is Trouble.NEWER:
            sentences = [_("The saved data is from a newer version of the game.")]
        else:
            sentences = [_("The disk is full or cannot be written.")]
        sentences.append(_("If you quit now, what has not been saved is lost."))
        answers: dict[str, Action | None] = {_("Stay"): None}
        if context.stores.history:  # a kiosk opens no file chooser
            sentences.append(_("You can keep it in a backup, on another drive."))
            answers[_("Back up")] = partial(_save, context, storage, saved)
        answers[_("Quit anyway")] = stop
        super().__init__(context, _("Quit without saving?"), " ".join(sentences), answers)


def _save(context: Context, storage: Storage, then: Callable[[str], object]) -> None:
    """Ask for a folder and write the backup there. `then` is given a text that says where."""

    def write(folder: Path, progress: Progress) -> str:
        file = unused_name(folder)
        with closing(storage.snapshot()) as db:
            manifest = write_backup(file, storage.folder, db, progress)
        text = _("It is the file “{file}” in “{folder}”.")
        text = text.format(file=isolated(file.name), folder=isolated(legible(folder.name or "/")))
        text = f"{text} {contents(manifest)}"
        if storage.trouble is Trouble.NEWER:
            text += " " + _(
                "Your saved data is from a newer version, so this backup has only your decks and "
                "what you have played since the game started."
            )
        return text

    def start(folders: Sequence[Path]) -> None:
        failed = partial(tell, context, _("The backup is not saved"))
        work = partial(write, folders[0])
        context.go.open(WaitPage(context, _("Back up everything"), work, then, failed))

    context.go.open(FileChooser(context, Wanted.FOLDER, _("Where shall the backup go?"), start))
