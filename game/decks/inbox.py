"""The `decks` folder. A folder, a list or a zip file that is put there is imported unasked."""

import contextlib
import hashlib
import itertools
import os
from functools import lru_cache
from os.path import isdir
from pathlib import Path

import msgspec

from game.decks.failures import FailureError
from game.decks.kinds import SHEETS, is_deck_file, suffix
from game.decks.limits import MOST_FILES, MOST_SHEET_MEGABYTES
from game.decks.naming import digest
from game.decks.search import Original, search, visible_entries
from game.decks.source import Source
from game.decks.staging import write_whole
from game.decks.store import DeckStore

_SAMPLE_BYTES = 4096
_READ_WHOLE = (*SHEETS, ".toml", ".svg")


class Inbox:
    """Remembers a fingerprint of each entry that has been imported, refused or removed.

    A fingerprint has no path or date in it, so the data folder can be moved or copied.
    """

    def __init__(self, data_folder: Path, store: DeckStore) -> None:
        self._folder, self._store = data_folder / "decks", store
        self._seen_file = store.root / "seen.json"
        # An import that was cancelled or could not be saved waits for the next launch.
        self._tried: dict[str, str] = {}

    def waiting(self) -> dict[Path, str]:
        """Return the entries that are new or have changed, each with its fingerprint."""
        self._convert_old_notes()
        seen = self._seen() | self._tried
        prints = {path: fingerprint(path) for path in self._entries()}
        return {path: now for path, now in prints.items() if seen.get(_key(path)) != now}

    def entry_of(self, places: tuple[bytes, ...]) -> Path | None:
        """Return the entry that a stored deck's source names, if it is in here."""
        entries = self._entries()
        return next((p for p in entries if self._store.places(Source.of([p])) == places), None)

    def note_tried(self, entry: Path, its_print: str) -> None:
        """Do not offer the entry again in this run, unless it changes."""
        self._tried[_key(entry)] = its_print

    def forget_tried(self, entry: Path) -> None:
        self._tried.pop(_key(entry), None)

    def note_seen(self, prints: dict[Path, str]) -> None:
        """Do not offer these entries again until they change. Absent ones are forgotten."""
        for entry in prints:
            self.forget_tried(entry)
        new = {_key(entry): its_print for entry, its_print in prints.items()}
        try:
            with self._store.locked():
                seen, present = self._seen() | new, set(map(_key, self._entries()))
                seen = {key: its_print for key, its_print in seen.items() if key in present}
                write_whole(self._seen_file, msgspec.json.encode(seen))
        except FailureError:
            self._tried |= new

    def _seen(self) -> dict[str, str]:
        try:
            return msgspec.json.decode(self._seen_file.read_bytes(), type=dict[str, str])
        except (OSError, ValueError, msgspec.DecodeError):
            return {}

    def _convert_old_notes(self) -> None:
        """Replace the notes of the first two releases, which were named after a whole path.

        Only a removed deck needs its note. Any other entry is read once more, and finds its deck.
        """
        notes = {note.stem: note for note in self._store.root.glob("*.seen")}
        if not notes:
            return
        removed = {}
        for entry in self._entries():
            source = Source.of([entry])
            if not self._store.from_source(source) and self._had_note(entry, notes):
                removed[entry] = fingerprint(entry)
        for deck_id in self._store.untidy():
            self._store.tidy(deck_id, is_in_play=lambda name: True)  # this stores its source
        self.note_seen(removed)
        for note in notes.values():
            with contextlib.suppress(OSError):
                note.unlink()

    def _had_note(self, entry: Path, notes: dict[str, Path]) -> bool:
        """Whether an old note says that the entry was seen, here or where the folder used to be."""
        if note := notes.get(Source.of([entry]).key):
            stamps = "".join(file.stamp for file in _files(entry))
            with contextlib.suppress(OSError):
                return note.read_bytes().endswith(_sha256(stamps.encode()).encode())
        earlier = (folder + os.fsencode(entry.name) for folder in self._store.old_inboxes())
        return any(Source.key_of((place,)) in notes for place in earlier)

    def _entries(self) -> list[Path]:
        try:
            entries = visible_entries(self._folder)
        except OSError:
            return []
        return [Path(entry) for entry in entries if isdir(entry) or _makes_deck(entry.name)]


def fingerprint(entry: Path) -> str:
    """Return a hash that differs once a file of the entry is added, removed, edited or renamed."""
    return digest([(file.label, file.size, _sample(file)) for file in _files(entry)])


@lru_cache(maxsize=MOST_FILES)
def _sample(file: Original) -> str:
    """Hash a list whole, and a piece from the middle of a photo or a sound, which may be large."""
    try:
        with Path(file.path).open("rb") as content:
            if suffix(file.path) in _READ_WHOLE:
                return _sha256(content.read(MOST_SHEET_MEGABYTES * 1_000_000))
            content.seek(max(0, file.size - _SAMPLE_BYTES) // 2)
            return _sha256(content.read(_SAMPLE_BYTES))
    except OSError:
        return ""


def _files(entry: Path) -> list[Original]:
    found = itertools.islice(search([entry]), MOST_FILES + 1)
    return [file for file in found if isinstance(file, Original)]


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _key(entry: Path) -> str:
    return digest(entry.name)


def _makes_deck(name: str) -> bool:
    return is_deck_file(name) and not name.lower().startswith("readme")
