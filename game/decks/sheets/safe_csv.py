"""Writes CSV in which text stays text, and reads such a cell back as it was."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

from game.decks.kinds import PICTURES, suffix
from game.decks.naming import one_line

ENCODING = "utf-8-sig"  # with the mark, Excel knows it for UTF-8

_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_ERROR_VALUE = re.compile(
    r"#(N/A|NV|N/D|NAME\?|NOM\?|¿NOMBRE\?|¡?(REF|DIV/0|VALUE|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG"
    r"|VALEUR|VALOR)!)|Err:5\d\d"
)
_JUST_TEXT = "\u2060"  # unseen, and dropped when the cell is read


def names_picture(cell: str) -> bool:
    return suffix(cell) in PICTURES and cell.lower() != suffix(cell)


def is_error_value(cell: str) -> bool:
    """Whether a cell is what a spreadsheet saves for a formula that failed, such as #N/A."""
    return bool(_ERROR_VALUE.fullmatch(cell))


def not_a_formula(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def escaped(text: str) -> str:
    """Return a cell that neither a spreadsheet nor the game takes for anything but text."""
    cell = not_a_formula(text)
    return cell + _JUST_TEXT if names_picture(cell) or is_error_value(cell) else cell


def unescaped(cell: str) -> str:
    """Return a cell's text, on one line."""
    return one_line(cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell)


def write_sheet(
    file: TextIO, headings: Sequence[str], rows: Iterable[Mapping[str, object]]
) -> None:
    """Write rows with every text in quotes. People's text must be `escaped` first."""
    sheet = csv.DictWriter(file, headings, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writeheader()
    sheet.writerows(rows)
