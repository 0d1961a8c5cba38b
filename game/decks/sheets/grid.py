"""A list as rows of cells, before any meaning is given to its columns."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple, Self

from game.decks.limits import MOST_COLUMNS
from game.decks.sheets.choices import Doubt
from game.decks.skipping import Reason

# Every guess is made from this many rows, so that only the columns in use are kept of the rest.
SAMPLE_ROWS = 200


class Unusable(str):
    """A cell that cannot go on a card, such as a formula's error. Its row is skipped."""

    reason: Reason

    def __new__(cls, shown: str, reason: Reason) -> Self:
        cell = super().__new__(cls, shown)
        cell.reason = reason
        return cell


class Media(str):
    """A cell that names a picture or a sound beside its text, as Anki's do."""

    text: str
    picture: str
    sound: str

    def __new__(cls, text: str, picture: str, sound: str) -> Self:
        cell = super().__new__(cls, picture or text or sound)
        cell.text, cell.picture, cell.sound = text, picture, sound
        return cell


class Unformatted(str):
    """A number from a workbook whose number formats cannot be read: 0.5 may show as 50%."""


class RowStyle(Enum):
    """What the file's own markup says about a row."""

    PLAIN = auto()
    BOLD = auto()
    HEADING = auto()  # it names the columns
    TITLE = auto()  # a title or a note, and not part of the list


class SheetRow(NamedTuple):
    """A row with something in it."""

    number: int  # as a spreadsheet shows it
    cells: dict[int, str]  # by column. None is empty or has spaces round it
    style: RowStyle = RowStyle.PLAIN
    doubt: Doubt | None = None  # about how it was split
    may_hide_errors: bool = False  # a cell that shows an error reads as empty


class CellGrid:
    """The rows of one worksheet or text. Those after the sample can be read only once."""

    def __init__(self, rows: Iterator[SheetRow], *, may_have_heading: bool = True) -> None:
        self.sample = list(islice(rows, SAMPLE_ROWS))
        self.rest = rows
        self.may_have_heading = may_have_heading


def filled_cells(cells: Iterable[str]) -> dict[int, str]:
    """Return the cells that are not empty, by column and without the spaces round them."""
    stripped = map(str.strip, islice(cells, MOST_COLUMNS))
    return {column: cell for column, cell in enumerate(stripped) if cell}
