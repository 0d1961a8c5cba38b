"""Finds a grid's heading and what each column holds, and says what is uncertain about them."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from game.decks.kinds import SOUNDS, suffix
from game.decks.sheets.choices import ROLES, Choices, Doubt, DoubtTopic
from game.decks.sheets.grid import CellGrid, RowStyle, SheetRow
from game.decks.sheets.headings import (
    MOST_ROWS_ABOVE,
    ColumnRole,
    Naming,
    column_of,
    language_of,
    names_side,
    naming_of,
    roles_in,
)
from game.decks.sheets.safe_csv import names_picture
from game.language import _

_SIDE_COLUMNS = (ColumnRole("card"), ColumnRole("partner"))
_SOUND_COLUMNS = (ColumnRole("sound"), ColumnRole("partner sound"))
_LONE_MARKS = {"-", "–", "—", "=", ":", "→", "->", "•"}  # typed in a column of their own
_COUNT = re.compile(r"#?(\d{1,6})[.)]?")


@dataclass
class SheetLayout:
    """Where the pairs are in a grid."""

    heading: SheetRow | None = None
    titles: list[SheetRow] = field(default_factory=list)  # the rows above the list
    body: list[SheetRow] = field(default_factory=list)  # the rest of the grid's sample
    columns: dict[ColumnRole, int] = field(default_factory=dict)
    ignored: set[int] = field(default_factory=set)  # columns that plainly hold no cards
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def has_own_headings(self) -> bool:
        """Whether the heading is the game's own, with a column called `card`."""
        return bool(self.heading and "card" in roles_in(self.heading.cells.values()))

    @property
    def languages(self) -> tuple[str | None, str | None]:
        """The languages that the heading names for the card and the partner."""
        cells = self.heading.cells if self.heading else {}
        card, partner = (cells.get(self.columns.get(side, -1), "") for side in _SIDE_COLUMNS)
        return language_of(card), language_of(partner)

    def column_for(self, role: str) -> int | None:
        """Return a role's column: the one for any language, or else the first."""
        columns = (index for column, index in self.columns.items() if column.role == role)
        return self.columns.get(ColumnRole(role), next(columns, None))


def layout_of(grid: CellGrid, choices: Choices) -> SheetLayout:
    """Guess whatever the choices leave open."""
    layout = SheetLayout()
    if rows := grid.sample:
        start, is_heading, is_sure = _find_start(grid)
        if choices.heading is not None:
            is_heading, is_sure = choices.heading, True
        if not is_sure:
            layout.doubts.append(_heading_doubt(rows[start], is_heading))
        layout.heading = rows[start] if is_heading else None
        layout.titles, layout.body = rows[:start], rows[start + is_heading :]
    if layout.has_own_headings:
        _take_own_columns(layout)
    else:
        _guess_columns(layout, choices)
    _apply_choices(layout, choices)
    return layout


def _find_start(grid: CellGrid) -> tuple[int, bool, bool]:
    """Return the index of the list's first row, whether it is a heading, and if that is sure."""
    rows = grid.sample
    for index, row in enumerate(rows[:MOST_ROWS_ABOVE]):
        above = [other for other in rows[:index] if other.style is not RowStyle.TITLE]
        if row.style is not RowStyle.TITLE and _is_sure_heading(row, above, grid):
            return index, True, True
    start = _first_of_list(rows)
    if not grid.may_have_heading:
        return start, False, True
    return start, *_judge_first_row(rows[start], rows[start + 1 :])


def _is_sure_heading(row: SheetRow, above: list[SheetRow], grid: CellGrid) -> bool:
    """Whether a row names the columns. The same words lower down may be part of the list."""
    is_set_apart = bool(above) and row.number > above[-1].number + 1
    is_widest = all(len(other.cells) < len(row.cells) for other in above)
    roles = roles_in(row.cells.values())
    if "card" in roles and (len(roles) > 1 or is_widest or (is_set_apart and len(above) == 1)):
        return True
    if row.style is RowStyle.HEADING:
        return is_widest
    if not grid.may_have_heading or naming_of(row.cells.values()) is not Naming.SURE:
        return False
    if len(row.cells) == 1:
        return all(len(other.cells) == 1 for other in grid.sample) and not above
    if _lists_languages([other for other in grid.sample if other.number > row.number]):
        return False
    return is_widest or (is_set_apart and len(above) < 4)


