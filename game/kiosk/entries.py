"""The `key = value` lines of a kiosk file, however it was saved and typed.

The file is TOML, but `tomllib` alone will not do. It refuses `pin = 0042`, `yes` and curly
quotes, finds a line break in "C:\\new", and cannot say which line a key is on. So the lines are
cut up here, every value stays text until its key gives it a meaning, and `tomllib` reads the
escapes inside strings. A table, however it is written, goes to `tomllib` whole.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from game.decks.encoding import decoded
from game.decks.failures import FailureError

_MOST_ITEMS = 100
_LONGEST_VALUE = 1000
_LONGEST_TABLE = 20_000
_NOT_TEXT = "it is not plain text; save it as a text file in UTF-8"

_GAP = re.compile(r"(?:\s+|#.*)*+")
_KEY = re.compile(r"""["'“”‘’]?(\w[\w .-]*+)["'“”‘’]?[^\S\n]*=[^\S\n]*""")
_TABLE = re.compile(r"""(\[\s*)?["']?(\w+)["']?[^\S\n]*(?(1)\]|(?:\.|=[^\S\n]*\{))""")
_LINE = re.compile(r".*\n?")
_SECTION = re.compile(r".*\n?(?:(?![^\S\n]*\[).*\n?)*+")
_COMMA = re.compile(r"[^\S\n]*,[^\S\n]*")
_LINE_END = re.compile(r"[^\S\n]*(?:#.*)?(?:\n|\Z)")
_OPEN, _CLOSE = re.compile(r"\["), re.compile(r"\]")

_VALUE_ENDS = r"(?=[^\S\n]*+(?:[,\]#\n]|\Z))"
_LONG_STRING = re.compile(r'"""((?:\\.|[^\\])*?)"""(?!")' + r"|'''(.*?)'''(?!')", re.DOTALL)
_STRING = re.compile(rf"""(?:"((?:[^"\\\n]|\\.)*+)"|'([^'\n]*+)'){_VALUE_ENDS}""")
# No "=" in the looser forms, so that they never swallow a second setting on the same line.
_TYPED_STRING = re.compile(rf"""(?:["“”„«]([^=\n]*?)["“”»]|['‘’‚]([^=\n]*?)['‘’]){_VALUE_ENDS}""")
_WORDS = re.compile(r"""(?!["'“”„«‘’‚])[^\s#=\[\]{}][^\n#=\[\]{}]*""")
_WORDS_IN_LIST = re.compile(r"""(?!["'“”„«‘’‚])[^\s#=\[\]{},][^\n#=\[\]{},]*""")


# What to use for a path that is missing, if there is anything.
StandIn = Callable[[Path], Path | None]


class MistakeError(Exception):
    """Something wrong in a kiosk file, and its line if it has one."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Value(NamedTuple):
    text: str
    as_path: str  # differs where backslashes that separate folders look like escapes


class Cell(NamedTuple):
    line: int
    value: object


class Entry(NamedTuple):
    line: int
    key: str  # in lower case, with underscores
    values: tuple[Value, ...]
    beside: Path  # the folder that its paths start from
    stand_in: StandIn
    table: Mapping[str, Cell] | None = None  # in place of values


def entries(
    content: bytes, beside: Path, stand_in: StandIn, tables: Collection[str] = ()
) -> Iterator[Entry]:
    """`tables` are the keys that may hold one."""
    cursor = _Cursor(_text(content))
    while cursor.take(_GAP) and not cursor.at_end:
        start = cursor.peek(_TABLE)
        if start and start[2].lower() in tables:
            line, cells = cursor.line, _table(cursor, _SECTION if start[1] else _LINE, start[2])
            entry = Entry(line, start[2].lower(), (), beside, stand_in, cells)
        else:
            entry = _entry(cursor, beside, stand_in)
        yield entry


def _text(content: bytes) -> str:
    """Return the file's text, with plain line ends and no invisible marks from pasting."""
    try:
        text = decoded(content)
    except FailureError:
        raise MistakeError(_NOT_TEXT) from None
    if text.startswith("{\\rtf"):
        raise MistakeError(_NOT_TEXT)
    return re.sub(r"\r\n?", "\n", re.sub("[\ufeff\u200b]", "", text))


class _Cursor:
    def __init__(self, text: str) -> None:
        self.line = 1
        self._text = text
        self._at = 0

    @property
    def at_end(self) -> bool:
        return self._at == len(self._text)

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._text, self._at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = self.peek(pattern)
        if match:
            self._at = match.end()
            self.line += match[0].count("\n")
        return match


# No message here quotes the line, which may hold the PIN.
def _entry(cursor: _Cursor, beside: Path, stand_in: StandIn) -> Entry:
    line = cursor.line
    if cursor.take(_OPEN):
        raise MistakeError("there is no such [section]; delete this line", line)
    name = cursor.take(_KEY)
    if not name:
        raise MistakeError("write a setting as key = value, or start a comment with #", line)
    key = re.sub(r"[ -]+", "_", folded(name[1]).strip())
    if cursor.take(_LINE_END):
        return Entry(line, key, (), beside, stand_in)
    values = _bracketed(cursor) if cursor.take(_OPEN) else _on_one_line(cursor)
    if values is None or not cursor.take(_LINE_END):
        raise MistakeError(
            f"the value of {key_in_message(key)} cannot be read; write one setting a line, "
            'text as "text" and a list as ["one", "two"]',
            line,
        )
    return Entry(line, key, tuple(values), beside, stand_in)


def _table(cursor: _Cursor, extent: re.Pattern[str], key: str) -> dict[str, Cell]:
    line, taken = cursor.line, cursor.take(extent)
    text = taken[0] if taken else ""
    # A long string goes on over the following lines.
    while (text.count('"""') % 2 or text.count("'''") % 2) and len(text) < _LONGEST_TABLE:
        if cursor.at_end or not (taken := cursor.take(_LINE)):
            break
        text += taken[0]
    if len(text) >= _LONGEST_TABLE:
        raise MistakeError(f"a table has at most {_LONGEST_TABLE} characters", line)
    try:
        table = tomllib.loads(text)[key]
    except (ValueError, RecursionError) as error:
        at = re.search(r"at line (\d+)", str(error))
        raise MistakeError(
            f"{key.lower()} cannot be read; a table is plain TOML, with each name once and text "
            f'in straight quotes: {key.lower()} = {{ name = "text" }}',
            line + (int(at[1]) - 1 if at else 0),
        ) from None
    return {folded(name): Cell(line + _lines_before(name, text), table[name]) for name in table}


def _lines_before(name: str, text: str) -> int:
    found = re.search(rf"(?m)^[^\S\n]*{re.escape(name)}\s*=", text)
    return text.count("\n", 0, found.start()) if found else 0


def folded(word: str) -> str:
    """In lower case, and with the wide letters of Asian keyboards made plain."""
    return unicodedata.normalize("NFKC", word).lower()


def key_in_message(key: str) -> str:
    """No real key has digits, so any here may be a misplaced PIN."""
    return re.sub(r"\d", "*", key[:40])


def _bracketed(cursor: _Cursor) -> list[Value] | None:
    values: list[Value] = []
    while cursor.take(_GAP) and not cursor.take(_CLOSE):
        value = _value(cursor, _WORDS_IN_LIST)
        if value is None:
            return None
        _add(values, value, cursor)
        cursor.take(_GAP)
        cursor.take(_COMMA)
    return values


def _on_one_line(cursor: _Cursor) -> list[Value] | None:
    values: list[Value] = []
    while value := _value(cursor, _WORDS_IN_LIST if values else _WORDS):
        _add(values, value, cursor)
        if not cursor.take(_COMMA):
            break
    return values or None


def _add(values: list[Value], value: Value, cursor: _Cursor) -> None:
    if len(values) == _MOST_ITEMS:
        raise MistakeError(f"a list holds at most {_MOST_ITEMS} items", cursor.line)
    if len(value.text) > _LONGEST_VALUE:
        raise MistakeError(f"a value has at most {_LONGEST_VALUE} characters", cursor.line)
    values.append(value)


def _value(cursor: _Cursor, words: re.Pattern[str]) -> Value | None:
    if string := cursor.take(_LONG_STRING) or cursor.take(_STRING) or cursor.take(_TYPED_STRING):
        typed = string[1] or string[2] or ""
        try:
            text = tomllib.loads(f"text = {string[0]}")["text"]
        except tomllib.TOMLDecodeError:
            text = typed
        # In "C:\new\table.png" nobody means a line break and a tab.
        path = typed if re.search(r"[\x00-\x1f]", text) else text
        return Value(text.strip(), path.strip())
    bare = cursor.take(words)
    return Value(bare[0].strip(), bare[0].strip()) if bare else None
