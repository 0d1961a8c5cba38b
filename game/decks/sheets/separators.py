"""Guesses the mark between a card and its partner, and splits lines at it."""

import csv
import re
from collections import Counter
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from game.decks.failures import Failure
from game.decks.limits import MOST_COLUMNS, MOST_SHEET_MEGABYTES
from game.decks.sheets.choices import ALTERNATE_LINES, NO_SEPARATOR, SPACES, Doubt, DoubtTopic
from game.decks.sheets.choices import separator_name as name_of
from game.decks.sheets.headings import MOST_ROWS_ABOVE, Naming, naming_of, roles_in
from game.decks.sheets.safe_csv import names_picture
from game.language import _

DELIMITERS = ("\t", ";", ",", "|")  # what programs write, with quotes round awkward cells
_DASH, _ARROW, _DOTS, _BRACKET = " - ", "→", "...", "("
# People type a mark in several ways, even in one list, so some marks stand for a family.
_FAMILIES = {
    "|": r"(?<!\\)\|",
    _ARROW: r"[<←]?(?:-{1,3}|={1,2}|[–—])>|[→⇒↔⇔⟶⟷➔➜➝➞➡⇨\uf0e0\uf0e8]\ufe0f?",
    "=": r"(?<![<>=!])[=＝](?![=>])",
    _DASH: r"(?<=\s)[-–—―]{1,3}(?=\s)",
    ":": r"(?<!\d):(?!//)|:(?![\d/])|：",
    SPACES: r"\s{2,}|[\t\u3000]",
    _DOTS: r"[.…]{4,}|…{2,}",
    _BRACKET: r"[(（](?=[^(（]*[)）]\s*$)",
    " ": r"\s+",
}
# For a line that lacks the mark itself: a dash with a space missing, but never a hyphen.
_SLIPS = {_DASH: re.compile(r"[–—―]|--|(?<=\w)-(?=\s)|(?<=\s)-(?=\w)")}
# How surely a mark that splits every line is the separator. Any other mark has the last weight.
_WEIGHTS = {
    "\t": 2.0,
    "|": 1.3,
    ";": 1.2,
    _ARROW: 1.15,
    "=": 1.1,
    ",": 1.05,
    _DASH: 1.0,
    ":": 0.9,
    SPACES: 0.85,
    _DOTS: 0.8,
    "，": 0.6,
    "；": 0.6,
}
_PROSE_WEIGHT = 0.6  # of a comma or semicolon with a space after it, as in a sentence
_WEAK_WEIGHT = 0.5
_OTHER_MARK = re.compile(r"""[^\w\s"'’()\[\]{}.?!¿¡,;…\u0300-\u1fff\u3001-\u303f\ufe0f]{1,4}""")
_MOST_LINES, _LONGEST_LINE = 100, 1_000  # of those that a guess looks at

csv.field_size_limit(MOST_SHEET_MEGABYTES * 1_000_000)  # a long cell costs its row, not the sheet


class Guess(NamedTuple):
    """The likeliest separator, the others that split some lines, and any doubt between them."""

    mark: str
    others: list[str]
    doubt: Doubt | None = None


class _Fit(NamedTuple):
    """How well one mark splits the sample."""

    mark: str
    share: float  # of the lines that it splits
    weight: float
    in_numbers: bool  # it only ever stands between digits, as in 1,5 or 7 - 3

    @property
    def score(self) -> float:
        return self.share * self.weight


def split(line: str, mark: str) -> list[str]:
    """Split a line at every mark that is not inside a quoted cell."""
    if mark not in DELIMITERS and (whole := _quoted_cells(line, "\t")) and len(whole) == 1:
        line = whole[0]  # a sheet of one column, saved as CSV
    elif (cells := _quoted_cells(line, mark)) is not None:
        return cells
    if mark in (NO_SEPARATOR, ALTERNATE_LINES):
        return [line]
    cells = _pattern(mark).split(line.strip() if mark in (" ", SPACES) else line, MOST_COLUMNS)
    if len(cells) == 1 and mark in _SLIPS:
        return _SLIPS[mark].split(line, 1)
    if len(cells) == 2 and mark == _BRACKET:
        return [cells[0], cells[1].rstrip()[:-1]]
    return cells


def is_split(line: str, mark: str) -> bool:
    """Whether the mark makes at least two filled cells of the line."""
    return sum(bool(cell.strip()) for cell in split(line, mark)) > 1


