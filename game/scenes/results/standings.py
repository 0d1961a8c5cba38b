"""Each seat's place and pairs, as rows of a table or as a card at the seat's own edge."""

from game.rules.setup import Setup
from game.rules.standings import Standing
from game.scenes.results.verdict import ordinal
from game.ui import words
from game.ui.layout import Box
from game.ui.sheet import FIGURE, LABEL, SMALL, Sheet
from game.ui.text import Align
from game.ui.theme import SEAT_COLOURS


def standings_rows(
    sheet: Sheet, box: Box, setup: Setup, standings: list[Standing], counted: int
) -> None:
    """Scores show as far as `counted`, so that they can count up."""
    if sheet.box.wide and len(standings) > 4:
        rows = [row for half in box.columns(2, 10) for row in half.rows(-(-len(standings) // 2), 6)]
    else:
        rows = box.rows(len(standings), 6)
    most = max(entry.pairs for entry in standings)
    for entry, row in zip(standings, rows, strict=False):
        bar = _row(sheet, row, setup, entry, counted, name_width=150 if row.w < 600 else 190)
        sheet.panel(bar, sheet.theme.control, sheet.theme.control, 5)
        if shown := min(entry.pairs, counted):
            colour = SEAT_COLOURS[entry.seat]
            sheet.panel(bar._replace(w=max(bar.h, bar.w * shown / most)), colour, colour, 5)


def place_card(sheet: Sheet, setup: Setup, entry: Standing, counted: int) -> None:
    _row(sheet, sheet.box, setup, entry, counted, name_width=sheet.box.w)


def _row(
    sheet: Sheet, box: Box, setup: Setup, entry: Standing, counted: int, name_width: float
) -> Box:
    """Returns the space that is left for a bar."""
    theme, contest = sheet.theme, not (setup.solo or setup.house.together)
    leads = contest and entry.place == 1 and counted >= entry.pairs
    sheet.panel(box, theme.raised if leads else None, theme.accent if leads else None, 12)
    rest = box.inset(10, 1)
    if contest:
        place, rest = rest.left(38, 4)
        sheet.text(ordinal(entry.place), place, LABEL, theme.accent if leads else theme.quiet)
    badge, rest = rest.left(32)
    count, rest = rest.right(36)
    name, bar = rest.left(min(name_width, rest.w))
    sheet.badge(entry.seat, badge)
    seat = setup.seats[entry.seat]
    if seat.level or contest:
        name, below = name.within(h=44).rows((11, 9), 0)
        note = words.level_name(seat.level) if seat.level else words.result_name(entry.result)
        sheet.text(note, below, SMALL._replace(size=14.5), theme.quiet)
    sheet.text(words.seat_name(setup, entry.seat), name, LABEL)
    sheet.text(str(min(entry.pairs, counted)), count, FIGURE, align=Align.END)
    return bar.within(h=10)
