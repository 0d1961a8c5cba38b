"""Each seat's place and pairs, as rows of a table or as a card at the seat's own edge."""

from dataclasses import dataclass

from game.engine.canvas import Canvas
from game.engine.view import Facing
from game.modes.classic.screens.results.verdict import ordinal
from game.rules.setup import Setup
from game.rules.standings import Standing
from game.ui import words
from game.ui.layout import Box
from game.ui.scales import (
    BADGE,
    BUTTON,
    FIGURE,
    GAP,
    LABEL,
    NEAR,
    NOTE,
    RADIUS,
    SCORE,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.text import Align

_TALLEST_ROW = 92


@dataclass
class CountingScore:
    """The figure that counts up, laid out apart from the rest of the page."""

    sheet: Sheet
    box: Box
    pairs: int
    shown: int | None = None

    def draw(self, canvas: Canvas, counted: int) -> None:
        if (shown := min(self.pairs, counted)) != self.shown:
            self.shown, self.sheet = shown, self.sheet.blank(self.sheet.box, Facing.BOTTOM)
            style = SCORE if self.box.h > 64 else FIGURE
            self.sheet.text(str(shown), self.box, style, align=Align.END)
        self.sheet.draw(canvas, {})


def rows(box: Box, count: int, wide: bool) -> list[Box]:
    if wide and count > 4:
        return [row for half in box.columns(2, GAP) for row in half.rows(-(-count // 2), NEAR)]
    return box.within(h=count * (_TALLEST_ROW + 6)).rows(count, NEAR)


def standing(
    sheet: Sheet, box: Box, setup: Setup, entry: Standing, name_width: float
) -> tuple[CountingScore, Box]:
    """Returns the score, and the space that is left between it and the name."""
    theme, contest = sheet.theme, setup.contest
    leads = contest and entry.place == 1
    fill, edge = (theme.raised, theme.accent) if leads else (None, None)
    sheet.panel(box, fill, edge, RADIUS, line=2.5 if leads else 1)
    rest = box.inset(GAP, 1)
    if contest:
        place, rest = rest.left(38, TIGHT)
        if leads and box.h > 56:
            cup, place = place.within(h=BUTTON).rows((4, 3), 0)
            sheet.icon("trophy", cup, theme.accent)
        colour = theme.accent if leads else theme.quiet
        sheet.text(ordinal(entry.place), place, LABEL, colour, Align.CENTRE)
    badge, rest = rest.left(BADGE)
    count, rest = rest.right(46 if box.h > 66 else 36)
    name, spare = rest.left(min(name_width, rest.w))
    sheet.badge(entry.seat, badge)
    seat = setup.seats[entry.seat]
    if seat.level or contest:
        name, below = name.within(h=TOUCH).rows((11, 9), 0)
        note = words.level_name(seat.level) if seat.level else words.result_name(entry.result)
        sheet.text(note, below, NOTE, theme.quiet)
    sheet.text(words.seat_name(setup, entry.seat), name, LABEL)
    pairs = setup.cards // 2 if setup.rules.together else entry.pairs
    return CountingScore(sheet, count, pairs), spare.inset(0, NEAR)
