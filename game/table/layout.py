"""The pattern that a table's cards lie in, and the names of its places.

A *slot* is a card's number, which never changes. A *place* is where a card lies now. A *cell* is a
column and a row, and is named by a letter and a number from the top left: "B 3".
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from game.language import _, ngettext
from game.rules.grid import Grid

Cell = tuple[int, int]

_LETTERS = "ABCDEFGHIJKLMNOQRSTUVWXYZ"  # P is the pause key


class Pattern(Enum):
    GRID = auto()
    RING = auto()  # its places are numbered clockwise, as one row
    SCATTER = auto()  # each card lies at an angle, near its cell of the grid


@dataclass(frozen=True)
class Layout:
    """The places of one table. `seed` decides how scattered cards fall."""

    grid: Grid
    pattern: Pattern = Pattern.GRID
    seed: int = 0

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cell of each place."""
        if self.pattern is Pattern.RING:
            return tuple((place, 0) for place in range(self.grid.cards))
        return self.grid.cells

    @cached_property
    def all_cells(self) -> tuple[Cell, ...]:
        """Every cell in reading order, with those that never had a card."""
        if self.pattern is Pattern.RING:
            return self.cells
        grid = self.grid
        return tuple((column, row) for row in range(grid.rows) for column in range(grid.columns))

    def cell_name(self, cell: Cell) -> str:
        column, row = cell
        if self.pattern is Pattern.RING:
            return str(column + 1)
        return f"{column_letter(column)} {row + 1}"

    def place_name(self, place: int) -> str:
        return self.cell_name(self.cells[place])

    def step(self, cell: Cell, across: int, down: int) -> Cell | None:
        """The next cell in a direction, or None at the edge. A ring has no edge."""
        if self.pattern is Pattern.RING:
            return (cell[0] + across + down) % self.grid.cards, 0
        beside = cell[0] + across, cell[1] + down
        return beside if beside in self.all_cells else None

    def describe(self, occupied: Iterable[int]) -> str:
        """The layout in words, with its empty or its occupied places: whichever are fewer."""
        if self.pattern is Pattern.RING:
            return _("The places are numbered clockwise from the top.")
        grid, cards = self.grid, {self.cells[place] for place in occupied}
        columns = _("Columns A to {letter}").format(letter=column_letter(grid.columns - 1))
        rows = ngettext("{count} row", "{count} rows", grid.rows).format(count=grid.rows)
        gaps = [cell for cell in self.all_cells if cell not in cards]
        if not gaps:
            return f"{columns}, {rows}."
        text, listed = _("Empty: {places}."), gaps
        if len(gaps) > len(cards):
            text, listed = _("Cards at {places}."), [c for c in self.all_cells if c in cards]
        return f"{columns}, {rows}. {text.format(places=', '.join(map(self.cell_name, listed)))}"


def column_letter(column: int) -> str:
    """A to Z, and then AA, BB and so on."""
    times, index = divmod(column, len(_LETTERS))
    return _LETTERS[index] * (times + 1)
