"""Finds a list's lines in a text, and takes off their bullets, numbers and Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from string import ascii_lowercase
from typing import NamedTuple

from game.decks.failures import Failure, FailureError
from game.decks.limits import MOST_PAIRS
from game.decks.sheets.choices import NO_SEPARATOR, Doubt
from game.decks.sheets.grid import SAMPLE_ROWS, RowStyle, SheetRow, filled_cells
from game.decks.sheets.markup import without_emphasis
from game.decks.sheets.separators import DELIMITERS, guess_separator, is_split, separator_doubt
from game.language import _

# A pair may take two lines, and a list has titles and notes besides.
_MOST_LINES = 3 * MOST_PAIRS
_EMPTY_ROW = re.compile(r'(?:[\s,;]|"")*+')
_FENCE = re.compile(r"\s*```\w*\s*")
_RULE = re.compile(r"\s*(?:-{3,}|={3,}|\*{3,}|_{3,})\s*")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s|:+-]{3,}")
_TITLE = re.compile(
    r"\s*+(?:#{2,6} |# (?!of ))"  # a Markdown heading
    r"|\s*+\*\*[^*]++\*\*:?\s*$"  # all in bold
    r"|(?!.*[,;|]\S).*\S:\s*$"  # it ends with a colon, and is no row of CSV
)
_BULLET = re.compile(
    r"\s*+(?:[-*+–—>](?: \[[ xX]\])? +|[-–o]\t"
    r"|[•◦▪▫‣·●○■□☐✓✔➢►\uf0b7\uf0a7\uf0d8]\s*)(?=\S)"  # the last three are Word's
)
_NUMBER = re.compile(
    r"\s*+\(?(?:(\d{1,5})(?:\.-|[.)．、）])(?!\d)\s*|([A-Za-z])[.)]\s+)(?=[^\s,;])"
)
_LABEL = re.compile(r"\s*+([^\W\d_]{1,12}) ?\d{0,4}[:：.]\s+(?=\S)")


class TextLine(NamedTuple):
    """A line that is not blank."""

    number: int
    text: str
    style: RowStyle = RowStyle.PLAIN
    doubt: Doubt | None = None


def lines_of(text: str, first_number: int, stated_mark: str | None) -> list[TextLine]:
    """Return the lines that are not blank. A line break inside a quoted cell becomes a space."""
    marks = re.escape("".join(DELIMITERS) + (stated_mark or ""))
    quoted = re.compile(f'(?<![^\\n{marks}]) {{0,3}}"(?:[^"]++|"")*+"(?= *(?:[\\n{marks}]|\\Z))')
    text = quoted.sub(lambda cell: cell[0].replace("\n", " "), text)
    lines = []
    for number, line in enumerate(text.split("\n"), first_number):
        if not _EMPTY_ROW.fullmatch(line):
            lines.append(TextLine(number, line))
        if len(lines) > _MOST_LINES:
            raise FailureError(Failure.TOO_MANY_PAIRS)
    return lines


def rows_of_one_line(lines: list[TextLine]) -> list[TextLine]:
    """Split a list that is all on one line, as Quizlet writes it with semicolons between rows."""
    if len(lines) != 1:
        return lines
    for row_mark in (";", "|", ","):
        rows = [row for row in lines[0].text.split(row_mark, _MOST_LINES) if row.strip()]
        mark = guess_separator(rows, is_csv=False).mark
        if len(rows) > 1 and mark != NO_SEPARATOR and all(is_split(row, mark) for row in rows[:2]):
            return [TextLine(number, row) for number, row in enumerate(rows, 1)]
    return lines


def unframed(lines: list[TextLine]) -> list[TextLine]:
    """Take a list out of Markdown's code blocks and tables."""
    return _without_table_frame(_without_fences(lines))


def tidied(lines: list[TextLine]) -> list[TextLine]:
    """Take off what was typed to make the list look good, and mark its titles and notes."""
    lines = _with_titles_marked([line for line in lines if not _RULE.fullmatch(line.text)])
    lines = [line._replace(text=without_emphasis(line.text)) for line in lines]
    return _without_markers(_without_markers(lines, _NUMBER), _BULLET)


def is_alternating(lines: list[TextLine], mark: str) -> bool:
    """Whether each pair plainly takes two lines: labelled Q and A, or with blank lines between."""
    lines = _list_lines(lines)[:SAMPLE_ROWS]
    if _has_labels(lines):
        return True
    blocks = _blocks(lines)
    twos = [block for block in blocks if len(block) == 2]
    both_split = sum(all(is_split(line.text, mark) for line in block) for block in twos)
    return len(twos) > 1 and 4 * len(twos) >= 3 * len(blocks) and 2 * both_split < len(twos)


def alternate_rows(lines: list[TextLine]) -> Iterator[SheetRow]:
    """Make a row of every two lines, or of every paragraph if that is how the pairs are parted."""
    rows = [SheetRow(line.number, {0: line.text}, line.style) for line in lines if _is_title(line)]
    lines = _list_lines(lines)
    if _has_labels(lines[:SAMPLE_ROWS]):
        lines = [line._replace(text=_without(_LABEL, line.text)) for line in lines]
    blocks = _blocks(lines)
    if 2 * sum(len(block) == 2 for block in blocks) < len(blocks):
        runs = blocks if 2 * len(blocks) < len(lines) else [lines]
        blocks = [run[start : start + 2] for run in runs for start in range(0, len(run), 2)]
    for first, *others in blocks:
        cells = filled_cells([first.text, " ".join(line.text for line in others)])
        doubt = _joined_doubt(others[1].number) if len(others) > 1 else None
        rows.append(SheetRow(first.number, cells, first.style, doubt))
    return iter(sorted((row for row in rows if row.cells), key=lambda row: row.number))


