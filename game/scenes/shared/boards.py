"""What every board of best scores has: rows, with medals for the first places."""

from game.themes import INK
from game.ui.layout import Box
from game.ui.scales import BADGE, GAP, NUMERAL, PAD, RADIUS
from game.ui.sheet import Sheet
from game.ui.text import Align

MEDALS = ("#f2c14e", "#d5dbe1", "#dc9a62")
UNSIGNED = "? ? ?"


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
