"""The players' own decks on the disk.

Each has a folder with its files and its manifest. Edits are appended to a journal beside the
manifest, so that one costs the same in any deck, and `tidy` folds them in later.
"""

import contextlib
import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from game.decks.failures import Failure, FailureError, writing
from game.decks.limits import MOST_PAIRS
from game.decks.manifest import FORMAT, Header, Manifest, StoredPair, files_of
from game.decks.naming import pair_key
from game.decks.old_formats import Format1, Format2
from game.decks.source import Source
from game.decks.staging import Staging, abandoned, link, lock_on, write_whole
from game.files import numbered_endings

T = TypeVar("T")
Stamp = tuple[int, int, int, int]

_DECK_ID = re.compile(r"photos[0-9a-f]{16}")
_MANIFEST = "album.json"
_JOURNAL = "edits.jsonl"
_UNTIDY = "untidy"  # an empty file that says that `tidy` has work to do
_RETIRED = "retired"  # an empty file that says that a kiosk has replaced this deck
_DAMAGED = "damaged-"  # starts the name of a manifest or journal that was kept as it was found
_HEAD = re.compile(rb'\{"format":([123]),"name":("(?:[^"\\]|\\.)*"),')
_HEAD_BYTES = 2048
_SAVING = "saving"  # in a staging folder: the id of the deck that its files are moving into


class Name(NamedTuple):
    """What a deck is called."""

    name: str
    names: dict[str, str]
    renamed: bool


class Edit(msgspec.Struct, omit_defaults=True):
    """The new state of some pairs, or a new name. It is one line of the journal."""

    generation: str = ""  # of the manifest that it follows
    pairs: dict[str, StoredPair] = {}
    name: Name | None = None

    def apply_to(self, manifest: Manifest) -> None:
        manifest.for_kiosk = False
        for key, entry in self.pairs.items():
            manifest.put(key, entry)
        if self.name:
            manifest.name, manifest.names, manifest.renamed = self.name


class Stored(NamedTuple):
    manifest: Manifest
    was_damaged: bool  # the manifest is then what could be recovered


class _Format(msgspec.Struct):
    format: int


