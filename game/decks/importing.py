"""Importing a source: reading it, and then making a new deck or updating a stored one."""

import contextlib
import dataclasses
import itertools
import tempfile
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.decks.copier import Copier, make_framed_copies
from game.decks.deck import Deck
from game.decks.failures import Failure, FailureError
from game.decks.job import Progress
from game.decks.manifest import FORMAT, Manifest, StoredCard, StoredPair
from game.decks.naming import pair_key
from game.decks.reading import Reading, read_rows
from game.decks.report import Report
from game.decks.sheets.choices import Choices
from game.decks.sheets.rows import Rows
from game.decks.source import Source
from game.decks.staging import Staging
from game.decks.store import DeckStore
from game.decks.unzipping import unzip
from game.decks.updating import Update, shared_pairs, updated
from game.language import in_language

_PREVIEW_PAIRS = 4
_MOST = 0.5  # a source is a deck's own if more than this share of their pairs is the same


class Preview(NamedTuple):
    """How a list reads with some choices."""

    rows: Rows
    first_cards: Deck


class EarlierDeck(NamedTuple):
    """A deck that was made from the same source before."""

    id: str
    manifest: Manifest
    is_mostly_the_same: bool


class Importer:
    """One source on its way to a deck. No deck changes until `save_new` or `save_update`.

    Its methods are slow, and raise `FailureError`. Close it to delete the copies that it made.
    """

    def __init__(self, source: Source, store: DeckStore) -> None:
        self.source, self._store = source, store
        self.content = source  # what is read; for a zip file, that changes in `unpack`
        self.staging = Staging(store.root)
        self.found = Manifest(FORMAT, source.name)
        self.report = Report(source.name)
        self.stored: EarlierDeck | None = None  # the deck from this source that is most like it
        self._earlier_ids = store.from_source(source)
        self.staging.decks = [store.folder(deck_id) for deck_id in self._earlier_ids]
        latest = store.manifest(self._earlier_ids[0]) if self._earlier_ids else None
        self.choices = latest.choices if latest else Choices()
        self._copier = Copier(latest or self.found, self.staging)

    def close(self) -> None:
        self.staging.close()

    def unpack(self, progress: Progress) -> None:
        """Unpack a zip file into the staging folder. Any other source needs nothing."""
        if self.content.is_zip:
            self.content = unzip(self.source.paths[0], self.staging.open() / "unzipped", progress)

    def preview(self, choices: Choices) -> Preview:
        """Read a list with these choices, and copy only what its first cards need."""
        rows, files = read_rows(self.content, choices)
        first = dict(itertools.islice(rows.pairs.items(), _PREVIEW_PAIRS))
        reading = Reading(self.content, self.source.name, self._copier, Progress())
        reading.take_rows(dataclasses.replace(rows, pairs=first), files)
        return Preview(rows, reading.found.deck("", self.staging.locate))

    def read(self, progress: Progress, fewest: int = 1) -> None:
        """Read the whole source with `choices` into `found`, and set `report` and `stored`."""
        self.unpack(progress)
        reading = Reading(self.content, self.source.name, self._copier, progress)
        try:
            reading.run(self.choices)
        finally:
            self.found, self.report = reading.found, reading.report()
        if len(self.found.pairs) < fewest:
            raise FailureError(Failure.TOO_FEW)
        self.found.source = self._store.places(self.source) if self.source.paths else ()
        if self.source.is_zip:
            self.found.originals = {}  # the stamps are of files that are about to go
        self.stored = self._most_like_it()

    def failed(self, error: FailureError) -> Report:
        """Return the report for a failure. It names the deck of the last import, if any."""
        deck_id = next(iter(self._earlier_ids), None)
        return dataclasses.replace(
            self.report, failure=error.failure, detail=error.detail, deck_id=deck_id
        )

    def update_of(self, stored: Manifest, *, keep_unplaced: bool = False) -> Update:
        """Return what this source would make of a stored deck."""
        update = updated(
            stored, self.found, self._is_retouched, self._is_unreadable, keep_unplaced=keep_unplaced
        )
        make_framed_copies(update.manifest.cards(), self.staging)
        return update

    def save_new(self, *, for_kiosk: bool = False) -> Report:
        """Make a new deck. At home it is numbered if another has its name."""
        store, manifest = self._store, replace(self.found, for_kiosk=for_kiosk)
        self.staging.open()
        with store.locked():
            if not for_kiosk:
                store.give_unused_name(manifest)
            deck_id = store.new_id(self.source)
            store.save(deck_id, manifest, self.staging)
        return self._saved(deck_id, manifest)

    def save_update(self, *, was_asked: bool) -> Report:
        """Update the `stored` deck. Unless its owner was asked, no edit of theirs is dropped."""
        assert self.stored
        store, deck_id = self._store, self.stored.id
        self.staging.open()
        with store.locked():
            # It is read again, because another copy of the game may have changed it.
            if not (old := store.manifest(deck_id)):
                raise FailureError(Failure.REMOVED)
            was_asked &= old.pairs == self.stored.manifest.pairs
            update = self.update_of(old, keep_unplaced=not was_asked)
            new = update.manifest
            is_same = old == replace(new, imported=old.imported, generation=old.generation)
            folders = {self.staging.locate(name).parent for name in new.files()}
            has_files = folders <= {store.folder(deck_id)}
            if not (is_same and has_files and deck_id == self._earlier_ids[0]):
                store.save(deck_id, new, self.staging)
        unplaced = () if was_asked else (_name(new, pair_id) for pair_id in update.unplaced)
        return dataclasses.replace(
            self._saved(deck_id, new),
            unplaced=tuple(unplaced),
            is_unchanged=not update.changes_pairs,
        )

    def _saved(self, deck_id: str, manifest: Manifest) -> Report:
        name = in_language({"": manifest.name} | manifest.names)
        return dataclasses.replace(
            self.report, name=name, usable=len(manifest.dealt()), deck_id=deck_id
        )

    def _most_like_it(self) -> EarlierDeck | None:
        decks = {key: deck for key in self._earlier_ids if (deck := self._store.manifest(key))}
        shares = {key: shared_pairs(deck, self.found) for key, deck in decks.items()}
        best = max(shares, key=shares.__getitem__, default=None)
        return EarlierDeck(best, decks[best], shares[best] > _MOST) if best else None

    def _is_retouched(self, before: StoredCard, after: StoredCard) -> bool:
        if not (before.file.endswith(".jpg") and after.file.endswith(".jpg")):
            return False
        from game.decks.pictures.likeness import is_retouched

        with contextlib.suppress(OSError):
            return is_retouched(
                *(self.staging.locate(c.file).read_bytes() for c in (before, after))
            )
        return False

    def _is_unreadable(self, entry: StoredPair) -> bool:
        """Whether a stored pair's picture is among the files that cannot be opened just now."""
        pictures = [card for card in entry.unedited.cards if card.picture]
        return any(
            # Format 1 did not note which file a picture came from.
            not card.name or card.name == name or card.name.startswith(f"{name}/")
            for name in self.report.unreadable
            for card in pictures
        )


