"""What a kiosk file's values mean. Each reader returns one, or says what is allowed."""

import contextlib
import difflib
import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from os.path import isdir, isfile
from pathlib import Path
from typing import TypeVar

from game.decks.built_in import built_in_ids, standard_ids
from game.decks.kinds import SHEETS, suffix
from game.kiosk.entries import Entry, MistakeError, Value, folded
from game.kiosk.pictures import read_artwork
from game.language import language_name, languages
from game.modes import MODES
from game.rules.setup import MOST_SEATS, SIZES, Level, Seat
from game.scenes.shared.capabilities import Part
from game.text.cleaning import legible
from game.themes import Artwork, themes

LONGEST_TITLE = 80

_YES_OR_NO = {"true": True, "yes": True, "on": True, "1": True}
_YES_OR_NO |= {"false": False, "no": False, "off": False, "0": False}
_LEVELS = {level.value: level for level in Level}
_SEATS = {"person": Seat(), "human": Seat()} | {level.value: Seat(level) for level in Level}
_LANGUAGES = {code: code for code in languages()} | {"system": None}
_LANGUAGES |= {language_name(code).lower(): code for code in languages()}

T = TypeVar("T")


def line(entry: Entry) -> str | None:
    text = _single(entry).text
    if len(text) > LONGEST_TITLE or "\n" in text:
        raise _wrong(entry, f"must be one line of at most {LONGEST_TITLE} characters")
    return legible(" ".join(text.split())) or None


def pin(entry: Entry) -> str:
    digits = folded(",".join(value.text for value in entry.values))
    if not re.fullmatch(r"[0-9]{4,12}", digits):
        raise _wrong(entry, "must be 4 to 12 digits; for no PIN, delete the line")
    return digits


def choice(entry: Entry, allowed: Mapping[str, T]) -> T:
    return _chosen(entry, _single(entry).text, allowed)


def theme(entry: Entry) -> str:
    return choice(entry, {theme.id: theme.id for theme in themes()})


def language(entry: Entry) -> str | None:
    return choice(entry, _LANGUAGES)


def some_languages(entry: Entry) -> tuple[str, ...]:
    return choices(entry, {name: code for name, code in _LANGUAGES.items() if code})


def visit(entry: Entry) -> str:
    return choice(entry, {"full": "full", "simple": "simple"})


def parts(entry: Entry) -> tuple[Part, ...]:
    return choices(entry, {part.value: part for part in Part}) if entry.values else ()


def modes(entry: Entry) -> tuple[str, ...]:
    return choices(entry, {name: name for name in MODES})


def choices(entry: Entry, allowed: Mapping[str, T]) -> tuple[T, ...]:
    """In the order written, each once."""
    return tuple(dict.fromkeys(_chosen(entry, word, allowed) for word in _words(entry)))


def yes_or_no(entry: Entry) -> bool:
    text = _single(entry).text
    if folded(text) not in _YES_OR_NO:
        raise _wrong(entry, f"must be true or false, not {quoted(text)}")
    return _YES_OR_NO[folded(text)]


def number(entry: Entry, least: int, most: int, unit: str) -> int:
    """A whole number, which may be followed by its unit: the pattern `unit`."""
    text = _single(entry).text
    whole = _whole_number(re.sub(rf"(?<=[\d ])(?:{unit})\Z", "", folded(text)))
    if whole is None or not least <= whole <= most:
        raise _wrong(entry, f"must be a whole number from {least} to {most}, not {quoted(text)}")
    return whole


def size(entry: Entry) -> int:
    return _size(entry, _single(entry).text)


def sizes(entry: Entry) -> tuple[int, ...]:
    return tuple(sorted({_size(entry, word) for word in _words(entry)}))


def levels(entry: Entry) -> tuple[Level, ...]:
    chosen = {_chosen(entry, word, _LEVELS) for word in _words(entry)}
    return tuple(level for level in Level if level in chosen)


def seats(entry: Entry) -> tuple[Seat, ...]:
    chosen = tuple(_chosen(entry, word, _SEATS) for word in _words(entry))
    if len(chosen) > MOST_SEATS:
        raise _wrong(entry, f"must list 1 to {MOST_SEATS} seats, not {len(chosen)}")
    if not any(seat.is_person for seat in chosen):
        raise _wrong(entry, 'must include a "person", or a visitor has nowhere to play')
    return chosen