def heading_delimiter(lines: list[str]) -> str | None:
    """Return the separator of a sheet that has the game's own headings. None for any other."""
    top = lines[:MOST_ROWS_ABOVE]
    for mark in DELIMITERS:
        for position, line in enumerate(top):
            cells = split(line, mark)
            roles = roles_in(cells)
            if "card" in roles and len(cells) > 1 and (len(roles) > 1 or position == 0):
                return mark
    return NO_SEPARATOR if top and "card" in roles_in(split(top[0], NO_SEPARATOR)) else None


def guess_separator(lines: list[str], is_csv: bool) -> Guess:
    """Choose the mark that splits most lines. In a file called CSV, its own marks come first."""
    lines = [line[:_LONGEST_LINE] for line in lines[:_MOST_LINES]]
    fits = [fit for mark in _candidates(lines) if (fit := _fit(mark, lines, is_csv)).share]
    fits.sort(key=lambda fit: -fit.score)
    marks = [fit.mark for fit in fits]
    # A definition may run over several lines, so a tab need not be in most of them.
    likely = [fit for fit in fits if fit.share > 0.5 or (fit.mark == "\t" and fit.share > 0.25)]
    if len(lines) < 3:
        likely = likely or [fit for fit in fits if fit.mark in DELIMITERS]
    likely = [fit for fit in likely if fit.weight > _WEAK_WEIGHT or _is_regular(fit, lines)]
    if not likely:
        return Guess(NO_SEPARATOR, marks)
    best = likely[0]
    if best.in_numbers and best.mark != "\t" and not (is_csv and best.mark in DELIMITERS):
        outside_numbers = (fit for fit in likely if not fit.in_numbers and _rivals(fit, best))
        best = next(outside_numbers, best)
    if any(naming_of(split(line, best.mark)) is Naming.SURE for line in lines[:1]):
        return Guess(best.mark, marks)
    return Guess(best.mark, marks, _doubt(best, likely, is_csv))


class Splitter:
    """Splits a typed list's lines into as many cells as most of them have.

    In `ladder,steps, often of wood` only the first comma is a separator.
    """

    def __init__(self, mark: str, sample: list[str]) -> None:
        self._mark = mark
        self._tight = _tight_pattern(mark) if _is_tight(mark, sample) else None
        widths = Counter(_width(self._at_sure_marks(line)) for line in sample)
        del widths[0], widths[1]
        common = [width for width, count in widths.items() if 4 * count >= widths.total()]
        self._width = min(common or widths, default=2)
        for line in sample[:MOST_ROWS_ABOVE]:
            cells = split(line, mark)
            if len(cells) > 1 and ("card" in roles_in(cells) or naming_of(cells) is Naming.SURE):
                self._width = max(self._width, len(cells))
                break

    def cells(self, line: str, number: int) -> tuple[list[str], Doubt | None]:
        """Return the line's cells, and a doubt if it could be split in another way."""
        mark = self._mark
        cells = split(line, mark)
        if mark == "\t" or _quoted_cells(line, mark) is not None:
            return cells, None
        if mark in DELIMITERS and any(map(_is_open_quote, cells)) and line.count('"') % 2:
            text = Failure.OPEN_QUOTE.sentence(str(number))
            return cells, Doubt(DoubtTopic.SEPARATOR, text, _("Close it, or take it out."))
        if _width(cells) <= self._width:
            return cells, None
        if self._tight and len(cells := self._tight.split(line, MOST_COLUMNS)) >= self._width:
            return cells, None
        text = _("Row {row} can be split in more than one place.").format(row=number)
        return _pattern(mark).split(line.strip(), self._width - 1), separator_doubt(text)

    def _at_sure_marks(self, line: str) -> list[str]:
        if self._tight and _quoted_cells(line, self._mark) is None:
            return self._tight.split(line, MOST_COLUMNS)
        return split(line, self._mark)


def separator_doubt(text: str) -> Doubt:
    """Return a doubt about the separator that tabs in the file would settle."""
    remedy = _("Write one pair on each line, with a tab between card and partner.")
    return Doubt(DoubtTopic.SEPARATOR, text, remedy)


def _quoted_cells(line: str, mark: str) -> list[str] | None:
    """Read a line as CSV. None if it has no quoted cell, or its quotation marks are just text."""
    if '"' not in line:
        return None
    if len(mark) != 1 or mark in ('"', _BRACKET, _ARROW, ALTERNATE_LINES):
        return None
    escaped = re.escape(mark)
    if not re.search(f'(?:^|{escaped}) {{0,3}}"', line):
        return None
    if mark != " ":
        line = re.sub(f'" ++(?={escaped}|$)', '"', line)
    try:
        reader = csv.reader([line], delimiter=mark, skipinitialspace=mark != " ", strict=True)
        return next(reader)
    except csv.Error:
        return None


