"""The seats of a game being set up, as portraits round a table."""

from functools import partial

from game.language import _
from game.rules.setup import MOST_SEATS, Seat, Setup
from game.scenes.setup.draft import DraftPage
from game.scenes.setup.seat import SeatPage
from game.ui import words
from game.ui.buttons import picture_button, tile
from game.ui.layout import Box
from game.ui.portraits import corner_badge, seat_portrait
from game.ui.scales import BADGE, GAP, HAIR, LABEL, LINE, NEAR, NOTE, PAD, TAG, TIGHT, TOUCH, WIDE
from game.ui.sheet import Sheet
from game.ui.text import Align

_RIM = "#8a5a33"
_WIDEST_SEAT = 170


def gathering(page: DraftPage, sheet: Sheet, box: Box, setup: Setup) -> Box:
    """Clockwise from the near left, with an empty chair last. Returns the middle of the table."""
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
        name_above = cell.y == far.y
        if index < count:
            _seat(page, sheet, cell, setup, index, name_above)
        else:
            _chair(page, sheet, cell)
    return middle


def _side(row: Box, count: int) -> list[Box]:
    return row.within(w=count * _WIDEST_SEAT).columns(count, TIGHT)


def _seat(page: DraftPage, sheet: Sheet, box: Box, setup: Setup, index: int, above: bool) -> None:
    seat, name = setup.seats[index], words.seat_name(setup, index)
    change = partial(SeatPage.open, page, index)
    picture_button(sheet, box, _spoken(setup, index), change, ("seat", index))
    label, face = (box.top if above else box.bottom)(TOUCH - TIGHT, 0)
    face = face.within(w=face.h).within(h=face.w)
    seat_portrait(sheet, face, setup, index)
    if seat.hints or seat.head_start:
        corner_badge(sheet, face, "help")
    role = _role(seat)
    label = label.within(w=130)
    sheet.panel(label, sheet.theme.panel, radius=PAD)
    upper, lower = label.inset(TIGHT, HAIR).rows((11, 9), 0)
    sheet.text(name, upper if role else label.inset(TIGHT), TAG, align=Align.CENTRE)
    if role:
        sheet.text(role, lower, NOTE, sheet.theme.quiet, Align.CENTRE)


def _chair(page: DraftPage, sheet: Sheet, box: Box) -> None:
    disc = box.within(2 * LINE + PAD, 2 * LINE + PAD)
    picture_button(sheet, box, _("Add a player"), partial(SeatPage.open, page, None), "add")
    sheet.panel(disc, sheet.theme.control, sheet.theme.quiet, disc.h / 2 - 1, HAIR)
    sheet.icon("plus", disc.inset(PAD), sheet.theme.text)


def seat_tile(page: DraftPage, sheet: Sheet, box: Box, setup: Setup, index: int) -> None:
    """A seat as a strip, for the edge of a tabletop."""
    tile(sheet, box, _spoken(setup, index), partial(SeatPage.open, page, index), ("seat", index))
    face, rest = box.inset(NEAR, 1).left(box.h, NEAR)
    pencil, rest = rest.right(LINE, HAIR)
    upper, lower = rest.within(h=TOUCH).rows((11, 9), 0)
    role = _role(setup.seats[index])
    seat_portrait(sheet, face, setup, index)
    sheet.text(words.seat_name(setup, index), upper if role else rest, LABEL)
    if role:
        sheet.text(role, lower, NOTE, sheet.theme.quiet)
    sheet.icon("pencil", pencil.inset(HAIR), sheet.theme.quiet)


def _role(seat: Seat) -> str:
    if seat.level:
        return words.level_name(seat.level)
    if seat.members:
        return words.players(len(seat.members))
    return _("With help") if seat.hints or seat.head_start else ""


def _spoken(setup: Setup, index: int) -> str:
    return ", ".join(filter(None, (words.seat_name(setup, index), _role(setup.seats[index]))))
