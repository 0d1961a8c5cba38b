"""The kiosk file: its schema, and reading a file against it.

To add a key, add a field to `KioskFile`. Reading it, its errors and its line in `check` follow.
"""

import re
import stat
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_type_hints

from game.decks.built_in import built_in_deck, standard_ids
from game.decks.encoding import decoded, legacy_readings
from game.decks.failures import FailureError
from game.errors import RefusedError
from game.kiosk import config_values as parse
from game.kiosk.config_syntax import MistakeError, Setting, StandIn, read_settings
from game.kiosk.config_values import Colours, Parser, printed
from game.kiosk.hours import Span, parse_closed_days, parse_opening_hours
from game.language import ENGLISH, Words, languages
from game.modes import DEFAULT_MODE, MODES
from game.rules.setup import SIZES, Level, Seat, Setup
from game.screens.policy import Part
from game.settings import Settings
from game.text.cleaning import legible
from game.themes import Artwork, theme_named, themes

_MOST_BYTES = 1_000_000
_RICH_OR_BINARY = re.compile(r"\A\{\\rtf|[\x00-\x08]")  # TextEdit and WordPad save RTF by default
# What another alphabet, or Polish, looks like when it is read as Windows-1252.
_GARBLED = re.compile("[À-ÖØ-öø-ÿ]{4}|[\xa1-\xff]{6}|[A-Za-z][£¥¯³¹¿][A-Za-z]|\ufffd")
_NOT_TEXT = "it is not plain text; save it as a text file in UTF-8"


class KeySpec(NamedTuple):
    """How a key's value is read, and what `check` prints without one and with one."""

    parse: Parser[object]
    unset: str = "(none)"
    show: Callable[[Any], str] = printed


_TEXT = KeySpec(parse.text_by_language, "(the game's own)")
_PIN = KeySpec(
    parse.pin, "(not set: no staff panel, and only the key chord exits)", lambda _: "(set)"
)


@dataclass(frozen=True)
class KioskFile:
    """A kiosk file's settings. Each field is a key, with its type, its parser and its default."""

    title: Annotated[str | Words | None, _TEXT] = None
    invitation: Annotated[str | Words | None, _TEXT] = None
    logo: Annotated[Artwork | None, KeySpec(parse.picture(1200))] = None
    theme: Annotated[str, KeySpec(parse.one_of([theme.id for theme in themes()]))] = Settings.theme
    colours: Annotated[Colours | None, KeySpec(parse.colours)] = None
    background: Annotated[Artwork | None, KeySpec(parse.picture(2560))] = None
    card_back: Annotated[Artwork | None, KeySpec(parse.picture(1000))] = None
    language: Annotated[str | None, KeySpec(parse.language, "system")] = None
    languages: Annotated[tuple[str, ...], KeySpec(parse.languages, "(all)")] = ()
    visit: Annotated[str, KeySpec(parse.one_of(["full", "simple"]))] = "full"
    hide: Annotated[tuple[Part, ...], KeySpec(parse.some_of(Part, may_be_empty=True))] = ()
    typed_names: Annotated[bool, KeySpec(parse.yes_or_no)] = False
    access: Annotated[Mapping[str, Any], KeySpec(parse.access)] = field(default_factory=dict)
    # What is on offer. A deck that is a Path is a folder or a sheet.
    modes: Annotated[tuple[str, ...], KeySpec(parse.some_of(MODES))] = (DEFAULT_MODE,)
    decks: Annotated[tuple[str | Path, ...], KeySpec(parse.decks)] = standard_ids()
    sizes: Annotated[tuple[int, ...], KeySpec(parse.sizes)] = (8, 12, 16, 20, 24, 26, 36, 52)
    levels: Annotated[tuple[Level, ...], KeySpec(parse.levels)] = tuple(Level)
    # The default game.
    deck: Annotated[str | Path, KeySpec(parse.deck)] = Setup.deck
    cards: Annotated[int, KeySpec(parse.one_of(SIZES))] = Setup.cards
    seats: Annotated[tuple[Seat, ...], KeySpec(parse.seats)] = Setup.seats
    tabletop: Annotated[bool, KeySpec(parse.yes_or_no)] = False
    # The day and the staff.
    idle_seconds: Annotated[int, KeySpec(parse.number(5, 3600, parse.SECONDS))] = 60
    countdown_seconds: Annotated[int, KeySpec(parse.number(1, 300, parse.SECONDS))] = 15
    opening_hours: Annotated[tuple[Span, ...], KeySpec(parse_opening_hours, "(all day)")] = ()
    closed_days: Annotated[tuple[str, ...], KeySpec(parse_closed_days)] = ()
    volume: Annotated[int, KeySpec(parse.number(0, 100, parse.PER_CENT))] = Settings.volume
    staff_language: Annotated[str | None, KeySpec(parse.language, "(as language)")] = None
    pin: Annotated[str | None, _PIN] = field(default=None, repr=False)

    @property
    def named_languages(self) -> tuple[str, ...]:
        """Those that the file offers to visitors by name."""
        return self.languages or ((self.language,) if self.language else ())

    @property
    def spoken_language(self) -> str:
        """The first of them that the game speaks. It stands in for the others' missing words."""
        return next((code for code in self.named_languages if code in languages()), ENGLISH)

    def shown(self) -> dict[str, str]:
        """Return every key with its value as `check` prints it."""
        return {
            name: key.unset if (value := getattr(self, name)) in (None, (), {}) else key.show(value)
            for name, key in _KEYS.items()
        }


