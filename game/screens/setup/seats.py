"""The seats of a game being set up, as portraits round a table."""

from functools import partial

from game.language import _
from game.players.looks import looks
from game.rules.setup import MOST_SEATS, Seat, Setup
from game.screens.setup.draft import DraftPage
from game.screens.setup.seat import SeatPage
from game.ui import words
from game.ui.buttons import BareTile, Tile
from game.ui.containers import Aligned, Column, Labelled, Panel, Row
from game.ui.layout import Box
from game.ui.portraits import Portrait
from game.ui.scales import (
    BADGE,
    BUTTON,
    GAP,
    HAIR,
    NEAR,
    NOTE,
    PAD,
    TAG,
    TIGHT,
    TOUCH,
    WIDE,
)
from game.ui.sheet import Sheet
from game.ui.widgets import CENTRE, QUIET, Icon, Text, Widget

SEATS_HEIGHT = 230  # the least that `seats_round_table` needs

_RIM = "#8a5a33"
_WIDEST_SEAT, _WIDEST_NAME = 170, 130


def seats_round_table(sheet: Sheet, box: Box, page: DraftPage, setup: Setup) -> Box:
    """Draw the seats clockwise from the near left, with an empty chair last. Return the middle."""
    count = len(setup.seats)
    chairs = min(count + 1, MOST_SEATS)
    height = box.h * 0.39
    far, near = box.top(height)[0], box.bottom(height)[0]
    if chairs <= 3:  # room to sit at the ends, larger
        table = box.inset(box.w * 0.1, BADGE)
        left, middle, right = box.within(h=box.h * 0.56).columns((4, 5, 4), TIGHT)
        chair = box.bottom(2 * BADGE)[0].within(w=middle.w)
        cells = [left, right] if chairs == 2 else [left, right, chair]
        middle = middle.inset(NEAR, PAD)
    else:
        table = box.inset(GAP, height * 0.56)
        first, *others = _side(near, chairs // 2)
        cells = [first, *_side(far, chairs - chairs // 2), *reversed(others)]
        middle = box.within(h=box.h - 2 * height).inset(WIDE, TIGHT)
    sheet.panel(table, sheet.theme.felt[2], _RIM, min(table.w, table.h) / 2 - 1, NEAR)
    for index, cell in enumerate(cells):
        seat = _seat(page, setup, index, cell.y == far.y) if index < count else _chair(page)
        seat.place(sheet, cell)
    return middle


def _side(row: Box, count: int) -> list[Box]:
    return row.within(w=count * _WIDEST_SEAT).columns(count, TIGHT)


def _seat(page: DraftPage, setup: Setup, index: int, name_above: bool) -> Widget:
    seat, role = setup.seats[index], _role(setup.seats[index])
    face = Portrait(
        looks(setup.seats)[index], "help" if seat.hints or seat.head_start else None, grow=1
    )
    name = Text(words.seat_name(setup, index), TAG, align=CENTRE, lines=1)
    lines = Column(name, Text(role, NOTE, QUIET, CENTRE, lines=1), gap=0)
    fill = page.context.theme.panel
    label = Panel(lines, HAIR, fill, radius=PAD, max_width=_WIDEST_NAME, height=TOUCH - TIGHT)
    column = Column(*((label, face) if name_above else (face, label)), gap=0)
    change = partial(SeatPage.open, page, index)
    return BareTile(column, _spoken(setup, index), change, ("seat", index))


def _chair(page: DraftPage) -> Widget:
    theme = page.context.theme
    disc = Panel(Icon("plus", BADGE), PAD, theme.control, theme.quiet, radius=BADGE / 2 + PAD - 1)
    return BareTile(Aligned(disc), _("Add a player"), partial(SeatPage.open, page, None), "add")


def seat_strip(page: DraftPage, setup: Setup, index: int) -> Widget:
    """Return a seat as a strip, for the edge of a tabletop."""
    row = Row(
        Portrait(looks(setup.seats)[index], width=BUTTON),
        Labelled(words.seat_name(setup, index), _role(setup.seats[index])),
        Icon("pencil", ink=QUIET),
        gap=TIGHT,
    )
    change = partial(SeatPage.open, page, index)
    return Tile(row, _spoken(setup, index), change, ("seat", index), pad=(NEAR, HAIR))


def _role(seat: Seat) -> str:
    if seat.level:
        return words.level_name(seat.level)
    if seat.members:
        return words.players(len(seat.members))
    return _("With help") if seat.hints or seat.head_start else ""


def _spoken(setup: Setup, index: int) -> str:
    return ", ".join(filter(None, (words.seat_name(setup, index), _role(setup.seats[index]))))
