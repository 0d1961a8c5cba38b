"""Makes a grid of text: CSV, pasted rows, a typed list, or the export of Quizlet or Anki."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from game.decks.failures import Failure, FailureError
from game.decks.limits import MOST_ROWS
from game.decks.sheets import anki
from game.decks.sheets import lines as typed
from game.decks.sheets.choices import ALTERNATE_LINES, NO_SEPARATOR, Doubt
from game.decks.sheets.grid import SAMPLE_ROWS, CellGrid, RowStyle, SheetRow, filled_cells
from game.decks.sheets.lines import TextLine
from game.decks.sheets.markup import is_html, shown_cell
from game.decks.sheets.separators import (
    DELIMITERS,
    Guess,
    Splitter,
    guess_separator,
    heading_delimiter,
    is_split,
    separator_doubt,
    split,
)
from game.language import _

_STATED = re.compile(r'"?sep=([^"\n])"?[,;\t]*\n', re.IGNORECASE)
_MAY_HAVE_MARKUP = re.compile(r"[<&\\]|\[[s/]|\{\{")
_MOST_OFFERED = 6


@dataclass
class SplitText:
    """A text's grid, and how it was split."""

    grid: CellGrid
    separator: str
    separators: list[str]  # those worth offering
    name: str  # if the text gives one
    doubts: list[Doubt] = field(default_factory=list)


def split_text(text: str, separator: str | None, is_csv: bool = False) -> SplitText:
    """Split a text at the separator, or at the likeliest if that is None."""
    text = text.lstrip("\ufeff").replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
    header, text = anki.split_header(text.rstrip("\x1a\n"))
    stated = header.separator
    if found := _STATED.match(text):
        stated, text = found[1], text[found.end() :]
    if stated is None and "\t" in text and (header.line_count or "{{c1::" in text):
        stated = "\t"  # Anki's own
    if text.count("\n") > MOST_ROWS:
        raise FailureError(Failure.TOO_MANY_PAIRS)
    lines = typed.unframed(typed.lines_of(text, header.line_count + 1, stated))

    # A sheet with the game's own headings, and Anki's export, are taken exactly as they are.
    own_mark = heading_delimiter(_sample(lines))
    if own_mark is None and not header.line_count:
        lines = typed.tidied(typed.rows_of_one_line(lines))
        own_mark = heading_delimiter(_sample(lines))
    sample = _sample(lines)
    guess = guess_separator(sample, is_csv)
    if (known := stated or own_mark) is not None:
        guess = Guess(known, guess.others)
    elif typed.is_alternating(lines, guess.mark):
        guess = Guess(ALTERNATE_LINES, guess.others)

    mark = guess.mark if separator is None else separator
    doubts = [guess.doubt] if guess.doubt and separator is None else []
    if separator and separator != ALTERNATE_LINES and not any(is_split(s, mark) for s in sample):
        doubts.append(separator_doubt(_("No line has the chosen separator.")))

    if mark == ALTERNATE_LINES:
        rows = typed.alternate_rows(lines)
    elif header.line_count:
        rows = _anki_rows(lines, mark, header)
    else:
        rows = _rows(lines, mark, is_typed=own_mark is None)
    if header.line_count or own_mark is None:
        rows = _without_markup(rows, _has_html(lines, mark) if header.html is None else header.html)
    offered = list(dict.fromkeys([guess.mark, *guess.others, *DELIMITERS[:3]]))[:_MOST_OFFERED]
    offered = list(dict.fromkeys([*offered, ALTERNATE_LINES, NO_SEPARATOR, mark]))
    grid = CellGrid(rows, may_have_heading=not header.line_count)
    return SplitText(grid, mark, offered, header.deck_name, doubts)


def _sample(lines: list[TextLine]) -> list[str]:
    return list(
        islice((line.text for line in lines if line.style is not RowStyle.TITLE), SAMPLE_ROWS)
    )


def _rows(lines: list[TextLine], mark: str, is_typed: bool) -> Iterator[SheetRow]:
    sample = _sample(lines)
    splitter = Splitter(mark, sample)
    is_aligned = is_typed and mark == "\t" and _is_aligned_with_tabs(sample)
    if is_typed and mark == "\t":
        lines = typed.with_definitions_joined(lines)
    for line in lines:
        if line.style is RowStyle.TITLE:
            yield SheetRow(line.number, {0: line.text.strip()}, RowStyle.TITLE)
            continue
        cells, doubt = splitter.cells(line.text, line.number)
        if is_aligned:
            cells = [cell for cell in cells if cell.strip()]
        if is_typed and "{{" in line.text:
            cells = anki.with_cloze_opened(cells)
        if filled := filled_cells(cells):
            yield SheetRow(line.number, filled, line.style, line.doubt or doubt)


def _is_aligned_with_tabs(sample: list[str]) -> bool:
    """Whether two columns were lined up by eye, with as many tabs as it took."""
    rows = [split(line.rstrip(), "\t") for line in sample]
    places = {tuple(filled_cells(row)) for row in rows}
    pairs = {columns for columns in places if len(columns) > 1}
    tab_counts = {line.count("\t") for line in sample if is_split(line, "\t")}
    return len(pairs) > 1 and len(tab_counts) > 1 and all(len(each) == 2 for each in pairs)


def _anki_rows(lines: list[TextLine], mark: str, header: anki.AnkiHeader) -> Iterator[SheetRow]:
    if names := filled_cells(header.fields(split(header.values.get("columns", ""), mark))):
        yield SheetRow(header.line_count, names, RowStyle.HEADING)
    for line in lines:
        cells = anki.with_cloze_opened(header.fields(split(line.text, mark)))
        if filled := filled_cells(cells):
            yield SheetRow(line.number, filled)


def _has_html(lines: list[TextLine], mark: str) -> bool:
    """Whether cells hold HTML, as in Anki's older exports and in Markdown tables."""
    if mark not in ("\t", "|"):
        return False
    marked_up = (line.text for line in lines if "<" in line.text or "&" in line.text)
    return any(is_html(cell) for text in marked_up for cell in split(text, mark))


def _without_markup(rows: Iterator[SheetRow], as_html: bool) -> Iterator[SheetRow]:
    for row in rows:
        if not _MAY_HAVE_MARKUP.search("".join(row.cells.values())):
            yield row
            continue
        shown = {column: shown_cell(cell, as_html) for column, cell in row.cells.items()}
        if filled := {column: cell for column, cell in shown.items() if cell}:
            yield row._replace(cells=filled)
