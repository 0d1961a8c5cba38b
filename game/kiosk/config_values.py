"""Parsers for kiosk file values. Each returns what a `Setting` means, or raises its mistake."""

import contextlib
import difflib
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from os.path import isdir, isfile, lexists
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

from game.colours import Colour
from game.decks.built_in import built_in_ids
from game.decks.kinds import is_deck_file
from game.kiosk.config_syntax import MistakeError, Setting, folded, masked
from game.kiosk.pictures import read_artwork
from game.language import Words, known_names, language_name
from game.language import languages as language_codes
from game.rules.setup import MOST_SEATS, SIZES, Level, Seat
from game.settings import Settings
from game.text.cleaning import legible
from game.themes import Artwork

# Patterns for the units that may follow a number.
SECONDS, MILLISECONDS, PER_CENT = "s|secs?|seconds?", "ms", "%"

_LONGEST_TITLE = 80
_MOST_LANGUAGES = 6
_BETWEEN_WORDS = r"[\s,;]"
_YES_OR_NO = {"true": True, "yes": True, "on": True, "1": True}
_YES_OR_NO |= {"false": False, "no": False, "off": False, "0": False}
_SEATS = {"person": Seat(), "human": Seat()} | {level.value: Seat(level) for level in Level}
_LANGUAGES = {code: code for code in (*language_codes(), *known_names())}
_LANGUAGES |= {language_name(code).lower(): code for code in language_codes()}
_LANGUAGES |= {folded(name): code for code, name in known_names().items()}
# A kiosk is always fullscreen and has no earned card backs. The others are keys of their own.
_NOT_ACCESS: tuple[str, ...] = (
    "fullscreen",
    "back",
    "tabletop",
    "theme",
    "language",
    "volume",
    "pin",
)
_NOT_ACCESS += ("first_switch", "second_switch")  # these are chosen by pressing them
# What people may call a key, where that is spelled nothing like it.
_SYNONYMS = {
    "password": "pin", "passcode": "pin", "code": "pin", "staff_pin": "pin", "name": "title",
    "players": "seats", "timeout": "idle_seconds", "idle": "idle_seconds", "sound": "volume",
    "difficulty": "levels", "photos": "decks", "back": "card_back", "wallpaper": "background",
}  # fmt: skip

T = TypeVar("T")
Parser = Callable[[Setting], T]


class Colours(NamedTuple):
    """A venue's colours. One that is None is left to the theme."""

    main: Colour | None = None
    accent: Colour | None = None


def table(setting: Setting, parsers: Mapping[str, Parser[Any]]) -> dict[str, Any]:
    """Parse a table, or the whole file, which may have only the keys of `parsers`."""
    values = {}
    for name, member in (setting.table or {}).items():
        if name not in parsers:
            kind = "key" if member.table is None else "such [section] or table as"
            synonyms = {word: key for word, key in _SYNONYMS.items() if key in parsers}
            guess = _nearest(masked(name).replace("*", ""), [*parsers, *synonyms])
            hint = f" (did you mean {synonyms.get(guess, guess)}?)" if guess else ""
            message = f"there is no {kind} {masked(member.key)}{hint}; allowed: {listed(parsers)}"
            raise MistakeError(message, member.line)
        values[name] = parsers[name](member)
    return values


def number(least: int, most: int, unit: str) -> Parser[int]:
    """Make a parser for a whole number in this range."""

    def parse(setting: Setting) -> int:
        text = setting.text()
        whole = _whole_number(text, unit)
        if whole is None or not least <= whole <= most:
            wanted = f"a whole number from {least} to {most}"
            raise setting.mistake(f"must be {wanted}, not {quoted(text)}")
        return whole

    return parse


def one_of(allowed: Iterable[T], unit: str = "") -> Parser[T]:
    """Make a parser for one of these words or numbers."""
    return lambda setting: _choice(setting, {str(each): each for each in allowed}, unit)


def some_of(allowed: Iterable[T], may_be_empty: bool = False) -> Parser[tuple[T, ...]]:
    """Make a parser for a list of these words or numbers. It keeps the order and drops repeats."""

    def parse(setting: Setting) -> tuple[T, ...]:
        words = setting.split(_BETWEEN_WORDS, may_be_empty)
        return tuple(dict.fromkeys(map(one_of(allowed), words)))

    return parse


