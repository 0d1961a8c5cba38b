"""Reads the worksheets of an ODS file, which stores the text that each cell shows."""

from collections.abc import Callable, Iterator
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from game.decks.failures import Failure, FailureError
from game.decks.limits import MOST_CELLS, MOST_COLUMNS
from game.decks.sheets.grid import SheetRow, Unusable
from game.decks.sheets.markup import subscript, superscript
from game.decks.skipping import Reason

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")
_SPACES = (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")


def ods_worksheets(xml: IO[bytes]) -> dict[str, Iterator[SheetRow]]:
    """Return the rows of each visible worksheet in a file's content.xml."""
    reader = _Reader()
    for _event, element in iterparse(xml):
        reader.take(element)
    return reader.worksheets


class _Reader:
    """Takes each element as it ends, and empties it, so that the whole tree is never held."""

    def __init__(self) -> None:
        self.worksheets: dict[str, Iterator[SheetRow]] = {}
        self._hidden_styles: set[str] = set()
        self._shifted_styles: dict[str, Callable[[str], str]] = {}
        self._rows: list[SheetRow] = []
        self._row_count = 0
        self._area = 0  # of the filled rows of every worksheet

    def take(self, element: Element) -> None:
        if element.tag == f"{_STYLE}style":
            self._take_style(element)
        elif element.tag == f"{_TABLE}table-row":
            self._take_row(element)
            element.clear()
        elif element.tag == f"{_TABLE}table":
            if element.get(f"{_TABLE}style-name") not in self._hidden_styles:
                self.worksheets[element.get(f"{_TABLE}name", "")] = iter(self._rows)
            self._rows, self._row_count = [], 0
            element.clear()
        elif element.tag in (f"{_OFFICE}text", f"{_OFFICE}presentation"):
            raise FailureError(Failure.A_DOCUMENT)

    def _take_style(self, style: Element) -> None:
        name = style.get(f"{_STYLE}name", "")
        for properties in style:
            if properties.get(f"{_TABLE}display") == "false":
                self._hidden_styles.add(name)
            position = properties.get(f"{_STYLE}text-position", "0")
            if not position.startswith("0"):
                is_lowered = position.startswith(("sub", "-"))
                self._shifted_styles[name] = subscript if is_lowered else superscript

    def _take_row(self, row: Element) -> None:
        cells: dict[int, str] = {}
        column = 0
        for cell in (child for child in row if child.tag in _CELLS):
            end = column + int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            if text := self._cell_text(cell):
                cells |= dict.fromkeys(range(column, min(end, MOST_COLUMNS)), text)
            column = end
        first = self._row_count + 1
        repeats = max(1, int(row.get(f"{_TABLE}number-rows-repeated", 1)))
        self._row_count += repeats
        if cells:
            self._area += repeats * (max(cells) + 1)
            if self._area > MOST_CELLS:
                raise FailureError(Failure.TOO_MANY_CELLS)
            self._rows += [SheetRow(first + copy, cells) for copy in range(repeats)]

    def _cell_text(self, cell: Element) -> str:
        text = " ".join(map(self._text, cell.iterfind(f"{_TEXT}p"))).strip()
        if cell.get(f"{_CALC}value-type") == "error":
            return Unusable(text, Reason.ERROR_CELL)
        if cell.find(f"{_TEXT}p") is not None:
            return text
        # A script may store only the value.
        stored = (cell.get(f"{_OFFICE}{kind}") for kind in ("value", "date-value", "time-value"))
        value = next(filter(None, stored), "")
        if value and cell.get(f"{_OFFICE}value-type") != "float":
            return Unusable(value, Reason.UNKNOWN_FORMAT)
        return value or cell.get(f"{_OFFICE}string-value", "").strip()

    def _text(self, element: Element) -> str:
        if element.tag in _SPACES:
            return " "
        inner = "".join(self._text(child) + (child.tail or "") for child in element)
        shift = self._shifted_styles.get(element.get(f"{_TEXT}style-name", ""), str)
        return shift((element.text or "") + inner)