def _is_open_quote(cell: str) -> bool:
    return cell.lstrip().startswith('"')


@lru_cache
def _pattern(mark: str) -> re.Pattern[str]:
    return re.compile(_FAMILIES.get(mark) or re.escape(mark))


def _tight_pattern(mark: str) -> re.Pattern[str]:
    return re.compile(f"{mark}(?! )")


def _is_tight(mark: str, lines: list[str]) -> bool:
    """Whether a comma or semicolon mostly has no space after it, as programs write it."""
    if mark not in (",", ";"):
        return False
    marked = [line for line in lines if mark in line]
    tight = re.compile(f'{mark}(?! [^"])')
    return 2 * sum(bool(tight.search(line)) for line in marked) > len(marked)


def _width(cells: list[str]) -> int:
    """Count the cells up to the last that is filled."""
    return next((count for count in range(len(cells), 0, -1) if cells[count - 1].strip()), 0)


def _candidates(lines: list[str]) -> list[str]:
    """Return the usual marks, and any other that most of the lines have."""
    found: Counter[str] = Counter()
    for line in lines:
        spaced = (f" {mark} " for mark in _OTHER_MARK.findall(line) if f" {mark} " in line)
        found.update(dict.fromkeys([*spaced, *_OTHER_MARK.findall(line)], 1))
    usual = [*_WEIGHTS, _BRACKET, " "]
    others = (
        mark
        for mark, count in found.most_common()
        if 2 * count > len(lines)
        and found[f" {mark} "] < count
        and not any(_pattern(known).fullmatch(mark.strip()) for known in usual)
        and not _pattern(_DASH).search(mark)
    )
    return [*_WEIGHTS, *islice(others, 3), _BRACKET, " "]


def _fit(mark: str, lines: list[str], is_csv: bool) -> _Fit:
    hits = [line for line in lines if is_split(line, mark)]
    weight = _WEIGHTS.get(mark, _WEAK_WEIGHT)
    if mark in (",", ";") and not _is_tight(mark, lines):
        weight = 1 if is_csv else _PROSE_WEIGHT
    elif is_csv and mark in DELIMITERS:
        weight += 1
    share = len(hits) / max(1, len(lines))
    if mark in DELIMITERS and hits and (is_csv or mark == "\t"):
        # A spreadsheet writes the mark even before an empty cell.
        marked = sum(len(split(line, mark)) > 1 for line in lines)
        share = marked / len(lines)
    return _Fit(mark, share, weight, all(_is_in_numbers(line, mark) for line in hits))


def _is_in_numbers(line: str, mark: str) -> bool:
    cells = [cell.strip() for cell in split(line, mark)]
    gaps = pairwise(cells)
    return all(before[-1:].isdigit() and after[:1].isdigit() for before, after in gaps)


def _is_regular(fit: _Fit, lines: list[str]) -> bool:
    """Whether an unusual mark splits nearly every line in two, and is no part of a name or sum."""
    if fit.in_numbers or any(names_picture(line.strip()) for line in lines):
        return False
    if fit.mark == " " and all(line.istitle() for line in lines):
        return False
    split_in_two = sum(len(split(line, fit.mark)) == 2 for line in lines)
    return len(lines) > 1 and split_in_two >= 0.8 * len(lines)


def _rivals(fit: _Fit, best: _Fit) -> bool:
    return fit is not best and fit.share >= best.share and fit.weight > _PROSE_WEIGHT


def _doubt(best: _Fit, likely: list[_Fit], is_csv: bool) -> Doubt | None:
    if best.weight <= _WEAK_WEIGHT:
        text = _("The separator is a guess: {mark}").format(mark=name_of(best.mark))
        return separator_doubt(text)
    if best.mark in ("\t", "|") or (is_csv and best.mark in DELIMITERS):
        return None
    for fit in likely:
        # Spaces often pad the real mark, and a mark inside numbers is part of a sum.
        is_in_sum = fit.in_numbers and not (best.in_numbers and best.mark == ",")
        if _rivals(fit, best) and fit.mark not in (SPACES, "\t") and not is_in_sum:
            text = _("The lines can also be split at another mark: {mark}")
            return separator_doubt(text.format(mark=name_of(fit.mark)))
    return None
