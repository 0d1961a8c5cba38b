"""Splits a kiosk file into settings, forgiving the slips that the manual lists.

`tomllib` cannot read the whole file: it refuses those slips, and does not say which line a key is
on. So a value stays as it was typed until its key's parser asks for it as text, a path or a number.
No error here quotes the file, which holds the PIN.
"""

import os
import re
import tomllib
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

_MOST_ITEMS = 100
_LONGEST_VALUE = 1000

# The grammar: TOML's, with any quotes or none, and a list's brackets and commas left optional.
# Only a true TOML string may hold "=", so that a slip never swallows a second setting on its line.
_SPACE = r"[^\S\n]*+"
_GAP = r"(?:[\s,]++|#.*+)*+"
_NAME = rf"""["'“”‘’]?\w[\w -]*+["'“”‘’]?{_SPACE}"""
_KEY = rf"{_NAME}(?:\.{_SPACE}{_NAME}){{0,2}}"
_LONG_STRING = r'(?>(?s:"""(?:\\.|[^\\])*?"""(?!")' + r"|'''.*?'''(?!')))"
_STRING = r'"(?:[^"\\\n]|\\.)*+"' + r"|'[^'\n]*+'"
_LOOSE_STRING = r"""["“”„«][^=\n]*?["“”»]|['‘’‚][^=\n]*?['‘’]"""
_NO_QUOTE = r"""(?!["'“”„«‘’‚\s])"""
_WORD = rf"{_NO_QUOTE}[^\n#=\[\]{{}},]++"
_ITEM = rf"(?:{_LONG_STRING}|{_STRING}|{_LOOSE_STRING}|{_WORD})(?={_SPACE}(?:[,\]}}#\n]|\Z))"
# Unquoted text keeps its commas, up to an inline table's next key or its end.
_PHRASE = rf"{_NO_QUOTE}(?:(?!,[^,=#\n]*+=|,{_SPACE}}})[^\n#=\[\]{{}}])++"
_VALUE = rf"(?>\[(?:{_GAP}{_ITEM})*+{_GAP}\]|{_PHRASE}|(?:{_ITEM}{_SPACE},?{_SPACE})*+)"
_INLINE_TABLE = rf"\{{{_SPACE}(?:{_KEY}={_SPACE}{_VALUE}{_SPACE},?{_SPACE})*+\}}"
_PAIR = rf"(?P<key>{_KEY})={_SPACE}(?P<value>{_INLINE_TABLE}|{_VALUE})"
_SECTION = rf"\[{_SPACE}(?P<section>{_NAME})\]"
_STATEMENT = re.compile(rf"{_SPACE}(?:{_SECTION}|{_PAIR}|){_SPACE}(?:#.*+)?(?:\n|\Z)")

# Returns the path to use in place of a missing one, if there is any.
StandIn = Callable[[Path], Path | None]