def _lists_languages(rows: list[SheetRow]) -> bool:
    """Whether names of languages are what the list teaches."""
    naming = sum(any(map(language_of, list(row.cells.values())[:3])) for row in rows[:20])
    return 2 * naming > len(rows[:20])


def _first_of_list(rows: list[SheetRow]) -> int:
    """Return the index of the first row below any titles."""
    listed = [(index, row) for index, row in enumerate(rows) if row.style is not RowStyle.TITLE]
    wide = [index for index, row in listed if len(row.cells) > 1]
    if 2 * len(wide) > len(listed):
        listed = [(i, row) for i, row in listed if len(row.cells) > 1 or _has_picture(row)]
    return listed[0][0] if listed else 0


def _has_picture(row: SheetRow) -> bool:
    return any(map(names_picture, row.cells.values()))


def _judge_first_row(first: SheetRow, others: list[SheetRow]) -> tuple[bool, bool]:
    """Return whether a row without known headings is a heading, and whether that is sure."""
    others = [row for row in others if len(row.cells) >= min(2, len(first.cells))]
    cells = dict(list(first.cells.items())[:6])
    naming = naming_of(cells.values())
    if len(others) < 2 or first.style is RowStyle.TITLE:
        return False, naming is Naming.NONE
    below = {
        column: [row.cells[column] for row in others if column in row.cells] for column in cells
    }
    above = {_kind_below(cell, below[column]) for column, cell in cells.items()}
    capitals = [_alone_has_capital(cell, below[column]) for column, cell in cells.items()]
    is_bold = first.style is RowStyle.BOLD and others[0].style is not RowStyle.BOLD
    gaps = [after.number - before.number for before, after in pairwise([first, *others[:3]])]
    is_set_apart = gaps[0] > 1 and max(gaps[1:]) == 1 and not first.doubt
    names_language = any(map(language_of, cells.values())) and not _lists_languages(others)
    is_named = naming is not Naming.NONE and (any(capitals) or names_language)
    if is_bold or is_named or above & {_Kind.FILE, _Kind.NUMBER} or all(capitals):
        return True, is_bold and naming is not Naming.NONE
    # One capital is often a name or a German noun, unless the whole row has them.
    may_be = any(capitals) and all(not cell[0].islower() for cell in cells.values())
    may_be |= _Kind.OTHER_SCRIPT in above
    return False, not (may_be or is_set_apart or naming is not Naming.NONE)


class _Kind(Enum):
    LATIN = auto()
    OTHER_SCRIPT = auto()
    NUMBER = auto()
    FILE = auto()


def _kind_below(cell: str, below: list[str]) -> _Kind | None:
    """Return what a column holds, if it has no Latin word but the one at its top."""
    kinds = set(map(_kind, below))
    if _kind(cell) is not _Kind.LATIN or len(below) < 2 or _Kind.LATIN in kinds:
        return None
    return _Kind.OTHER_SCRIPT if _Kind.OTHER_SCRIPT in kinds else kinds.pop()


def _kind(cell: str) -> _Kind:
    if names_picture(cell) or suffix(cell) in SOUNDS:
        return _Kind.FILE
    letters = [char for char in cell[:40] if char.isalpha()]
    if cell[0].isdigit() or not letters:
        return _Kind.NUMBER
    return _Kind.LATIN if any(char < "\u0250" for char in letters) else _Kind.OTHER_SCRIPT


def _alone_has_capital(cell: str, below: list[str]) -> bool:
    return cell[0].isupper() and 5 * sum(other[0].islower() for other in below) > 4 * len(below)


def _heading_doubt(row: SheetRow, is_heading: bool) -> Doubt:
    if is_heading:
        text = _("Row {row} is taken for a heading, but may be a pair.")
    else:
        text = _("Row {row} is taken for a pair, but may be a heading.")
    return Doubt(DoubtTopic.HEADING, text.format(row=row.number), headings_remedy())


