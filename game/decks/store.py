"""The players' own decks on the disk: a folder each, with its copies and its manifest."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from game.decks.failures import Failure, FailureError, writing
from game.decks.manifest import FORMAT, Card, Entry, Manifest, Picture
from game.decks.staging import Staging, abandoned, lock_on, write_whole

T = TypeVar("T")
Stamp = tuple[int, int, int]

_DECK_ID = re.compile(r"photos[0-9a-f]{16}")
_MANIFEST = "album.json"
_HEAD = re.compile(rb'\{"format":[12],"name":("(?:[^"\\]|\\.)*"),')
_HEAD_BYTES = 2048
_SAVING = "saving"  # in a staging folder: the id of the deck that its files are moving into


class _Header(msgspec.Struct):
    format: int


class _Sourced(_Header):
    source: tuple[bytes, ...] = ()


class _FirstFormat(_Header):
    name: str
    pictures: tuple[Annotated[str, msgspec.Meta(pattern=r"\A[0-9A-Za-z]{1,64}\Z")], ...]


class DeckStore:
    def __init__(self, data_folder: Path) -> None:
        self.root = data_folder / "albums"

    def stamps(self) -> dict[str, Stamp]:
        """Every deck's id, with something that differs once the deck is saved again."""
        stamps = {}
        for name in filter(_DECK_ID.fullmatch, _names_in(self.root)):
            with contextlib.suppress(OSError):
                facts = (self.root / name / _MANIFEST).stat()
                stamps[name] = facts.st_ino, facts.st_size, facts.st_mtime_ns
        return stamps

    def name(self, deck_id: str) -> str | None:
        """From the manifest's first bytes, however long the rest is."""
        path = self.folder(deck_id) / _MANIFEST
        with contextlib.suppress(OSError, ValueError, msgspec.DecodeError), path.open("rb") as file:
            head = _HEAD.match(file.read(_HEAD_BYTES))
            file.seek(-1, os.SEEK_END)
            if head and file.read() == b"}":
                return msgspec.json.decode(head[1], type=str)
        manifest = self.manifest(deck_id)
        return manifest.name if manifest else None

    def source(self, deck_id: str) -> tuple[bytes, ...] | None:
        """None for a deck that has not recorded one: it is damaged, or from another version."""
        header = self._read(deck_id, _Sourced)
        return header.source if header and header.format == FORMAT else None

    def manifest(self, deck_id: str) -> Manifest | None:
        """None when it is missing, damaged or from a newer version."""
        if self._format(deck_id) == 1:
            return self._upgraded(deck_id)
        manifest = self._read(deck_id, Manifest)
        return manifest if manifest and manifest.is_sound() else None

    def is_newer(self, deck_id: str) -> bool:
        return self._format(deck_id) > FORMAT

    def folder(self, deck_id: str) -> Path:
        # An id comes from a stored record, and must not lead out of the data folder.
        return self.root / (deck_id if _DECK_ID.fullmatch(deck_id) else "no-deck")

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Against other threads and other copies of the game. Held only for moments."""
        with writing():
            self.root.mkdir(parents=True, exist_ok=True)
            with lock_on(self.root):
                yield

    def save(self, deck_id: str, manifest: Manifest, staging: Staging) -> None:
        """Call it `locked`. Until the manifest is in place, the deck is as it was."""
        if self.is_newer(deck_id):
            raise FailureError(Failure.NEWER_VERSION)
        folder, files = self.folder(deck_id), manifest.files()
        if not all(staging.holds(name) for name in files):
            raise FailureError(Failure.REMOVED)
        staging.keep(_SAVING, deck_id.encode())
        try:
            folder.mkdir(exist_ok=True)
            for name in files:
                if (path := staging.locate(name)).parent != folder:
                    _link(path, folder / name)
            if self._read(deck_id, Manifest) != manifest:
                write_whole(folder / _MANIFEST, msgspec.json.encode(manifest))
        finally:
            self._tidy(deck_id)

    def remove(self, deck_id: str) -> None:
        with contextlib.suppress(FailureError), self.locked():
            # The manifest goes first, so that a kill leaves no deck with holes in it.
            (self.folder(deck_id) / _MANIFEST).unlink(missing_ok=True)
            self._tidy(deck_id)

    def sweep(self) -> None:
        """Delete what a copy of the game left when it was killed."""
        names = _names_in(self.root)
        drafts = [self.root / name for name in names if name.startswith(Staging.PREFIX)]
        bare = set(filter(_DECK_ID.fullmatch, names)) - set(self.stamps())
        if not (drafts or bare):
            return
        with contextlib.suppress(FailureError), self.locked():
            for folder in filter(abandoned, drafts):
                with contextlib.suppress(OSError, ValueError):
                    bare.add((folder / _SAVING).read_text("ascii"))
                shutil.rmtree(folder, ignore_errors=True)
            for deck_id in bare:
                self._tidy(deck_id)

    def _tidy(self, deck_id: str) -> None:
        folder = self.folder(deck_id)
        if not (folder / _MANIFEST).exists():
            shutil.rmtree(folder, ignore_errors=True)
        elif manifest := self.manifest(deck_id):
            for name in set(_names_in(folder)) - manifest.files() - {_MANIFEST}:
                with contextlib.suppress(OSError):
                    (folder / name).unlink()

    def _format(self, deck_id: str) -> int:
        header = self._read(deck_id, _Header)
        return header.format if header else 0

    def _upgraded(self, deck_id: str) -> Manifest | None:
        old = self._read(deck_id, _FirstFormat)
        if not (old and old.pictures):
            return None
        # It kept the copies of photos that had left the folder, and did not list them.
        copies = (re.fullmatch(r"([0-9a-f]{20})\.jpg", n) for n in _names_in(self.folder(deck_id)))
        pairs = {name: Entry(Card(name)) for name in old.pictures}
        gone = {copy[1]: Entry(Card(copy[1]), gone=True) for copy in copies if copy}
        pairs |= {name: entry for name, entry in gone.items() if name not in pairs}
        pictures = {name: Picture(f"{name}.jpg") for name in pairs}
        return Manifest(FORMAT, old.name, pairs=pairs, pictures=pictures)

    def _read(self, deck_id: str, kind: type[T]) -> T | None:
        try:
            return msgspec.json.decode((self.folder(deck_id) / _MANIFEST).read_bytes(), type=kind)
        except (OSError, ValueError, RecursionError, msgspec.DecodeError):
            return None


def _link(source: Path, target: Path) -> None:
    """The draft keeps its file, so that a save which fails can be tried again."""
    target.unlink(missing_ok=True)
    try:
        target.hardlink_to(source)
    except OSError:  # FAT has no links
        write_whole(target, source.read_bytes())


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 (5,000 Paths are slow to make)
    except OSError:
        return []
