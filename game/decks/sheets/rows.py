"""Reads a list from a file or from pasted text: its pairs, and the doubts about how it was read."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from game.decks.deck import Pair
from game.decks.encoding import decoded, legacy_readings
from game.decks.failures import Failure, FailureError
from game.decks.kinds import suffix
from game.decks.limits import LONGEST_TEXT, MOST_PAIRS, MOST_SHEET_MEGABYTES
from game.decks.naming import one_line
from game.decks.sheets.choices import ROLES, Choices, Doubt, DoubtTopic
from game.decks.sheets.files import Files
from game.decks.sheets.formats import is_workbook, refuse_by_content, refuse_by_name
from game.decks.sheets.grid import CellGrid, Media, RowStyle, SheetRow, Unformatted
from game.decks.sheets.layout import SheetLayout, headings_remedy, layout_of
from game.decks.sheets.pairs import PairMaker
from game.decks.sheets.safe_csv import names_picture, unescaped
from game.decks.sheets.separators import separator_doubt
from game.decks.sheets.text import split_text
from game.decks.skipping import Reason, SkipError, Skipped
from game.language import _
from game.text.writing import isolated

_MOST_BYTES = MOST_SHEET_MEGABYTES * 1_000_000
_MOST_NOTES = 1_000  # rows that make no pair, in a list of the most pairs
_TOP_ROWS = 8
_MOST_NAMED_COLUMNS = 26
_LONGEST_QUOTE = 20  # of a name in a doubt
_GUESS = Choices()


@dataclass
class Rows:
    """What a list makes, and all that the import page shows about how it was read."""

    pairs: dict[int, Pair] = field(default_factory=dict)  # by the number of the row
    skipped: list[Skipped] = field(default_factory=list)
    name: str = ""  # if the file gives one
    languages: tuple[str | None, str | None] = (None, None)  # of card and partner
    doubts: list[Doubt] = field(default_factory=list)
    used: Choices = _GUESS  # with the guesses filled in; None where a choice does not apply
    top: list[list[str]] = field(default_factory=list)  # the first rows, from the heading on
    column_names: dict[int, str] = field(default_factory=dict)  # the heading, or the first cell
    worksheets: list[str] = field(default_factory=list)
    separators: list[str] = field(default_factory=list)  # those worth offering
    encodings: dict[str, str] = field(default_factory=dict)  # each with a sample of its reading


def read_sheet(
    path: Path, files: Files, choices: Choices = _GUESS, *, check_fonts: bool = True
) -> Rows:
    """Read a workbook or a text file. Raises `FailureError` if no choice could help.

    With `check_fonts`, a row is skipped if no font has one of its letters.
    """
    refuse_by_name(path.name)
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise FailureError(Failure.UNREADABLE, path.name) from error
    if len(content) > _MOST_BYTES:
        raise FailureError(Failure.SHEET_TOO_LARGE)
    refuse_by_content(content)
    reader = _Reader(files, choices, check_fonts)
    if is_workbook(content):
        reader.read_workbook(content)
    else:
        reader.read_text(reader.decode(content), is_csv=suffix(path) == ".csv")
    return reader.rows


def read_text(text: str, choices: Choices = _GUESS) -> Rows:
    """Read pasted text. Raises `FailureError` if no choice could help."""
    if len(text) > _MOST_BYTES:
        raise FailureError(Failure.SHEET_TOO_LARGE)
    reader = _Reader(Files(None), choices, check_fonts=True)
    reader.read_text(text, is_csv=False)
    return reader.rows


class _Reader:
    """Fills in one `Rows`. A choice that no longer fits the file is guessed again."""

    def __init__(self, files: Files, choices: Choices, check_fonts: bool) -> None:
        self.rows = Rows()
        self._files, self._choices, self._check_fonts = files, choices, check_fonts

    def decode(self, content: bytes) -> str:
        rows, encoding = self.rows, self._choices.encoding
        rows.encodings = legacy_readings(content)
        if not rows.encodings:
            return decoded(content)
        if encoding is None:
            encoding, sample = next(iter(rows.encodings.items()))
            text = _("The text is not Unicode. Read as {encoding}: {sample}")
            text = text.format(encoding=encoding, sample=f"“{_quoted(sample)}”")
            rows.doubts.append(Doubt(DoubtTopic.ENCODING, text, _("Save it as UTF-8.")))
        rows.encodings.setdefault(encoding, "")
        rows.used = replace(rows.used, encoding=encoding)
        return decoded(content, encoding)

    def read_text(self, text: str, is_csv: bool) -> None:
        rows, found = self.rows, split_text(text, self._choices.separator, is_csv)
        rows.name, rows.separators = found.name, found.separators
        rows.doubts += found.doubts
        rows.used = replace(rows.used, separator=found.separator)
        self._read_grid(found.grid)

    def read_workbook(self, content: bytes) -> None:
        from game.decks.sheets.workbook import worksheets  # slow to import

        rows, grids = self.rows, worksheets(content)
        rows.worksheets = list(grids)
        if not grids:
            return
        name = self._choices.worksheet
        if name is None or name not in grids:
            ranks = {name: _list_likeness(grid) for name, grid in grids.items()}
            name, *others = sorted(ranks, key=ranks.__getitem__, reverse=True)
            has_own_headings = ranks[name][0]
            if others and (not has_own_headings or any(ranks[others[0]])):
                text = _("Only the worksheet “{used}” is read, and not “{other}”.")
                text = text.format(used=_quoted(name), other=_quoted(others[0]))
                rows.doubts.append(
                    Doubt(DoubtTopic.WORKSHEET, text, _("Hide the other worksheets."))
                )
        rows.used = replace(rows.used, worksheet=name)
        self._read_grid(grids[name])

    def _read_grid(self, grid: CellGrid) -> None:
        rows, layout = self.rows, layout_of(grid, self._choices)
        columns = {role: layout.column_for(role) for role in ROLES}
        rows.used = replace(rows.used, heading=bool(layout.heading), columns=columns)
        rows.languages = layout.languages
        rows.doubts += layout.doubts

        body, first_cells = _narrowed(chain(layout.body, grid.rest), layout)
        names = first_cells | (layout.heading.cells if layout.heading else {})
        in_use_first = sorted(names, key=lambda index: (index not in columns.values(), index))
        shown = sorted(in_use_first[:_MOST_NAMED_COLUMNS])
        rows.column_names = {index: _shown(names[index]) for index in shown}
        top = [layout.heading] if layout.heading else []
        top += [row for row in layout.body if row.style is not RowStyle.TITLE]
        width = max(shown, default=0) + 1
        rows.top = [
            [_shown(row.cells.get(index, "")) for index in range(width)] for row in top[:_TOP_ROWS]
        ]

        lone_rows = self._make_pairs(body, layout)
        if self._choices.separator is None:
            rows.doubts += [row.doubt for row in body if row.doubt][:1]
        unused = sorted(set(first_cells) - set(layout.columns.values()) - layout.ignored)
        self._doubt_partners(layout, lone_rows)
        self._doubt_columns(body, [names[index] for index in unused])

    def _make_pairs(self, body: list[SheetRow], layout: SheetLayout) -> list[int]:
        """Fill in the pairs and what is skipped. Return the rows that lack a partner."""
        rows, maker = self.rows, PairMaker(layout, self._files, check_fonts=self._check_fonts)
        rows.skipped += [
            Skipped(row.number, Reason.TITLE_ROW)
            for row in layout.titles
            if not layout.heading or (len(row.cells) > 1 and not layout.has_own_headings)
        ]
        reasons = _rows_without_pairs(body, layout)
        for row in body:
            try:
                if row.number in reasons:
                    raise SkipError(reasons[row.number])
                rows.pairs[row.number] = maker.pair(row)
            except SkipError as error:
                rows.skipped.append(Skipped(row.number, error.reason, str(error.detail)))
        if len(rows.pairs) > MOST_PAIRS:
            raise FailureError(Failure.TOO_MANY_PAIRS)
        rows.skipped = sorted(rows.skipped + maker.lost_sounds, key=lambda each: each.place)
        return [number for number, reason in reasons.items() if reason is Reason.NO_PARTNER]

    def _doubt_partners(self, layout: SheetLayout, lone_rows: list[int]) -> None:
        rows, choices = self.rows, self._choices
        is_text = rows.used.separator is not None
        if layout.has_own_headings or choices.separator is not None:
            return
        if lone_rows and is_text:
            text = _("Row {row} does not split like the others.").format(row=lone_rows[0])
            rows.doubts.append(separator_doubt(text))
        elif "partner" not in choices.columns and _mostly_words_twice(rows.pairs.values()):
            text = _("Cards with no partner are paired with themselves.")
            remedy = _("Add the partners, or head the list with the word “card”.")
            rows.doubts.append(
                Doubt(DoubtTopic.SEPARATOR if is_text else DoubtTopic.COLUMNS, text, remedy)
            )

    def _doubt_columns(self, body: list[SheetRow], unused: list[str]) -> None:
        if {"card", "partner"} & set(self._choices.columns):
            return
        if unused:
            text = _("The column “{name}” is not used.").format(name=_quoted(unused[0]))
            self.rows.doubts.append(Doubt(DoubtTopic.COLUMNS, text, headings_remedy()))
        cells = (cell for row in body for cell in row.cells.values())
        if number := next((cell for cell in cells if isinstance(cell, Unformatted)), None):
            text = _("Numbers such as {number} are read without their format.")
            remedy = _("Save the workbook as XLSX.")
            self.rows.doubts.append(Doubt(DoubtTopic.COLUMNS, text.format(number=number), remedy))


def _list_likeness(grid: CellGrid) -> tuple[bool, bool, bool]:
    """Rank a worksheet: by the game's own headings, by being mostly pairs, by any heading."""
    layout = layout_of(grid, _GUESS)
    pairs = sum(len(row.cells) > 1 for row in layout.body)
    is_pairs = pairs > 1 and 2 * pairs > len(layout.body)
    has_heading = bool(layout.heading) and not layout.doubts
    return layout.has_own_headings, is_pairs, is_pairs and has_heading


