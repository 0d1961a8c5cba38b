"""Where each slot lies on the table."""

from dataclasses import dataclass
from functools import cached_property

CARD_SHAPE = 5 / 7  # width over height
_MOST_GAPS = 4
CARD_GAP = 0.10  # of a card's width
_LEAST_SIDE = 44  # of a card that a finger can hit, in the table's units
# A gap looks like a taken card, so a full rectangle is dealt unless its cards would be less than
# this share of the width that gaps allow.
_LEAST_SHARE = 0.74
_GAP_COST = 0.044  # two gaps are worth slightly smaller cards than four


@dataclass(frozen=True)
class Grid:
    """Cards in rows and columns, with up to four gaps."""

    cards: int
    columns: int

    def __post_init__(self) -> None:
        if not _fits(self.cards, self.columns):
            raise ValueError(f"{self.cards} cards do not lie in {self.columns} columns")

    @property
    def rows(self) -> int:
        return -(-self.cards // self.columns)

    @property
    def gaps(self) -> int:
        return self.columns * self.rows - self.cards

    @cached_property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """The column and row of each slot. The gaps lie in mirror image.

        An even number of them are corners. An odd number lie in the middle row.
        """
        right, bottom = self.columns - 1, self.rows - 1
        corners = [(0, bottom), (right, bottom), (0, 0), (right, 0)]
        middle_row = [(right // 2, bottom // 2), (0, bottom // 2), (right, bottom // 2)]
        gaps = (middle_row if self.gaps % 2 else corners)[: self.gaps]
        every = ((column, row) for row in range(self.rows) for column in range(self.columns))
        return tuple(cell for cell in every if cell not in gaps)

    def span(self, shape: float) -> tuple[float, float]:
        """How many cards wide and high it is, counting the room between them."""
        across = self.columns + (self.columns - 1) * CARD_GAP
        return across, self.rows + (self.rows - 1) * CARD_GAP * shape

    def neighbours(self, slot: int) -> list[int]:
        """The slots above, below and beside this one."""
        column, row = self.cells[slot]
        around = (column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1)
        return [self._slots[cell] for cell in around if cell in self._slots]

    @cached_property
    def corners(self) -> frozenset[int]:
        """The slots at the two ends of the top row and of the bottom row."""
        slots = list(enumerate(self.cells))
        rows = ([slot for slot, (_, y) in slots if y == row] for row in (0, self.rows - 1))
        return frozenset(end for row in rows for end in (row[0], row[-1]))

    @cached_property
    def _slots(self) -> dict[tuple[int, int], int]:
        return {cell: slot for slot, cell in enumerate(self.cells)}


def _fits(cards: int, columns: int) -> bool:
    if not 1 <= columns <= cards:
        return False
    spare = -cards % columns
    return spare == 0 or (spare <= _MOST_GAPS and spare < columns - 1)


def _grids(cards: int) -> list[Grid]:
    return [Grid(cards, n) for n in range(2, max(cards, 5)) if _fits(cards, n)]


def best_grid(cards: int, width: float, height: float, shape: float = CARD_SHAPE) -> Grid:
    """A full rectangle that suits a space of this shape, or else one that lacks only corners."""

    def card_width(grid: Grid) -> float:
        return min(width / grid.columns, height / grid.rows * shape)

    grids = [grid for grid in _grids(cards) if grid.gaps % 2 == 0]
    least = _LEAST_SHARE * max(map(card_width, grids))
    full = [grid for grid in grids if not grid.gaps and card_width(grid) >= least]
    return max(full or grids, key=lambda grid: card_width(grid) * (1 - grid.gaps * _GAP_COST))


def table_grid(cards: int, width: float, height: float, shape: float = CARD_SHAPE) -> Grid:
    """The best grid, unless its cards would be too small to touch and another's would not."""

    def is_touchable(grid: Grid) -> bool:
        across, down = grid.span(shape)
        card_width = min(width / across, height / down * shape)
        return min(card_width, card_width / shape) >= _LEAST_SIDE

    best = best_grid(cards, width, height, shape)
    if is_touchable(best):
        return best
    touchable = filter(is_touchable, _grids(cards))
    return min(touchable, key=lambda grid: (grid.gaps % 2, grid.gaps), default=best)