def headings_remedy() -> str:
    """Say how to settle, in the file, any doubt about the heading or the columns."""
    return _("Start the list with a row that names its columns: “card”, “partner”.")


def _take_own_columns(layout: SheetLayout) -> None:
    names = layout.heading.cells if layout.heading else {}
    for index, name in names.items():
        if column := column_of(name):
            layout.columns.setdefault(column, index)
    # With no partner named, another column may have been meant for it.
    if len(roles_in(names.values())) > 1:
        layout.ignored = set(names)


def _guess_columns(layout: SheetLayout, choices: Choices) -> None:
    """Give the card and the partner the two likeliest columns that no choice has taken."""
    names = layout.heading.cells if layout.heading else {}
    cells: dict[int, list[str]] = {}
    for row in layout.body:
        for index, cell in row.cells.items() if row.style is not RowStyle.TITLE else ():
            cells.setdefault(index, []).append(cell)
    fullest = max(map(len, cells.values()), default=0)
    well_filled = [index for index in sorted(cells) if 2 * len(cells[index]) > fullest]

    def set_aside(index: int) -> bool:
        """Take a column out of the running, if two others are left."""
        if index in well_filled and len(well_filled) < 3:
            return False
        well_filled[:] = [other for other in well_filled if other != index]
        layout.ignored.add(index)
        return True

    for index in sorted(cells):
        named = column_of(names.get(index, ""))
        if all(suffix(cell) in SOUNDS for cell in cells[index]):
            free = [column for column in _SOUND_COLUMNS if column not in layout.columns]
            if free and len(cells) > 2 and set_aside(index):
                layout.columns[named if named in free else free[0]] = index
        elif named and named.role in ("title", "fact"):
            if len(cells) > 2 and set_aside(index):
                layout.columns.setdefault(named, index)
        elif (index == min(cells) and _is_row_count(index, cells) and len(cells) > 2) or (
            set(cells[index]) <= _LONE_MARKS and len(cells) > 2
        ):
            set_aside(index)

    def unlikeliness(index: int) -> tuple[bool, bool, bool, bool]:
        name, column = names.get(index, ""), cells[index]
        repeats = 2 * len(set(column)) <= len(column)  # as an article or a category does
        is_sparse = index not in well_filled
        return is_sparse, not language_of(name), not names_side(name), repeats

    taken = layout.ignored | set(choices.columns.values())
    open_sides = [side for side in _SIDE_COLUMNS if side.role not in choices.columns]
    likeliest = sorted(sorted(set(cells) - taken), key=unlikeliness)[: len(open_sides)]
    layout.columns |= dict(zip(open_sides, sorted(likeliest), strict=False))


def _is_row_count(index: int, cells: dict[int, list[str]]) -> bool:
    """Whether a column numbers the rows. Beside other numbers, it may be half of a sum."""
    counts = [int(found[1]) for cell in cells[index] if (found := _COUNT.fullmatch(cell))]
    steps = sum(after in (before + 1, 1) for before, after in pairwise(counts))
    is_beside_numbers = all(cell.isdigit() for cell in cells.get(index + 1, ["x"]))
    return len(counts) > 1 and 4 * steps >= 3 * (len(cells[index]) - 1) and not is_beside_numbers


def _apply_choices(layout: SheetLayout, choices: Choices) -> None:
    """Put the chosen columns in force. A column's translations follow it to its new role."""
    guessed = {role: layout.column_for(role) for role in ROLES}
    chosen = {role: index for role, index in choices.columns.items() if role in ROLES}
    columns = {
        column: index
        for column, index in layout.columns.items()
        if column.role not in chosen and guessed[column.role] not in chosen.values()
    }
    for role, index in chosen.items():
        if index is not None:
            former = next((other for other in ROLES if guessed[other] == index), None)
            family = {c.language: i for c, i in layout.columns.items() if c.role == former}
            columns |= {ColumnRole(role, code): i for code, i in (family or {"": index}).items()}
    layout.columns = columns