def picture(longest_side: int) -> Parser[Artwork | None]:
    """Make a parser for a picture's path. It loads the picture, shrunk to this many pixels."""

    def parse(setting: Setting) -> Artwork | None:
        if not setting.text():
            return None
        path = setting.stand_in(setting.path()) or setting.path()
        try:
            return read_artwork(path, longest_side)
        except MistakeError as why:
            complaint = f"must be a picture, and {quoted(str(path))} is none: {why}"
            raise setting.mistake(complaint) from None

    return parse


def yes_or_no(setting: Setting) -> bool:
    if folded(setting.text()) not in _YES_OR_NO:
        raise setting.mistake(f"must be true or false, not {quoted(setting.text())}")
    return _YES_OR_NO[folded(setting.text())]


def pin(setting: Setting) -> str:
    digits = folded(setting.text()) if setting.typed else ""
    if not re.fullmatch(r"[0-9]{4,12}", digits):
        raise setting.mistake("must be 4 to 12 digits; for no PIN, delete the line")
    return digits


def language(setting: Setting) -> str | None:
    return None if folded(setting.text()) == "system" else _language_code(setting)


def languages(setting: Setting) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_language_code, setting.split(_BETWEEN_WORDS))))


def sizes(setting: Setting) -> tuple[int, ...]:
    return tuple(sorted(some_of(SIZES)(setting)))


def levels(setting: Setting) -> tuple[Level, ...]:
    return tuple(sorted(some_of(Level)(setting), key=list(Level).index))


def seats(setting: Setting) -> tuple[Seat, ...]:
    chosen = tuple(_choice(word, _SEATS) for word in setting.split(_BETWEEN_WORDS))
    if len(chosen) > MOST_SEATS:
        raise setting.mistake(f"must list 1 to {MOST_SEATS} seats, not {len(chosen)}")
    if not any(seat.is_person for seat in chosen):
        raise setting.mistake('must include a "person", or a visitor has nowhere to play')
    return chosen


def deck(setting: Setting) -> str | Path:
    """Return the folder or sheet of this name, or else the id of the built-in deck."""
    name = setting.text(is_path=True)
    if _is_own_deck(setting):
        return setting.path()
    if folded(name) in built_in_ids():
        return folded(name)
    missing = f", and there is no folder or sheet {quoted(str(setting.path()))}" if name else ""
    raise setting.mistake(f"{_not_allowed(name, built_in_ids())}, a folder or a sheet{missing}")


def decks(setting: Setting) -> tuple[str | Path, ...]:
    items = setting.items()
    # A comma is either in the name of a folder or a sheet, or in a list without brackets.
    if len(items) == 1 and not _is_own_deck(setting):
        items = list(map(setting.with_text, setting.text(is_path=True).rstrip(",").split(",")))
    return tuple(dict.fromkeys(map(deck, items)))


def text_by_language(setting: Setting) -> str | Words | None:
    """Parse one line, or a table with one for each language. The game need not speak them."""
    if setting.table is None:
        return _line(setting)
    words = {}
    for code, member in setting.table.items():
        if not re.fullmatch(r"(?!pin)[a-z]{2,3}(?:_[a-z]{2,4})?", code):
            allowed = "allowed: a language's code, such as en or es"
            raise MistakeError(f"there is no key {masked(member.key)}; {allowed}", member.line)
        if line := _line(member):
            words[code.replace("_", "-")] = line
    if len(words) > _MOST_LANGUAGES:
        raise setting.mistake(f"has over {_MOST_LANGUAGES} languages")
    return words or None


def colours(setting: Setting) -> Colours:
    if setting.table is None:
        return Colours(main=_colour(setting))
    return Colours(**table(setting, {"main": _colour, "accent": _colour}))


def access(setting: Setting) -> dict[str, object]:
    """Parse a table of fields of `Settings`. Each field's type says what it allows."""
    if setting.table is None:
        raise setting.mistake("is a table; write access.large_text = true")
    parsers: dict[str, Parser[object]] = {}
    for name, kind in get_type_hints(Settings).items():
        if name in _NOT_ACCESS:
            continue
        if kind is bool:
            parsers[name] = yes_or_no
        elif kind is int:
            parsers[name] = number(0, 100, PER_CENT)
        elif numbers := get_args(kind):
            parsers[name] = one_of(numbers, MILLISECONDS if name.endswith("_ms") else PER_CENT)
        else:  # an enum, whose only numbers are the seconds of `hold`
            parsers[name] = one_of(kind, SECONDS)
    return table(setting, parsers)


