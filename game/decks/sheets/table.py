"""A sheet as rows of cells, before any meaning is given to them."""

from dataclasses import dataclass
from typing import NamedTuple


class Date(str):
    """A cell that the spreadsheet turned into a date or a time. What was typed is lost."""


class Line(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


@dataclass(frozen=True)
class Table:
    lines: list[Line]  # none is empty, and no cell has spaces round it
    anki: bool = False
    html: bool = False
    name: str = ""  # if the file gives one
