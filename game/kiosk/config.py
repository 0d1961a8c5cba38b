"""The operator's kiosk file. Any mistake refuses the whole file: nothing is half applied."""

import stat
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.decks.built_in import built_in_deck
from game.errors import RefusedError
from game.kiosk import values
from game.kiosk.entries import Entry, MistakeError, StandIn, entries, key_in_message
from game.kiosk.keys import KEYS, KioskFile
from game.rules.setup import Level, Seat, Setup
from game.text.cleaning import legible
from game.themes import theme_named

MOST_BYTES = 1_000_000

# Good guesses that are spelled nothing like the key.
_OTHER_WORDS = {
    "password": "pin", "passcode": "pin", "code": "pin", "staff_pin": "pin", "name": "title",
    "players": "seats", "timeout": "idle_seconds", "idle": "idle_seconds", "sound": "volume",
    "difficulty": "levels", "photos": "decks", "back": "card_back", "wallpaper": "background",
}  # fmt: skip


def read_kiosk_file(path: Path, stand_in: StandIn = lambda path: None) -> KioskFile:
    """Raise RefusedError, with the file, the line and what is allowed, at the first mistake."""
    try:
        return _understood(_content(path), path.absolute().parent, stand_in)
    except MistakeError as mistake:
        place = f"{path}, line {mistake.line}" if mistake.line else str(path)
        raise RefusedError(legible(f"{place}: {mistake}")) from None


def _content(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise MistakeError("it is not a file")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise MistakeError("there is no such file") from None
    except OSError as error:
        raise MistakeError(f"it cannot be read ({error.strerror})") from None
    if len(content) > MOST_BYTES:
        raise MistakeError("it is over 1 MB, the most for a kiosk file")
    return content


def _understood(content: bytes, beside: Path, stand_in: StandIn) -> KioskFile:
    written: dict[str, Entry] = {}
    read: dict[str, Any] = {}
    tables = [name for name, key in KEYS.items() if key.is_table]
    for entry in entries(content, beside, stand_in, tables):
        if entry.key not in KEYS:
            raise _unknown(entry, list(KEYS))
        whole = _joined(written[entry.key], entry) if entry.key in written else entry
        written[entry.key], read[entry.key] = whole, KEYS[entry.key].read(whole)
    kiosk, lines = KioskFile(**read), {key: entry.line for key, entry in written.items()}
    _keep_contrast(kiosk, lines)
    for settle in (_settle_language, _settle_decks, _settle_deck, _settle_cards, _settle_seats):
        kiosk = settle(kiosk, lines)
    return kiosk


def _joined(first: Entry, more: Entry) -> Entry:
    """Dotted keys fill one table between them."""
    if first.table is None or more.table is None:
        raise MistakeError(f"{more.key} is already set on line {first.line}", more.line)
    for name in first.table.keys() & more.table.keys():
        key = f"{more.key}.{key_in_message(name)}"
        raise MistakeError(f"{key} is already set on line {first.table[name].line}", more.line)
    return first._replace(table={**first.table, **more.table})


def _unknown(entry: Entry, keys: list[str]) -> MistakeError:
    key = key_in_message(entry.key)
    nearest = values.suggestion(key.replace("*", ""), [*keys, *_OTHER_WORDS])
    hint = f" (did you mean {_OTHER_WORDS.get(nearest, nearest)}?)" if nearest else ""
    return MistakeError(f"there is no key {key}{hint}; allowed: {values.listed(keys)}", entry.line)


# The settings must agree. What was written is held to that, and a default gives way.
# `lines` has the line of each key that was written.


def _keep_contrast(kiosk: KioskFile, lines: Mapping[str, int]) -> None:
    for key in ("colours", "background", "card_back"):
        if getattr(kiosk, key) and theme_named(kiosk.theme).insists_on_back:
            raise MistakeError(
                f"{key} cannot change the theme {kiosk.theme} on line {lines['theme']}, "
                "which visitors with low vision rely on",
                lines[key],
            )


def _settle_language(kiosk: KioskFile, lines: Mapping[str, int]) -> KioskFile:
    if kiosk.languages and kiosk.language is None:
        return replace(kiosk, language=kiosk.languages[0])
    if kiosk.languages and kiosk.language not in kiosk.languages:
        raise _not_on_offer("language", kiosk.language, "languages", kiosk.languages, lines)
    return kiosk


def _settle_decks(kiosk: KioskFile, lines: Mapping[str, int]) -> KioskFile:
    if "decks" not in lines:
        usable = [deck for deck in kiosk.decks if _makes(deck, min(kiosk.sizes))]
        kiosk = replace(kiosk, decks=tuple(dict.fromkeys([*usable, kiosk.deck])))
    for deck in kiosk.decks:
        if not _makes(deck, min(kiosk.sizes)):
            raise _too_large("sizes", str(deck), lines)
    return kiosk


def _settle_deck(kiosk: KioskFile, lines: Mapping[str, int]) -> KioskFile:
    if "deck" not in lines:
        able = (deck for deck in kiosk.decks if _makes(deck, kiosk.cards))
        return replace(kiosk, deck=next(able, kiosk.decks[0]))
    if kiosk.deck not in kiosk.decks:
        raise _not_on_offer("deck", kiosk.deck, "decks", kiosk.decks, lines)
    return kiosk


def _settle_cards(kiosk: KioskFile, lines: Mapping[str, int]) -> KioskFile:
    if "cards" not in lines:
        possible = (size for size in kiosk.sizes if _makes(kiosk.deck, size))
        return replace(kiosk, cards=min(possible, key=lambda size: abs(size - Setup.cards)))
    if kiosk.cards not in kiosk.sizes:
        raise _not_on_offer("cards", kiosk.cards, "sizes", kiosk.sizes, lines)
    if not _makes(kiosk.deck, kiosk.cards):
        raise _too_large("cards", str(kiosk.deck), lines)
    return kiosk


def _settle_seats(kiosk: KioskFile, lines: Mapping[str, int]) -> KioskFile:
    if "seats" not in lines:
        level = Level.NORMAL if Level.NORMAL in kiosk.levels else kiosk.levels[0]
        return replace(kiosk, seats=(Seat(), Seat(level)))
    for seat in kiosk.seats:
        if seat.level and seat.level not in kiosk.levels:
            raise _not_on_offer("seats", seat.level, "levels", kiosk.levels, lines)
    return kiosk


def _makes(deck: str | Path, cards: int) -> bool:
    # How many pairs a folder or a sheet holds is known only once it is imported.
    return isinstance(deck, Path) or built_in_deck(deck).makes(cards)


def _too_large(key: str, deck: str, lines: Mapping[str, int]) -> MistakeError:
    pairs = built_in_deck(deck).most_pairs
    # With no such line, it is the deck that does not fit the default.
    line = lines.get(key) or lines.get("deck") or lines["decks"]
    return MistakeError(
        f"{key} is too large for the {deck}: {pairs} pairs make at most {2 * pairs} cards", line
    )


def _not_on_offer(
    key: str, value: object, offer: str, offered: tuple[object, ...], lines: Mapping[str, int]
) -> MistakeError:
    return MistakeError(
        f"{key} has {value}, which is not on offer; "
        f"{offer} on line {lines[offer]} allows: {values.listed(offered)}",
        lines[key],
    )
