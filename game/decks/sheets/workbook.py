"""Makes a grid of each worksheet of a workbook, with the cells as the sheet shows them."""

import contextlib
import io
import re
import struct
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Any

from game.decks.failures import Failure, FailureError
from game.decks.limits import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, MOST_SHEET_MEGABYTES
from game.decks.sheets.formats import ZIP, refuse_by_parts
from game.decks.sheets.grid import CellGrid, RowStyle, SheetRow, Unformatted, Unusable
from game.decks.sheets.markup import subscript, superscript
from game.decks.sheets.opendocument import ods_worksheets
from game.decks.skipping import Reason

_MOST_UNPACKED = 5 * MOST_SHEET_MEGABYTES * 1_000_000
_DATA_PARTS = (".xml", ".bin", ".rels")  # unlike pictures, which are never unpacked
_FILLED_CELL = re.compile(rb"""[<:]c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>""")
_XLSB_SIZE = re.compile(rb"\x94\x01\x10(.{16})", re.DOTALL)
# A formula without its result, as scripts write them. An empty result has the type "str".
_UNCALCULATED = re.compile(rb"""<c (?![^<>]*t="str")[^<>]*><f>[^<]*</f>(<v ?/>|<v></v>)?</c>""")
# Excel shows these two as the computer's region writes dates. Year first, nobody misreads them.
_REGIONAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}

# openpyxl warns of each feature that it would lose in saving, which the game never does.
warnings.filterwarnings("ignore", module="openpyxl")

Worksheets = dict[str, Iterator[SheetRow]]


def worksheets(content: bytes) -> dict[str, CellGrid]:
    """Return the visible worksheets that have anything on them, by name."""
    with _refusing_damage():
        grids = {name: CellGrid(_guarded(rows)) for name, rows in _open(content).items()}
    return {name: grid for name, grid in grids.items() if grid.sample}


@contextlib.contextmanager
def _refusing_damage() -> Iterator[None]:
    """Turn whatever a library raises at a damaged file into a failure that players can read."""
    try:
        yield
    except (FailureError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        raise FailureError(Failure.NOT_A_SHEET) from error


def _guarded(rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
    with _refusing_damage():
        yield from rows


def _open(content: bytes) -> Worksheets:
    if not content.startswith(ZIP):
        return _unformatted_worksheets(content)
    with zipfile.ZipFile(io.BytesIO(content)) as book:
        refuse_by_parts(book.namelist())
        parts = [part for part in book.infolist() if part.filename.endswith(_DATA_PARTS)]
        if sum(part.file_size for part in parts) > _MOST_UNPACKED:
            raise FailureError(Failure.SHEET_TOO_LARGE)
        if "content.xml" in book.namelist():
            return ods_worksheets(book.open("content.xml"))
        is_calculated = True
        for part in parts:
            data = book.read(part)
            if (_xlsb_area if part.filename.endswith(".bin") else _xlsx_area)(data) > MOST_CELLS:
                raise FailureError(Failure.TOO_MANY_CELLS)
            is_calculated = is_calculated and not (b"<f>" in data and _UNCALCULATED.search(data))
    # openpyxl reads neither XLSB nor Strict XLSX, and refuses some styles that Excel accepts.
    with contextlib.suppress(Exception):
        if found := _xlsx_worksheets(content, is_calculated):
            return found
    return _unformatted_worksheets(content)


def _xlsx_area(xml: bytes) -> int:
    """Count the cells up to the farthest. calamine makes room for all, and aborts if it cannot."""
    rows, last = 0, b""
    for cell in _FILLED_CELL.finditer(xml):
        rows, last = max(rows, int(cell[2])), max(last, cell[1].rjust(3, b"@"))
    digits = zip(last, (676, 26, 1), strict=False)
    return rows * sum((letter - ord("@")) * place for letter, place in digits)


def _xlsb_area(records: bytes) -> int:
    if not (records.startswith(b"\x81\x01") and (size := _XLSB_SIZE.search(records[:500]))):
        return 0
    _first_row, last_row, _first_column, last_column = struct.unpack("<4I", size[1])
    return int((last_row + 1) * (last_column + 1))


def _xlsx_worksheets(content: bytes, is_calculated: bool) -> Worksheets:
    import openpyxl

    book = openpyxl.load_workbook(
        io.BytesIO(content),
        read_only=True,
        data_only=is_calculated,
        keep_links=False,
        rich_text=True,
    )
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return {sheet.title: _xlsx_rows(sheet, book.epoch.year == 1904) for sheet in visible}


def _xlsx_rows(sheet: Any, date1904: bool) -> Iterator[SheetRow]:
    sheet.reset_dimensions()  # the size that a file states is often wrong
    for number, row in enumerate(islice(sheet.rows, MOST_ROWS), 1):
        filled = [cell for cell in row[:MOST_COLUMNS] if cell.value is not None]
        cells = {cell.column - 1: text for cell in filled if (text := _xlsx_text(cell, date1904))}
        if cells:
            is_bold = all(cell.font.bold for cell in filled)
            yield SheetRow(number, cells, RowStyle.BOLD if is_bold else RowStyle.PLAIN)


def _xlsx_text(cell: Any, date1904: bool) -> str:
    value = cell.value
    if cell.data_type == "e":
        return Unusable(value, Reason.ERROR_CELL)
    if cell.data_type == "f":
        return Unusable(str(getattr(value, "text", value)), Reason.UNCALCULATED)
    if isinstance(value, list):  # text in runs of different fonts
        return _unescaped("".join(map(_run_text, value)))
    if isinstance(value, str):
        return _unescaped(value)
    if isinstance(value, bool) or cell.number_format in ("General", "@"):
        return _general(value)
    return _formatted(value, cell.number_format, date1904)


def _run_text(run: Any) -> str:
    position = None if isinstance(run, str) else run.font.vertAlign
    if position == "superscript":
        return superscript(run.text)
    return subscript(run.text) if position == "subscript" else str(run)


def _unescaped(text: str) -> str:
    """XLSX writes a control character, such as a carriage return, as _x000D_."""
    return re.sub("_x00[01][0-9A-F]_", " ", text).strip()


def _formatted(value: float | date | time | timedelta, number_format: str, date1904: bool) -> str:
    from xlfmt import format_value  # type: ignore[import-untyped]

    if isinstance(value, timedelta):
        value = value / timedelta(days=1)
    try:
        text = format_value(value, _REGIONAL_DATES.get(number_format, number_format), date1904)
    except (ValueError, ArithmeticError):
        return Unusable(str(value), Reason.UNKNOWN_FORMAT)
    return " ".join(text.split())


def _general(value: object) -> str:
    """Write a value with no format: 56 and 0.3, and not 56.0 and 0.30000000000000004."""
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip()


def _unformatted_worksheets(content: bytes) -> Worksheets:
    """Read any workbook with calamine, which gives values without their formats."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return {
        sheet.name: _unformatted_rows(book.get_sheet_by_name(sheet.name, load_merged_cells=False))
        for sheet in book.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
    }


def _unformatted_rows(sheet: Any) -> Iterator[SheetRow]:
    if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MOST_CELLS:
        raise FailureError(Failure.TOO_MANY_CELLS)
    for number, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
        texts = map(_unformatted_text, row[:MOST_COLUMNS])
        if cells := {column: text for column, text in enumerate(texts) if text}:
            yield SheetRow(number, cells, may_hide_errors=True)


def _unformatted_text(value: object) -> str:
    if isinstance(value, datetime | date | time | timedelta):
        return Unusable(str(value), Reason.UNKNOWN_FORMAT)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Unformatted(_general(value))
    return _general(value)
