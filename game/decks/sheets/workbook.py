"""Cells from an Excel or OpenDocument file: the first sheet that shows anything."""

import io
import re
import zipfile
import zlib
from datetime import date, time, timedelta

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from game.decks.failures import Failure, FailureError
from game.decks.limits import MOST_SHEET_MEGABYTES
from game.decks.sheets.table import Date, Line, Table

_MOST_UNPACKED = 5 * MOST_SHEET_MEGABYTES * 1_000_000
_MOST_CELLS = 2_000_000
_EXCEL_CELL = re.compile(rb"""[<:]c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>""")
_OPEN_PART = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(\s[^<>]*)?/?>")
_REPEATS = re.compile(rb"""-repeated=["'](\d{1,12})""")


def table_of_workbook(content: bytes) -> Table:
    try:
        _refuse_if_vast(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible and (lines := _lines(book, sheet.name)):
                return Table(lines)
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, EOFError) as error:
        raise FailureError(Failure.NOT_A_SHEET) from error
    except (ValueError, RuntimeError, OverflowError) as error:  # a locked or malformed part
        raise FailureError(Failure.NOT_A_SHEET) from error
    return Table([])


def _lines(book: CalamineWorkbook, name: str) -> list[Line]:
    rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
    lines = (Line(number, [_text(cell) for cell in row]) for number, row in enumerate(rows, 1))
    return [line for line in lines if line.filled]


def _text(cell: object) -> str:
    if isinstance(cell, date | time | timedelta):
        return Date(cell)
    if isinstance(cell, bool):
        return str(cell).upper()
    # Fifteen digits are what a spreadsheet shows: 56 and 0.3, not 56.0 and 0.30000000000000004.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()


def _refuse_if_vast(content: bytes) -> None:
    """The library makes room for every cell up to the farthest, and aborts if there is none."""
    with zipfile.ZipFile(io.BytesIO(content)) as book:
        parts = [part for part in book.infolist() if part.filename.endswith(".xml")]
        if sum(part.file_size for part in parts) > _MOST_UNPACKED:
            raise FailureError(Failure.SHEET_TOO_LARGE)
        for part in parts:
            cells = _open_cells if part.filename == "content.xml" else _excel_cells
            if cells(book.read(part)) > _MOST_CELLS:
                raise FailureError(Failure.TOO_MANY_CELLS)


def _excel_cells(xml: bytes) -> int:
    rows, last = 0, b""
    for cell in _EXCEL_CELL.finditer(xml):
        rows, last = max(rows, int(cell[2])), max(last, cell[1].rjust(3, b"@"))
    return rows * sum(
        (letter - ord("@")) * place for letter, place in zip(last, (676, 26, 1), strict=False)
    )


def _open_cells(xml: bytes) -> int:
    row = column = rows = columns = 0
    for part in _OPEN_PART.finditer(xml):
        attributes = part[2] or b""
        times = int(repeats[1]) if (repeats := _REPEATS.search(attributes)) else 1
        if part[1] == b"table":
            row = 0
        elif part[1] == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value" in attributes:
                rows, columns = max(rows, row), max(columns, column)
    return rows * columns
