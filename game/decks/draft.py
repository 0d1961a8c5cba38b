"""A deck that is being made or changed. Nothing that is stored changes until `save`.

Get one from `Catalogue.draft`. `add`, `paste` and `use_headings` run on a thread: make no other
change until their report is in. Whatever writes raises `FailureError`, whose text is for players.
"""

import dataclasses
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.decks.copier import make_framed_copies
from game.decks.copying import manifest_of
from game.decks.deck import Deck, Pair
from game.decks.exporting import export_deck
from game.decks.failures import Failure, FailureError
from game.decks.importing import earlier_deck, refuse_too_few, save_deck
from game.decks.job import Import, Progress
from game.decks.limits import LONGEST_FACT, LONGEST_NAME, LONGEST_TEXT, MOST_PAIRS
from game.decks.manifest import Card, Entry, Framing, Manifest
from game.decks.merging import deck_of, extended, moved_deck, new_id, pruned, rebased, updated
from game.decks.naming import one_line
from game.decks.reading import Reading
from game.decks.report import Report
from game.decks.source import Source
from game.decks.staging import Staging
from game.decks.store import DeckStore
from game.language import Words, _, language_in_use


class FirstRow(NamedTuple):
    """Of the sheet or text that was last read."""

    cells: tuple[str, ...]
    is_headings: bool


class _Before(NamedTuple):
    """The last source that was read, and the draft as it stood then."""

    source: Source
    manifest: Manifest
    deck_id: str | None