def printed(value: object) -> str:
    """Return a parsed value as `check` prints it."""
    match value:
        case bool():
            return "true" if value else "false"
        case Seat():
            return str(value.level or "person")
        case Colours():
            return listed(f"{name} {colour}" for name, colour in value._asdict().items() if colour)
        case dict():
            return listed(f"{name} = {printed(part)}" for name, part in value.items())
        case tuple():
            return listed(map(printed, value))
    return str(value)


def listed(words: Iterable[str]) -> str:
    return ", ".join(words)


def quoted(text: str) -> str:
    """Quote a value for a message. It is cut short if it is long, or a PIN has strayed into it."""
    text = legible(re.sub(r"(?is)(pin[\s=:\"']+)\d.*", r"\1...", text))
    return f'"{text}"' if len(text) <= 200 else f'"{text[:200]}..."'


def _language_code(setting: Setting) -> str:
    """Return a language that the game knows by name, or that has a catalogue beside the file."""
    word = folded(setting.text())
    if word in _LANGUAGES:
        return _LANGUAGES[word]
    if re.fullmatch("[a-z]{2,3}", word) and isfile(setting.folder / f"{word}.po"):
        return word
    others = "another language's code, such as cy, or a code with a CODE.po beside this file"
    guess = _nearest(word, _LANGUAGES)
    hint = f' (did you mean "{guess}"?)' if guess else ""
    allowed = f"{listed(language_codes())}, {others}"
    raise setting.mistake(f"cannot be {quoted(setting.text())}{hint}; allowed: {allowed}")


def _line(setting: Setting) -> str | None:
    text = setting.text()
    if len(text) > _LONGEST_TITLE or "\n" in text:
        raise setting.mistake(f"must be one line of at most {_LONGEST_TITLE} characters")
    return legible(" ".join(text.split())) or None


def _colour(setting: Setting) -> Colour:
    text = folded(setting.text()) if setting.typed else ""  # an unquoted # starts a comment
    digits = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", text)
    if not digits:
        raise setting.mistake('must be one colour in quotes, like "#0b3d5c"')
    return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])


def _choice(setting: Setting, allowed: Mapping[str, T], unit: str = "") -> T:
    whole = _whole_number(setting.text(), unit)
    word = folded(setting.text()) if whole is None else str(whole)
    if word not in allowed:
        raise setting.mistake(_not_allowed(setting.text(), list(allowed)))
    return allowed[word]


def _not_allowed(text: str, allowed: Iterable[str]) -> str:
    guess = "" if text.isdigit() else _nearest(text, allowed)
    hint = f' (did you mean "{guess}"?)' if guess else ""
    return f"cannot be {quoted(text)}{hint}; allowed: {listed(allowed)}"


def _nearest(word: str, allowed: Iterable[str]) -> str:
    """Return the allowed word that this one may be a misspelling of, or else nothing."""
    return "".join(difflib.get_close_matches(folded(word), allowed, n=1))


def _whole_number(text: str, unit: str) -> int | None:
    text = re.sub(rf"(?<=[\d ])(?:{unit})\Z", "", folded(text)).strip()
    # 1.000 is a thousand to some and one to others, so only "60.0" passes for whole.
    if digits := re.fullmatch(r"\+?([0-9]{1,9})(?:\.00?)?", text):
        return int(digits[1])
    if re.fullmatch(r"\+?\w{1,20}", text):  # TOML's 1_800 and 0x10
        with contextlib.suppress(tomllib.TOMLDecodeError):
            whole = tomllib.loads(f"number = {text}")["number"]
            return whole if type(whole) is int else None
    return None


def _is_own_deck(setting: Setting) -> bool:
    """Whether a setting names a folder or a sheet that exists, or of which the kiosk has a copy."""
    name, path = setting.text(), setting.path()
    # Once a folder is renamed or deleted, its old copy must not go on hiding a built-in deck.
    if not name or (folded(name) in built_in_ids() and not lexists(path)):
        return False
    is_file = is_deck_file(path) and isfile(path)
    return isdir(path) or is_file or setting.stand_in(path) == path
