"""The keys that may hold a TOML table: text by language, colours and access settings."""

import re
from collections.abc import Mapping
from dataclasses import fields
from enum import Enum
from typing import NamedTuple, get_args, get_type_hints

from game.colours import Colour
from game.kiosk import values
from game.kiosk.entries import Entry, MistakeError, Value, folded, key_in_message
from game.language import Words
from game.settings import Settings

_MOST_LANGUAGES = 6
_LANGUAGE_CODE = re.compile(r"(?!pin)[a-z]{2,3}(?:[-_][a-z]{2,4})?")
# A kiosk is always fullscreen and has no earned card backs. The others are keys of their own.
_NOT_ACCESS = ("fullscreen", "back", "tabletop", "theme", "language", "volume")


class Colours(NamedTuple):
    main: Colour | None = None
    accent: Colour | None = None

    def __str__(self) -> str:
        return values.listed(f"{name} {value}" for name, value in self._asdict().items() if value)


def text(entry: Entry) -> str | Words | None:
    """One line, or one for each language. They need not be languages that the game speaks."""
    if entry.table is None:
        return values.line(entry)
    lines = {}
    for code, part in _parts(entry).items():
        if not _LANGUAGE_CODE.fullmatch(code):
            raise _unknown(entry, code, "a language's code, such as en or es")
        if line := values.line(part):
            lines[code] = line
    if len(lines) > _MOST_LANGUAGES:
        raise MistakeError(f"{entry.key} has over {_MOST_LANGUAGES} languages", entry.line)
    return lines or None


def colours(entry: Entry) -> Colours:
    if entry.table is None:
        return Colours(_colour(entry))
    parts = _parts(entry)
    for name in parts:
        if name not in Colours._fields:
            raise _unknown(entry, name, values.listed(Colours._fields))
    return Colours(**{name: _colour(part) for name, part in parts.items()})


def access(entry: Entry) -> Mapping[str, object]:
    """What every visit starts with, by the names of the fields of `Settings`."""
    if entry.table is None:
        raise MistakeError("access is a table; write access.large_text = true", entry.line)
    kinds = get_type_hints(Settings)
    names = [field.name for field in fields(Settings) if field.name not in _NOT_ACCESS]
    chosen = {}
    for name, part in _parts(entry).items():
        if name not in names:
            raise _unknown(entry, name, values.listed(names))
        chosen[name] = _setting(part, kinds[name])
    return chosen


def _setting(entry: Entry, kind: type) -> object:
    if kind is bool:
        return values.yes_or_no(entry)
    if kind is int:
        return values.number(entry, 0, 100, "%")
    allowed = list(kind) if isinstance(kind, type) and issubclass(kind, Enum) else get_args(kind)
    return values.choice(entry, {str(value): value for value in allowed})


def _colour(entry: Entry) -> Colour:
    written = folded(entry.values[0].text) if len(entry.values) == 1 else ""
    digits = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", written)
    if not digits:
        raise MistakeError(f'{entry.key} must be one colour in quotes, like "#0b3d5c"', entry.line)
    return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])


def _parts(entry: Entry) -> dict[str, Entry]:
    """Each part as a line of its own, so that it is read and refused like any other."""
    parts = {}
    for name, (line, value) in (entry.table or {}).items():
        key = f"{entry.key}.{key_in_message(name)}"
        if not isinstance(value, str | int | float):
            raise MistakeError(f"{key} takes one value", line)
        parts[name] = entry._replace(line=line, key=key, values=(Value(str(value), str(value)),))
    return parts


def _unknown(entry: Entry, name: str, allowed: str) -> MistakeError:
    assert entry.table
    key = f"{entry.key}.{key_in_message(name)}"
    return MistakeError(f"there is no key {key}; allowed: {allowed}", entry.table[name].line)
