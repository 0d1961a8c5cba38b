"""Cells from text: CSV with any separator, pasted rows, and Quizlet's and Anki's exports."""

import csv
import io
import itertools
import re
from collections.abc import Iterator

from game.decks.failures import Failure, FailureError
from game.decks.limits import MOST_PAIRS, MOST_SHEET_MEGABYTES
from game.decks.sheets import anki
from game.decks.sheets.headings import MOST_LINES_ABOVE, column_of
from game.decks.sheets.table import Line, Table

_SEPARATORS = "\t;,"  # the first wins a tie: "1,5;2,5" is two numbers
_STATED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_FENCED = re.compile(r"```\w*\n(.*)```", re.DOTALL)  # as copied from a chat
_SAMPLE = 50_000

csv.field_size_limit(MOST_SHEET_MEGABYTES * 1_000_000)  # a long cell costs its row, not the sheet


def table_of_text(text: str, usual: str = "\t") -> Table:
    """`usual` is the separator when the text itself does not settle it."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[1]
    header, text = anki.header(text)
    separator = header.separator
    if stated := _STATED.match(text):
        separator, text = stated[1], text[stated.end() :]
    if separator in (None, '"'):
        separator = _separator(text[:_SAMPLE], usual)
    lines = _lines(text, str(separator), header.lines + 1)
    return header.table(lines, str(separator))


def _separator(sample: str, usual: str) -> str:
    def merit(separator: str) -> tuple[int, float]:
        rows = _rows(sample, separator, strict=False)
        filled = [cells for row in rows if (cells := [cell for cell in row if cell.strip()])]
        top = (row for row in filled[:MOST_LINES_ABOVE] if len(row) > 1)
        headings = max((sum(column_of(cell) is not None for cell in row) for row in top), default=0)
        share = sum(len(row) > 1 for row in filled) / max(1, len(filled))
        return headings if headings > 1 else 0, share

    best = max(_SEPARATORS, key=merit)
    headings, share = merit(best)
    if headings or share > 0.5:
        return best
    if "\t" in sample or usual == "\t":
        return "\t"
    return max(_SEPARATORS, key=lambda mark: (sample.count(mark), mark == usual))


def _lines(text: str, separator: str, first: int) -> list[Line]:
    try:
        return _numbered(_rows(text, separator, strict=True), first)
    except csv.Error:
        pass
    text = re.sub(f'" +(?=[{re.escape(separator)}\n]|\\Z)', '"', text)
    read = itertools.count(first)
    try:
        rows = zip(_rows(text, separator, strict=True), read, strict=False)
        return _numbered((row for row, _number in rows), first)
    except csv.Error:
        pass
    # Quizlet quotes nothing, so there a quotation mark is just text.
    if separator == "\t":
        return _numbered((line.split("\t") for line in text.split("\n")), first)
    lines = _numbered(_rows(text, separator, strict=False), first)
    broken = next(read)
    if any("\n" in cell for line in lines if line.number == broken for cell in line.cells):
        raise FailureError(Failure.OPEN_QUOTE, str(broken))
    return lines


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    spaced = separator != " "
    return csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=spaced, strict=strict
    )


def _numbered(rows: Iterator[list[str]], first: int) -> list[Line]:
    lines = []
    for number, row in enumerate(rows, first):
        if any(cells := [cell.strip() for cell in row]):
            lines.append(Line(number, cells))
        if len(lines) > MOST_PAIRS + MOST_LINES_ABOVE:
            raise FailureError(Failure.TOO_MANY_PAIRS)
    return lines
