"""Reading the deck manifests of the first two releases."""

import re
from collections.abc import Iterable
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.decks.manifest import AS_IT_IS, FORMAT, FileName, Manifest, StoredCard, StoredPair
from game.decks.sheets.choices import Choices

# Format 2 noted which parts of a pair were edited, and not what they had been. These stand for
# what is unknown. They differ from anything real, so that an update keeps the edit.
_UNKNOWN_WORDS = {"": ""}
UNKNOWN_CARD = StoredCard()


class Format1(msgspec.Struct):
    name: str
    pictures: tuple[Annotated[str, msgspec.Meta(pattern=r"\A[0-9A-Za-z]{1,64}\Z")], ...]

    def upgraded(self, files: Iterable[str]) -> Manifest:
        """Return the deck in today's format. Its `files` that it does not list have left it."""

        def entry(picture: str) -> StoredPair:
            return StoredPair(StoredCard(picture, f"{picture}.jpg"))

        pairs = {picture: entry(picture) for picture in self.pictures}
        copies = (name[:-4] for name in files if re.fullmatch(r"[0-9a-f]{20}\.jpg", name))
        former = {picture: entry(picture) for picture in copies if picture not in pairs}
        return Manifest(FORMAT, self.name, pairs=pairs, former=former)


class Format2Picture(msgspec.Struct):
    file: FileName
    size: tuple[int, int] = (0, 0)


class Format2Pair(msgspec.Struct):
    card: StoredCard
    partner: StoredCard | None = None
    title: dict[str, str] = {}
    fact: dict[str, str] = {}
    left_out: bool = False
    gone: bool = False
    added: bool = False
    edited: frozenset[str] = frozenset()

    def upgraded(self, pictures: dict[str, Format2Picture]) -> StoredPair:
        """Return the pair in today's format. A picture that `pictures` lacks gets no file."""

        def with_file(card: StoredCard) -> StoredCard:
            picture = pictures.get(card.picture)
            return replace(card, file=picture.file, size=picture.size) if picture else card

        card, partner = with_file(self.card), self.partner and with_file(self.partner)
        entry = StoredPair(card, partner, self.title, self.fact, self.left_out, added=self.added)
        if self.added or not self.edited:
            return entry
        before = {
            "card": replace(card, framing=AS_IT_IS) if card.picture else UNKNOWN_CARD,
            "partner": UNKNOWN_CARD,
            "title": _UNKNOWN_WORDS,
            "fact": _UNKNOWN_WORDS,
            "left_out": False,
        }
        original = replace(entry, **{name: before[name] for name in self.edited & set(before)})
        return replace(entry, original=original)


class Format2(msgspec.Struct):
    name: str
    names: dict[str, str] = {}
    renamed: bool = False
    source: tuple[bytes, ...] = ()
    headings: bool | None = None
    back: FileName = ""
    languages: tuple[str | None, str | None] = (None, None)
    pairs: dict[str, Format2Pair] = {}
    pictures: dict[str, Format2Picture] = {}
    originals: dict[str, str] = {}

    def upgraded(self) -> Manifest:
        manifest = Manifest(
            FORMAT,
            self.name,
            self.names,
            self.renamed,
            self.source,
            choices=Choices(heading=self.headings),
            back=self.back,
            languages=self.languages,
            pairs={key: pair.upgraded(self.pictures) for key, pair in self.pairs.items()},
            originals=self.originals,
        )
        for key, pair in self.pairs.items():
            if pair.gone:
                manifest.retire(key)
        return manifest
