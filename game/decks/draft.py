"""A deck that is open in the editor."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.decks.copier import copy_sound, make_framed_copies
from game.decks.deck import Deck, Pair
from game.decks.exporting import export_deck
from game.decks.failures import Failure, FailureError
from game.decks.limits import LONGEST_FACT, LONGEST_NAME, LONGEST_TEXT, MOST_PAIRS, MOST_PICTURES
from game.decks.manifest import FORMAT, Framing, Manifest, StoredCard, StoredPair, files_of
from game.decks.merging import merged
from game.decks.naming import one_line
from game.decks.sounds import check_sound
from game.decks.staging import Staging
from game.decks.store import DeckStore, Edit, Name
from game.language import Words, _, language_in_use

# A deck of up to this many pairs is measured again at each edit, to choose its cards' shape.
_MOST_REMEASURED = 200
# More pairs than this are saved whole, because a kill could tear so long a line of the journal.
_MOST_IN_JOURNAL = 10


class Step(NamedTuple):
    """One thing that the player did: each pair that it touched, and the name, before and after."""

    pairs: Mapping[str, tuple[StoredPair, StoredPair]]
    name: tuple[Name, Name] | None = None

    def reversed(self) -> "Step":
        pairs = {key: (after, before) for key, (before, after) in self.pairs.items()}
        return Step(pairs, self.name and (self.name[1], self.name[0]))


class Draft:
    """Edits a deck, with undo and redo. Pairs are named by their keys, which no edit changes.

    An edit changes the draft at once, and `save` stores it. Whatever writes raises `FailureError`.
    """

    def __init__(self, store: DeckStore, deck_id: str | None, on_save: Callable[[], None]) -> None:
        self.id = deck_id
        self._store, self._on_save = store, on_save
        self._staging = Staging(store.root)
        self._stamp = deck_id and store.stamp(deck_id)
        self._unsaved: list[Step] = []
        self._done: list[Step] = []
        self._undone: list[Step] = []
        self._deck: Deck | None = None
        self._is_wide: bool | None = None
        stored = store.manifest(deck_id) if deck_id else None
        self._open(stored or Manifest(FORMAT, _("My deck")))

    # Looking at it.

    @property
    def deck(self) -> Deck:
        """The deck for drawing, with every pair under its key. Each edit gives a new object."""
        if self._deck is None:
            if self._is_wide is None or len(self.keys) <= _MOST_REMEASURED:
                self._is_wide = self._manifest.deck("", Path).wide
            names = {"": self._manifest.name} | self._manifest.names
            self._deck = Deck("draft", names, _Pairs(self), own=True, wide=self._is_wide)
        return self._deck

    @property
    def size(self) -> int:
        """The number of pairs that a game draws from."""
        return len(self.keys) - len(self._left_out)

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def pair(self, key: str) -> Pair:
        return self._manifest.pairs[key].pair(self._staging.locate)

    def single_cards(self) -> list[str]:
        """Return the keys of the pairs that are one card twice."""
        pairs = self._manifest.pairs
        return [key for key in self.keys if len(set(pairs[key].faces)) == 1]

    def is_left_out(self, key: str) -> bool:
        return self._manifest.pairs[key].left_out

    def whole_picture(self, key: str, *, is_partner: bool = False) -> Path | None:
        """Return a card's photo before any turn or crop. Text and drawings have none."""
        file = self._manifest.pairs[key].cards[is_partner].file
        return self._staging.locate(file) if file.endswith(".jpg") else None

    def framing(self, key: str, *, is_partner: bool = False) -> Framing:
        return self._manifest.pairs[key].cards[is_partner].framing

    # Editing it.

    def rename(self, name: str) -> None:
        manifest, name = self._manifest, one_line(name)[:LONGEST_NAME]
        if name and name != self.deck.name:
            before = Name(manifest.name, manifest.names, manifest.renamed)
            code = _shown_language(manifest.names)
            names = manifest.names | {code: name} if code else manifest.names
            is_main = not code or manifest.names[code] == manifest.name
            self._do(Step({}, (before, Name(name if is_main else manifest.name, names, True))))

    def add_pair(self, card: str) -> str:
        """Add a pair of one text twice, and return its key."""
        if len(self.keys) >= MOST_PAIRS:
            raise FailureError(Failure.TOO_MANY_PAIRS)
        key = os.urandom(10).hex()
        self._do(Step({key: _addition(StoredPair(StoredCard(text=_with_text({}, card))))}))
        return key

    def add_pairs(self, found: Manifest, staging: Staging) -> list[str]:
        """Add the pairs of an import that the deck lacks, and return their keys."""
        listed = [self._manifest.pairs[key] for key in self.keys]
        has = {entry.faces for entry in listed}
        shown = {face for faces in has for face in faces}
        new = [
            entry
            for entry in found.pairs.values()
            if entry.faces not in has and (entry.partner or entry.card.face not in shown)
        ]
        if len(listed) + len(new) > MOST_PAIRS:
            raise FailureError(Failure.TOO_MANY_PAIRS)
        if len({c.picture for e in (*listed, *new) for c in e.cards if c.picture}) > MOST_PICTURES:
            raise FailureError(Failure.TOO_MANY_PICTURES)
        self._take_files(new, staging)
        step = Step({os.urandom(10).hex(): _addition(entry) for entry in new})
        self._is_wide = None
        self._do(step)
        return list(step.pairs)

    def set_text(self, key: str, text: str, *, is_partner: bool = False) -> None:
        """Put text on a card. An empty partner is the card itself, and a card cannot be emptied."""
        entry = self._manifest.pairs[key]
        card = entry.cards[is_partner]
        is_twin = is_partner and entry.card.face == card.face
        if one_line(text):
            words = _with_text({} if is_twin else card.text, text)
            sound = "" if is_partner and not entry.partner else card.sound
            self._set_card(key, StoredCard(text=words, sound=sound), is_partner)
        elif is_partner:
            self.set_partner(key, key)

    def set_title(self, key: str, text: str) -> None:
        self._edit(key, title=_with_text(self._manifest.pairs[key].title, text))

    def set_fact(self, key: str, text: str) -> None:
        self._edit(key, fact=_with_text(self._manifest.pairs[key].fact, text, LONGEST_FACT))

    def set_partner(self, key: str, other: str) -> None:
        """Pair a card with itself, or with another pair's card. That pair then leaves the list."""
        card = self._manifest.pairs[other].card
        self._set_partner(key, card if other == key else replace(card, taken_from=other))

    def set_partner_picture(self, key: str, found: Manifest, staging: Staging) -> None:
        """Pair a card with the first picture of an import."""
        entry = next(iter(found.pairs.values()))
        self._take_files([entry], staging)
        self._set_partner(key, entry.card)

    def set_sound(self, key: str, path: Path | None, *, is_partner: bool = False) -> None:
        """Give one card a copy of a sound file, or with None no sound. Raises `SkipError`."""
        entry, sound = self._manifest.pairs[key], ""
        if path:
            check_sound(path, path.name)
            sound = copy_sound(path, self._staging)
        card = replace(entry.cards[is_partner], sound=sound)
        if is_partner:
            self._edit(key, partner=None if card == entry.card else card)
        else:
            self._edit(key, card=card)

    def set_left_out(self, key: str, left_out: bool) -> None:
        self._edit(key, left_out=left_out)

    def delete(self, key: str) -> None:
        self._edit(key, deleted=True)

    def set_framing(self, key: str, framing: Framing, *, is_partner: bool = False) -> None:
        """Turn and crop a photo. `Framing()` gives the whole picture back, at any later time."""
        left, top, right, bottom = (min(1.0, max(0.0, float(edge))) for edge in framing.crop)
        framing = Framing(framing.quarter_turns % 4, (left, top, right, bottom))
        card = self._manifest.pairs[key].cards[is_partner]
        self._set_card(key, replace(card, framing=framing), is_partner)

    def rotate(self, key: str, *, is_partner: bool = False) -> None:
        """Turn a photo a quarter clockwise. The crop turns with it."""
        framing = self.framing(key, is_partner=is_partner)
        left, top, right, bottom = framing.crop
        turned = Framing(framing.quarter_turns + 1, (1 - bottom, left, 1 - top, right))
        self.set_framing(key, turned, is_partner=is_partner)

    def undo(self) -> Step:
        """Take the last step back, and return it."""
        self._apply(self._done[-1].reversed())
        self._undone.append(self._done.pop())
        return self._undone[-1]

    def redo(self) -> Step:
        """Do the step that was last undone, and return it."""
        self._apply(self._undone[-1])
        self._done.append(self._undone.pop())
        return self._done[-1]

    # Storing it.

    def save(self) -> None:
        """Store the edits that are not stored yet, on top of any made in another open copy."""
        if self.is_saved:
            return
        store = self._store
        self._staging.open()
        with store.locked():
            if self.id and store.stamp(self.id) != self._stamp:
                self._catch_up(self.id)
            manifest, deck_id = self._manifest, self.id or store.new_id()
            keys = {key for step in self._unsaved for key in step.pairs}
            earlier = (before for step in self._unsaved for before, _after in step.pairs.values())
            self._staging.keep_for_undo(files_of(earlier))
            if not self.id:
                store.give_unused_name(manifest)
            if manifest.generation and len(keys) <= _MOST_IN_JOURNAL:
                name = Name(manifest.name, manifest.names, manifest.renamed)
                pairs = {key: manifest.pairs[key] for key in keys}
                store.append(deck_id, Edit(manifest.generation, pairs, name), self._staging)
            else:
                store.save(deck_id, manifest, self._staging)
            self.id, self._stamp = deck_id, store.stamp(deck_id)
        self._staging.decks, self._unsaved, self._deck = [store.folder(deck_id)], [], None
        self._on_save()

    def export(self, folder: Path) -> Path:
        """Write the deck to a new zip file in `folder`, and return that file."""
        return export_deck(self._manifest, self._staging.locate, folder)

    def close(self) -> None:
        """End the draft, and drop what is not saved. A deck with nothing left in it goes."""
        self._staging.close()
        is_empty = self.is_saved and not self.keys
        if self.id and is_empty and self._store.stamp(self.id) == self._stamp:
            self._store.remove(self.id)
            self._on_save()

    def _open(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._staging.decks = [self._store.folder(self.id)] if self.id else []
        self._deck = self._is_wide = None
        self._list()

    def _list(self) -> None:
        listed = self._manifest.listed()
        self.keys = list(listed)  # in order, with those that are left out
        self._left_out = {key for key, entry in listed.items() if entry.left_out}

    def _catch_up(self, deck_id: str) -> None:
        """Read the deck again, and repeat the unsaved steps on it."""
        if self._store.is_newer(deck_id):
            raise FailureError(Failure.NEWER_VERSION)
        if not (stored := self._store.manifest(deck_id)):
            self._manifest.generation = ""  # it was removed, so all of it is saved again
            return
        steps, self._unsaved = self._unsaved, []
        self._stamp = self._store.stamp(deck_id)
        self._open(stored)
        for step in steps:
            self._apply(step)

    def _set_card(self, key: str, card: StoredCard, is_partner: bool) -> None:
        entry = self._manifest.pairs[key]
        if is_partner:
            self._edit(key, partner=card)
        elif entry.partner and entry.partner.face == entry.card.face:
            self._edit(key, card=card, partner=replace(card, sound=entry.partner.sound))
        else:
            self._edit(key, card=card)

    def _set_partner(self, key: str, card: StoredCard) -> None:
        """Change what the partner shows. It keeps a sound of its own."""
        entry = self._manifest.pairs[key]
        own_sound = entry.partner.sound if entry.partner else ""
        has_face = card.picture or card.text
        partner = replace(card, sound=own_sound) if own_sound and has_face else card
        self._edit(key, partner=None if partner == entry.card else partner)

    def _take_files(self, entries: Sequence[StoredPair], staging: Staging) -> None:
        for name in files_of(entries):
            self._staging.link(staging.locate(name))

    def _edit(self, key: str, **changes: Any) -> None:
        entry = self._manifest.pairs[key]
        if (edited := replace(entry, **changes)) != entry:
            self._do(Step({key: (entry, edited)}))

    def _do(self, step: Step) -> None:
        if step.pairs or step.name:
            self._apply(step)
            self._done.append(step)
            self._undone = []

    def _apply(self, step: Step) -> None:
        """Change only the parts that the step changed, since others may have been edited too."""
        manifest, pairs, must_list = self._manifest, {}, False
        for key, (before, after) in step.pairs.items():
            now = manifest.pairs.get(key, before)
            # A pair that has left the source since is now the owner's own.
            now = now if key in manifest.pairs else replace(now, added=True, original=None)
            pairs[key] = _with_original(merged(before, after, now), now)
        make_framed_copies((c for entry in pairs.values() for c in entry.cards), self._staging)
        for key, entry in pairs.items():
            if old := manifest.pairs.get(key):
                must_list |= _listing(old) != _listing(entry)
            elif not entry.deleted:
                self.keys.append(key)
            (self._left_out.add if entry.left_out else self._left_out.discard)(key)
        Edit(pairs=pairs, name=step.name and step.name[1]).apply_to(manifest)
        if must_list:
            self._list()
        self._unsaved.append(step)
        self._deck = None


class _Pairs(Mapping[str, Pair]):
    """A draft's dealt pairs, each made when it is asked for. Any of its keys can be looked up."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def __getitem__(self, key: str) -> Pair:
        return self._draft.pair(key)

    def __iter__(self) -> Iterator[str]:
        return (key for key in self._draft.keys if not self._draft.is_left_out(key))

    def __len__(self) -> int:
        return self._draft.size


def own_text(words: Words) -> str:
    """Return the text that an edit would replace. Texts in other languages are left alone."""
    return words.get(_shown_language(words), "")


def _shown_language(words: Words) -> str:
    return language_in_use() if language_in_use() in words else ""


def _with_text(words: Words, text: str, longest: int = LONGEST_TEXT) -> dict[str, str]:
    """Return the words with the text of the language in use replaced, or removed if it is empty."""
    changed = {**words, _shown_language(words): one_line(text)[:longest].strip()}
    return {language: text for language, text in changed.items() if text}


def _addition(entry: StoredPair) -> tuple[StoredPair, StoredPair]:
    """Return a new pair's before and after, so that undoing the addition deletes it."""
    return replace(entry, added=True, deleted=True), replace(entry, added=True)


def _with_original(edited: StoredPair, before: StoredPair) -> StoredPair:
    """Note what the source has, so that an update can tell an edit from a change in the source."""
    if edited.added:
        return edited
    original = replace(before.unedited, version="")
    is_as_it_was = replace(edited, original=None, version="") == original
    return replace(edited, original=None if is_as_it_was else original)


def _listing(entry: StoredPair) -> tuple[bool, str]:
    """Return the parts of a pair that decide which pairs are listed."""
    return entry.deleted, entry.partner.taken_from if entry.partner else ""