def _narrowed(
    rows: Iterable[SheetRow], layout: SheetLayout
) -> tuple[list[SheetRow], dict[int, str]]:
    """Return the rows with only the columns in use, and the first cell of every filled column."""
    in_use = set(layout.columns.values())
    kept: list[SheetRow] = []
    first_cells: dict[int, str] = {}
    for row in rows:
        if row.style is not RowStyle.TITLE and not row.cells.keys() <= first_cells.keys():
            first_cells = row.cells | first_cells
        kept.append(row._replace(cells={i: row.cells[i] for i in in_use if i in row.cells}))
        if len(kept) > MOST_PAIRS + _MOST_NOTES:
            raise FailureError(Failure.TOO_MANY_PAIRS)
    return kept, first_cells


def _rows_without_pairs(body: list[SheetRow], layout: SheetLayout) -> dict[int, Reason]:
    """Find the titles, repeated headings and lone words among the pairs, by row number."""
    card, partner = layout.column_for("card"), layout.column_for("partner")
    names = layout.heading.cells if layout.heading else {}
    heading = {index: names[index] for index in layout.columns.values() if index in names}
    paired = [row for row in body if card in row.cells and partner in row.cells]
    is_mostly_paired = 2 * len(paired) >= len(body)
    mostly_lower = 2 * sum(row.cells[card or 0][0].islower() for row in paired) > len(paired)
    reasons = {}
    for position, row in enumerate(body):
        # Under the game's own headings, an empty partner asks for the same card twice.
        needs_partner = is_mostly_paired and (row.may_hide_errors or not layout.has_own_headings)
        is_heading = len(heading) > 1 and row.cells == heading
        if is_heading or row.style in (RowStyle.TITLE, RowStyle.HEADING):
            reasons[row.number] = Reason.TITLE_ROW
        elif needs_partner and partner not in row.cells and (word := row.cells.get(card or 0)):
            if names_picture(word) or isinstance(word, Media):
                continue
            after_gap = position == 0 or row.number > body[position - 1].number + 1
            stands_out = row.style is RowStyle.BOLD or (mostly_lower and word[0].isupper())
            is_title = row.style is RowStyle.BOLD or (after_gap and stands_out)
            reasons[row.number] = Reason.TITLE_ROW if is_title else Reason.NO_PARTNER
    return reasons


def _mostly_words_twice(pairs: Iterable[Pair]) -> bool:
    twice = [bool(pair.card.text) and pair.alike for pair in pairs]
    return 2 * sum(twice) > len(twice)


def _shown(cell: str) -> str:
    return unescaped(cell[:LONGEST_TEXT])


def _quoted(name: str) -> str:
    name = one_line(name[:LONGEST_TEXT])
    return isolated(name if len(name) <= _LONGEST_QUOTE else f"{name[: _LONGEST_QUOTE - 1]}…")