def with_definitions_joined(lines: list[TextLine]) -> list[TextLine]:
    """Join the lines of a definition that runs over several, which Quizlet does not quote.

    A single line with no tab is more likely a title, so it takes two in a row to show this.
    """
    runs = [list(run) for _key, run in groupby(lines, lambda line: "\t" in line.text)]
    tails = {
        position
        for position, (before, run) in enumerate(pairwise(runs), 1)
        if "\t" in before[-1].text
        and run[-1].number - before[-1].number == len(run)
        and not any(_is_title(line) or "  " in line.text for line in run)
    }
    if not runs or "\t" not in runs[0][0].text or all(len(runs[tail]) < 2 for tail in tails):
        return lines
    joined: list[TextLine] = []
    for position, run in enumerate(runs):
        if position in tails:
            text = " ".join(line.text for line in (joined[-1], *run))
            joined[-1] = joined[-1]._replace(text=text, doubt=_joined_doubt(run[0].number))
        else:
            joined += run
    return joined


def _joined_doubt(number: int) -> Doubt:
    return separator_doubt(_("Row {row} is read as more of the row above.").format(row=number))


def _is_title(line: TextLine) -> bool:
    return line.style is RowStyle.TITLE


def _as_title(line: TextLine) -> TextLine:
    return line._replace(style=RowStyle.TITLE)


def _list_lines(lines: list[TextLine]) -> list[TextLine]:
    return [line for line in lines if not _is_title(line)]


def _blocks(lines: list[TextLine]) -> list[list[TextLine]]:
    """Group the lines that have no blank line between them."""
    groups = groupby(enumerate(lines), lambda each: each[1].number - each[0])
    return [[line for _position, line in group] for _key, group in groups]


def _has_labels(lines: list[TextLine]) -> bool:
    """Whether two labels take turns at the start of the lines, such as `Q:` and `A:`."""
    labels = [found[1] if (found := _LABEL.match(line.text)) else "" for line in lines]
    first, second = set(labels[::2]), set(labels[1::2])
    return len(labels) > 3 and all(labels) and len(first) == len(second) == 1 and first != second


def _without(prefix: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := prefix.match(text)) else text


def _without_fences(lines: list[TextLine]) -> list[TextLine]:
    """Where a chat assistant put the list in a code block, all that is outside it is talk."""
    if sum(bool(_FENCE.fullmatch(line.text)) for line in lines) < 2:
        return [line for line in lines if not _FENCE.fullmatch(line.text)]
    kept, is_inside = [], False
    for line in lines:
        if _FENCE.fullmatch(line.text):
            is_inside = not is_inside
        else:
            kept.append(line if is_inside else _as_title(line))
    return kept


def _without_table_frame(lines: list[TextLine]) -> list[TextLine]:
    """Take the rules and the outer bars off Markdown tables. What is outside them is a note."""
    if not any(_TABLE_RULE.fullmatch(line.text) for line in lines):
        return lines
    kept: list[TextLine] = []
    for line in lines:
        if _TABLE_RULE.fullmatch(line.text):
            starts_table = len(kept) == 1 or (
                len(kept) > 1 and (_is_title(kept[-2]) or kept[-2].number < line.number - 3)
            )
            if starts_table and not _is_title(kept[-1]):
                kept[-1] = kept[-1]._replace(style=RowStyle.HEADING)
        elif "|" in line.text:
            kept.append(line._replace(text=line.text.strip().removeprefix("|")))
        else:
            kept.append(_as_title(line))
    return kept


def _with_titles_marked(lines: list[TextLine]) -> list[TextLine]:
    """Mark the lines that look like titles, unless so many do that they must be the cards."""
    titles = {
        line.number
        for line in lines
        if line.style is RowStyle.PLAIN and "\t" not in line.text and _TITLE.match(line.text)
    }
    if 2 * len(titles) >= len(lines) - 1 and len(titles) > 2:
        return lines
    return [_as_title(line) if line.number in titles else line for line in lines]


def _without_markers(lines: list[TextLine], marker: re.Pattern[str]) -> list[TextLine]:
    """Take off bullets or numbers, if they run through the list.

    A line that has none, and stands apart from the others, is then a title or a note.
    """
    sample = _list_lines(lines)[:SAMPLE_ROWS]
    found = [each for line in sample if (each := marker.match(line.text))]
    runs_through = _counts_up(found) if marker is _NUMBER else _repeats(found)
    if len(found) < 2 or 2 * len(found) < len(sample) or not runs_through:
        return lines
    numbers = {line.number for line in lines}
    kept = []
    for line in lines:
        if marker.match(line.text):
            kept.append(line._replace(text=_without(marker, line.text)))
        elif line.number - 1 not in numbers and line.number + 1 not in numbers:
            kept.append(_as_title(line))
        else:
            kept.append(line)
    return kept


def _counts_up(numbers: list[re.Match[str]]) -> bool:
    """Whether these number the lines, unlike those of `1. Mai` and `3. Oktober`."""
    counts = [int(found[1] or ascii_lowercase.index(found[2].lower()) + 1) for found in numbers]
    steps = sum(after in (before + 1, 1) for before, after in pairwise(counts))
    return 3 * steps >= 2 * (len(counts) - 1)


def _repeats(bullets: list[re.Match[str]]) -> bool:
    """Whether these are bullets, unlike the signs in a list that teaches + and -."""
    return len({found[0].strip() for found in bullets}) <= (len(bullets) + 1) // 2
