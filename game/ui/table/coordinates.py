"""A place on the grid is a column's letter and a row's number, from the top left: "B 3"."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from game.engine.view import Facing
from game.language import _, ngettext
from game.rules.grid import Grid
from game.ui.layout import Box
from game.ui.scales import HAIR, LARGE, LINE
from game.ui.sheet import Sheet
from game.ui.text import Align

Cell = tuple[int, int]  # column and row

_LETTERS = "ABCDEFGHIJKLMNOQRSTUVWXYZ"  # P is the pause key
BAND = LINE + HAIR  # the room that they take when printed


class Place(NamedTuple):
    name: str
    cell: Cell
    rect: Rect
    key: Hashable  # of the control of the card that lies here; None if it is empty


def letter(column: int) -> str:
    times, index = divmod(column, len(_LETTERS))
    return _LETTERS[index] * (times + 1)


def name(cell: Cell) -> str:
    return f"{letter(cell[0])} {cell[1] + 1}"


def shape(grid: Grid, cards: Collection[Cell]) -> str:
    """The grid in words, with its gaps or else its cards: whichever are fewer."""
    columns = _("Columns A to {letter}").format(letter=letter(grid.columns - 1))
    rows = ngettext("{count} row", "{count} rows", grid.rows).format(count=grid.rows)
    cells = [(column, row) for row in range(grid.rows) for column in range(grid.columns)]
    gaps = [cell for cell in cells if cell not in cards]
    if not gaps:
        return f"{columns}, {rows}."
    text, listed = _("Empty: {places}."), gaps
    if len(gaps) > len(cards):
        text, listed = _("Cards at {places}."), [cell for cell in cells if cell in cards]
    return f"{columns}, {rows}. {text.format(places=', '.join(map(name, listed)))}"


def places_of(grid: Grid, rects: Sequence[Rect], keys: Mapping[int, Hashable]) -> list[Place]:
    """Every cell. `rects` and `keys` are by the index in the grid's cells."""
    index = {cell: n for n, cell in enumerate(grid.cells)}
    cells = ((column, row) for row in range(grid.rows) for column in range(grid.columns))
    return [
        Place(name(cell), cell, rects[index[cell]], keys.get(index[cell]))
        if cell in index
        else Place(name(cell), cell, _cell_rect(grid, rects, cell), None)
        for cell in cells
    ]


def _cell_rect(grid: Grid, places: Sequence[Rect], cell: Cell) -> Rect:
    """Also of a cell that never had a card."""
    lefts = {column: rect.x for (column, _row), rect in zip(grid.cells, places, strict=True)}
    tops = {row: rect.y for (_column, row), rect in zip(grid.cells, places, strict=True)}
    return Rect((lefts[cell[0]], tops[cell[1]]), places[0].size)


def print_along(sheet: Sheet, grid: Grid, places: Sequence[Rect], all_round: bool) -> None:
    """Over the grid and to its left, or at each of its edges for whoever sits there."""

    def box(column: int, row: int) -> Box:
        return Box(*(pixels / sheet.unit for pixels in _cell_rect(grid, places, (column, row))))

    def write(text: str, place: Box, facing: Facing) -> None:
        part = sheet.turned(place, facing if all_round else Facing.BOTTOM)
        part.text(text, part.box, LARGE, align=Align.CENTRE)

    for column in range(grid.columns):
        top, bottom = box(column, 0), box(column, grid.rows - 1)
        write(letter(column), top._replace(y=top.y - BAND, h=LINE), Facing.TOP)
        if all_round:
            below = bottom._replace(y=bottom.y + bottom.h + HAIR, h=LINE)
            write(letter(column), below, Facing.BOTTOM)
    for row in range(grid.rows):
        left, right = box(0, row), box(grid.columns - 1, row)
        write(str(row + 1), left._replace(x=left.x - BAND, w=LINE), Facing.LEFT)
        if all_round:
            write(str(row + 1), right._replace(x=right.x + right.w + HAIR, w=LINE), Facing.RIGHT)
