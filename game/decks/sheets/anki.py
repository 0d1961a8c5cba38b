"""Anki's text export: its leading `#key:value` lines, and its cloze deletions."""

import re
from dataclasses import dataclass, field

_NOT_CARDS = ("guid column", "notetype column", "deck column", "tags column")
_KEYS = ("separator", "html", "tags", "columns", "notetype", "deck", "if matches", *_NOT_CARDS)
_HEADER = re.compile(f"#({'|'.join(_KEYS)}):([^\n]*)(?:\n|\\Z)", re.IGNORECASE)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
# The answer and the hint of {{c1::answer::hint}}.
_CLOZE = re.compile(r"\{\{c\d+::((?:(?!::|\{\{|\}\}).)*+)(?:::([^{}]*+))?\}\}")
_GAP = "___"


@dataclass
class AnkiHeader:
    """The `#key:value` lines. Text that is not from Anki has none."""

    values: dict[str, str] = field(default_factory=dict)
    line_count: int = 0

    @property
    def separator(self) -> str | None:
        value = self.values.get("separator", "")
        return value if len(value) == 1 else _SEPARATORS.get(self._word("separator"))

    @property
    def html(self) -> bool | None:
        """Whether the cells are HTML. None if the header does not say."""
        return {"true": True, "false": False}.get(self._word("html"))

    @property
    def deck_name(self) -> str:
        return self.values.get("deck", "").strip().rpartition("::")[2]

    def fields(self, cells: list[str]) -> list[str]:
        """Return a row without the columns that are Anki's own bookkeeping."""
        others = {self._word(key) for key in _NOT_CARDS}
        return [cell for column, cell in enumerate(cells, 1) if str(column) not in others]

    def _word(self, key: str) -> str:
        return self.values.get(key, "").strip(" \t,;").lower()


def split_header(text: str) -> tuple[AnkiHeader, str]:
    """Return the header and the text after it."""
    header, position = AnkiHeader(), 0
    while line := _HEADER.match(text, position):
        header.values[line[1].lower()] = line[2]
        header.line_count += 1
        position = line.end()
    return header, text[position:]


def with_cloze_opened(cells: list[str]) -> list[str]:
    """Make two cells of a cloze note's first: the sentence with gaps, and what fills them."""
    if not cells or not (answers := [found[1] for found in _CLOZE.finditer(cells[0])]):
        return cells
    sentence = _CLOZE.sub(lambda found: f"{_GAP} ({found[2]})" if found[2] else _GAP, cells[0])
    return [sentence, ", ".join(answers), *cells[1:]]
