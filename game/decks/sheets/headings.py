"""Which row is the headings, if any is, and what each column holds."""

import re
import unicodedata
from typing import NamedTuple

from game.decks.sheets.table import Line, Table

COLUMNS = ("card", "partner", "title", "fact", "sound", "partner sound")
MOST_LINES_ABOVE = 10

Column = tuple[str, str]  # what it holds, and in which language ("" for any)

_HEADING = re.compile(r"(partner sound|sound)|(card|partner|title|fact)(?: ?\. ?([a-z]{2,3})\b.*)?")
# What people call two columns when they have not read the manual, without accents.
_USUAL_WORDS = """
    term terms definition definitions front back question questions answer answers word words
    meaning translation picture image photo name sum result problem solution vocabulary vocab
    prompt response match pair left right kanji reading side_1 side_2 side_a side_b card_1 card_2
    column_1 column_2 column1 column2 termino definicion pregunta respuesta palabra significado
    traduccion imagen nombre carta pareja terme mot reponse traduction recto verso carte nom
    begriff frage antwort wort bedeutung ubersetzung vorderseite ruckseite bild karte aufgabe
    ergebnis losung vokabel
"""
_USUAL = frozenset(_USUAL_WORDS.split())
_LANGUAGE_NAMES = {
    "en": "english ingles anglais englisch",
    "es": "spanish espanol espagnol spanisch castellano",
    "fr": "french frances francais franzosisch",
    "de": "german aleman allemand deutsch",
    "it": "italian italiano italien italienisch",
    "pt": "portuguese portugues portugais portugiesisch",
    "nl": "dutch neerlandes neerlandais niederlandisch nederlands",
    "pl": "polish polaco polonais polnisch polski",
    "ru": "russian ruso russe russisch русскии",
    "uk": "ukrainian ucraniano ukrainien ukrainisch",
    "el": "greek griego grec griechisch",
    "tr": "turkish turco turc turkisch turkce",
    "sv": "swedish sueco suedois schwedisch svenska",
    "cy": "welsh cymraeg",
    "ga": "irish gaeilge",
    "la": "latin latein",
    "ar": "arabic arabe arabisch العربية",
    "he": "hebrew hebreo hebreu hebraisch עברית",
    "hi": "hindi",
    "th": "thai",
    "zh": "chinese mandarin chino chinois chinesisch 中文",
    "ja": "japanese japones japonais japanisch 日本語",
    "ko": "korean coreano coreen koreanisch",
}
_LANGUAGES = {name: code for code, names in _LANGUAGE_NAMES.items() for name in names.split()}


class Headings(NamedTuple):
    columns: dict[Column, int]
    first: int  # the index of the first line that is a pair
    row: Line | None  # None when the sheet has no headings
    languages: tuple[str | None, str | None] = (None, None)


def column_of(cell: str) -> Column | None:
    found = _HEADING.fullmatch(_plain(cell))
    return (found[1] or found[2], found[3] or "") if found else None


def headings(table: Table, wanted: bool | None = None) -> Headings:
    """`wanted` overrules the guess at whether the sheet starts with headings."""
    lines = table.lines
    if wanted is False or not lines:
        return Headings(_first_two(lines), 0, None)
    for at, line in enumerate(lines[:MOST_LINES_ABOVE]):
        if _names_columns(line, lines[:at]):
            return Headings(_named(line, lines), at + 1, line)
    top = 0 if table.anki else _title_rows(lines)
    line, columns = lines[top], _first_two(lines[top:])
    if not (wanted or (not table.anki and _is_usual(line))):
        return Headings(columns, top, None)
    card, partner, *_others = [*(_language(cell) for cell in line.cells if cell), None]
    return Headings(_named(line, lines), top + 1, line, (card, partner))


def _names_columns(line: Line, above: list[Line]) -> bool:
    """The word "card" may also be one of a list's own words."""
    known = {column[0] for cell in line.cells if (column := column_of(cell))}
    if "card" not in known:
        return False
    under_title = len(above) == 1 and (line.filled == 1 or line.number > above[0].number + 1)
    narrow = all(other.filled == 1 for other in above)
    return not above or len(known) > 1 or (narrow and (line.filled > 1 or under_title))


def _title_rows(lines: list[Line]) -> int:
    """How many lone cells stand above rows that are pairs."""
    top = next((at for at, line in enumerate(lines[:4]) if line.filled > 1), 0)
    below = lines[top:]
    return top if _is_usual(below[0]) or all(line.filled > 1 for line in below) else 0


def _is_usual(line: Line) -> bool:
    cells = [cell for cell in line.cells if cell][:2]
    languages = [_language(cell) for cell in cells]
    if len(cells) == 2 and languages[0] and languages[0] == languages[1]:
        return False  # "English, anglais" is a pair
    words = (re.sub(r" ?\(.*", "", _plain(cell)).replace(" ", "_") for cell in cells)
    return all(
        language or word in _USUAL or column_of(word)
        for language, word in zip(languages, words, strict=True)
    )


def _named(row: Line, lines: list[Line]) -> dict[Column, int]:
    columns: dict[Column, int] = {}
    for at, cell in enumerate(row.cells):
        if column := column_of(cell):
            columns.setdefault(column, at)
    named = {name for name, _language in columns}
    if "card" in named:
        return columns
    below = [line for line in lines if line.number >= row.number]
    spare = (at for at in _in_use(below) if at not in columns.values())
    missing = ((name, "") for name in ("card", "partner") if name not in named)
    return columns | dict(zip(missing, spare, strict=False))


def _first_two(lines: list[Line]) -> dict[Column, int]:
    return dict(zip((("card", ""), ("partner", "")), _in_use(lines), strict=False))


def _in_use(lines: list[Line]) -> list[int]:
    return sorted({at for line in lines for at, cell in enumerate(line.cells) if cell})


def _language(cell: str) -> str | None:
    word, *rest = _plain(cell).split() or [""]
    return _LANGUAGES.get(word) if all(w.strip("()") in _USUAL for w in rest) else None


def _plain(cell: str) -> str:
    letters = unicodedata.normalize("NFKD", cell[:60].casefold())
    bare = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(re.sub(r"[_\-:*]", " ", bare).split())
