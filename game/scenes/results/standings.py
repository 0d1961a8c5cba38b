"""Each seat's place and pairs, as rows of a table or as a card at the seat's own edge."""

from dataclasses import dataclass

from game.engine.canvas import Canvas
from game.engine.view import Facing
from game.rules.setup import Setup
from game.rules.standings import Standing
from game.scenes.results.verdict import ordinal
from game.ui import words
from game.ui.layout import Box
from game.ui.sheet import FIGURE, LABEL, SMALL, Sheet
from game.ui.text import Align
from game.ui.theme import SEAT_COLOURS


@dataclass
class Score:
    """The part of a row that counts up, laid out apart from the rest of the page."""

    sheet: Sheet
    entry: Standing
    count: Box
    bar: Box
    most: int = 0  # the score that fills the bar; 0 for no bar
    shown: int | None = None

    def draw(self, canvas: Canvas, counted: int | None) -> None:
        shown = self.entry.pairs if counted is None else min(self.entry.pairs, counted)
        if shown != self.shown:
            self.shown, self.sheet = shown, self.sheet.blank(self.sheet.box, Facing.BOTTOM)
            self.sheet.text(str(shown), self.count, FIGURE, align=Align.END)
            if shown and self.most:
                colour, width = SEAT_COLOURS[self.entry.seat], self.bar.w * shown / self.most
                self.sheet.panel(self.bar._replace(w=max(self.bar.h, width)), colour, colour, 5)
        self.sheet.draw(canvas, {})


def standings_rows(sheet: Sheet, box: Box, setup: Setup, standings: list[Standing]) -> list[Score]:
    if sheet.box.wide and len(standings) > 4:
        rows = [row for half in box.columns(2, 10) for row in half.rows(-(-len(standings) // 2), 6)]
    else:
        rows = box.rows(len(standings), 6)
    scores = []
    for entry, row in zip(standings, rows, strict=False):
        score = _row(sheet, row, setup, entry, name_width=150 if row.w < 600 else 190)
        score.most = max(other.pairs for other in standings)
        sheet.panel(score.bar, sheet.theme.control, sheet.theme.control, 5)
        scores.append(score)
    return scores


def place_card(sheet: Sheet, setup: Setup, entry: Standing) -> Score:
    return _row(sheet, sheet.box, setup, entry, name_width=sheet.box.w)


def _row(sheet: Sheet, box: Box, setup: Setup, entry: Standing, name_width: float) -> Score:
    theme, contest = sheet.theme, not (setup.solo or setup.house.together)
    leads = contest and entry.place == 1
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
    return Score(sheet, entry, count, bar.within(h=10))
