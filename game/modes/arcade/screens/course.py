"""A picture of the tables that a run has."""

from game.modes.arcade import words
from game.modes.arcade.play.stages import Course
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, HAIR, LABEL, NEAR, NOTE, RADIUS, TIGHT
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.words import cards

_OF_ENDLESS = 6


def lay_course(sheet: Sheet, box: Box, course: Course) -> None:
    count = course.tables or _OF_ENDLESS
    for index, cell in enumerate(box.cells(2, count // 2, NEAR)):
        stage = course.stage(index)
        # Flat, for these are no buttons.
        sheet.panel(cell, sheet.theme.panel + "70", "#00000000", RADIUS)
        inside = cell.inset(GAP, HAIR)
        icon, text = inside.left(min(inside.w / 4, inside.h * 0.6), TIGHT)
        sheet.icon(stage.twists[-1] if stage.twists else "cards", icon, sheet.theme.accent)
        name, size = text.within(h=BUTTON).rows(2, 0)
        sheet.text(words.table_name(stage), name, LABEL, align=Align.CENTRE)
        sheet.text(cards(stage.cards), size, NOTE, sheet.theme.quiet, Align.CENTRE)
