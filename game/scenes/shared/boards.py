"""What every board of best scores has: rows, with medals for the first places."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, runtime_checkable

from game.storage.kiosk import KioskData
from game.themes import INK
from game.ui.layout import Box
from game.ui.scales import BADGE, GAP, NUMERAL, PAD, RADIUS
from game.ui.sheet import Sheet
from game.ui.text import Align

MEDALS = ("#f2c14e", "#d5dbe1", "#dc9a62")
UNSIGNED = "? ? ?"


class Signed(NamedTuple):
    """A score on a kiosk's board, as the staff see it."""

    initials: str
    result: str
    delete: Callable[[], None]


@runtime_checkable
class HasBoards(Protocol):
    """A mode whose scores visitors sign."""

    def boards(self, kept: KioskData) -> dict[str, list[Signed]]:
        """By name, each that has a score."""


def board_row(sheet: Sheet, box: Box, place: int, taken: bool, lit: bool) -> Box:
    """A row's plate and its place. Returns the room beside them."""
    theme = sheet.theme
    if lit:
        sheet.panel(box, theme.raised, theme.accent, RADIUS)
    else:
        sheet.panel(box, theme.panel + ("e0" if taken else "60"), radius=RADIUS)
    medal, rest = box.inset(GAP, 0).left(BADGE, PAD)
    ink = theme.quiet
    if taken and place <= len(MEDALS):
        ink, metal = INK, MEDALS[place - 1]
        sheet.panel(medal.within(h=BADGE), metal, metal, BADGE / 2)
    sheet.text(str(place), medal, NUMERAL, ink, Align.CENTRE)
    return rest
