"""Importing a folder or a sheet in one go, and seeing what that would give."""

import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.decks.copier import make_framed_copies
from game.decks.deck import Deck
from game.decks.failures import Failure, FailureError
from game.decks.job import Progress
from game.decks.manifest import FORMAT, Manifest
from game.decks.merging import deck_of, moved_deck, new_id, pruned, updated
from game.decks.reading import Reading
from game.decks.report import Report
from game.decks.source import Source
from game.decks.staging import Staging
from game.decks.store import DeckStore


def import_deck(source: Source, store: DeckStore, progress: Progress) -> Report:
    with closing(Staging(store.root)) as staging:
        deck_id = deck_of(source, store)
        earlier = earlier_deck(deck_id, store, staging)
        reading = Reading(source, earlier, staging, progress)
        try:
            if deck_id and store.is_newer(deck_id):
                raise FailureError(Failure.NEWER_VERSION)
            reading.run(earlier.headings)
            staging.open()
            with store.locked():
                # Looked up again: another copy of the game may have saved meanwhile.
                target = deck_of(source, store) or moved_deck(reading.found, store)
                old = earlier_deck(target, store, staging)
                manifest = updated(old, reading.found, reading.skipped)
                deck_id = save_deck(target or new_id(source, store), manifest, store, staging)
        except FailureError as error:
            return replace(reading.report(error), deck_id=deck_id if earlier.pairs else None)
    return replace(reading.report(), usable=len(manifest.dealt()), deck_id=deck_id)


def earlier_deck(deck_id: str | None, store: DeckStore, staging: Staging) -> Manifest:
    """Empty if there is none. Its files can then be found through `staging`."""
    staging.saved = store.folder(deck_id) if deck_id else None
    return (store.manifest(deck_id) if deck_id else None) or Manifest(FORMAT, "")


def save_deck(deck_id: str, manifest: Manifest, store: DeckStore, staging: Staging) -> str:
    """Call it with `staging` open and `store` locked."""
    refuse_too_few(manifest.deck(deck_id, Path))
    make_framed_copies(manifest, staging)
    store.save(deck_id, pruned(manifest), staging)
    return deck_id


def refuse_too_few(deck: Deck) -> None:
    if not deck.makes_any_game:
        raise FailureError(Failure.TOO_FEW)


def preview(path: Path) -> tuple[Report, Manifest]:
    """What an import would report and store, with nothing kept."""
    with tempfile.TemporaryDirectory() as folder, closing(Staging(Path(folder))) as staging:
        empty = Manifest(FORMAT, "")
        reading = Reading(Source.of([path]), empty, staging, Progress())
        try:
            reading.run()
        except FailureError as error:
            return reading.report(error), empty
    try:
        refuse_too_few(reading.found.deck("", Path))
    except FailureError as error:
        return reading.report(error), reading.found
    return reading.report(), reading.found
