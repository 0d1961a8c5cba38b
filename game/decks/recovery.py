"""Recovering what can still be read of a damaged deck manifest."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from game.decks.manifest import FORMAT, Header, Manifest, StoredCard, StoredPair
from game.decks.old_formats import Format2Pair, Format2Picture
from game.language import _

T = TypeVar("T")

_PAIR = re.compile(r'"([0-9A-Za-z.]{1,80})":\s*(?=\{\s*"card")')
_FORMAT_2_PICTURE = re.compile(r'"([0-9A-Za-z]{1,64})":\s*(?=\{\s*"file")')
_WHOLE_COPY = re.compile(r"[0-9a-f]{24}\.(jpg|svg)")
_FORMAT_1_COPY = re.compile(r"[0-9a-f]{20}\.jpg")


def recovered(content: bytes, files: Collection[str]) -> Manifest:
    """Return a deck of every pair in `content` that is whole, and of the other pictures in `files`.

    Each pair is looked for by itself, so damage costs only the pairs that it touches.
    """
    text = content.decode(errors="replace")
    current, _key, former = text.partition('"former":')
    manifest = _header(current)
    manifest.former = dict(_objects(_PAIR, former, StoredPair))
    manifest.pairs = dict(_objects(_PAIR, current, StoredPair))
    if re.match(r'\{\s*"format":\s*2\b', text):
        pictures = dict(_objects(_FORMAT_2_PICTURE, text, Format2Picture))
        for key, pair in _objects(_PAIR, text, Format2Pair):
            manifest.pairs[key] = pair.upgraded(pictures)
            if pair.gone:
                manifest.retire(key)
    _drop_missing_files(manifest, files)
    _add_unlisted_pictures(manifest, files)
    return manifest


def _header(text: str) -> Manifest:
    """Return a manifest with no pairs, and with those of the header's fields that can be read."""
    manifest = Manifest(FORMAT, _("My deck"))
    first_pair = _PAIR.search(text)
    head = text[: first_pair.start()] if first_pair else text
    for field in msgspec.structs.fields(Header):
        if field.name != "format":
            pattern = re.compile(rf'"({field.name})":\s*')
            for name, value in _objects(pattern, head, field.type):
                setattr(manifest, name, value)
    return manifest


def _objects(key: re.Pattern[str], text: str, kind: type[T]) -> Iterator[tuple[str, T]]:
    """Yield each key that the pattern finds, with the JSON value after it if that is whole."""
    decoder = json.JSONDecoder()
    for found in key.finditer(text):
        with suppress(ValueError, RecursionError, msgspec.ValidationError):
            _value, end = decoder.raw_decode(text, found.end())
            if found[1] != "original":  # that is part of a pair
                yield found[1], msgspec.json.decode(text[found.end() : end].encode(), type=kind)


def _drop_missing_files(manifest: Manifest, files: Collection[str]) -> None:
    """Drop what names a file that is not there. A title or a fact stays, on a left-out pair."""

    present = set(files)

    def is_whole(entry: StoredPair) -> bool:
        return entry.files <= present and all(c.file or not c.picture for c in entry.cards)

    def in_words(card: StoredCard) -> StoredCard:
        return StoredCard(text=card.text or {"": card.name or "?"})

    manifest.back = manifest.back if manifest.back in files else ""
    manifest.former = {name: entry for name, entry in manifest.former.items() if is_whole(entry)}
    for key, entry in list(manifest.pairs.items()):
        if is_whole(entry):
            continue
        if entry.title or entry.fact or any(card.text for card in entry.cards):
            card, partner = map(in_words, entry.cards)
            kept = StoredPair(card, partner, entry.title, entry.fact, left_out=True, added=True)
            manifest.pairs[key] = replace(kept, version="lost")
        else:
            del manifest.pairs[key]


def _add_unlisted_pictures(manifest: Manifest, files: Collection[str]) -> None:
    copies = [*filter(_WHOLE_COPY.fullmatch, files)] or [*filter(_FORMAT_1_COPY.fullmatch, files)]
    for name in sorted(set(copies) - manifest.files()):
        picture = name.partition(".")[0]
        manifest.pairs.setdefault(picture, StoredPair(StoredCard(picture, name)))
