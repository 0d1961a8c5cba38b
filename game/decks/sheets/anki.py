"""Anki's text export: its leading `#key:value` lines, and the HTML in its cells."""

import html
import re
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

from game.decks.sheets.headings import column_of
from game.decks.sheets.table import Line, Table

_NOT_CARDS = ("guid column", "notetype column", "deck column", "tags column")
_KEYS = ("separator", "html", "tags", "columns", "notetype", "deck", "if matches", *_NOT_CARDS)
_HEADER = re.compile(f"#({'|'.join(_KEYS)}):([^\n]*)(?:\n|\\Z)", re.IGNORECASE)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}

_PICTURE = re.compile(r"""<img\s[^<>]*?\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)
_SOUND = re.compile(r"\[sound:([^\[\]]+)\]")
_UNSEEN = re.compile(r"<(style|script)\b[^<>]*>[^<]*</\1>", re.IGNORECASE)
_BREAK = re.compile(r"</?(br|div|p|li|tr|td|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<[/!]?[A-Za-z-][^<>]*>")


class Field(NamedTuple):
    text: str
    picture: str
    sound: str


@dataclass
class Header:
    values: dict[str, str] = field(default_factory=dict)
    lines: int = 0

    @property
    def separator(self) -> str | None:
        value = self.values.get("separator", "")
        return value if len(value) == 1 else _SEPARATORS.get(self._word("separator"))

    def table(self, lines: list[Line], separator: str) -> Table:
        if not self.lines:
            return Table(lines)
        names = [name.strip() for name in self.values.get("columns", "").split(separator)]
        if ("card", "") in map(column_of, names):
            lines = [Line(self.lines, names), *lines]
        others = {self._word(key) for key in _NOT_CARDS}
        lines = [
            Line(number, [cell for at, cell in enumerate(cells, 1) if str(at) not in others])
            for number, cells in lines
        ]
        name = self.values.get("deck", "").strip().rpartition("::")[2]
        filled = [line for line in lines if line.filled]
        return Table(filled, anki=True, html=self._word("html") == "true", name=name)

    def _word(self, key: str) -> str:
        return self.values.get(key, "").strip(" \t,;").lower()


def header(text: str) -> tuple[Header, str]:
    """And the text after it."""
    found, at = Header(), 0
    while line := _HEADER.match(text, at):
        found.values[line[1].lower()] = line[2]
        found.lines += 1
        at = line.end()
    return found, text[at:]


def field_of(cell: str, is_html: bool) -> Field:
    sound = found[1] if (found := _SOUND.search(cell)) else ""
    text = _SOUND.sub("", cell)
    if not is_html:
        return Field(text.strip(), "", sound)
    picture = "".join(found.groups("")) if (found := _PICTURE.search(text)) else ""
    text = _TAG.sub("", _BREAK.sub(" ", _UNSEEN.sub("", text)))
    return Field(_unescaped(text).strip(), _unescaped(picture), _unescaped(sound))


def spellings(name: str) -> tuple[str, ...]:
    """Some versions of Anki write a file's name as an address, with %20 for a space."""
    return name, unquote(name)


def _unescaped(text: str) -> str:
    try:
        return html.unescape(text)
    except ValueError:  # a number of thousands of digits
        return text