class MistakeError(Exception):
    """A mistake in a kiosk file, with its line if it has one."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Setting:
    """A key as it is written: with a value, a list, or a table of more settings."""

    key: str  # in full, such as "access.low_reach". The whole file is a table with no key
    line: int
    folder: Path  # where relative paths start
    stand_in: StandIn
    typed: tuple[str, ...] = ()  # the value or the list's items, with their quotes
    table: dict[str, "Setting"] | None = None

    def mistake(self, complaint: str) -> MistakeError:
        """Return an error whose message is the key and then the complaint."""
        return MistakeError(f"{masked(self.key)} {complaint}", self.line)

    def items(self, may_be_empty: bool = False) -> list["Setting"]:
        """Return a setting for each item of the list. A single value is a list of one."""
        if self.table is not None:
            raise self.mistake("takes one value or a list, not a table")
        if not self.typed and not may_be_empty:
            raise self.mistake("has no value; give it one, or delete the line for the default")
        if len(self.typed) > _MOST_ITEMS:
            raise self.mistake(f"may list at most {_MOST_ITEMS} items")
        return [replace(self, typed=(item,)) for item in self.typed]

    def text(self, is_path: bool = False) -> str:
        """Return the one value, without its quotes."""
        if len(self.items()) > 1:
            raise self.mistake("takes one value, not a list")
        text = _unquoted(self.typed[0], is_path).strip()
        if len(text) > _LONGEST_VALUE:
            raise self.mistake(f"may have at most {_LONGEST_VALUE} characters in a value")
        return text

    def path(self) -> Path:
        """Return the one value as an absolute path. It may use either kind of slash."""
        text = self.text(is_path=True).replace("\\", "/")
        text = os.path.expanduser(text)  # noqa: PTH111 (Path's may raise)
        return Path(os.path.normpath(self.folder / text))

    def split(self, separator: str, may_be_empty: bool = False) -> list["Setting"]:
        """Like `items`, but also split each at a pattern, for a list that lacks its brackets."""
        texts = [item.text() for item in self.items(may_be_empty)]
        parts = [part for text in texts for part in re.split(separator, text) if part.strip()]
        return [self.with_text(part) for part in parts or texts]

    def with_text(self, text: str) -> "Setting":
        """Return this setting with another value. Curly quotes keep backslashes as they are."""
        return replace(self, typed=(f"“{text}”",))


def read_settings(text: str, folder: Path, stand_in: StandIn) -> Setting:
    """Return a whole file as a table of settings."""
    text = re.sub("[\ufeff\u200b]", "", text)  # invisible marks that come with pasted text
    text = re.sub(r"\r\n?", "\n", text)
    file = Setting("", 0, folder, stand_in, table={})
    section, line, position = "", 1, 0
    while position < len(text):
        statement = _STATEMENT.match(text, position)
        if not statement:
            raise MistakeError(_why_unreadable(text[position:]), line)
        if statement["section"]:
            section = statement["section"]
            _add(file, _names(section), "{}", line)
        elif statement["key"]:
            _add(file, _names(section) + _names(statement["key"]), statement["value"], line)
        line += statement[0].count("\n")
        position = statement.end()
    return file


def folded(text: str) -> str:
    """Return the text in lower case, with the wide letters of Asian keyboards made plain."""
    return unicodedata.normalize("NFKC", text).lower()


def masked(key: str) -> str:
    """Return a key for a message. Its digits are hidden, since they may be a misplaced PIN."""
    return re.sub(r"\d", "*", key[:40])


def _names(key: str) -> list[str]:
    """Split a dotted key into names, in lower case, with underscores and without quotes."""
    return [re.sub("[ -]+", "_", folded(name).strip()) for name in re.findall(r"\w[\w -]*", key)]


def _add(parent: Setting, names: list[str], value: str, line: int) -> None:
    """Put a value in a table, under a dotted key. Only a table may be named more than once."""
    assert parent.table is not None
    name, *deeper = names
    is_table = bool(deeper) or value.startswith("{")
    key = f"{parent.key}.{name}".lstrip(".")
    earlier = parent.table.get(name)
    if earlier and not (is_table and earlier.table is not None):
        raise MistakeError(f"{masked(key)} is already set on line {earlier.line}", line)
    if not is_table:
        parent.table[name] = replace(parent, key=key, line=line, typed=_items(value), table=None)
        return
    table = parent.table.setdefault(name, replace(parent, key=key, line=line, table={}))
    if deeper:
        _add(table, deeper, value, line)
    else:
        for pair in re.finditer(_PAIR, value):
            _add(table, _names(pair["key"]), pair["value"], line)


def _items(value: str) -> tuple[str, ...]:
    """Return a value's items as they were typed, without the comments between them."""
    if re.match(_PHRASE, value):
        return (value,)
    return tuple(item for item in re.findall(rf"#.*|({_ITEM})", value) if item)


def _unquoted(typed: str, is_path: bool) -> str:
    """Return an item's text. A true TOML string has its escapes read, and any other has none."""
    if re.match(_NO_QUOTE, typed):
        return typed
    inside = typed[3:-3] if re.fullmatch(_LONG_STRING, typed) else typed[1:-1]
    try:
        text: str = tomllib.loads(f"text = {typed}")["text"]
    except tomllib.TOMLDecodeError:
        return inside
    # In "C:\new\table.png" nobody means a line break and a tab.
    return inside if is_path and re.search(r"[\x00-\x1f]", text) else text


def _why_unreadable(statement: str) -> str:
    if key := re.match(rf"({_KEY})=", statement.lstrip()):
        return (
            f"the value of {masked('.'.join(_names(key[1])))} cannot be read; write one setting a "
            'line, text as "text", a list as ["one", "two"] and a table as { name = "text" }'
        )
    return "write a setting as key = value, or start a comment with #"