def import_unasked(
    source: Source, store: DeckStore, progress: Progress, for_kiosk: bool = False
) -> Report:
    """Import where nobody can be asked.

    The source updates its deck only if most whole pairs are the same. Otherwise it is a new deck,
    and a kiosk lets go of its own earlier copies.
    """
    with contextlib.closing(Importer(source, store)) as importer:
        try:
            importer.read(progress, fewest=0)
            if not _is_same_deck(importer) and importer.choices != Choices():
                importer.choices = Choices()  # they were made for another list
                importer.read(progress, fewest=0)
            _refuse_too_few(importer.found)
            if _is_same_deck(importer):
                report = importer.save_update(was_asked=False)
            else:
                report = importer.save_new(for_kiosk=for_kiosk)
        except FailureError as error:
            return importer.failed(error)
    if for_kiosk:
        store.retire_kiosk_copies(set(store.from_source(source)) - {report.deck_id or ""})
    return report


def dry_run(path: Path) -> tuple[Report, Manifest]:
    """Return what an import would report and store. Nothing is kept."""
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(Importer(Source.of([path]), DeckStore(Path(folder)))) as importer,
    ):
        try:
            importer.read(Progress())
            _refuse_too_few(importer.found)
        except FailureError as error:
            return importer.failed(error), importer.found
        return importer.report, importer.found


def _is_same_deck(importer: Importer) -> bool:
    return bool(importer.stored and importer.stored.is_mostly_the_same)


def _refuse_too_few(manifest: Manifest) -> None:
    if not manifest.deck("", Path).makes_any_game:
        raise FailureError(Failure.TOO_FEW)


def _name(manifest: Manifest, pair_id: str) -> str:
    entry = manifest.pairs[pair_key(pair_id)]
    return in_language(entry.called) or entry.card.name or in_language(entry.fact)
