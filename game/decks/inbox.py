"""The `decks` folder, where a folder or a sheet is imported just by being put there."""

import contextlib
import itertools
from os.path import isdir
from pathlib import Path

from game.decks.kinds import SHEETS, suffix
from game.decks.limits import MOST_FILES
from game.decks.search import fingerprint, search, visible_entries
from game.decks.source import Source
from game.decks.staging import write_whole
from game.decks.store import DeckStore

# Notes from format 1 lack it, so those decks are read once more, for their whole pictures.
_MARK = "2:"


class Inbox:
    def __init__(self, data_folder: Path, store: DeckStore) -> None:
        self._folder, self._store = data_folder / "decks", store
        # An import that was cancelled or could not be saved waits for the next launch.
        self._tried: dict[str, str] = {}

    def waiting(self) -> dict[Path, str]:
        """What is new, or changed since it was last tried, and how it looks now."""
        looks = {path: _look(path) for path in self._entries()}
        return {path: look for path, look in looks.items() if not self._is_seen(path, look)}

    def look_at(self, places: tuple[bytes, ...]) -> tuple[str, str] | None:
        """The key and the look of a source, if it is in here."""
        here = ((path, Source.of([path])) for path in self._entries())
        return next(((s.key, _look(path)) for path, s in here if s.places == places), None)

    def keep_away(self, deck_id: str) -> None:
        """A deck that is removed is not imported again until its source changes."""
        places = self._store.source(deck_id)
        for path in self._entries():
            source = Source.of([path])
            if source.places == places or (places is None and source.key == deck_id):
                self.note(source.key, _look(path), for_good=True)

    def note(self, key: str, look: str, *, for_good: bool) -> None:
        self._tried[key] = _MARK + look
        if for_good:
            with contextlib.suppress(OSError):
                self._store.root.mkdir(exist_ok=True)
                write_whole(self._note_file(key), self._tried[key].encode())

    def forget(self, key: str) -> None:
        self._tried.pop(key, None)

    def forget_the_absent(self) -> None:
        """A folder that was renamed counts as new if it gets its old name back."""
        present = {self._note_file(Source.of([path]).key) for path in self._entries()}
        with contextlib.suppress(OSError):
            for note in set(self._store.root.glob("*.seen")) - present:
                self.forget(note.stem)
                note.unlink()

    def _is_seen(self, path: Path, look: str) -> bool:
        key = Source.of([path]).key
        try:
            seen = self._tried.get(key) or self._note_file(key).read_text("ascii")
        except (OSError, ValueError):
            return False
        return seen == _MARK + look or (seen == look and not isdir(self._store.folder(key)))

    def _note_file(self, key: str) -> Path:
        """Beside the deck and not in it, so that it outlasts a removal."""
        return self._store.root / f"{key}.seen"

    def _entries(self) -> list[Path]:
        try:
            entries = visible_entries(self._folder)
        except OSError:
            return []
        return [Path(entry) for entry in entries if isdir(entry) or _is_sheet(entry.name)]


def _is_sheet(name: str) -> bool:
    return suffix(name) in SHEETS and not name.lower().startswith("readme")


def _look(path: Path) -> str:
    return fingerprint(itertools.islice(search([path]), MOST_FILES + 1))
