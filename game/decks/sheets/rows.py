"""A sheet's rows as pairs, with the files that they name."""

from dataclasses import dataclass, field
from pathlib import Path

from game.decks.deck import Pair, Side
from game.decks.encoding import decoded
from game.decks.failures import Failure, FailureError
from game.decks.kinds import SOUNDS, suffix
from game.decks.limits import LONGEST_FACT, LONGEST_TEXT, MOST_PAIRS, MOST_SHEET_MEGABYTES
from game.decks.reasons import Reason, SkipError, Skipped
from game.decks.sheets import anki
from game.decks.sheets.choices import ROLES, Choices, Doubt
from game.decks.sheets.delimited import table_of_text
from game.decks.sheets.escaping import names_picture, unescaped
from game.decks.sheets.files import Files
from game.decks.sheets.headings import Headings, headings
from game.decks.sheets.table import Date, Line, Table

_MOST_BYTES = MOST_SHEET_MEGABYTES * 1_000_000
_GUESS = Choices()


@dataclass
class Rows:
    """What a list makes, and all that the import page shows about how it was read."""

    name: str  # if the file gives one
    languages: tuple[str | None, str | None]  # of card and partner
    used: Choices  # with the guesses filled in; None where a choice does not apply
    top: list[list[str]]  # the first rows as they were split, from the heading on
    column_names: dict[int, str]  # each filled column's heading, or else its first cell
    doubts: list[Doubt] = field(default_factory=list)
    worksheets: list[str] = field(default_factory=list)
    separators: list[str] = field(default_factory=list)  # those worth offering
    encodings: dict[str, str] = field(default_factory=dict)  # each with a sample of its reading
    pairs: dict[int, Pair] = field(default_factory=dict)  # by the number of the row
    skipped: list[Skipped] = field(default_factory=list)


def read_sheet(path: Path, files: Files, choices: Choices = _GUESS) -> Rows:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise FailureError(Failure.UNREADABLE, path.name) from error
    if len(content) > _MOST_BYTES:
        raise FailureError(Failure.SHEET_TOO_LARGE)
    if content.startswith(b"PK\3\4"):  # known by its first bytes, since its name may be wrong
        from game.decks.sheets.workbook import table_of_workbook

        table = table_of_workbook(content)
    else:
        table = table_of_text(
            decoded(content, choices.encoding), "," if suffix(path) == ".csv" else "\t"
        )
    return _rows(table, files, choices.heading)


def read_text(text: str, choices: Choices = _GUESS) -> Rows:
    if len(text) > _MOST_BYTES:
        raise FailureError(Failure.SHEET_TOO_LARGE)
    return _rows(table_of_text(text), Files(None), choices.heading)


def _rows(table: Table, files: Files, has_headings: bool | None) -> Rows:
    found = headings(table, has_headings)
    lines = table.lines[found.first :]
    if len(lines) > MOST_PAIRS:
        raise FailureError(Failure.TOO_MANY_PAIRS)
    first = [found.row, *lines[:7]] if found.row else lines[:8]
    top = [[unescaped(cell[:LONGEST_TEXT]) for cell in line.cells] for line in first]
    columns = {role: found.columns.get((role, "")) for role in ROLES}
    used = Choices(heading=bool(found.row), columns=columns)
    names = {at: cell for row in reversed(top) for at, cell in enumerate(row) if cell}
    rows = Rows(table.name, found.languages, used, top, dict(sorted(names.items())))
    if not found.row:
        above = table.lines[: found.first]
        rows.skipped += [Skipped(line.number, Reason.TITLE_ROW) for line in above]
    for line in lines:
        try:
            rows.pairs[line.number] = _Row(line, found, table, files).pair()
        except SkipError as error:
            rows.skipped.append(Skipped(line.number, error.reason, error.detail))
    return rows


class _Row:
    def __init__(self, line: Line, found: Headings, table: Table, files: Files) -> None:
        self._table, self._files = table, files
        self._cells = {
            column: line.cells[at]
            for column, at in found.columns.items()
            if at < len(line.cells) and line.cells[at]
        }

    def pair(self) -> Pair:
        if dates := [cell for cell in self._cells.values() if isinstance(cell, Date)]:
            raise SkipError(Reason.DATE, dates[0])
        card, partner = self._side("card", "sound"), self._side("partner", "partner sound")
        if not (card.picture or card.text):
            raise SkipError(Reason.NO_CARD)
        if not (partner.picture or partner.text):
            partner = Side(card.picture, card.text, partner.sound or card.sound)
        return Pair(card, partner, self._words("title"), self._words("fact"))

    def _side(self, column: str, sound_column: str) -> Side:
        text, picture, sound = self._field(self._cells.get((column, ""), ""))
        picture = picture or (text if names_picture(text) else "")
        sound = self._cells.get((sound_column, "")) or sound
        heard = self._files.find(sound) if sound else None
        if heard and suffix(heard) not in SOUNDS:
            raise SkipError(Reason.NOT_A_SOUND, sound)
        if picture:
            return Side(self._files.find(picture), sound=heard)
        return Side(text=self._words(column), sound=heard)

    def _words(self, column: str) -> dict[str, str]:
        longest = LONGEST_FACT if column == "fact" else LONGEST_TEXT
        words = {}
        for (name, language), cell in self._cells.items():
            if name == column:
                text = self._field(cell).text
                if len(text) > 10 * longest or len(text := unescaped(text)) > longest:
                    raise SkipError(Reason.LONG_FACT if column == "fact" else Reason.LONG_TEXT)
                if text:
                    words[language] = text
        return words

    def _field(self, cell: str) -> anki.Field:
        if self._table.anki:
            return anki.field_of(cell, self._table.html)
        return anki.Field(cell, "", "")
