"""One of the players' own decks as it is stored, and the `Deck` that it makes."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.decks.deck import Deck, Pair, Side
from game.decks.naming import digest, title_of_file
from game.decks.shape import is_wide
from game.language import Words

FORMAT = 2

# Nothing in a manifest can lead out of the deck's folder.
FileName = Annotated[str, Meta(pattern=r"\A([0-9A-Za-z]{1,64}\.[0-9a-z]{1,4})?\Z")]
Locate = Callable[[str], Path]
_Fraction = Annotated[float, Meta(ge=0, le=1)]


class Framing(Struct, frozen=True, omit_defaults=True):
    """Turned clockwise, and then cropped: left, top, right and bottom as it then stands."""

    quarter_turns: int = 0
    crop: tuple[_Fraction, _Fraction, _Fraction, _Fraction] = (0.0, 0.0, 1.0, 1.0)


AS_IT_IS = Framing()


class Picture(Struct, frozen=True, omit_defaults=True):
    file: FileName  # the whole copy
    size: tuple[int, int] = (0, 0)  # unknown for a drawing, and for a copy from format 1
    likeness: bytes = b""
    twins: tuple[str, ...] = ()


class Card(Struct, frozen=True, omit_defaults=True):
    picture: str = ""
    name: str = ""  # of the picture's original
    text: dict[str, str] = {}
    sound: FileName = ""
    framing: Framing = AS_IT_IS
    taken_from: str = ""  # the pair that this partner would otherwise be


class Entry(Struct, frozen=True, omit_defaults=True):
    card: Card
    partner: Card | None = None  # None for the same card twice
    title: dict[str, str] = {}
    fact: dict[str, str] = {}
    left_out: bool = False
    gone: bool = False  # from the source; kept for the games that were dealt with it
    added: bool = False  # by the owner, so the source has no say in it
    edited: frozenset[str] = frozenset()  # the fields that an import must leave alone

    @property
    def cards(self) -> tuple[Card, Card]:
        return self.card, self.partner or self.card

    @property
    def called(self) -> Words:
        card, partner = self.cards
        text = self.title or card.text or partner.text
        return text or title_of_file(card.name) or title_of_file(partner.name)


class Manifest(Struct, omit_defaults=True):
    # These two come first in the file, so that a list of decks need not read the rest.
    format: int
    name: str
    names: dict[str, str] = {}  # in other languages
    renamed: bool = False
    source: tuple[bytes, ...] = ()  # the paths that it was imported from
    headings: bool | None = None  # the owner's word on the sheet's first row
    back: FileName = ""
    languages: tuple[str | None, str | None] = (None, None)
    pairs: dict[str, Entry] = {}
    pictures: dict[str, Picture] = {}  # by the hash of the original
    originals: dict[str, str] = {}  # a file's stamp to its picture, so that it is read once

    def is_sound(self) -> bool:
        named = {card.picture for card in self.cards() if card.picture}
        return self.format == FORMAT and all(
            name in self.pictures and self.pictures[name].file for name in named
        )

    def cards(self) -> Iterator[Card]:
        return (card for entry in self.pairs.values() for card in entry.cards)

    def shown(self, card: Card) -> str:
        """The file that a picture card is drawn from. Other pixels have another name."""
        whole = self.pictures[card.picture].file
        framing = card.framing
        if framing == AS_IT_IS:
            return whole
        return f"{digest(whole, framing.quarter_turns, framing.crop)}.jpg"

    def files(self) -> set[str]:
        pictured = [card for card in self.cards() if card.picture]
        wholes = {self.pictures[card.picture].file for card in pictured}
        sounds = {card.sound for card in self.cards()}
        return {*wholes, *map(self.shown, pictured), *sounds, self.back} - {""}

    def listed(self) -> dict[str, Entry]:
        """What the owner sees: also those left out, but none that became another's partner."""
        here = {key: entry for key, entry in self.pairs.items() if not entry.gone}
        taken = {entry.partner.taken_from for entry in here.values() if entry.partner}
        return {key: entry for key, entry in here.items() if key not in taken}

    def dealt(self) -> dict[str, Entry]:
        return {key: entry for key, entry in self.listed().items() if not entry.left_out}

    def deck(self, deck_id: str, locate: Locate) -> Deck:
        dealt, resembles = self.dealt(), self._resembles()
        every = {
            key: self._pair(entry, locate, frozenset(resembles.get(key, ())))
            for key, entry in self.pairs.items()
        }
        pairs = {key: every.pop(key) for key in dealt}
        shapes = [self._shape(card) for entry in dealt.values() for card in entry.cards]
        return Deck(
            deck_id,
            {"": self.name} | self.names,
            pairs,
            own=True,
            back=locate(self.back) if self.back else None,
            wide=is_wide(pairs.values(), [shape for shape in shapes if shape]),
            languages=self.languages,
            former=every,
        )

    def _pair(self, entry: Entry, locate: Locate, resembles: frozenset[str]) -> Pair:
        card = self._side(entry.card, locate)
        partner = self._side(entry.partner, locate) if entry.partner else card
        return Pair(card, partner, entry.called, entry.fact, resembles)

    def _side(self, card: Card, locate: Locate) -> Side:
        picture = locate(self.shown(card)) if card.picture else None
        return Side(picture, card.text, locate(card.sound) if card.sound else None)

    def _shape(self, card: Card) -> float | None:
        width, height = self.pictures[card.picture].size if card.picture else (0, 0)
        if card.framing.quarter_turns % 2:
            width, height = height, width
        left, top, right, bottom = card.framing.crop
        return (
            width * (right - left) / (height * (bottom - top)) if height * (bottom - top) else None
        )

    def _resembles(self) -> dict[str, set[str]]:
        showing: dict[str, set[str]] = {}
        for key, entry in self.pairs.items():
            for card in entry.cards:
                showing.setdefault(card.picture, set()).add(key)
        resembles: dict[str, set[str]] = {}
        for name, picture in self.pictures.items():
            others = {key for twin in picture.twins for key in showing.get(twin, ())}
            for key in showing.get(name, ()):
                for other in others - {key}:
                    resembles.setdefault(key, set()).add(other)
                    resembles.setdefault(other, set()).add(key)
        return resembles
