"""One of the players' own decks as it is stored, and the `Deck` that it makes."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.decks.deck import Deck, Pair, Side, is_wide
from game.decks.naming import digest, title_of_file
from game.decks.sheets.choices import Choices
from game.language import Words

FORMAT = 3

# The pattern keeps a manifest from naming a file outside the deck's folder.
FileName = Annotated[str, Meta(pattern=r"\A([0-9A-Za-z]{1,64}\.[0-9a-z]{1,4})?\Z")]
Locate = Callable[[str], Path]
FaceId = tuple[str, str]  # what kind of thing a card shows, and which one
_Fraction = Annotated[float, Meta(ge=0, le=1)]


class Framing(Struct, frozen=True, omit_defaults=True):
    """How a picture is turned clockwise, and then cropped to left, top, right and bottom."""

    quarter_turns: int = 0
    crop: tuple[_Fraction, _Fraction, _Fraction, _Fraction] = (0.0, 0.0, 1.0, 1.0)


AS_IT_IS = Framing()


class StoredCard(Struct, frozen=True, omit_defaults=True):
    """One card of a stored pair. It shows a picture, or else text, or else only plays a sound."""

    picture: str = ""  # the hash of the original file
    file: FileName = ""  # the game's copy of the whole picture
    size: tuple[int, int] = (0, 0)  # unknown for a drawing, and for a copy from format 1
    name: str = ""  # of the original file
    text: dict[str, str] = {}
    sound: FileName = ""
    framing: Framing = AS_IT_IS
    taken_from: str = ""  # the key of the pair that gave up its card to be this partner

    @property
    def face(self) -> FaceId:
        """What players know the card by. Its sound and its crop are not part of that."""
        if self.picture:
            return "picture", self.picture
        if self.text:
            return "text", "\n".join(text for _language, text in sorted(self.text.items()))
        return "sound", self.sound

    @property
    def shown(self) -> str:
        """The file that the card is drawn from. Each framing has a file of its own."""
        if not self.file or self.framing == AS_IT_IS:
            return self.file
        return f"{digest(self.file, self.framing.quarter_turns, self.framing.crop)}.jpg"

    @property
    def shape(self) -> float | None:
        """The width of the framed picture over its height, if that is known."""
        width, height = self.size[::-1] if self.framing.quarter_turns % 2 else self.size
        left, top, right, bottom = self.framing.crop
        width_shown, height_shown = width * (right - left), height * (bottom - top)
        return width_shown / height_shown if height_shown else None

    def side(self, locate: Locate) -> Side:
        picture = locate(self.shown) if self.file else None
        return Side(picture, self.text, locate(self.sound) if self.sound else None)


class StoredPair(Struct, frozen=True, omit_defaults=True):
    """A stored pair."""

    card: StoredCard
    partner: StoredCard | None = None  # None for the same card twice
    title: dict[str, str] = {}
    fact: dict[str, str] = {}
    left_out: bool = False
    deleted: bool = False  # it stays until the deck is tidied, so that Undo can bring it back
    added: bool = False  # in the editor, so an update from the source does not drop it
    original: "StoredPair | None" = None  # as the source has it, once it has been edited
    version: str = ""  # differs for each set of faces that the pair has had

    @property
    def cards(self) -> tuple[StoredCard, StoredCard]:
        return self.card, self.partner or self.card

    @property
    def faces(self) -> tuple[FaceId, FaceId]:
        return self.card.face, (self.partner or self.card).face

    @property
    def called(self) -> Words:
        """Its title, or else its text, or else a picture's file name if that is a word."""
        card, partner = self.cards
        text = self.title or card.text or partner.text
        return text or title_of_file(card.name) or title_of_file(partner.name)

    @property
    def unedited(self) -> "StoredPair":
        return self.original or self

    @property
    def files(self) -> set[str]:
        return {name for card in self.cards for name in (card.file, card.shown, card.sound) if name}

    def id(self, key: str) -> str:
        """The name that games store for the pair with these faces."""
        return f"{key}.{self.version}" if self.version else key

    def pair(self, locate: Locate) -> Pair:
        card = self.card.side(locate)
        partner = self.partner.side(locate) if self.partner else card
        return Pair(card, partner, self.called, self.fact)