def picture(entry: Entry, longest_side: int) -> Artwork | None:
    value = _single(entry)
    if not value.text:
        return None
    path = _path(value, entry.beside)
    path = entry.stand_in(path) or path
    try:
        return read_artwork(path, longest_side)
    except MistakeError as fault:
        raise _wrong(
            entry, f"must be a picture, and {quoted(str(path))} is none: {fault}"
        ) from None


def deck(entry: Entry) -> str | Path:
    return _deck(entry, _single(entry))


def decks(entry: Entry) -> tuple[str | Path, ...]:
    values = _some(entry)
    # A folder or a sheet may have a comma in its name.
    if len(values) == 1 and not _is_deck(entry, _path(values[0], entry.beside)):
        parts = (part.strip() for part in values[0].as_path.rstrip(",").split(","))
        values = tuple(Value(part, part) for part in parts)
    return tuple(dict.fromkeys(_deck(entry, value) for value in values))


def shown(value: object) -> str:
    """A value as `check` prints it."""
    match value:
        case bool():
            return "true" if value else "false"
        case Seat():
            return str(value.level or "person")
        case dict():
            return listed(f"{name} = {shown(part)}" for name, part in value.items())
        case tuple():
            return listed(map(shown, value))
    return str(value)


def listed(words: Iterable[object]) -> str:
    return ", ".join(map(str, words))


def suggestion(word: str, allowed: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(folded(word), list(allowed), n=1)), None)


def quoted(text: str) -> str:
    """A value for a message: short, and cut off where a PIN has strayed into it."""
    text = legible(re.sub(r"(?is)(pin[\s=:\"']+)\d.*", r"\1...", text))
    return f'"{text}"' if len(text) <= 200 else f'"{text[:200]}..."'


def _wrong(entry: Entry, complaint: str) -> MistakeError:
    return MistakeError(f"{entry.key} {complaint}", entry.line)


def _some(entry: Entry) -> tuple[Value, ...]:
    if not entry.values:
        raise _wrong(entry, "has no value; give it one, or delete the line for the default")
    return entry.values


def _single(entry: Entry) -> Value:
    if len(_some(entry)) > 1:
        raise _wrong(entry, "takes one value, not a list")
    return entry.values[0]


def _words(entry: Entry) -> list[str]:
    words = [word for value in _some(entry) for word in re.findall(r"[^\s,;]+", value.text)]
    return words or [""]


def _chosen(entry: Entry, word: str, allowed: Mapping[str, T]) -> T:
    if folded(word) not in allowed:
        hint = _hint(word, allowed)
        raise _wrong(entry, f"cannot be {quoted(word)}{hint}; allowed: {listed(allowed)}")
    return allowed[folded(word)]


def _hint(word: str, allowed: Iterable[str]) -> str:
    nearest = suggestion(word, allowed)
    return f' (did you mean "{nearest}"?)' if nearest else ""


def _whole_number(text: str) -> int | None:
    # 1.000 is a thousand to some and one to others, so only "60.0" passes for whole.
    if digits := re.fullmatch(r"\+?([0-9]{1,9})(?:\.00?)?", text.strip()):
        return int(digits[1])
    if re.fullmatch(r"\w{1,20}", text):  # TOML's 1_800 and 0x10
        with contextlib.suppress(tomllib.TOMLDecodeError):
            whole = tomllib.loads(f"number = {text}")["number"]
            return whole if type(whole) is int else None
    return None


def _size(entry: Entry, word: str) -> int:
    cards = _whole_number(folded(word))
    if cards is None or cards not in SIZES:
        raise _wrong(entry, f"cannot be {quoted(word)}; allowed: {listed(SIZES)}")
    return cards


def _deck(entry: Entry, value: Value) -> str | Path:
    name, path = folded(value.text), _path(value, entry.beside)
    if value.text and name not in standard_ids() and _is_deck(entry, path):
        return path
    if name in built_in_ids():
        return name
    missing = f", and there is no folder or sheet {quoted(str(path))}" if value.text else ""
    raise _wrong(
        entry,
        f"cannot be {quoted(value.as_path)}{_hint(value.text, built_in_ids())}; "
        f"allowed: {listed(built_in_ids())}, a folder or a sheet{missing}",
    )


def _path(value: Value, beside: Path) -> Path:
    text = os.path.expanduser(value.as_path.replace("\\", "/"))  # noqa: PTH111 (Path's may raise)
    return Path(os.path.normpath(beside / text))


def _is_deck(entry: Entry, path: Path) -> bool:
    return isdir(path) or (suffix(path) in SHEETS and isfile(path)) or entry.stand_in(path) == path