class DeckStore:
    def __init__(self, data_folder: Path) -> None:
        self.root = data_folder / "albums"
        self._data = os.path.normcase(os.path.realpath(data_folder))

    def folder(self, deck_id: str) -> Path:
        # An id comes from a stored game, and must not lead out of the data folder.
        return self.root / (deck_id if _DECK_ID.fullmatch(deck_id) else "no-deck")

    def new_id(self, source: Source | None = None) -> str:
        """Return an unused id. A deck that is removed and made again gets its saved games back."""
        if source and source.paths and not self.folder(source.key).exists():
            return source.key
        return f"photos{os.urandom(8).hex()}"

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other threads and other copies of the game from changing any deck."""
        with writing():
            self.root.mkdir(parents=True, exist_ok=True)
            with lock_on(self.root):
                yield

    # Reading.

    def stamp(self, deck_id: str) -> Stamp | None:
        """Return a value that differs once the deck has changed, or None if there is no deck."""
        try:
            facts = (self.folder(deck_id) / _MANIFEST).stat()
        except OSError:
            return None
        return facts.st_ino, facts.st_size, facts.st_mtime_ns, self._journal_size(deck_id)

    def stamps(self) -> dict[str, Stamp]:
        """Return every deck's stamp, by its id."""
        ids = filter(_DECK_ID.fullmatch, _names_in(self.root))
        return {deck_id: stamp for deck_id in ids if (stamp := self.stamp(deck_id))}

    def quick_name(self, deck_id: str) -> str | None:
        """Return the name from the manifest's first bytes, or None if it must be read whole."""
        head = self._head(deck_id)
        return _decoded(head[2], str) if head and not self._journal_size(deck_id) else None

    def give_unused_name(self, manifest: Manifest) -> None:
        """Number a new deck if a stored one has its name, as in "Words (2)"."""
        names = (self.quick_name(i) or getattr(self.manifest(i), "name", "") for i in self.stamps())
        taken = {name.casefold() for name in names}
        endings = numbered_endings()
        if ending := next(end for end in endings if (manifest.name + end).casefold() not in taken):
            manifest.name += ending
            manifest.names = {code: name + ending for code, name in manifest.names.items()}
            manifest.renamed = True

    def is_newer(self, deck_id: str) -> bool:
        """Whether a later release wrote the deck. It is then left alone."""
        found = _decoded(self._content(deck_id, _MANIFEST), _Format)
        return bool(found and found.format > FORMAT)

    def read(self, deck_id: str) -> Stored | None:
        """Return a deck with its journal's edits, or None if it is missing or too new."""
        try:
            content = (self.folder(deck_id) / _MANIFEST).read_bytes()
        except OSError:
            return None
        found = _decoded(content, _Format)
        if found and found.format > FORMAT:
            return None
        manifest = self._parsed(deck_id, content, found.format) if found else None
        was_damaged = manifest is None
        if manifest is None:
            from game.decks.recovery import recovered

            manifest = recovered(content, _names_in(self.folder(deck_id)))
        for line in self._content(deck_id, _JOURNAL).splitlines():
            edit = _decoded(line, Edit)
            was_damaged |= edit is None
            if edit and manifest.generation in (edit.generation, ""):
                edit.apply_to(manifest)
        if was_damaged:
            manifest.generation = ""  # so that the next edit saves it whole
        return Stored(manifest, was_damaged)

    def manifest(self, deck_id: str) -> Manifest | None:
        stored = self.read(deck_id)
        return stored.manifest if stored else None

    def places(self, source: Source) -> tuple[bytes, ...]:
        """Return a source's paths as they are stored. Those in the data folder move with it."""
        inside = os.fsencode(self._data + os.sep)
        return tuple(
            place.removeprefix(inside).replace(b"\\", b"/") if place.startswith(inside) else place
            for place in source.places
        )

    def from_source(self, source: Source) -> list[str]:
        """Return the ids of the decks that were imported from there, the latest first."""
        places, times = self.places(source), {}
        for deck_id in self.stamps() if source.paths else ():
            header = self._header(deck_id)
            if header and places == header.source:
                times[deck_id] = header.imported
            elif header and not header.source and deck_id == source.key:
                times[deck_id] = 0  # format 1 noted its source only in its id
        return sorted(times, key=times.__getitem__, reverse=True)

    def old_inboxes(self) -> set[bytes]:
        """Return where the `decks` folder was when the second release imported from it."""
        old = (_decoded(self._content(deck_id, _MANIFEST), Format2) for deck_id in self.stamps())
        places = (deck.source[0] for deck in old if deck and deck.source)
        return {found[0] for place in places if (found := re.match(rb".+[\\/]decks[\\/]", place))}

    def has_originals(self, manifest: Manifest) -> bool:
        """Whether the deck's source is still as it was, and holds all that the deck does."""
        if any(entry.added or entry.original for entry in manifest.pairs.values()):
            return False
        try:
            changed = [Path(self._data, os.fsdecode(at)).stat().st_mtime for at in manifest.source]
        except OSError:
            return False
        return bool(changed) and max(changed) <= manifest.imported

    def _header(self, deck_id: str) -> Header | None:
        header = _decoded(self._content(deck_id, _MANIFEST), Header)
        return header if header and header.format == FORMAT else self.manifest(deck_id)

    def _parsed(self, deck_id: str, content: bytes, format: int) -> Manifest | None:
        """Return the manifest in today's format, or None if it is damaged."""
        if format == FORMAT:
            manifest = _decoded(content, Manifest)
        elif format == 2 and (second := _decoded(content, Format2)):
            manifest = self._with_inbox_source(deck_id, second.upgraded())
        elif format == 1 and (first := _decoded(content, Format1)):
            files = _names_in(self.folder(deck_id))
            manifest = self._with_inbox_source(deck_id, first.upgraded(files))
        else:
            return None
        is_whole = manifest and all(card.file or not card.picture for card in manifest.cards())
        return manifest if is_whole else None

    def _with_inbox_source(self, deck_id: str, manifest: Manifest) -> Manifest:
        """Make an old deck's source relative if it was in the `decks` folder, wherever that was."""
        path = os.fsdecode(manifest.source[0]) if manifest.source else f"decks/{manifest.name}"
        *_above, folder, name = "", *re.split(r"[\\/]", path)
        is_there = folder == "decks" and os.path.lexists(Path(self._data, "decks", name))
        if is_there and (manifest.source or (self.root / f"{deck_id}.seen").exists()):
            manifest.source = self.places(Source.of([Path(self._data, "decks", name)]))
        return manifest

    def _head(self, deck_id: str) -> re.Match[bytes] | None:
        """Match the start of a manifest that also ends as it should."""
        with contextlib.suppress(OSError), (self.folder(deck_id) / _MANIFEST).open("rb") as file:
            head = _HEAD.match(file.read(_HEAD_BYTES))
            file.seek(-1, os.SEEK_END)
            return head if file.read() == b"}" else None
        return None

    def _content(self, deck_id: str, name: str) -> bytes:
        try:
            return (self.folder(deck_id) / name).read_bytes()
        except OSError:
            return b""

    def _journal_size(self, deck_id: str) -> int:
        try:
            return (self.folder(deck_id) / _JOURNAL).stat().st_size
        except OSError:
            return 0

    # Writing. `save` and `append` must be called with the store locked.

    def save(self, deck_id: str, manifest: Manifest, staging: Staging) -> None:
        """Write a whole deck. Until its manifest is in place, the deck is as it was."""
        if self.is_newer(deck_id):
            raise FailureError(Failure.NEWER_VERSION)
        staging.keep(_SAVING, deck_id.encode())
        try:
            self._take_files(deck_id, manifest.files(), staging)
            self._write(deck_id, manifest)
        except (OSError, FailureError):
            self._delete_unused(deck_id, self.manifest(deck_id))
            raise

    def append(self, deck_id: str, edit: Edit, staging: Staging) -> None:
        """Add an edit to the deck's journal."""
        folder = self.folder(deck_id)
        (folder / _UNTIDY).touch()
        self._take_files(deck_id, files_of(edit.pairs.values()), staging)
        size = self._journal_size(deck_id)
        try:
            with (folder / _JOURNAL).open("ab") as journal:
                journal.write(msgspec.json.encode(edit) + b"\n")
                journal.flush()
                os.fsync(journal.fileno())
        except OSError:
            os.truncate(folder / _JOURNAL, size)  # half a line would count as damage
            raise

    def remove(self, deck_id: str) -> None:
        with contextlib.suppress(FailureError), self.locked():
            self._remove(deck_id)

    def retire_kiosk_copies(self, deck_ids: Iterable[str]) -> None:
        """Have `tidy` remove those of these decks that a kiosk made and nobody has edited."""
        for deck_id in deck_ids:
            with contextlib.suppress(OSError):
                (self.folder(deck_id) / _RETIRED).touch()
                (self.folder(deck_id) / _UNTIDY).touch()

    def mend(self, deck_id: str) -> None:
        """Save what was recovered of a damaged deck."""
        with contextlib.suppress(FailureError), self.locked():
            if (stored := self.read(deck_id)) and stored.was_damaged:
                self._write(deck_id, stored.manifest)

    def untidy(self) -> list[str]:
        """Return the ids of the decks that `tidy` may have work on."""

        def is_old(deck_id: str) -> bool:
            head = self._head(deck_id)
            return bool(head and int(head[1]) < FORMAT)

        return [i for i in self.stamps() if (self.folder(i) / _UNTIDY).exists() or is_old(i)]

    def tidy(self, deck_id: str, is_in_play: Callable[[str], bool]) -> None:
        """Fold the journal in, and delete the files that have left the deck.

        Files stay while `is_in_play` says that an unfinished game holds their pair's id.
        """
        from game.decks.updating import delete_for_good

        with contextlib.suppress(FailureError), self.locked():
            stored = self.read(deck_id)
            if not stored or stored.was_damaged:
                return
            manifest = stored.manifest
            if (self.folder(deck_id) / _RETIRED).exists() and manifest.for_kiosk:
                if not is_in_play(deck_id):
                    self._remove(deck_id)
                return
            for key in [key for key, entry in manifest.pairs.items() if entry.deleted]:
                delete_for_good(manifest, key)
            _forget_former_files(manifest, is_in_play)
            if manifest != _decoded(self._content(deck_id, _MANIFEST), Manifest):
                self._write(deck_id, manifest)
            else:
                self._delete_unused(deck_id, manifest)

    def sweep(self) -> None:
        """Clear up after a copy of the game that was killed."""
        names = _names_in(self.root)
        drafts = [self.root / name for name in names if name.startswith(Staging.PREFIX)]
        bare = set(filter(_DECK_ID.fullmatch, names)) - set(self.stamps())
        if not (drafts or bare):
            return
        with contextlib.suppress(FailureError), self.locked():
            for folder in filter(abandoned, drafts):
                with contextlib.suppress(OSError, ValueError):
                    deck_id = (folder / _SAVING).read_text("ascii")
                    stored = self.read(deck_id)
                    if not (stored and stored.was_damaged):
                        self._delete_unused(deck_id, stored.manifest if stored else None)
                shutil.rmtree(folder, ignore_errors=True)
            for deck_id in bare:
                # Its manifest is lost. An empty one counts as damaged, so the pictures come back.
                if _names_in(self.folder(deck_id)) and not self.stamp(deck_id):
                    (self.folder(deck_id) / _MANIFEST).touch()

    def _take_files(self, deck_id: str, files: set[str], staging: Staging) -> None:
        folder = self.folder(deck_id)
        folder.mkdir(exist_ok=True)
        for name in files:
            path = staging.locate(name)
            # A copy that is lost shows as a lettered card, and must not keep a deck from saving.
            if path.parent != folder and staging.holds(name):
                link(path, folder / name)

    def _write(self, deck_id: str, manifest: Manifest) -> None:
        folder = self.folder(deck_id)
        if (stored := self.read(deck_id)) and stored.was_damaged:
            for name in (_MANIFEST, _JOURNAL):
                if content := self._content(deck_id, name):
                    kept = f"{_DAMAGED}{time.strftime('%Y%m%d-%H%M%S')}-{name}"
                    write_whole(folder / kept, content)
        (folder / _UNTIDY).touch()
        written = replace(manifest, generation=os.urandom(4).hex())
        write_whole(folder / _MANIFEST, msgspec.json.encode(written))
        manifest.generation = written.generation
        (folder / _JOURNAL).unlink(missing_ok=True)
        self._delete_unused(deck_id, manifest)

    def _delete_unused(self, deck_id: str, manifest: Manifest | None) -> None:
        """Delete the files that the stored manifest does not name, or all if there is none."""
        folder = self.folder(deck_id)
        if manifest is None:
            if not (folder / _MANIFEST).exists():
                shutil.rmtree(folder, ignore_errors=True)
            return
        used = manifest.files() | {_MANIFEST, _JOURNAL}
        current = files_of(entry for entry in manifest.pairs.values() if not entry.deleted)
        has_deleted = any(entry.deleted for entry in manifest.pairs.values())
        has_former_files = bool(files_of(manifest.former.values()) - current)
        if has_deleted or has_former_files or self._journal_size(deck_id):
            used.add(_UNTIDY)
        for name in set(_names_in(folder)) - used:
            if not name.startswith(_DAMAGED):
                with contextlib.suppress(OSError):
                    (folder / name).unlink()

    def _remove(self, deck_id: str) -> None:
        # Under a draft's name, `sweep` finishes the job if the game is killed meanwhile.
        doomed = self.root / f"{Staging.PREFIX}{os.urandom(4).hex()}"
        self.folder(deck_id).rename(doomed)
        shutil.rmtree(doomed, ignore_errors=True)


def _forget_former_files(manifest: Manifest, is_in_play: Callable[[str], bool]) -> None:
    """Let go of the files that only finished games show. Those get the pair as it is now."""
    current = files_of(manifest.pairs.values())
    for pair_id, entry in list(manifest.former.items()):
        if entry.files <= current or is_in_play(pair_id):
            continue
        if successor := manifest.pairs.get(pair_key(pair_id)):
            manifest.former[pair_id] = StoredPair(
                successor.card, successor.partner, successor.title
            )
        else:
            del manifest.former[pair_id]
    spare = list(manifest.former)[:-MOST_PAIRS]
    for pair_id in spare:
        if not is_in_play(pair_id):
            del manifest.former[pair_id]


def _decoded(content: bytes, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(content, type=kind)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return None


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 (5,000 Paths are slow to make)
    except OSError:
        return []