class Header(Struct, omit_defaults=True):
    """The part of a manifest that says what the deck is and where it came from."""

    # These two come first in the file, so that a list of decks need not read the rest.
    format: int
    name: str
    names: dict[str, str] = {}  # in other languages
    renamed: bool = False  # so an update keeps the name
    source: tuple[bytes, ...] = ()  # the paths that it was imported from
    imported: float = 0  # when it was last read from there, in Unix time
    choices: Choices = Choices()  # what its owner settled on the import page
    for_kiosk: bool = False  # a kiosk file made it, and nobody has changed it since
    back: FileName = ""
    languages: tuple[str | None, str | None] = (None, None)
    generation: str = ""  # new with each whole save; the journal's edits name the one they follow


class Manifest(Header, omit_defaults=True):
    """A whole deck.

    A pair keeps its key through every edit and update. Games store its id instead, which changes
    with its faces. The earlier faces stay in `former`, so that a saved game keeps its cards.
    """

    pairs: dict[str, StoredPair] = {}  # by key
    former: dict[str, StoredPair] = {}  # by id
    unwanted: set[str] = set()  # the digests of the source's pairs that the owner has deleted
    originals: dict[str, str] = {}  # a file's stamp to its picture, so that it is read only once

    def put(self, key: str, entry: StoredPair) -> None:
        """Add or replace a pair, and give it a new version if its faces have changed."""
        old = self.pairs.get(key)
        if old and old.faces == entry.faces:
            self.pairs[key] = replace(entry, version=old.version)
            return
        if old:
            self.former[old.id(key)] = _without_history(old)
        first = self.former.get(key, entry)
        version = "" if first.faces == entry.faces else digest(entry.faces)[:8]
        self.pairs[key] = entry = replace(entry, version=version)
        self.former.pop(entry.id(key), None)

    def retire(self, key: str) -> None:
        """Take a pair out of the deck, and keep it for the games that were dealt with it."""
        entry = self.pairs.pop(key)
        self.former[entry.id(key)] = _without_history(entry)

    def cards(self) -> Iterator[StoredCard]:
        entries = (*self.pairs.values(), *self.former.values())
        return (card for entry in entries for card in entry.cards)

    def files(self) -> set[str]:
        """Every file that the deck's folder must hold."""
        return files_of((*self.pairs.values(), *self.former.values())) | {self.back} - {""}

    def listed(self) -> dict[str, StoredPair]:
        """The pairs that the editor shows: those left out too, but none that became a partner."""
        here = {key: entry for key, entry in self.pairs.items() if not entry.deleted}
        taken = {entry.partner.taken_from for entry in here.values() if entry.partner}
        return {key: entry for key, entry in here.items() if key not in taken}

    def dealt(self) -> dict[str, StoredPair]:
        """The pairs that a new game draws from."""
        return {key: entry for key, entry in self.listed().items() if not entry.left_out}

    def deck(self, deck_id: str, locate: Locate) -> Deck:
        dealt = self.dealt()
        pairs = {entry.id(key): entry.pair(locate) for key, entry in dealt.items()}
        others = {entry.id(key): entry for key, entry in self.pairs.items() if key not in dealt}
        shapes = [
            shape for entry in dealt.values() for card in entry.cards if (shape := card.shape)
        ]
        return Deck(
            deck_id,
            {"": self.name} | self.names,
            pairs,
            own=True,
            back=locate(self.back) if self.back else None,
            wide=is_wide(pairs.values(), shapes),
            languages=self.languages,
            former={pair_id: e.pair(locate) for pair_id, e in (self.former | others).items()},
        )


def files_of(entries: Iterable[StoredPair]) -> set[str]:
    return {name for entry in entries for name in entry.files}


def _without_history(entry: StoredPair) -> StoredPair:
    return StoredPair(entry.card, entry.partner, entry.title, entry.fact)
