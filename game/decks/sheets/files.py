"""Finding the files that a sheet names, however their names were typed."""

import re
import unicodedata
from os.path import isfile, islink, normpath, realpath
from pathlib import Path
from urllib.parse import unquote

from game.decks.skipping import Reason, SkipError
from game.text.cleaning import legible


class Files:
    """The files in a sheet's folder. Pasted text has no folder, and so no files."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = Path(realpath(folder)) if folder else None
        self._listings: dict[Path, dict[str, str]] = {}

    def find(self, name: str) -> Path:
        """Return the file with this name. Raises `SkipError` if it is missing or outside."""
        # Some versions of Anki write a file's name as an address, with %20 for a space.
        for spelling in (name, unquote(name)):
            if path := self._find(spelling):
                return path
        raise SkipError(Reason.NO_FILE, name)

    def label(self, path: Path) -> str:
        """Return what a report calls a file that was found."""
        return legible(path.relative_to(self._folder or "").as_posix())

    def _find(self, name: str) -> Path | None:
        if self._folder is None or "\0" in name:
            return None
        written = name.replace("\\", "/")
        whole = Path(normpath(self._folder / written))
        on_a_drive = re.match(r"[A-Za-z]:/", written) and not Path(written).is_absolute()
        if on_a_drive or not whole.is_relative_to(self._folder):
            raise SkipError(Reason.OUTSIDE, name)
        path = self._folder
        for part in whole.relative_to(self._folder).parts:
            names = self._names(path)
            if not (found := names.get(part) or names.get(_folded(part))):
                return None
            path /= found
            if islink(path) and not Path(realpath(path)).is_relative_to(self._folder):
                raise SkipError(Reason.OUTSIDE, name)
        return path if isfile(path) else None

    def _names(self, folder: Path) -> dict[str, str]:
        """Map spellings to the names in a folder. An exact one wins over one that is alike."""
        if folder not in self._listings:
            try:
                names = sorted(path.name for path in folder.iterdir())
            except OSError:
                names = []
            self._listings[folder] = {_folded(n): n for n in names} | {n: n for n in names}
        return self._listings[folder]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
