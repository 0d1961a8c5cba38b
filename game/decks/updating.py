"""What an update from its source does to a deck, and which edit goes with which pair."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import PurePosixPath

from msgspec.structs import replace

from game.decks.manifest import AS_IT_IS, FaceId, Manifest, StoredCard, StoredPair
from game.decks.merging import merged
from game.decks.naming import digest
from game.decks.old_formats import UNKNOWN_CARD

# Whether the second picture is the first with its light or colours changed.
IsRetouched = Callable[[StoredCard, StoredCard], bool]

_LEAST_SIMILARITY = 0.6  # of a text and its correction: "dgo" and "dog" have 0.67


@dataclass
class Update:
    """A deck as it would be after an update, and how it differs. Pairs are named by their ids."""

    manifest: Manifest
    added: list[str] = field(default_factory=list)
    changed: list[tuple[str, str]] = field(default_factory=list)  # before and after
    gone: list[str] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)  # gone from the source, with edits on them

    @property
    def changes_pairs(self) -> bool:
        return bool(self.added or self.changed or self.gone or self.unplaced)


def shared_pairs(stored: Manifest, found: Manifest) -> float:
    """Return the share of whole pairs, both sides, that a deck and a source have in common."""
    had = {_pair_digest(e.unedited) for e in stored.pairs.values() if not e.added} | stored.unwanted
    has = {_pair_digest(entry) for entry in found.pairs.values()}
    return len(had & has) / max(len(had), len(has), 1)


def delete_for_good(manifest: Manifest, key: str) -> None:
    """Retire a pair that its owner deleted, and keep updates from bringing it back."""
    if not manifest.pairs[key].added:
        manifest.unwanted.add(_pair_digest(manifest.pairs[key].unedited))
    manifest.retire(key)


def updated(
    stored: Manifest,
    found: Manifest,
    is_retouched: IsRetouched,
    is_unreadable: Callable[[StoredPair], bool],
    *,
    keep_unplaced: bool,
) -> Update:
    """Return the update that gives `stored` the pairs of `found`, with its owner's edits on them.

    A pair whose file cannot be opened just now stays. With `keep_unplaced`, an edited pair that
    has left the source stays too, left out, because nobody has agreed to lose it.
    """
    wanted = {key: e for key, e in found.pairs.items() if _pair_digest(e) not in stored.unwanted}
    matcher = _Matcher(stored.pairs, wanted, is_retouched)
    named = stored if stored.renamed else found
    manifest = replace(
        found,
        name=named.name,
        names=named.names,
        renamed=stored.renamed,
        for_kiosk=stored.for_kiosk,
        pairs=dict(stored.pairs),
        former=dict(stored.former),
        unwanted=stored.unwanted & {_pair_digest(entry) for entry in found.pairs.values()},
    )
    update, order = Update(manifest), []
    for found_key, new in wanted.items():
        if key := matcher.matches.get(found_key):
            old = stored.pairs[key]
            manifest.put(key, _with_edits(old, new, matcher.retouched))
            if _content(manifest.pairs[key]) != _content(old) and not old.deleted:
                update.changed.append((old.id(key), manifest.pairs[key].id(key)))
        else:
            key = found_key
            while key in manifest.pairs:
                key = digest(key, new.faces)
            manifest.put(key, new)
            update.added.append(manifest.pairs[key].id(key))
        order.append(key)
    for key, old in matcher.old.items():
        if old.added or is_unreadable(old):
            order.append(key)
            continue
        has_edits = _has_edits(old)
        if not old.deleted:
            (update.unplaced if has_edits else update.gone).append(old.id(key))
        if has_edits and keep_unplaced:
            manifest.put(key, replace(old, left_out=True, added=True, original=None))
            order.append(key)
        else:
            manifest.retire(key)
    manifest.pairs = {key: manifest.pairs[key] for key in order}
    return update


class _Matcher:
    """Finds the stored pair that each pair of the source is, trying the surest evidence first."""

    def __init__(
        self,
        old: Mapping[str, StoredPair],
        new: Mapping[str, StoredPair],
        is_retouched: IsRetouched,
    ) -> None:
        self.old, self._new = dict(old), dict(new)  # those that have no match yet
        self.matches: dict[str, str] = {}  # the stored key, by the key in the source
        self._match_by(lambda e: e.unedited.faces)
        self._match_by(lambda e: e.faces)  # the same correction was made in the source
        self._match_by(lambda e: frozenset(e.unedited.faces))  # the columns were swapped
        for key in self.old.keys() & self._new.keys():
            if UNKNOWN_CARD in self.old[key].unedited.cards:
                self._match(key, key)
        typed = {key: self.old.pop(key) for key in list(self.old) if self.old[key].added}

        self.retouched = self._find_retouched(is_retouched)
        self._match_by(lambda e: tuple(self.retouched.get(f, f) for f in e.unedited.faces))
        self._match_by_one_side(old.values(), new.values())
        self._match_by_place(list(old), list(new))
        self.old |= typed

    def _match(self, old_key: str, new_key: str) -> None:
        self.matches[new_key] = old_key
        del self.old[old_key], self._new[new_key]

    def _match_by(
        self,
        mark: Callable[[StoredPair], Hashable],
        agree: Callable[[StoredPair, StoredPair], bool] = lambda old, new: True,
    ) -> None:
        """Match the pairs that have equal marks and agree, where that leaves no choice."""
        groups: dict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for side, entries in enumerate((self.old, self._new)):
            for key, entry in entries.items():
                groups[mark(entry)][side].append(key)
        for old_keys, new_keys in groups.values():
            if len(old_keys) * len(new_keys) > 100:
                continue  # a mark that so many share says nothing
            links = [
                (old_key, new_key)
                for old_key in old_keys
                for new_key in new_keys
                if agree(self.old[old_key].unedited, self._new[new_key])
            ]
            old_uses, new_uses = (Counter(link[side] for link in links) for side in (0, 1))
            for old_key, new_key in links:
                if old_uses[old_key] == new_uses[new_key] == 1:
                    self._match(old_key, new_key)

    def _find_retouched(self, is_retouched: IsRetouched) -> dict[FaceId, FaceId]:
        """Return the earlier face of each picture that has been retouched, by its new face.

        The file must have kept its name, or have gained a suffix such as "-edited".
        """
        cards = [card for entry in self.old.values() for card in entry.unedited.cards]
        by_name = {_stem(card): card for card in cards if card.name and card.picture}
        retouched = {}
        for card in {c.picture: c for e in self._new.values() for c in e.cards}.values():
            stem = _stem(card)
            starts = (stem[:end] for end in range(len(stem), 0, -1) if not stem[end:][:1].isalnum())
            before = next((by_name[start] for start in starts if start in by_name), None)
            if before and before.face != card.face and is_retouched(before, card):
                retouched[card.face] = before.face
        return retouched

    def _match_by_one_side(self, old: Iterable[StoredPair], new: Iterable[StoredPair]) -> None:
        """Match pairs that have kept one card, while the other was corrected or replaced.

        A card that has two meanings, such as "bat", does not say which pair it is. Nor does a
        partner, since many words may have one translation. The other card must then be alike.
        """
        uses = Counter(entry.unedited.card.face for entry in old)
        uses |= Counter(entry.card.face for entry in new)

        def partner_fits(before: StoredPair, after: StoredPair) -> bool:
            return uses[before.card.face] == 1 or _is_similar(before.cards[1], after.cards[1])

        def card_fits(before: StoredPair, after: StoredPair) -> bool:
            both_pictures = bool(before.card.picture and after.card.picture)
            return both_pictures or _is_similar(before.card, after.card)

        self._match_by(lambda e: e.unedited.faces[0], partner_fits)
        self._match_by(lambda e: e.unedited.faces[1], card_fits)

    def _match_by_place(self, old_order: list[str], new_order: list[str]) -> None:
        """Match pairs that were corrected on both sides, and still follow the same pair."""
        following = dict(zip([None, *old_order], old_order, strict=False))
        previous = None
        for new_key in new_order:
            old_key = following.get(previous, "")
            if old_key in self.old and new_key in self._new:
                before, after = self.old[old_key].unedited.cards, self._new[new_key].cards
                if all(map(_is_similar, before, after)):
                    self._match(old_key, new_key)
            previous = self.matches.get(new_key, previous)


def _with_edits(old: StoredPair, new: StoredPair, retouched: Mapping[FaceId, FaceId]) -> StoredPair:
    """Return the source's pair with the edits that the stored one has."""
    if old.added:
        return old
    if not old.original:
        return new
    if new.partner and old.original.faces == new.faces[::-1] != new.faces:
        old = replace(_swapped(old), original=_swapped(old.original))
    entry = merged(old.unedited, old, new)

    def framed(card: StoredCard, before: StoredCard) -> StoredCard:
        is_same_picture = retouched.get(card.face, card.face) == before.face
        return card if is_same_picture else replace(card, framing=AS_IT_IS)

    card = framed(entry.card, old.card)
    partner = entry.partner and framed(entry.partner, old.cards[1])
    entry = replace(entry, card=card, partner=partner)
    return replace(entry, original=new) if entry != new else new


def _swapped(entry: StoredPair) -> StoredPair:
    card, partner = entry.cards
    return replace(entry, card=partner, partner=card)


def _has_edits(entry: StoredPair) -> bool:
    """Whether its owner has written on it or changed its cards. Leaving it out is not counted."""
    return not entry.deleted and _content(entry) != _content(entry.unedited)


def _content(entry: StoredPair) -> object:
    """Return all that a player can notice of a pair."""
    cards = [(card.picture, card.text, card.sound, card.framing) for card in entry.cards]
    return cards, entry.title, entry.fact


def _pair_digest(entry: StoredPair) -> str:
    return digest(sorted(entry.faces))


def _stem(card: StoredCard) -> str:
    return PurePosixPath(card.name).stem.casefold()


def _is_similar(one: StoredCard, other: StoredCard) -> bool:
    if not (one.text and other.text):
        return False
    first, second = ("".join(card.face[1].casefold().split()) for card in (one, other))
    return SequenceMatcher(None, first, second).ratio() >= _LEAST_SIMILARITY
