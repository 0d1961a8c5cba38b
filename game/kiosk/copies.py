"""The kiosk's own copies of what its file names, for a day when their drive is missing."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from game.decks.source import Source
from game.decks.staging import write_whole
from game.decks.store import DeckStore
from game.kiosk.config import KioskFile
from game.themes import Artwork


class Copies:
    """Keeps copies of the pictures, and finds a stand-in for a missing picture or deck."""

    def __init__(self, data: Path) -> None:
        self._decks, self._folder = DeckStore(data), data.absolute() / "exhibit"
        self.missing: dict[Path, Path] = {}  # each with what stands in for it

    def stand_in(self, path: Path) -> Path | None:
        """Return a missing picture's copy, or a missing deck's own path if it was imported."""
        if os.path.exists(path):  # noqa: PTH110 (Path's may raise)
            return None
        if os.path.isfile(copy := self._copy(path)):  # noqa: PTH113
            self.missing[path] = copy
        elif self._decks.from_source(Source.of([path])):
            self.missing[path] = path
        return self.missing.get(path)

    def keep_pictures(self, file: KioskFile) -> None:
        """Copy the pictures that the file names, and delete the copies of any others."""
        named = {value.path for value in vars(file).values() if isinstance(value, Artwork)}
        pictures = named - set(self.missing.values())
        with suppress(OSError):  # a full disk must not keep the kiosk from starting
            wanted = {*map(self._copy, pictures), *self.missing.values()}
            for old in set(self._folder.glob("*")) - wanted:
                old.unlink()
            for picture in pictures:
                content, copy = picture.read_bytes(), self._copy(picture)
                if not (copy.exists() and copy.read_bytes() == content):
                    self._folder.mkdir(parents=True, exist_ok=True)
                    write_whole(copy, content)

    def _copy(self, path: Path) -> Path:
        return self._folder / (hashlib.sha256(os.fsencode(path)).hexdigest()[:16] + path.suffix)