class Draft:
    def __init__(self, store: DeckStore, deck_id: str | None, on_save: Callable[[], None]) -> None:
        self.first_row: FirstRow | None = None
        self._store, self._on_save = store, on_save
        self._staging = Staging(store.root)
        self._id = deck_id
        self._manifest = self._stored = earlier_deck(deck_id, store, self._staging)
        self._source: Source | None = None
        self._before: _Before | None = None
        self._import: Import | None = None
        self._built: tuple[Manifest, Deck, dict[str, Pair]] | None = None
        self._discarded = False

    @property
    def deck(self) -> Deck:
        """As it would be played. A new object after each change; `side` knows every pair."""
        return self._build()[1]

    @property
    def pairs(self) -> dict[str, Pair]:
        """By id and in order, with those that are left out."""
        return self._build()[2]

    @property
    def is_changed(self) -> bool:
        return self._manifest != self._stored

    @property
    def can_save(self) -> bool:
        return self.deck.makes_any_game

    def add(self, paths: Sequence[Path]) -> Import:
        """A folder, files or a sheet. An empty draft becomes the deck that they made before."""
        return self._start(_Before(Source.of(paths), self._manifest, self._id), None)

    def paste(self, text: str) -> Import:
        return self._start(_Before(Source(text=text), self._manifest, self._id), None)

    def use_headings(self, wanted: bool) -> Import:
        """Read the last sheet or text again, with its first row as headings or as a pair.

        Edits made since it was read are undone.
        """
        assert self._before, "there is no first row"
        return self._start(self._before, wanted)

    def copy(self, deck: Deck) -> None:
        """Start from one of the game's own decks."""
        self._manifest = manifest_of(deck, self._staging)

    def rename(self, name: str) -> None:
        if (name := one_line(name)[:LONGEST_NAME]) and name != self.deck.name:
            self._manifest = replace(self._manifest, name=name, names={}, renamed=True)

    def add_pair(self, card: str, partner: str = "") -> str:
        """Of text. Gives its id."""
        if len(self.pairs) >= MOST_PAIRS:
            raise FailureError(Failure.TOO_MANY_PAIRS)
        first, *second = [Card(text=words) for text in (card, partner) if (words := _set({}, text))]
        key = os.urandom(10).hex()
        self._put(key, Entry(first, second[0] if second else None, added=True))
        return key

    def set_text(self, key: str, text: str, *, is_partner: bool = False) -> None:
        """An empty partner is the card itself. A card cannot be emptied."""
        card = self._manifest.pairs[key].cards[is_partner]
        has_partner = self._manifest.pairs[key].partner is not None
        own = card if has_partner or not is_partner else Card()
        if one_line(text):
            self._edit(
                key, **{_field(is_partner): Card(text=_set(own.text, text), sound=own.sound)}
            )
        elif is_partner:
            self.set_partner(key, key)

    def set_title(self, key: str, text: str) -> None:
        self._edit(key, title=_set(self._manifest.pairs[key].title, text))

    def set_fact(self, key: str, text: str) -> None:
        self._edit(key, fact=_set(self._manifest.pairs[key].fact, text, LONGEST_FACT))

    def set_partner(self, key: str, other: str) -> None:
        """Another pair's card, and that pair leaves the list for as long; or its own."""
        card = self._manifest.pairs[other].card
        self._edit(key, partner=None if other == key else replace(card, taken_from=other))

    def leave_out(self, key: str) -> None:
        self._edit(key, left_out=True)

    def bring_back(self, key: str) -> None:
        self._edit(key, left_out=False)

    def is_left_out(self, key: str) -> bool:
        return self._manifest.pairs[key].left_out

    def whole_picture(self, key: str, *, is_partner: bool = False) -> Path | None:
        """Before any turn or crop. None for text and drawings, which cannot be framed."""
        picture = self._manifest.pictures.get(self._manifest.pairs[key].cards[is_partner].picture)
        is_photo = picture and picture.file.endswith(".jpg")
        return self._staging.locate(picture.file) if picture and is_photo else None

    def framing(self, key: str, *, is_partner: bool = False) -> Framing:
        return self._manifest.pairs[key].cards[is_partner].framing

    def set_framing(self, key: str, framing: Framing, *, is_partner: bool = False) -> None:
        """`Framing()` gives the whole picture back, at any later time."""
        if not self.whole_picture(key, is_partner=is_partner):
            return
        entry = self._manifest.pairs[key]
        left, top, right, bottom = (min(1.0, max(0.0, float(edge))) for edge in framing.crop)
        framing = Framing(framing.quarter_turns % 4, (left, top, right, bottom))
        card = replace(entry.cards[is_partner], framing=framing)
        make_framed_copies(replace(self._manifest, pairs={key: Entry(card)}), self._staging)
        self._edit(key, **{_field(is_partner and entry.partner is not None): card})

    def rotate(self, key: str, *, is_partner: bool = False) -> None:
        """A quarter turn clockwise. The crop turns with the picture."""
        framing = self.framing(key, is_partner=is_partner)
        left, top, right, bottom = framing.crop
        turned = Framing(framing.quarter_turns + 1, (1 - bottom, left, 1 - top, right))
        self.set_framing(key, turned, is_partner=is_partner)

    def save(self) -> str:
        """Gives the deck's id. The draft can be changed and saved again."""
        store, manifest = self._store, replace(self._manifest, name=self.deck.names[""])
        self._staging.open()
        with store.locked():
            known = self._id or (deck_of(self._source, store) if self._source else None)
            stored = earlier_deck(known, store, self._staging)
            if stored.pairs and stored != self._stored:
                manifest = rebased(manifest, self._stored, stored)
            deck_id = known or new_id(self._source, store)
            save_deck(deck_id, manifest, store, self._staging)
        self._id, self._staging.saved = deck_id, store.folder(deck_id)
        self._manifest = self._stored = pruned(manifest)
        self._staging.close()
        self._on_save()
        return deck_id

    def export(self, parent: Path) -> Path:
        """Write a new folder in `parent`, which any copy of the game imports. Gives the folder."""
        refuse_too_few(self.deck)
        named = replace(self._manifest, name=self.deck.names[""])
        return export_deck(named, self._staging.locate, parent)

    def discard(self) -> None:
        """Leave nothing of what was not saved. It ends the draft."""
        self._discarded = True
        if self._import:
            self._import.cancel()
        self._staging.close()

    def _start(self, before: _Before, has_headings: bool | None) -> Import:
        def work(progress: Progress) -> Report:
            try:
                return self._read(before, has_headings, progress)
            finally:
                if self._discarded:
                    self._staging.close()

        self._import = Import(before.source.name, work)
        return self._import

    def _read(self, before: _Before, has_headings: bool | None, progress: Progress) -> Report:
        source, base, deck_id = before
        store, staging, saved = self._store, self._staging, self._staging.saved
        is_source = bool(source.paths and not base.pairs)
        if is_source:
            deck_id = deck_of(source, store)
            base = earlier_deck(deck_id, store, staging)
            has_headings = base.headings if has_headings is None else has_headings
        reading = Reading(source, base, staging, progress)
        try:
            reading.run(has_headings)
            found = reading.found
            if not found.pairs:
                raise FailureError(Failure.TOO_FEW)
            if is_source and not deck_id:
                deck_id = moved_deck(found, store)
                base = earlier_deck(deck_id, store, staging)
            manifest = updated(base, found, reading.skipped) if is_source else extended(base, found)
            make_framed_copies(manifest, staging)
        except FailureError as error:
            staging.saved = saved
            return reading.report(error)
        if (now := self._manifest).renamed:
            manifest = replace(manifest, name=now.name, names={}, renamed=True)
        rows = reading.rows
        cells = tuple(filter(None, rows.top[0])) if rows else ()
        self.first_row = FirstRow(cells, bool(rows.used.heading)) if rows else None
        if is_source:
            self._source, self._stored = source, base
        self._before, self._id, self._manifest = before, deck_id or self._id, manifest
        return dataclasses.replace(
            reading.report(), name=self.deck.name, usable=len(self.deck.pairs)
        )

    def _edit(self, key: str, **changes: Any) -> None:
        entry = self._manifest.pairs[key]
        if replace(entry, **changes) != entry:
            self._put(key, replace(entry, edited=entry.edited | set(changes), **changes))

    def _put(self, key: str, entry: Entry) -> None:
        self._manifest = replace(self._manifest, pairs=self._manifest.pairs | {key: entry})

    def _build(self) -> tuple[Manifest, Deck, dict[str, Pair]]:
        manifest = self._manifest
        if not self._built or self._built[0] is not manifest:
            named = replace(manifest, name=manifest.name or _("My deck"))
            deck = named.deck(self._id or "draft", self._staging.locate)
            every = {**deck.pairs, **deck.former}
            self._built = manifest, deck, {key: every[key] for key in manifest.listed()}
        return self._built


def _field(is_partner: bool) -> str:
    return "partner" if is_partner else "card"


def _set(words: Words, text: str, longest: int = LONGEST_TEXT) -> dict[str, str]:
    """Change the text that is shown now, and leave other languages as they are."""
    code = language_in_use() if language_in_use() in words else ""
    text = one_line(text)[:longest].strip()
    return {**words, code: text} if text else {}