_KEYS: dict[str, KeySpec] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(KioskFile, include_extras=True).items()
}


def read_kiosk_file(path: Path, stand_in: StandIn = lambda path: None) -> KioskFile:
    """Read a kiosk file. Any mistake raises RefusedError, which names the line."""
    try:
        file = read_settings(_text(path), path.absolute().parent, stand_in)
        kiosk = KioskFile(**parse.table(file, {name: key.parse for name, key in _KEYS.items()}))
        written = file.table or {}
        kiosk = _with_defaults_adapted(kiosk, written)
        _check_agreement(kiosk, written)
    except MistakeError as mistake:
        place = f"{path}, line {mistake.line}" if mistake.line else str(path)
        raise RefusedError(legible(f"{place}: {mistake}")) from None
    return kiosk


def _text(path: Path) -> str:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise MistakeError("it is not a file")
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
        if len(content) > _MOST_BYTES:
            raise MistakeError("it is over 1 MB, the most for a kiosk file")
        # The manual promises Windows-1252, which no guess could tell from a title's few letters.
        is_unicode = not legacy_readings(content)
        text = decoded(content, None if is_unicode else "cp1252")
    except FileNotFoundError:
        raise MistakeError("there is no such file") from None
    except OSError as error:
        raise MistakeError(f"it cannot be read ({error.strerror})") from None
    except FailureError:
        raise MistakeError(_NOT_TEXT) from None
    if _RICH_OR_BINARY.search(text):
        raise MistakeError(_NOT_TEXT)
    if not is_unicode and _GARBLED.search(re.sub("#.*", "", text)):
        raise MistakeError("its letters are not UTF-8 or Windows-1252; save the file as UTF-8")
    return text.removesuffix("\x1a")  # the end mark of old Windows tools


def _with_defaults_adapted(kiosk: KioskFile, written: Mapping[str, Setting]) -> KioskFile:
    """Fit the keys that were left out to those that were written."""
    if kiosk.languages and kiosk.language is None:
        kiosk = replace(kiosk, language=kiosk.languages[0])
    if "sizes" not in written:
        kiosk = replace(kiosk, sizes=tuple(sorted({*kiosk.sizes, kiosk.cards})))
    if "decks" not in written:
        usable = [deck for deck in kiosk.decks if _makes(deck, min(kiosk.sizes))]
        kiosk = replace(kiosk, decks=tuple(dict.fromkeys([*usable, kiosk.deck])))
    if "deck" not in written:
        able = (deck for deck in kiosk.decks if _makes(deck, kiosk.cards))
        kiosk = replace(kiosk, deck=next(able, kiosk.decks[0]))
    if "cards" not in written:
        possible = [size for size in kiosk.sizes if _makes(kiosk.deck, size)] or kiosk.sizes
        kiosk = replace(kiosk, cards=min(possible, key=lambda size: abs(size - Setup.cards)))
    if "seats" not in written:
        level = Level.NORMAL if Level.NORMAL in kiosk.levels else kiosk.levels[0]
        kiosk = replace(kiosk, seats=(Seat(), Seat(level)))
    return kiosk


def _check_agreement(kiosk: KioskFile, written: Mapping[str, Setting]) -> None:
    """Raise MistakeError if keys that were written contradict each other."""
    for key in ("colours", "background", "card_back"):
        if getattr(kiosk, key) and theme_named(kiosk.theme).insists_on_back:
            raise written[key].mistake(
                f"cannot change the theme {kiosk.theme} on line {written['theme'].line}, "
                "which visitors with low vision rely on"
            )
    for key, value, offer in (
        ("language", kiosk.language, "languages"),
        ("deck", kiosk.deck, "decks"),
        ("cards", kiosk.cards, "sizes"),
        *(("seats", seat.level, "levels") for seat in kiosk.seats if seat.level),
    ):
        if offer in written and value not in getattr(kiosk, offer):
            raise written[key].mistake(
                f"has {value}, which is not on offer; {offer} on line {written[offer].line} "
                f"allows: {printed(getattr(kiosk, offer))}"
            )
    games = [("sizes", deck, min(kiosk.sizes)) for deck in kiosk.decks]
    for key, deck, cards in [*games, ("cards", kiosk.deck, kiosk.cards)]:
        if not _makes(deck, cards):
            pairs = built_in_deck(str(deck)).most_pairs
            # If that key was left out, it is the deck that does not fit its default.
            culprit = written.get(key) or written.get("deck") or written["decks"]
            limit = f"{pairs} pairs make at most {2 * pairs} cards"
            raise MistakeError(f"{key} is too large for the {deck}: {limit}", culprit.line)


def _makes(deck: str | Path, cards: int) -> bool:
    """Whether a deck has enough pairs. A folder's or a sheet's are counted only at its import."""
    return isinstance(deck, Path) or built_in_deck(deck).makes(cards)
