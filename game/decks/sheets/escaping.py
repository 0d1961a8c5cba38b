"""Text in a cell: written so that it stays text, and read back as it was."""

import re

from game.decks.kinds import PICTURES, suffix
from game.decks.naming import one_line

_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_NOT_A_FILE = "\u2060"  # unseen, and dropped when the cell is read


def names_picture(cell: str) -> bool:
    return suffix(cell) in PICTURES and cell.lower() != suffix(cell)


def not_a_formula(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def escaped(text: str) -> str:
    cell = not_a_formula(text)
    return cell + _NOT_A_FILE if names_picture(cell) else cell


def unescaped(cell: str) -> str:
    return one_line(cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell)
