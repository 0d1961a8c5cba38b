"""Bringing what was read into a deck, without undoing anything that its owner did."""

import os
from collections.abc import Sequence

from msgspec.structs import replace

from game.decks.failures import Failure, FailureError
from game.decks.limits import MOST_PAIRS, MOST_PICTURES
from game.decks.manifest import Entry, Manifest
from game.decks.naming import digest
from game.decks.pictures.flaws import Flaw
from game.decks.reasons import Skipped
from game.decks.source import Source
from game.decks.store import DeckStore


def deck_of(source: Source, store: DeckStore) -> str | None:
    """The deck that was last imported from there."""
    sources = {deck_id: store.source(deck_id) for deck_id in store.stamps()}
    if sources.get(source.key, ()) is None:
        return source.key
    return next((deck_id for deck_id, at in sources.items() if at == source.places), None)


def moved_deck(found: Manifest, store: DeckStore) -> str | None:
    """The deck whose source is no longer where it was, and had mostly these pairs."""
    shares = {}
    for deck_id in store.stamps():
        places = store.source(deck_id)
        lost = places is None or (places and not any(map(os.path.exists, places)))
        if lost and (old := store.manifest(deck_id)):
            had = {key for key, entry in old.pairs.items() if not (entry.gone or entry.added)}
            both = had & found.pairs.keys()
            shares[deck_id] = len(both) / max(len(had), len(found.pairs), 1)
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] > 0.5 else None


def new_id(source: Source | None, store: DeckStore) -> str:
    """Two copies of the game that import one folder choose the same."""
    if source and source.key not in store.stamps():
        return source.key
    return f"photos{os.urandom(8).hex()}"


def updated(old: Manifest, found: Manifest, skipped: Sequence[Skipped]) -> Manifest:
    """The source was read again."""
    pairs = {key: _with_edits(entry, old.pairs.get(key)) for key, entry in found.pairs.items()}
    # What cannot be opened just now has not left the folder.
    shut = {each.detail or str(each.place) for each in skipped if each.reason is Flaw.UNREADABLE}
    within = tuple(f"{name}/" for name in shut)
    if shut and not old.source:
        within = ("",)  # format 1 did not note which file a picture came from
    gone: dict[str, Entry] = {}
    for key, entry in old.pairs.items():
        unread = any(card.name in shut or card.name.startswith(within) for card in entry.cards)
        if entry.added or unread:
            pairs.setdefault(key, entry)
        elif key not in pairs and len(gone) < MOST_PAIRS:
            gone[key] = replace(entry, gone=True)
    named = old if old.renamed else found
    return replace(
        found,
        name=named.name,
        names=named.names,
        renamed=old.renamed,
        pairs=pairs | gone,
        pictures=old.pictures | found.pictures,
    )


def extended(old: Manifest, found: Manifest) -> Manifest:
    """The owner added more. A pair that the deck already has is not added twice."""
    pairs = dict(old.pairs)
    for key, entry in found.pairs.items():
        known = pairs.get(key)
        if known and not known.gone:
            if not entry.partner or _faces(known) == _faces(entry):
                continue
            key = digest(key, _faces(entry))
        pairs[key] = replace(entry, added=True)
    pictures, originals = old.pictures | found.pictures, old.originals | found.originals
    new = replace(old, pairs=pairs, pictures=pictures, originals=originals)
    listed = new.listed().values()
    if len(listed) > MOST_PAIRS:
        raise FailureError(Failure.TOO_MANY_PAIRS)
    if len({card.picture for entry in listed for card in entry.cards} - {""}) > MOST_PICTURES:
        raise FailureError(Failure.TOO_MANY_PICTURES)
    return new if old.pairs else replace(new, languages=found.languages)


def rebased(mine: Manifest, opened: Manifest, stored: Manifest) -> Manifest:
    """The deck was saved by someone else since it was opened. What I changed is laid over that."""
    changed = {key: entry for key, entry in mine.pairs.items() if entry != opened.pairs.get(key)}
    named = mine if mine.name != opened.name else stored
    return replace(
        stored,
        name=named.name,
        names=named.names,
        renamed=named.renamed,
        pairs=stored.pairs | changed,
        pictures=mine.pictures | stored.pictures,
    )


def pruned(manifest: Manifest) -> Manifest:
    """Without the pictures that no card shows."""
    shown = {card.picture for card in manifest.cards()}
    return replace(
        manifest,
        pictures={name: each for name, each in manifest.pictures.items() if name in shown},
        originals={stamp: name for stamp, name in manifest.originals.items() if name in shown},
    )


def _with_edits(new: Entry, old: Entry | None) -> Entry:
    if old is None:
        return new
    kept = {field: getattr(old, field) for field in old.edited & set(Entry.__struct_fields__)}
    return replace(new, **kept | {"added": old.added, "edited": old.edited})


def _faces(entry: Entry) -> list[object]:
    return [card.picture or sorted(card.text.items()) for card in entry.cards]
