"""The table of what each seat owed to memory and to luck."""

from game.language import _
from game.modes.classic.analysis.review import Review, SeatReview
from game.rules.setup import Setup
from game.ui import words
from game.ui.layout import Box
from game.ui.portraits import seat_portrait
from game.ui.scales import BADGE, COUNT, HAIR, LABEL, NEAR, NOTE, NUMERAL, PAD
from game.ui.sheet import Sheet
from game.ui.text import Align

_COLUMNS = (1.15, 0.95, 0.95, 0.95)
_NAMES = 132
_PADDING = 6


def _head_height(seats: int, width: float) -> float:
    """Narrow columns get a third line for their titles, where the chart can spare it."""
    return 36 if width > (480 if seats > 4 else 540) else 50


def figures_height(seats: int, width: float) -> float:
    return 2 * _PADDING + _head_height(seats, width) + min(seats * 40, 92 + seats * 11)


def figures(sheet: Sheet, box: Box, setup: Setup, review: Review) -> None:
    theme, name_width = sheet.theme, max(_NAMES, box.w * 0.27)
    sheet.panel(box)
    head, body = box.inset(PAD, _PADDING).top(_head_height(len(review.seats), box.w), 0)
    places = head.left(name_width, HAIR)[1].columns(_COLUMNS, HAIR)
    for title, place in zip(_named(review.seats[0]), places, strict=True):
        sheet.text(title, place.within(w=100), NOTE, theme.quiet, Align.CENTRE)
    for seat, row in enumerate(body.rows(len(review.seats), 0)):
        if seat % 2 == 0:
            sheet.panel(row.inset(-6, 0), theme.control, theme.control, 9)
        who, rest = row.left(name_width, HAIR)
        badge, name = who.left(min(BADGE + NEAR, row.h - HAIR), NEAR)
        seat_portrait(sheet, badge, setup, seat)
        sheet.text(words.seat_name(setup, seat), name.within(h=34), LABEL)
        counts = _named(review.seats[seat]).values()
        for count, place in zip(counts, rest.columns(_COLUMNS, HAIR), strict=True):
            style = COUNT if row.h > BADGE else NUMERAL
            sheet.text(str(count), place, style, theme.text if count else theme.quiet, Align.CENTRE)


def spoken_figures(setup: Setup, review: Review) -> str:
    return " ".join(
        f"{words.seat_name(setup, index)}: {words.pairs(seat.pairs[-1])}. "
        + " ".join(f"{title}: {count}." for title, count in _named(seat).items())
        for index, seat in enumerate(review.seats)
    )


def _named(seat: SeatReview) -> dict[str, int]:
    return {
        _("Pairs remembered"): seat.remembered,
        _("Lucky pairs"): seat.lucky,
        _("Mistakes"): seat.missed,
        _("Longest streak"): seat.longest_streak,
    }
